"""The screens that help: how to play, the keys, the screen reader check and bug reports."""
