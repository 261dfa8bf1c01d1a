"""Keeps what focus has just left in the tree for a moment.

A screen reader looks back at it while it words the new focus. If it vanishes just then, Orca may
say nothing at all.
"""

from dataclasses import replace

from audiogame.frontends.window.access.nodes import Key, Node, Tree

SECONDS = 1.5


def with_remains(old: Tree, new: Tree) -> Tree:
    """`new`, with the branch of `old` that held focus, if that has gone. It cannot be pressed."""
    if old.focus in new.nodes:
        return new
    parents = {child: key for key, node in old.nodes.items() for child in node.children}
    branch = old.focus
    while parents[branch] not in new.nodes:
        branch = parents[branch]
    nodes, waiting = dict[Key, Node](new.nodes), [branch]
    while waiting:
        node = old.nodes[key := waiting.pop()]
        children = tuple(child for child in node.children if child not in new.nodes)
        nodes[key] = replace(node, children=children, control="", clickable=False)
        waiting += children
    parent = nodes[parents[branch]]
    nodes[parents[branch]] = replace(parent, children=(*parent.children, branch))
    return Tree(nodes, new.focus)
