"""The menus and lists, one to a module."""
