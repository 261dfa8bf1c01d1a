"""What every game's bots share: card memory, ranking moves, and running Expert's search."""
