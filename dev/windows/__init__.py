"""Making the Windows zip, and checking it."""
