"""Times all that a player can do, in every interface, with little data and with a great deal."""
