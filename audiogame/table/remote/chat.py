"""One person's side of a table's chat: its history, and their own lines until they have arrived."""

from audiogame.narration.message import Line, say
from audiogame.narration.words import _
from audiogame.table.remote.protocol import LINES_A_SECOND, Chat, RateLimit
from audiogame.table.remote.saved import CHAT_KEPT, SavedSeat


class ChatBox:
    """Keeps the chat of a saved seat, so that a cut loses no line and repeats none.

    The host sends every line to everyone, so a player's own has arrived once it comes back.
    """

    def __init__(self, saved: SavedSeat) -> None:
        self._saved = saved
        self._on_their_way: set[str] = set()
        self._typing, self._sending = RateLimit(LINES_A_SECOND, 1), RateLimit(LINES_A_SECOND, 1)

    def history(self) -> list[Line]:
        """Every line that is kept, oldest first, as it is told."""
        return [in_words(line) for line in (*self._saved.chat, *self._saved.unsent)]

    def say(self, line_id: str, text: str, now: float) -> bool:
        """Queue one of the player's own lines. False if it comes too fast, or too many wait."""
        if len(self._saved.unsent) >= CHAT_KEPT or not self._typing.allows(now):
            return False
        self._saved.unsent.append(Chat(line_id, text))
        return True

    def due(self, now: float) -> list[Chat]:
        """The player's lines to send now, no faster than the host takes them."""
        waiting = (line for line in self._saved.unsent if line.id not in self._on_their_way)
        due = [line for line in waiting if self._sending.allows(now)]
        self._on_their_way |= {line.id for line in due}
        return due

    def hear(self, line: Chat) -> Line:
        """Add a line from the host to the history. Returns it in words, if it is news."""
        saved = self._saved
        own = next((each for each in saved.unsent if each.id == line.id), None)
        if own:
            saved.unsent.remove(own)
            self._on_their_way.discard(own.id)
        if any(each.id == line.id for each in saved.chat):
            return Line()
        saved.chat = [*saved.chat, own or line][-CHAT_KEPT:]
        return Line() if own or not line.name else in_words(line)

    def start_over(self) -> str:
        """Send again whatever has not come back. Returns the id of the latest line heard."""
        self._on_their_way.clear()
        return self._saved.chat[-1].id if self._saved.chat else ""

    def clear(self) -> None:
        """Forget the chat of a table that has closed."""
        self._saved.chat, self._saved.unsent = [], []


def in_words(line: Chat) -> Line:
    """A line of chat as it is told. One with no name is the player's own."""
    if line.name:
        return say(_("{name} says: {text}", name=line.name, text=line.text))
    return say(_("You say: {text}", text=line.text))
