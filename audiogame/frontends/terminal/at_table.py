"""Typed moves, with cards as people type them: `qs`, `Q S`, `Q♠`, `10h`, `queen of spades`."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from audiogame.engine.cards import BIG_JOKER, HIGH_DEUCE, LITTLE_JOKER, RANKS, Card, Suit, written
from audiogame.engine.prompts import PLAY, Prompt
from audiogame.engine.standing import Mode
from audiogame.frontends.terminal.vocabulary import NUMBER_WORDS, to_english
from audiogame.games.game import Game
from audiogame.narration.cards import in_braille, the_card
from audiogame.narration.message import Line, Message, reply, say
from audiogame.narration.phases import ChooseCards, ChooseNumber, ChooseOption
from audiogame.narration.words import _, either, in_english, ngettext, typed_word, unaccented
from audiogame.ui.controls import CardControl
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Effect, refuse
from audiogame.ui.table.screen import TableScreen

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = {
    **dict(zip(_RANK_WORDS.split(), RANKS, strict=True)),
    "10": "T",
    "deuce": "2",
    **{rank.lower(): rank for rank in RANKS},
}
_OWN_NAMES = {
    **dict.fromkeys(("big joker", "big", "bj"), BIG_JOKER),
    **dict.fromkeys(("little joker", "little", "lj"), LITTLE_JOKER),
    **dict.fromkeys(("high deuce", "hi2", "hd"), HIGH_DEUCE),
}
_NUMBERS = {word: str(n) for n, word in enumerate(NUMBER_WORDS.split())}
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f\ufeff")
_ENTRY = re.compile(
    rf"""[\s,;]* (?:and\s+)? (?:the\s+)?
    (?: (?P<own>{"|".join(map(re.escape, _OWN_NAMES))}) (?:\s+of\s+spades)?
      | (?P<rank>{"|".join(_RANKS)}) [\s-]* (?:of\s+)?
        (?P<suit>clubs?|diamonds?|hearts?|spades?|[cdhs])
      | (?P<position>[0-9]{{1,4}}) (?![0-9a-z])
    ) [\s,;.]*""",
    re.VERBOSE,
)


def tidy(line: str) -> str:
    """A typed line in lower case, with no accents, single spaces, and letters for suit symbols."""
    words = unicodedata.normalize("NFKC", line).translate(_SYMBOLS).casefold().split()
    return unaccented(" ".join(words))


def read_entries(text: str) -> list[Card | int] | None:
    """Parse text as cards and positions in the hand. None unless it is all made of them."""
    text, place = tidy(text), 0
    entries: list[Card | int] = []
    while place < len(text):
        if not (found := _ENTRY.match(text, place)):
            return None
        if found["position"]:
            entries.append(int(found["position"]))
        elif found["own"]:
            entries.append(_OWN_NAMES[found["own"]])
        else:
            entries.append(Card(_RANKS[found["rank"]] + found["suit"][0].upper()))
        place = found.end()
    return entries


def verbs(games: Iterable[Game[Any]]) -> dict[str, str]:
    """The words that may come before cards, each with its phase."""
    phases = (phase for game in games for phase in game.narrator.phases)
    return {"play": PLAY, "lead": PLAY} | {
        word: p.name
        for p in phases
        if isinstance(p, ChooseCards)
        for word in (p.name, p.verb)
        if word
    }


def listing(screen: TableScreen, word: str) -> Effect | None:
    """Answer a typed table word that has no key, such as `cards` or `players`.

    Returns None if the word is not one of them, or does not apply now.
    """
    narrator, setup, over = screen.table.narrator, screen.table.setup, screen.table.standing.winners
    if suit := {f"out {suit.name.lower()}": suit for suit in Suit}.get(word):
        return screen.looking.suit(suit, out=True)
    if word == "log":
        return _lines(line.speech for line in screen.table.logbook.of_hand)
    if word == "players":
        rows = [*(row.line for row in narrator.players()), narrator.total()]
        return _lines(line.speech for line in rows)
    if word in ("copy", "share") and over and setup.mode is Mode.DAILY:
        return screen.share()
    if word == "cards":
        cards = [control for control in screen.controls() if isinstance(control, CardControl)]
        numbered = [f"{n}. {card.named().speech}" for n, card in enumerate(cards, 1)]
        return _lines(numbered or [narrator.hand().speech])
    return None


def _lines(lines: Iterable[str]) -> Message:
    return reply(say("\n".join(lines)))


def option(screen: TableScreen, line: str) -> list[Effect]:
    """Act on a line that answers the guide's question, or names an option such as a bid.

    The option may come alone or after its phase's name. Empty if the line is neither.
    """
    for answer in screen.guide.answers():
        if _NUMBERS.get(word := line.rstrip("."), word) in _ways_to_type(screen, answer.label):
            return answer.act()
    prompt, phase = screen.table.view.prompt, screen.table.narrator.phase
    numbers = [each.name for each in screen.table.narrator.phases if isinstance(each, ChooseNumber)]
    if not (prompt and isinstance(phase, ChooseOption)):
        return [refuse(say(_("Not now.")), screen.wanted())] if line.split()[0] in numbers else []
    entry = _entry(screen, phase, line)
    if limits := _limits(phase, prompt, entry):
        return [refuse(say(limits))]
    if entry in prompt.legal or entry in prompt.refused:
        return screen.moves.take(Press(entry))
    return [screen.moves.option_first()] if line.split()[0] in (phase.name, *numbers) else []


def _limits(phase: ChooseOption, prompt: Prompt, entry: str) -> str:
    """The sentence that gives the legal numbers, if the entry is another number. Else empty."""
    if isinstance(phase, ChooseNumber) and entry.isdigit() and entry not in prompt.legal:
        return phase.limits(prompt.legal)
    return ""


def _ways_to_type(screen: TableScreen, label: str) -> list[str]:
    """A button's words as a typed line has them, by the time that it is in English."""
    return [to_english(tidy(label), screen.listener.games), tidy(in_english(label))]


