"""Learns the weights of the player inside Expert's search at Hearts. See docs/expert-hearts.md."""
