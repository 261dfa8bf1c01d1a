"""Typed questions about the moves of a reviewed hand: `why cleo`, `why me`, `why ben bury`."""

from typing import Any

from audiogame.frontends.terminal.at_table import tidy
from audiogame.frontends.terminal.vocabulary import to_english
from audiogame.games.game import Game
from audiogame.history.why_did import PastMove
from audiogame.narration.message import say
from audiogame.narration.phases import ChooseCards
from audiogame.narration.words import _, either, in_english, typed_word
from audiogame.ui.history.review import Review
from audiogame.ui.history.steps import Steps
from audiogame.ui.screen import Effect, Screen, refuse

_YOURSELF = ("me", "i", "you")


def ask(screen: Screen, line: str) -> list[Effect]:
    """Answer a typed "why" question in a review. Empty for any other line or screen."""
    word, _space, who = line.partition(" ")
    if word != "why" or not isinstance(screen, Review | Steps):
        return []
    if isinstance(screen, Review):
        return [refuse(say(_("Type step, then next as far as the move, then why and a name.")))]
    if not screen.past_moves:
        return [refuse(say(_("Nobody moves at this step. Type next or previous.")))]
    games = screen.listener.games
    short = who.removeprefix("did ").replace(" do that", "")
    meant = [m for m in screen.past_moves if who in _ways_to_name(m, games)]
    meant = meant or [m for m in screen.past_moves if short in _ways_to_name(m, games)]
    if len(meant) == 1:
        return [screen.ask(meant[0])]
    lines = (_typed(move, screen.past_moves) for move in meant or screen.past_moves)
    return [refuse(say(_("Type {lines}.", lines=either(lines))))]


def _ways_to_name(move: PastMove, games: tuple[Game[Any], ...]) -> list[str]:
    """The mover's name, alone or before the move's phase or its verb."""
    spellings = to_english(tidy(move.name), games), tidy(in_english(move.name))
    names = spellings if move.name else _YOURSELF
    phase = move.narrator.phase
    verb = phase.verb if isinstance(phase, ChooseCards) else ""
    words = filter(None, (move.narrator.view.prompt.phase, verb))
    return [*names, *(f"{name} {word}" for word in words for name in names)]


def _typed(move: PastMove, moves: list[PastMove]) -> str:
    """The shortest line that asks about one of these moves."""
    words = [typed_word("why"), move.name or typed_word(_YOURSELF[0])]
    if sum(each.name == move.name for each in moves) > 1:
        words.append(typed_word(move.narrator.view.prompt.phase))
    return " ".join(words)
