"""The screen at the table, and its parts."""
