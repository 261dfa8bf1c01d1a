"""Reads the game's tree as a screen reader does, and acts on it. It needs the system's Python.

With no arguments it lists the nodes. Otherwise: `click NAME` or `focus NAME`.
"""

import json
import sys

import pyatspi


def walk(node):
    yield node
    for child in node:
        yield from walk(child)


def describe(node):
    states = [pyatspi.stateToString(state) for state in node.getState().getStates()]
    return {"name": node.name, "role": node.getRoleName(), "states": states}


if __name__ == "__main__":
    desktop = pyatspi.Registry.getDesktop(0)
    nodes = [node for app in desktop if app and app.childCount for node in walk(app)]
    if len(sys.argv) == 1:
        print(json.dumps([describe(node) for node in nodes]))
    else:
        target = next(node for node in nodes if node.name == sys.argv[2])
        if sys.argv[1] == "click":
            target.queryAction().doAction(0)
        else:
            target.queryComponent().grabFocus()
