"""Turns messages into changes of the tree, so that a screen reader says each thing once.

A screen reader says whatever gains focus. So the words of a message that only name the focus are
left out, and the rest are announced around it.
"""

from collections import deque
from itertools import count

from msgspec.structs import replace

from audiogame.frontends.focus_names import behind, joined
from audiogame.frontends.window.access.nodes import LATEST, ROOT, Key, Node, NodeRole, Tree
from audiogame.frontends.window.frame import TITLE
from audiogame.narration.message import AboutFocus, FocusWords
from audiogame.speech.screen_readers import ReaderBehaviour
from audiogame.speech.voices.native import PendingSpeech

KEPT = 4
"""How many announcements stay in the tree. Narrator fetches their words some time later."""


class Presenter:
    """Turns each message into the trees that make a screen reader say it exactly once."""

    def __init__(self, habits: ReaderBehaviour) -> None:
        self._habits = habits
        self._numbers = count()
        self._announcements: deque[tuple[Key, Node]] = deque(maxlen=KEPT)
        self._tree = self._controls = Tree()
        """The screen as it was described, and as it is shown."""
        self._stand_ins: dict[Key, tuple[Key, str]] = {}
        """For a node, the key and name of one that takes its place and says more."""
        self._on_reader = False
        self._title = TITLE
        self._latest = ""

    def arrive(self, tree: Tree, telling: PendingSpeech, focus_words: FocusWords | None) -> Tree:
        """The tree for a window about to become active, with the message in the focus's name.

        At that moment, announcements would be lost or doubled.
        """
        self._title = TITLE
        self._announcements.clear()
        self._latest = telling.braille or self._latest
        self._tree, self._on_reader = tree, not focus_words
        before, name, after = self._split(" ".join(telling.speech), focus_words)
        # The name goes last, because the screen reader adds the control's role to it.
        self._land(behind(joined(before, after), name, focus_words), ROOT)
        return self._redrawn()

    def tell(
        self, tree: Tree | None, telling: PendingSpeech, focus_words: FocusWords | None
    ) -> list[Tree]:
        """The trees to show, one after another, so that a screen reader says a message.

        With no `tree`, the last one stays.
        """
        words, urgent = " ".join(telling.speech), telling.interrupts
        self._latest = telling.braille or self._latest
        old, was_on, self._tree = self._tree, self._focus, tree or self._tree
        if self._tree.focus != old.focus or focus_words:
            # Unless it is asked for, a line of a reader would repeat what the message says.
            self._on_reader = not focus_words
        if self._focus == was_on:
            is_edited = _edited(old.nodes[was_on], self._tree.nodes[was_on])
            if self._habits.reads_text and is_edited and focus_words:
                words = words.replace(focus_words.text, "").strip()
            return [self._redrawn(), *self._announce(words, urgent)]
        before, name, after = self._split(words, focus_words)
        if self._habits.focus_interrupts:
            before, name = "", behind(before, name, focus_words)
        frames = self._announce(before, urgent)
        self._land(name, was_on)
        return [*frames, self._redrawn(), *self._announce(after, urgent=False)]

    @property
    def _focus(self) -> Key:
        tree = self._tree
        return tree.reader if self._on_reader and tree.reader else tree.focus

    def _split(self, words: str, focus_words: FocusWords | None) -> tuple[str, str, str]:
        """What comes before the focused control, its name, and what comes after."""
        node = self._tree.nodes[self._focus]
        name = (
            f"{node.name}: {node.text}" if node.text and not self._habits.reads_text else node.name
        )
        if not (focus_words and focus_words.text in words):
            return words, name, ""
        before, text, after = words.rpartition(focus_words.text)
        return before.strip(), text if focus_words.about is AboutFocus.MORE else name, after.strip()

    def _land(self, name: str, left: Key) -> None:
        # Orca names the group that focus enters only if the node that it left is still there.
        self._stand_ins = {key: each for key, each in self._stand_ins.items() if key == left}
        if name != self._tree.nodes[self._focus].name:
            self._stand_ins[self._focus] = (("stand-in", next(self._numbers)), name)

    def _announce(self, words: str, urgent: bool) -> list[Tree]:
        if not words:
            return []
        if self._habits.hears_announcements:
            # A new node each time, because the same words in the same node are no change.
            node = Node(NodeRole.LABEL, words, urgent=urgent)
            self._announcements.append((("announcement", next(self._numbers)), node))
            return [self._frame(self._title)]
        # An older Orca says a window's new name, but not one that it has already seen.
        self._title = words
        return [self._frame(""), self._frame(words)]

    def _redrawn(self) -> Tree:
        nodes, focus = dict(self._tree.nodes), self._focus
        for usual, (key, name) in self._stand_ins.items():
            if parent := next((k for k, node in nodes.items() if usual in node.children), None):
                nodes[key] = replace(nodes.pop(usual), name=name)
                children = tuple(key if each == usual else each for each in nodes[parent].children)
                nodes[parent] = replace(nodes[parent], children=children)
                focus = key if usual == focus else focus
        if nodes[focus].role is NodeRole.TEXT_INPUT and not self._habits.reads_text:
            nodes[focus] = replace(nodes[focus], text=None)
        self._controls = Tree(nodes, focus)
        return self._frame(self._title)

    def _frame(self, title: str) -> Tree:
        latest = {LATEST: Node(NodeRole.LABEL, self._latest)} if self._latest else {}
        nodes, told = self._controls.nodes, dict(self._announcements)
        root = replace(nodes[ROOT], name=title, children=(*latest, *nodes[ROOT].children, *told))
        return Tree(nodes | latest | told | {ROOT: root}, self._controls.focus)


def _edited(old: Node, new: Node) -> bool:
    """Whether a field's text or selection changed, which a screen reader echoes by itself."""
    return (old.text, old.caret, old.anchor) != (new.text, new.caret, new.anchor)


LINGER_SECONDS = 1.5
"""How many seconds a focused control lingers in the tree after it has gone."""


def with_remains(old: Tree, new: Tree) -> Tree:
    """The `new` tree, plus the branch of `old` that held focus, if that has gone.

    The lingering branch cannot be pressed.
    """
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
