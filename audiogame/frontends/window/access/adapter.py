"""Gives trees to AccessKit, which gives them to the platform. Imported only when it is needed."""

import platform
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple

import accesskit
from msgspec.structs import replace

from audiogame.frontends.window.access.nodes import ROOT, Key, Node, NodeRole, Tree
from audiogame.narration.words import _
from audiogame.speech.voices.voice import for_synthesiser, one_line
from audiogame.ui.inputs import Click, Focus

Bounds = tuple[int, int, int, int]
"""Left, top, width and height."""
_FOR_VOICEOVER = {
    NodeRole.LIST: "LIST_BOX",
    NodeRole.LIST_ITEM: "LIST_BOX_OPTION",
    NodeRole.PANE: "GROUP",
}
"""On macOS, a list item would be a plain group, and a pane an unknown element."""


class Sent(NamedTuple):
    """A node as it was last given to AccessKit, kept so that only changes are sent."""

    node: Node
    children: tuple[int, ...]
    place: Bounds | None


class Adapter:
    """The bridge that gives a window's trees to AccessKit, and collects a screen reader's requests.

    Use it on the window's thread. `wake` is called, from any thread, after each request.

    On Windows and macOS, it must be made before the window with this handle first shows.
    """

    def __init__(self, handle: int, wake: Callable[[], object]) -> None:
        self._system = platform.system()
        self._switches: deque[bool] = deque()
        self._requests: deque[tuple[Any, int]] = deque()
        self._wake = wake
        self._ids: dict[tuple[int, Key], int] = {}
        self._numbers = count(1)
        self._sent: dict[int, Sent] = {}
        self._active = False
        # AccessKit holds a lock while it calls these. Were they Python, the interpreter could
        # switch to a thread that wants that lock, and both would wait for ever.
        on, off = partial(self._switches.append, True), partial(self._switches.append, False)
        if self._system == "Windows":
            self._adapter = accesskit.windows.SubclassingAdapter(handle, on, self._request)
        elif self._system == "Darwin":
            # SDL gives the keyboard to the window, but the tree hangs from its content view.
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._adapter = accesskit.macos.SubclassingAdapter.for_window(handle, on, self._request)
        else:
            self._adapter = accesskit.unix.Adapter(on, self._request, off)

    def is_active(self) -> bool:
        """Whether the platform has asked for the tree."""
        while self._switches:
            self._active = self._switches.popleft()
            self._sent = {}
        return self._active

    @property
    def is_blank(self) -> bool:
        """Whether no tree has been sent since the platform last asked for one."""
        return not self._sent

    def show(self, tree: Tree, bounds: dict[Key, Bounds], as_gtk: bool) -> None:
        """Send AccessKit the nodes of a tree that have changed, if the platform wants the tree.

        `as_gtk` names the toolkit as GTK, for a screen reader that hears only GTK's keys.
        """
        if not self.is_active():
            return
        ids, on_mac = self._number(tree), self._system == "Darwin"
        tree = _with_positions_named(tree) if on_mac else tree
        wanted = {
            ids[key]: Sent(node, tuple(ids[child] for child in node.children), bounds.get(key))
            for key, node in tree.nodes.items()
        }
        update = accesskit.TreeUpdate(ids[tree.focus])
        if self.is_blank:
            update.tree = _header(ids[ROOT], as_gtk)
        for number, each in wanted.items():
            if self._sent.get(number) != each:
                update.nodes.extend(_build(number, each, on_mac))
        self._sent = wanted
        _raise(self._adapter.update_if_active(lambda: update))

    def set_focused(self, focused: bool) -> None:
        """Tell AccessKit whether the window has the keyboard focus.

        On Windows, AccessKit reads this from the window's own messages.
        """
        if not self.is_active() or self._system == "Windows":
            return
        if self._system == "Darwin":
            _raise(self._adapter.update_view_focus_state(focused))
        else:
            self._adapter.update_window_focus_state(focused)

    def set_place(self, bounds: Bounds) -> None:
        """Tell AccessKit where the window is on the screen. Only AT-SPI needs this."""
        if self.is_active() and self._system not in ("Windows", "Darwin"):
            self._adapter.set_root_window_bounds(_rect(bounds), _rect(bounds))

    def take_request(self) -> Click | Focus | None:
        """Take the screen reader's next click or focus request, unless its control has gone."""
        while self._requests:
            action, target = self._requests.popleft()
            node = self._sent[target].node if target in self._sent else None
            if node and node.control and action == accesskit.Action.FOCUS:
                return Focus(node.control, node.line)
            if node and node.clickable and action == accesskit.Action.CLICK:
                return Click(node.control)
        return None

    def _request(self, request: Any) -> None:
        self._requests.append((request.action, request.target))
        self._wake()

    def _number(self, tree: Tree) -> dict[Key, int]:
        """Give each node its AccessKit id.

        A node under a new parent is a new node, so that AccessKit never has one to move.
        """
        known, self._ids, ids = self._ids, {}, {}
        waiting = [(0, ROOT)]
        while waiting:
            _parent, key = place = waiting.pop()
            ids[key] = self._ids[place] = known.get(place) or 2 * next(self._numbers)
            waiting += [(ids[key], child) for child in tree.nodes[key].children]
        return ids


