"""Links between players, by magic-wormhole. The library runs in a process of its own."""
