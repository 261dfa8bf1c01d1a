"""Learns the weights by which Expert's imagined players choose a card at Spades."""
