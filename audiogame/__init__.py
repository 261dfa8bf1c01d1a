"""Card games by ear. The command line is public; every module is internal."""

__version__ = "0.1.0"
