import gc
import sys


def main() -> int:
    # Importing makes no garbage, and looking for some would delay the first word.
    gc.disable()
    from audiogame import cli

    gc.freeze()
    gc.enable()
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
