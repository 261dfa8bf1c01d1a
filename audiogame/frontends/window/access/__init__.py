"""The window as a screen reader finds it: an accessibility tree, for the `native` voice."""

from audiogame.frontends.window.access.access import Access

__all__ = ["Access"]
