"""A table that friends share: what its ends say to each other, and what each does about it."""
