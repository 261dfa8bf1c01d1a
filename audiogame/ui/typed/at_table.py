"""Typed moves, with cards as people type them: `qs`, `Q S`, `Q♠`, `10h`, `queen of spades`."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from audiogame.engine.cards import RANKS, Card, Suit
from audiogame.engine.prompts import PLAY, Prompt
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.narration.cards import the_card
from audiogame.narration.message import Line, Message, reply, say
from audiogame.narration.phases import ChooseCards, ChooseOption
from audiogame.narration.words import _, ngettext
from audiogame.ui.controls import CardControl
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Effect, PlayAgain, refuse
from audiogame.ui.table.screen import TableScreen

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = {
    **dict(zip(_RANK_WORDS.split(), RANKS, strict=True)),
    "10": "T",
    **{rank.lower(): rank for rank in RANKS},
}
_SYMBOLS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f\ufeff")
_ENTRY = re.compile(
    rf"""[\s,;]* (?:and\s+)? (?:the\s+)?
    (?: (?P<rank>{"|".join(_RANKS)}) [\s-]* (?:of\s+)?
        (?P<suit>clubs?|diamonds?|hearts?|spades?|[cdhs])
      | (?P<position>[0-9]{{1,4}}) (?![0-9a-z])
    ) [\s,;.]*""",
    re.VERBOSE,
)


def tidy(line: str) -> str:
    """Lower case, single spaces, and suit letters for suit symbols."""
    return " ".join(unicodedata.normalize("NFKC", line).translate(_SYMBOLS).casefold().split())


def read_entries(text: str) -> list[Card | int] | None:
    """Cards, and positions in the hand. None unless the whole text is made of them."""
    text, place = tidy(text), 0
    entries: list[Card | int] = []
    while place < len(text):
        if not (found := _ENTRY.match(text, place)):
            return None
        if found["position"]:
            entries.append(int(found["position"]))
        else:
            entries.append(Card(_RANKS[found["rank"]] + found["suit"][0].upper()))
        place = found.end()
    return entries


def verbs(games: Iterable[Game[Any]]) -> dict[str, str]:
    """The words that may come before cards, each with its phase."""
    phases = (phase for game in games for phase in game.narrator.phases)
    return {"play": PLAY, "lead": PLAY} | {
        p.name: p.name for p in phases if isinstance(p, ChooseCards)
    }


def listing(screen: TableScreen, word: str) -> Effect | None:
    narrator, setup, over = screen.table.narrator, screen.table.setup, screen.table.standing.winners
    if suit := {f"out {suit.name.lower()}": suit for suit in Suit}.get(word):
        return screen.looking.suit(suit, out=True)
    if word in ("again", "play again") and over and not setup.shared:
        return PlayAgain(setup)
    if word == "log":
        return _lines(line.speech for line in screen.table.kept.of_hand)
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
    """An option, after its phase or alone. Empty if the line is not meant as one."""
    prompt, phase = screen.table.view.prompt, screen.table.narrator.phase
    if not (prompt and isinstance(phase, ChooseOption)):
        return []
    entry = line.removeprefix(f"{phase.name} ")
    if entry in prompt.legal:
        return screen.moves.take(Press(entry))
    return [refuse(say(phase.first_if_typed()))] if line.split()[0] == phase.name else []


def not_cards(text: str) -> Message:
    words = text.replace(",", " ").split()
    fault = next((word for word in words if read_entries(word) is None), text)
    return refuse(say(_("{text} is not a card. Type one like QS or 10H.", text=fault[:20])))


def move(screen: TableScreen, verb: str | None, entries: list[Card | int]) -> list[Effect]:
    """`verb` is the phase that the player named, if any."""
    prompt, hand = screen.table.view.prompt, screen.table.narrator.arranged()
    if prompt is None:
        return [screen.moves.not_your_turn()]
    if isinstance(phase := screen.table.narrator.phase, ChooseOption):
        return [refuse(say(phase.first_if_typed()))]
    if verb not in (None, prompt.phase) or len(entries) != prompt.count:
        return [refuse(screen.wanted(), _example(prompt))]
    chosen: list[Card] = []
    for entry in entries:
        if isinstance(entry, int) and entry not in range(1, len(hand) + 1):
            held = ngettext("You hold {count} card.", "You hold {count} cards.", len(hand))
            return [refuse(say(_("There is no card {n}.", n=entry)), say(held))]
        card = hand[entry - 1] if isinstance(entry, int) else entry
        if card not in hand:
            return [refuse(say(_("You do not hold {card}.", card=the_card(card))))]
        if card in chosen:
            return [refuse(say(_("You named {card} twice.", card=the_card(card))))]
        chosen.append(card)
    if reason := screen.table.narrator.refusal(chosen[0]):
        return [refuse(reason)]
    return [*screen.guide.make_move(tuple(chosen))]


def _example(prompt: Prompt) -> Line:
    cards = " ".join(prompt.legal[: prompt.count])
    return say(_("For example: {verb} {cards}", verb=prompt.phase, cards=cards))
