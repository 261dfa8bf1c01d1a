"""Everything that looks back over finished hands: the Record, dailies, Practice and reviews."""
