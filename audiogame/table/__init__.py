"""One sitting: turns, pace, modes and the log."""
