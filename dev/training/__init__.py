"""Learns the weights of the player in Expert's search at Hearts. See docs/developing/bots.md."""
