"""The pygame window."""

import os

# A screen reader would read the banner out.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
