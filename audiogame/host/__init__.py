"""The dealer's side: the full position, the bots, saving and resuming. It has no voice."""