def _entry(screen: TableScreen, phase: ChooseOption, text: str) -> str:
    """A typed option, spelled as a prompt spells it. The words of its button name it too."""
    for each in phase.alternatives:
        labels = _ways_to_type(screen, each.label(n=each.name))
        if each.name and text.rstrip(".") in (*labels, labels[-1].removeprefix("bid ")):
            return each.name
    text = text.removeprefix(f"{phase.name} ")
    if isinstance(phase, ChooseNumber):
        return {**_NUMBERS, **phase.words}.get(text := text.rstrip("."), text)
    match read_entries(text):
        case [Card() as card]:
            return card
    return text


def not_cards(text: str) -> Message:
    """The refusal of text that should have been cards. It names the first word at fault."""
    words = text.replace(",", " ").split()
    fault = next((word for word in words if read_entries(word) is None), text)
    if fault == "joker":
        return refuse(say(_("Say which joker: big or little.")))
    return refuse(say(_("{text} is not a card. Type one like QS or 10H.", text=fault[:20])))


def move(screen: TableScreen, verb: str | None, entries: list[Card | int]) -> list[Effect]:
    """Make a typed move of cards, or refuse it with the reason.

    `verb` is the phase that the player named, if any.
    """
    prompt = screen.table.view.prompt
    if prompt is None:
        return [screen.not_your_turn()]
    if isinstance(screen.table.narrator.phase, ChooseOption):
        return [screen.moves.option_first()]
    if verb not in (None, prompt.phase) or len(entries) != prompt.count:
        return [refuse(screen.wanted(), _example(screen, prompt))]
    if not isinstance(chosen := _held(screen, entries), list):
        return [chosen]
    if reason := screen.table.narrator.refusal(chosen[0]):
        return [refuse(reason)]
    return [*screen.guide.make_move(tuple(chosen))]


def why_not(screen: TableScreen, text: str) -> list[Effect]:
    """Ask the coach about a typed move: an option, or some or all of a move's cards."""
    if (prompt := screen.table.view.prompt) is None:
        return [screen.not_your_turn()]
    if isinstance(phase := screen.table.narrator.phase, ChooseOption):
        if (entry := _entry(screen, phase, text)) not in prompt.legal:
            options = _(
                "Ask about {options}.",
                options=either(typed_word(in_braille(each)) for each in prompt.legal),
            )
            return [refuse(say(_limits(phase, prompt, entry) or options))]
        return screen.guide.why_not((entry,))
    word, _space, rest = text.partition(" ")
    text = rest if verbs([screen.table.setup.game]).get(word) == prompt.phase else text
    if not (entries := read_entries(text)):
        return [not_cards(text)]
    if len(entries) > prompt.count:
        most = ngettext("Name only {count} card.", "Name at most {count} cards.", prompt.count)
        return [refuse(say(most))]
    chosen = _held(screen, entries)
    return screen.guide.why_not(tuple(chosen)) if isinstance(chosen, list) else [chosen]


def _held(screen: TableScreen, entries: list[Card | int]) -> list[Card] | Message:
    """The cards in the hand that these entries name, or else a refusal."""
    hand, pack, chosen = screen.table.narrator.arranged(), screen.table.view.pack, list[Card]()
    for entry in entries:
        if isinstance(entry, int) and entry not in range(1, len(hand) + 1):
            held = ngettext("You hold {count} card.", "You hold {count} cards.", len(hand))
            return refuse(say(_("There is no card {n}.", n=entry)), say(held))
        card = hand[entry - 1] if isinstance(entry, int) else Card(pack.read(entry))
        if card not in hand:
            return refuse(say(_("You do not hold {card}.", card=the_card(card))))
        if card in chosen:
            return refuse(say(_("You named {card} twice.", card=the_card(card))))
        chosen.append(card)
    return chosen


def _example(screen: TableScreen, prompt: Prompt) -> Line:
    phase, cards = (
        screen.table.narrator.phase,
        in_braille(*map(written, prompt.legal[: prompt.count])),
    )
    verb = phase.verb if isinstance(phase, ChooseCards) else ""
    return say(_("For example: {verb} {cards}", verb=typed_word(verb or prompt.phase), cards=cards))
