"""The main menu, and the menus that lead from it into a game."""
