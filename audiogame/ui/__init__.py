"""Commands, controls and screens, with no device and no particular game."""
