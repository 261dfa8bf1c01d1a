"""Cards, deals, tricks, and the contract that a game's rules fulfil."""
