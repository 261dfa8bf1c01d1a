"""What the coach says, heard as words and checked against the position with every card open.

Each game has a module of claims, such as `hearts_claims`, which gives:

- `CLAIMS`: a check for every sentence in that game's `coach` folder.
- `TRUTH`: the class that lays its positions open.
- `staged()`: positions for the sentences that random play seldom reaches.
"""

from functools import cache
from importlib import import_module
from itertools import combinations, count, islice, product
from pathlib import Path
from random import Random

import pytest

from audiogame.ai.search import Level, for_the_coach, seed_of
from audiogame.cli import GAMES, HEARTS
from audiogame.coach import advice as advice_module
from audiogame.coach.advice import HINT_WORDS, Advice
from audiogame.coach.contract import Comparison
from audiogame.coach.weighing import Grounds
from audiogame.narration.scene import Style
from tests.coach.claims import ADVICE, MOVES
from tests.coach.contradictions import contradictions
from tests.coach.hearing import Listener, messages_in
from tests.hands import played, start

UNSEARCHED, SEARCHED = 1200, 150
EFFORT = 0.05
RESEEDS = 12
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def claims_of(game):
    return import_module(f"tests.coach.{game.name}_claims")


def own_messages(game):
    return messages_in(Path(import_module(f"audiogame.games.{game.name}.coach").__file__).parent)


def listener_for(game):
    messages = own_messages(game) | messages_in(advice_module.__file__)
    return Listener(MOVES | ADVICE | claims_of(game).CLAIMS, messages)


def positions(game, word="coach"):
    """Every position of many hands, under house rules drawn by lot, among mixed players."""
    for number in count(1):
        rng = Random(f"{word} {number}")
        house = {name: rng.choice(list(rule.words)) for name, rule in game.house_rules.items()}
        position = start(game, word, number, **house)
        yield position
        while position.turn:
            level = rng.choice([Level.CASUAL, Level.STEADY, Level.SHARP])
            yield (
                position := position.after(
                    game.bots[level](position.views[position.turn.seat], rng)
                )
            )


def is_a_choice(position):
    return position.turn and not position.views[position.turn.seat].prompt.forced


class Examination:
    """Asks one game's coach everything about a position, and checks every answer."""

    def __init__(self, game):
        self.game, self.coach, self.rng = game, game.coach, Random(1)
        self.listener, self.truth = listener_for(game), claims_of(game).TRUTH

    def scene(self, position, seat):
        return self.game.narrator_of_one_hand(position.views[seat], Style())

    def examine(self, position, searched, reseed=""):
        """Returns the advice, if a move is due."""
        self._unasked(position)
        if not position.turn:
            return None
        scene = self.scene(position, position.turn.seat)
        view, found = scene.view, None
        if searched and not view.prompt.forced:
            found = for_the_coach(self.game.search, view, Random(seed_of(view) + reseed), EFFORT)
        advice = Advice(self.coach, scene, found)
        self._hint(position, advice)
        if not view.prompt.forced:
            moves = list(combinations(view.prompt.legal, view.prompt.count))
            for _ in range(3):
                self._pair(position, advice, *self.rng.sample(moves, 2))
            self._why_not(position, advice, self.rng.choice(moves))
        return advice

    def _open(self, position, advice, move, rival):
        return self.truth(position, move, rival, advice.found, self.coach.slight)

    def _unasked(self, position):
        """The rules that Teaching explains to one seat as each event reaches it."""
        seat = position.turn.seat if position.turn else 0
        final = position.views[seat]
        events = [event for event in position.events if event.reaches(seat)]
        for n, event in enumerate(events, len(final.events) - len(events) + 1):
            view = self.game.rules.view.of(seat, final.events[:n])
            for rule in self.coach.rules(self.game.narrator_of_one_hand(view, Style()), event):
                self.listener.check(self.truth(position, seat=seat), rule.text)

    def _hint(self, position, advice):
        case, check = advice.case, self.listener.check
        truth = self._open(position, advice, case.move, case.rival)
        position.after(case.move)
        hint = advice.hint().speech
        assert len(hint.split()) <= HINT_WORDS, hint
        assert case.exception in hint, f"{case} {hint}"
        check(truth, hint)
        assert not contradictions(truth, hint), f"{hint} At: {truth}"
        check(truth, advice.in_full().speech)
        check(truth, self.coach.alarm(advice.narrator))
        plan = advice.weighing.plan
        assert plan.aim
        check(truth, f"{plan.why} {plan.aim}")
        if advice.found:
            assert max(truth.values.values()) - truth.values[truth.spoken_move] < self.coach.slight

    def _why_not(self, position, advice, rival):
        truth = self._open(position, advice, advice.choice, rival)
        speech = advice.why_not(rival).speech
        if rival == advice.choice:  # The hint has been checked, against the rival that it names.
            speech = speech.removesuffix(advice.hint().speech)
        self.listener.check(truth, speech)
        self.listener.check(truth, advice.warning(rival).speech)
        self.listener.check(truth, self.coach.objection(advice.narrator, rival))

    def _pair(self, position, advice, move, rival):
        """A hint is only ever one such pair, so this reaches what good play seldom does."""
        weighing, truth = advice.weighing, self._open(position, advice, move, rival)
        if sameness := weighing.sameness(move, rival):
            self.listener.check(truth, sameness)
            return
        case, swapped = (
            weighing.case_against(move, rival),
            self._open(position, advice, rival, move),
        )
        self.listener.check(truth, case.exception)
        for reason in case.reasons:
            self.listener.check(truth, reason.text)
            assert not self.listener.holds(swapped, reason.text), f"true of both: {reason} {truth}"
        comparison = Comparison(advice.narrator, weighing.plan, move, rival, advice.found)
        for forecast in self.coach.forecasts(comparison) if comparison.outlooks else ():
            self.listener.check(truth, f"{forecast.text} {forecast.figures}")


