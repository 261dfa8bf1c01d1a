"""Seats that reach the host through messages: the protocol, both of its ends, and the links."""
