"""Learns the weights of the networks that rate cards. See docs/developing/bots.md."""