@cache
def examined(game_name):
    """The examination of a game's coach, and the searched advice on each real choice."""
    game = next(game for game in GAMES if game.name == game_name)
    examination = Examination(game)
    for position in islice(positions(game), UNSEARCHED):
        examination.examine(position, searched=False)
    choices = islice(filter(is_a_choice, positions(game, "search")), 0, 3 * SEARCHED, 3)
    given = [examination.examine(position, searched=True) for position in choices]
    for position in claims_of(game).staged():
        examination.examine(position, searched=False)
        examination.examine(position, searched=True)
    # Some sentences are for close values, which a staged position gives on some samples only.
    for reseed, position in product(range(RESEEDS), list(claims_of(game).staged())):
        if set(claims_of(game).CLAIMS) <= examination.listener.heard:
            break
        examination.examine(position, searched=True, reseed=str(reseed))
    return examination, given


@each_game
def test_every_sentence_has_a_check_and_every_check_a_sentence(game):
    assert set(own_messages(game).values()) == set(claims_of(game).CLAIMS)
    assert set(messages_in(advice_module.__file__).values()) == set(ADVICE)


@each_game
def test_every_sentence_is_heard_and_is_true_and_every_reason_parts_two_moves(game):
    examination, _given = examined(game.name)
    assert set(claims_of(game).CLAIMS) - examination.listener.heard == set()


@each_game
def test_where_a_move_is_clearly_worse_a_fact_nearly_always_says_why(game):
    _examination, given = examined(game.name)
    mattered = [a.case for a in given if max(map(a.cost, a.found)) >= game.coach.slight]
    explained = [case for case in mattered if case.grounds < Grounds.FORECAST]
    assert len(explained) >= 0.85 * len(mattered) > 0


@pytest.mark.slow
@pytest.mark.timeout(400)
@each_game
def test_the_coach_is_true_in_many_more_hands(game):
    examination = Examination(game)
    for n, position in enumerate(islice(positions(game, "more"), 2000)):
        examination.examine(position, searched=n % 7 == 0)
    assert len(examination.listener.heard) > 30


@pytest.mark.parametrize(
    ("speech", "fault"),
    [
        ("Play the ace of hearts.", "false"),
        ("It is your last card.", "false"),
        ("Trust me.", "no check"),
    ],
)
def test_the_check_catches_what_is_false_or_unknown(speech, fault):
    position = played(start(HEARTS, number=4), "2C")
    lowest = position.views[position.turn.seat].prompt.legal[:1]
    with pytest.raises(AssertionError, match=fault):
        listener_for(HEARTS).check(claims_of(HEARTS).TRUTH(position, lowest), speech)
