"""Learns the weights of Sharp's experience at Sheephead, which Expert's rollouts share."""
