"""Print unforced hints, each with its position, for a reader who knows the games to label.

    python -m dev.benchmarks.hints WORD [--count 100] [--game GAME] [--thumb]

A pupil takes every hint among Steady bots, in each game and each house in turn. A few hints are
drawn from each hand by lot, so that nothing chooses the easy ones. Use a new word for each round.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, count, cycle, islice
from random import Random
from typing import Any

from audiogame.ai.search import Level, load_search
from audiogame.cli import GAMES
from audiogame.coach.advice import Advice
from audiogame.engine.deals import DealKey
from audiogame.engine.position import Position
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.view import View
from audiogame.games.game import Game
from dev.benchmarks.coach import advice_for

FROM_A_HAND = 2
BEHIND = 100
"""How far the pupil's partnership trails, so that a house may offer it a blind nil."""


def hints_of_a_hand(game: Game[Any], house: str, key: DealKey, thumb: bool) -> list[Advice]:
    terms = game.rules.terms(game.house(game.houses[house].rules), key.hand, None)
    if game.teams:
        terms = terms.in_game(Standing(Mode.MATCH, game.goal, game.by_seat((0, BEHIND))))
    position, given = Position.start(game.rules, terms, game.rules.deal(terms, key)), []
    while turn := position.turn:
        view = position.views[turn.seat]
        if turn.seat or view.prompt.forced:
            choice = game.bots[Level.STEADY](view, Random(key.seed(view.prompt.number)))
        else:
            advice = advice_for(game, view)
            given.append(Advice(advice.coach, advice.narrator, None) if thumb else advice)
            choice = given[-1].choice
        position = position.after(choice)
    return given


def drawn(game: Game[Any], word: str, thumb: bool) -> Iterator[Advice]:
    load_search(game.search)
    for number, house in zip(count(1), cycle(game.houses)):
        key = DealKey(game.name, word, number)
        given = hints_of_a_hand(game, house, key, thumb)
        yield from Random(f"{word} {number}").sample(given, min(FROM_A_HAND, len(given)))


def position_in_words(game: Game[Any], advice: Advice) -> Iterator[str]:
    """All that the player has heard of the hand, and then their cards and their choices."""
    narrator = advice.narrator
    view, (opened, *events) = narrator.view, narrator.view.events
    yield f"{game.title}. {game.in_force(view.terms.house).speech}"
    views = accumulate(events, View.after, initial=game.rules.view.of(view.seat, [opened]))
    told = (game.narrator_of_one_hand(v, narrator.style).event(v.events[-1]) for v in views)
    yield "So far: " + " ".join(line.speech for lines in told for line in lines)
    yield f"Your hand now: {narrator.hand().speech}"
    yield f"Legal: {' '.join(view.prompt.legal)}"
    if alarm := advice.coach.alarm(narrator):
        yield f"Warning just heard: {alarm}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("word", help="the seed word")
    parser.add_argument("--count", type=int, default=100, help="how many hints")
    parser.add_argument("--game", choices=[game.name for game in GAMES], help="only this one")
    parser.add_argument("--thumb", action="store_true", help="as given without the search")
    flags = parser.parse_args()
    games = [game for game in GAMES if flags.game in (None, game.name)]
    sources = [(game, drawn(game, flags.word, flags.thumb)) for game in games]
    grounds, longest = Counter[str](), 0
    for number, (game, hints) in enumerate(islice(cycle(sources), flags.count), 1):
        advice = next(hints)
        hint = advice.hint().speech
        grounds[advice.case.grounds.name.lower()] += 1
        longest = max(longest, len(hint.split()))
        print(f"## {number}", *position_in_words(game, advice), f"HINT: {hint}", "", sep="\n")
    print(f"The longest has {longest} words. Their grounds: {dict(grounds)}")


if __name__ == "__main__":
    main()
