"""Hearing the coach: splitting its speech into the messages of its source, and checking each.

A check is keyed by its message exactly as the source has it, and by the plural one where there
are two. It is given a `Truth`, then the words in each named place, and says whether it holds.
"""

import ast
import re
from functools import cache
from pathlib import Path

RANKS = {"jack": "J", "queen": "Q", "king": "K", "ace": "A", "10": "T"}
SEATS = {"you": 0, "You": 0, "Ben": 1, "Cleo": 2, "Otto": 3, "Greta": 4, "Wally": 5}
OWN_NAMES = {"big joker": "BS", "little joker": "LS", "high deuce": "HS"}
"""The checks spell these cards as the spades that they are."""
CARD = rf"(?:(?:\d+|jack|queen|king|ace) of \w+s|{'|'.join(OWN_NAMES)})"


class Words(str):
    """The words in one named place of a message, with ways to read them."""

    @property
    def card(self):
        """Such as "QS", or only "Q" where the suit went unsaid."""
        rank, _of, suit = re.sub("^(the|your) ", "", self.lower()).partition(" of ")
        return OWN_NAMES.get(rank) or RANKS.get(rank, rank) + suit[:1].upper()

    @property
    def cards(self):
        return {Words(each).card for each in re.findall(CARD, self.lower())}

    @property
    def seat(self):
        return SEATS[self]

    @property
    def seats(self):
        return {SEATS[name] for name in re.split(", | or | and ", self)}

    @property
    def suit(self):
        """Its letter, or "T" for trump. A count before it is passed over."""
        return self.split()[-1][0].upper()

    @property
    def suits(self):
        return {Words(each).suit for each in re.split(", | or | and ", self)}

    @property
    def n(self):
        """The first number. "no" is 0."""
        figure = re.search(r"\d+(\.\d+)?|\bno\b", self.lower())[0].replace("no", "0")
        return float(figure) * (-1 if "minus" in self else 1)


@cache
def messages_in(*paths):
    """The sentences of these source files and folders, each with the form that keys its check."""
    assert all(Path(path).exists() for path in paths), paths
    files = [file for path in map(Path, paths) for file in (*path.rglob("*.py"), path)]
    found = {}
    for file in filter(Path.is_file, files):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", "")
            if name in ("_", "Phrase", "ngettext"):
                forms = [ast.literal_eval(arg) for arg in node.args[: 1 + (name == "ngettext")]]
                found |= {form: forms[-1] for form in forms if form.endswith((".", "?", ":"))}
    return found


@cache
def _pattern(message):
    seen = set()

    def place(found):
        is_new = found[1] not in seen
        seen.add(found[1])
        return rf"(?P<{found[1]}>(?:[^.:]|\.\d)+?)" if is_new else f"(?P={found[1]})"

    return re.compile(re.sub(r"\\{(\w+)\\}", place, re.escape(message)) + "(?: |$)")


OPENING = 8


def _opening(form):
    """The few letters that any speech of this form starts with."""
    return form.partition("{")[0][:OPENING].lower()


class Listener:
    """Checks speech against `claims`, and keeps the keys of those that it has `heard`."""

    def __init__(self, claims, messages):
        self.claims, self.heard = claims, set()
        forms = {key: key for key in claims} | {f: k for f, k in messages.items() if k in claims}
        # Of two messages that fit, the one with more words of its own is meant.
        by_length = sorted(forms, key=lambda form: -len(re.sub(r"{\w+}", "", form)))
        self._forms = [(_opening(form), _pattern(form), forms[form]) for form in by_length]
        self._starting_like = cache(self._that_could_start)

    def _that_could_start(self, start):
        return [form for opening, *form in self._forms if start.startswith(opening)]

    def split(self, speech):
        """Each message of the speech, as its key and the words in its places."""
        at = 0
        while at < len(speech):
            forms = self._starting_like(speech[at : at + OPENING].lower())
            fits = ((found, k) for pattern, k in forms if (found := pattern.match(speech, at)))
            found, key = next(fits, (None, None))
            assert found, f"no check for: {speech[at:]}"
            yield key, {name: Words(words) for name, words in found.groupdict().items()}
            at = found.end()

    def holds(self, truth, speech):
        return all(self.claims[key](truth, **places) for key, places in self.split(speech))

    def check(self, truth, speech):
        for key, places in self.split(speech):
            assert self.claims[key](truth, **places), f"false: {key} in: {speech} At: {truth}"
            self.heard.add(key)
