"""Learns the weights of the players in Expert's search at Hearts."""
