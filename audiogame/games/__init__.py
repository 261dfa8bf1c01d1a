"""The games. Each is one folder, and none imports another."""
