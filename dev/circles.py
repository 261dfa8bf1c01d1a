"""Fail if any modules of the game import each other in a circle, even for type checking.

    python -m dev.circles

import-linter compares only siblings, so it misses a circle through a package's `__init__`.
"""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp


def main() -> None:
    graph = grimp.build_graph("audiogame", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        sys.exit("A circle of imports: " + ", ".join(error.args[1]))


if __name__ == "__main__":
    main()
