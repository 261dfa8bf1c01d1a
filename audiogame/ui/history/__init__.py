"""The screens that look back over finished hands: the Record, reviews and exports."""
