"""A screen as a tree of plain data. It knows no library, and no particular screen."""

from enum import Enum, auto
from itertools import groupby

from msgspec import Struct, field
from msgspec.structs import replace

from audiogame.frontends.window.frame import TITLE
from audiogame.narration.message import Line
from audiogame.narration.words import _, catalogue
from audiogame.ui.app import App
from audiogame.ui.controls import Button, CardControl, Choice, Control, Reader, TextField, Toggle

REACH = 15
"""How many lines of a reader are in the tree, on each side of its cursor.

The whole of a long log would slow every key.
"""

Key = tuple[object, ...]
ROOT: Key = ("window",)
HAND: Key = ("hand",)
TRICK: Key = ("trick",)
LATEST: Key = ("latest",)


class NodeRole(Enum):
    """The kind of an accessibility node, such as a button or a list, named as in AccessKit."""

    WINDOW = auto()
    PANE = auto()
    GROUP = auto()
    LIST = auto()
    LIST_ITEM = auto()
    BUTTON = auto()
    CHECK_BOX = auto()
    TEXT_INPUT = auto()
    LABEL = auto()


class Node(Struct, frozen=True):
    """One element of the accessibility tree: its role, name, state and children."""

    role: NodeRole
    name: str
    children: tuple[Key, ...] = ()
    control: str = ""
    """The id of the control that it is, or is a line of."""
    line: int | None = None
    kind: str = ""
    """What to call its role, if not by the usual word."""
    clickable: bool = False
    disabled: bool = False
    checked: bool | None = None
    position: int | None = None
    """Its position among its siblings, from 0."""
    size: int | None = None
    """How many positions there are among its children."""
    text: str | None = None
    """What a field holds."""
    caret: int = 0
    anchor: int = 0
    urgent: bool | None = None
    """Whether an announcement interrupts speech. None for any other node."""
    language: str = ""
    """The language of its words and of its descendants', if it is the window."""


class Tree(Struct, frozen=True):
    """A screen's accessibility nodes by key, and which of them has focus."""

    nodes: dict[Key, Node] = field(default_factory=lambda: {ROOT: Node(NodeRole.WINDOW, TITLE)})
    focus: Key = ROOT
    reader: Key | None = None
    """The reader that holds the focused line."""


def describe(app: App) -> Tree:
    """Build the accessibility tree of the screen that is showing.

    A control's key holds its words, so one that changes is new, and is read again. Screen readers
    differ over a changed name: some say it, some leave it stale in braille.
    """
    screen, nodes = app.screen, dict[Key, Node]()
    scope: Key = (len(app.stack.screens), screen.title)
    controls, focused = screen.controls(), screen.focused
    # A menu counts its entries. Asking for the place of each would build the menu over and over.
    counted = not _heading(controls[-1]) and screen.place(controls[-1]) is not None
    top: list[Key] = []
    headings: list[str] = []
    for heading, run in groupby(controls, _heading):
        keys: list[Key] = []
        for control in run:
            position = len(keys) if heading else len(top) + len(keys) if counted else None
            keys.append(_add(nodes, scope, control, position, control.id == focused.id))
        if heading:
            role = NodeRole.LIST if isinstance(control, CardControl) else NodeRole.GROUP
            group = (*scope, heading, headings.count(heading))
            headings.append(heading)
            nodes[group] = Node(role, heading, tuple(keys), size=len(keys))
            keys = [group]
        top += keys
    texts = _texts(app)
    nodes |= texts
    # In one pane, a new screen is one event. Orca dwells on each before it says a word.
    nodes[scope] = Node(NodeRole.PANE, "", (*texts, *top), size=len(top) if counted else None)
    nodes[ROOT] = Node(NodeRole.WINDOW, TITLE, (scope,), language=catalogue().code)
    key = next(k for k, node in nodes.items() if node.control == focused.id and node.line is None)
    if not isinstance(focused, Reader):
        return Tree(nodes, key)
    line = (child for child in nodes[key].children if nodes[child].line == focused.cursor)
    return Tree(nodes, next(line, key), reader=key)


def _heading(control: Control) -> str:
    return _("Your hand") if isinstance(control, CardControl) else control.group


def _add(
    nodes: dict[Key, Node], scope: Key, control: Control, position: int | None, focused: bool
) -> Key:
    if isinstance(control, Reader):
        key = (*scope, control.id)
        lines = _lines(key, control, control.cursor if focused else 0)
        nodes |= lines
        size = len(control.lines)
        nodes[key] = Node(NodeRole.LIST, control.label, tuple(lines), control.id, size=size)
        return key
    node = _node(control, position)
    key = (*scope, control.id, node.name, node.checked)
    nodes[key] = node
    return key


def _node(control: Control, position: int | None) -> Node:
    if isinstance(control, TextField):
        node = Node(NodeRole.TEXT_INPUT, control.label, control=control.id, text=control.text)
        return replace(node, caret=control.caret, anchor=control.anchor)
    disabled = isinstance(control, Button | Choice) and bool(control.unavailable)
    role, name, checked = NodeRole.BUTTON, control.named().speech, None
    if isinstance(control, Toggle):
        role, name, checked = NodeRole.CHECK_BOX, name if disabled else control.label, control.on
    elif isinstance(control, CardControl):
        role = NodeRole.LIST_ITEM  # The one role that screen readers do not say at every card.
    return Node(
        role,
        name,
        control=control.id,
        clickable=control.clickable,
        disabled=disabled,
        checked=checked,
        position=position,
        # Not a combo box: that opens a list, and Orca says its words twice.
        kind=control.role() if type(control) is Choice else "",
    )


def _lines(scope: Key, reader: Reader, cursor: int) -> dict[Key, Node]:
    """The nodes for a reader's lines near its cursor.

    Counted from the end, since each new entry in the log moves all the others down.
    """
    lines, count = dict[Key, Node](), len(reader.lines)
    for index in range(max(0, cursor - REACH), min(count, cursor + REACH + 1)):
        words = reader.line(index).speech
        node = Node(NodeRole.LIST_ITEM, words, control=reader.id, line=index, position=index)
        lines[(*scope, words, count - index)] = node
    return lines


def _texts(app: App) -> dict[Key, Node]:
    """What a braille reader may want again, long after the message has left the display."""
    at_table = app.stack.table
    if at_table is None or at_table is not app.screen:
        return {}
    narrator = at_table.table.narrator

    def form(line: Line) -> str:
        return line.braille if app.listener.settings.braille else line.speech

    return {
        TRICK: Node(NodeRole.LABEL, _("Trick: {cards}", cards=form(narrator.this_trick()))),
        HAND: Node(NodeRole.LABEL, _("Hand: {cards}", cards=form(narrator.hand()))),
    }
