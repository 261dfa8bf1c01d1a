"""The entry point of `python -m audiogame`."""

import sys

from audiogame.importing import importing


def main() -> int:
    """Start the program, and return its exit code."""
    with importing():
        from audiogame import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
