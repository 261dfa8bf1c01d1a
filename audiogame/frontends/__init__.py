"""The front ends, the window and text mode, which turn a device's input into the app's."""
