"""The screens of play with friends. They are loaded only when they are asked for."""
