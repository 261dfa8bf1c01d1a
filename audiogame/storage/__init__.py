"""What the player has chosen."""
