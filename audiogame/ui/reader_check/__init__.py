"""The guided check, in which a volunteer tries the game with their screen reader."""