def _with_positions_named(tree: Tree) -> Tree:
    """AccessKit gives macOS no position in a set, so it goes into each item's name."""
    nodes = dict(tree.nodes)
    for parent in tree.nodes.values():
        for key in parent.children:
            if parent.size and (node := nodes[key]).position is not None:
                name, n = node.name.removesuffix("."), node.position + 1
                name = _("{name}, {n} of {total}", name=name, n=n, total=parent.size)
                nodes[key] = replace(node, name=name)
    return replace(tree, nodes=nodes)


def _build(number: int, sent: Sent, on_mac: bool) -> list[tuple[int, Any]]:
    node, children, place = sent
    role = _FOR_VOICEOVER.get(node.role, node.role.name) if on_mac else node.role.name
    built = accesskit.Node(getattr(accesskit.Role, role))
    if node.role is NodeRole.LABEL:
        built.set_value(one_line(node.name))
    elif on_mac and node.role is NodeRole.LIST_ITEM:  # There it is static text, which has a value.
        built.set_value(for_synthesiser(one_line(node.name)))
    else:
        built.set_label(for_synthesiser(one_line(node.name)))
    built.set_children(list(children))
    if node.language:
        built.set_language(node.language)
    _set_states(built, node)
    if place:
        built.set_bounds(_rect(place))
    if node.text is None:
        return [(number, built)]
    # Ids are even, which leaves the next one free for a field's text.
    run = accesskit.Node(accesskit.Role.TEXT_RUN)
    run.set_value(node.text)
    run.set_character_lengths([len(character.encode()) for character in node.text])
    ends = (accesskit.TextPosition(number + 1, end) for end in (node.anchor, node.caret))
    built.set_children([number + 1])
    built.set_text_selection(accesskit.TextSelection(*ends))
    return [(number, built), (number + 1, run)]


def _set_states(built: Any, node: Node) -> None:
    if node.control:
        built.add_action(accesskit.Action.FOCUS)
    if node.kind:
        built.set_role_description(node.kind)
    if node.clickable:
        built.add_action(accesskit.Action.CLICK)
    if node.disabled:
        built.set_disabled()
    if node.checked is not None:
        built.set_toggled(accesskit.Toggled.TRUE if node.checked else accesskit.Toggled.FALSE)
    if node.position is not None:
        built.set_position_in_set(node.position)
    if node.size is not None:
        built.set_size_of_set(node.size)
    if node.urgent is not None:
        built.set_live(accesskit.Live.ASSERTIVE if node.urgent else accesskit.Live.POLITE)


def _header(root: int, as_gtk: bool) -> Any:
    header = accesskit.Tree(root)
    if as_gtk:
        header.toolkit_name, header.toolkit_version = "GTK", "4.0"
    return header


def _rect(bounds: Bounds) -> Any:
    left, top, width, height = bounds
    return accesskit.Rect(left, top, left + width, top + height)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
