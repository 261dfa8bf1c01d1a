"""The entry point of `python -m audiogame`."""

import gc
import sys


def main() -> int:
    """Start the program, with garbage collection off while it is imported.

    Returns the exit code.
    """
    # Importing makes no garbage, and looking for some would delay the first word.
    gc.disable()
    from audiogame import cli

    gc.freeze()
    gc.enable()
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
