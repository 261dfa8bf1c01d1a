"""The commands that are not play, such as the arena, the doctor, export and replay."""

from typing import Any

Flags = dict[str, Any]
"""The parsed command line, by name. A flag that was not given is absent.

For the main menu, "command" is absent too.
"""
