"""Text mode: typed lines in, printed lines out."""
