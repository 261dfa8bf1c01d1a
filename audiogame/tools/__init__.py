"""The commands that are not play: the arena, the doctor, export, replay and reset."""
