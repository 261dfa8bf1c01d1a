"""Every sentence of a review, "why did?" and Practice's recap, checked with the cards open."""

import re
from functools import partial
from itertools import combinations, islice
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

import audiogame
from audiogame.ai.search import Evaluation, Outlook, for_the_coach, seed_of
from audiogame.cli import GAMES, HEARTS, SHEEPHEAD, SPADES
from audiogame.coach import advice as advice_module
from audiogame.coach.sound import SoundAdvice
from audiogame.engine.events import Scored
from audiogame.games import records
from audiogame.history.practice import Practice
from audiogame.history.review import HandReview
from audiogame.narration.scene import BOT_NAMES, Style
from tests.coach import review_claims as own
from tests.coach import small
from tests.coach.claims import ADVICE, MOVES
from tests.coach.hearing import Listener, Words, messages_in
from tests.coach.kept import kept_in
from tests.coach.test_reasons import claims_of, own_messages, positions
from tests.coach.truth import Truth, respelled
from tests.players import TODAY, Player

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
ROOT = Path(audiogame.__file__).parent
FILES = {
    "coach/knowledge.py": own.KNOWLEDGE,
    "coach/sound.py": own.SOUND,
    "history/verdict.py": own.VERDICTS,
    "history/why_did.py": own.WHY_DID,
    "history/review.py": own.SUMMARIES | own.HOLDINGS,
}
UNCHECKED_FILES = (
    *(f"table/{name}.py" for name in ("adviser", "teaching")),
    *(f"ui/history/{name}.py" for name in ("review", "steps")),
    *(f"ui/table/{name}.py" for name in ("practice", "teaching")),
)
ELSEWHERE = {
    "Your plan.": "test_pacing.py",
    "New plan.": "test_pacing.py",
    "Right.": "test_practice.py",
    "There is better.": "test_practice.py",
    "Good. The coach's own choice is close.": "test_practice.py",
}
"""The claims that only a table makes, and the file that plays each and checks it."""
NOT_CLAIMS = Path(__file__).with_name("not_claims.txt").read_text("utf-8").splitlines()
"""Sentences about keys, the schedule, or the state of the program."""


def test_every_sentence_has_a_check_or_says_nothing_of_the_cards_or_the_search():
    for file, claims in FILES.items():
        assert set(messages_in(ROOT / file).values()) - set(NOT_CLAIMS) == set(claims), file
    others = set(messages_in(*(ROOT / file for file in UNCHECKED_FILES)).values())
    assert others - set(NOT_CLAIMS) == set(ELSEWHERE)
    for sentence, file in ELSEWHERE.items():
        assert sentence in Path(__file__).with_name(file).read_text("utf-8")


def hands(game):
    """The positions of each hand that was played to a score, under house rules drawn by lot."""
    hand = []
    for position in positions(game, "review"):
        hand.append(position)
        if position.ended:
            if isinstance(position.ended, Scored):
                yield hand
            hand = []


def made_up(slight, gaps, view):
    """Values by lot, with many ties. Each position has one of the `gaps`, in units of `slight`."""
    rng = Random(seed_of(view))
    moves, unit = combinations(view.prompt.legal, view.prompt.count), rng.choice(gaps)
    outlook = rng.choice([None, Outlook(8, 0, 0, 0, 0, {})])
    return {move: Evaluation(rng.randrange(3) * unit * slight, "", outlook) for move in moves}


def searched(game, view):
    return for_the_coach(game.search, view, Random(seed_of(view)), 0.03)


class Hearing:
    """Reviews hands, and checks all that can be heard of them."""

    def __init__(self, game, claims, messages, truth, evaluate):
        self.game, self.coach, self.truth, self.evaluate = game, game.coach, truth, evaluate
        every = MOVES | ADVICE | claims | own.NARRATION
        every |= own.KNOWLEDGE | own.VERDICTS | own.WHY_DID | own.SOUND
        self.listener = Listener(every, messages | messages_in(advice_module.__file__))
        self.of_hands = Listener(own.SUMMARIES, messages_in(ROOT / "history/review.py"))

    def hear(self, hand, rng):
        end, seats = hand[-1], len(hand[-1].views)
        fields = self.game.notation.write(end.terms, end.deal, end.moves)
        seat = rng.randrange(seats)
        totals = [rng.randrange(-9, 60) for _seat in range(2 if self.game.teams else seats)]
        record = records.finished(self.game.name, fields, end.ended) | {
            "seat": seat,
            "level": rng.choice(["sharp", "expert", "expert", "friends"]),
            "mode": "match",
            "totals": (totals * 2)[:seats],
            "thumb_hints": [
                [n, list(choice)]
                for n, (turn, choice) in enumerate(end.moves)
                if turn.seat == seat and rng.random() < 0.2
            ],
        }
        review = HandReview(self.game, record, Style())
        for move in review.moves:
            review.asked = move
            review.advance(self.evaluate)
            self._move(review, record, hand[move.number], move)
        self._summary(review, record)
        self._holdings(review, hand)

    def _open(self, record, position, move, rival, found):
        seat, seats = position.turn.seat, len(position.views)
        opened = partial(self.truth, position, found=found, slight=self.coach.slight)
        t, number = opened(move, rival), len(position.moves)
        t.made, t.phase = opened(self._made), position.turn.phase
        t.totals = [record["totals"][(seat + n) % seats] for n in range(seats)]
        t.listener, t.mover = (record["seat"] - seat) % seats, "Mover"
        t.against, t.mistake = (record["level"], record["mode"]), self.coach.mistake
        t.by_a_bot = t.listener != 0 and record["level"] != "friends"
        t.hinted = respelled(dict(map(tuple, record["thumb_hints"])).get(number, ()))
        t.gambles = {
            respelled(m)
            for m in found or ()
            if self.coach.is_gamble(position.views[seat], m, found)
        }
        t.ever_held = {*position.deal.hands[seat], *(position.deal.blind * (t.picker == 0))}
        return t

    def _check(self, t, lines):
        """Names are turned into those that the checks know, which count from the mover."""
        seats = len(t.hands)
        names = {BOT_NAMES[n - 1]: (t.listener + n) % seats for n in range(1, seats)}
        names["Player"] = t.listener

        def usual(name):
            return BOT_NAMES[names[name[0]] - 1] if names[name[0]] else "Mover"

        speech = re.sub("|".join(names), usual, " ".join(filter(None, lines)))
        self.listener.check(t, speech)
        return speech

    def _move(self, review, record, position, move):
        verdict = review._judged.get(move.number) or review._verdict(move.number, None)
        self._made, found = move.choice, verdict.advice.found
        assert (
            verdict.advice.narrator.view.events[1:] == position.views[position.turn.seat].events[1:]
        )
        advice, pair = verdict.advice, (verdict.advice.choice, move.choice)
        opened = partial(self._open, record, position, found=found)
        is_good = found and verdict.cost < self.coach.slight
        good = (move.choice, advice.weighing.case_for(move.choice).rival) if is_good else pair
        t = opened(*(good if move.by_a_bot else pair))
        self._check(t, [move.question.partition("?")[0] + "?"])
        self._check(t, [*move.scene(), move.narrator.trick_count().speech, *move.knew()])
        said = self._check(t, review.judgement(move))
        assert move.by_a_bot or not re.search("slip|cost", said)
        if found and not move.name:
            self._check(opened(*pair), verdict.judged())
            self._check(opened(*good), [verdict.reason()] if is_good else [])
        if found and t.gambles:
            self._in_practice(SoundAdvice(self.coach, move.narrator, found), opened)

    def _in_practice(self, advice, opened):
        t = opened(advice.choice, advice.case.rival)
        if t.gambles == set(t.values):
            return
        assert respelled(advice.choice) not in t.gambles
        least = max(t.values[m] for m in t.values.keys() - t.gambles) - self.coach.mistake / 2
        assert set(map(respelled, advice.gambles)) == {
            move for move in t.gambles if t.values[move] > least
        }
        if not advice.gambles:
            return
        t.asked = respelled(asked := min(advice.gambles))
        self._check(t, [advice.why_not(asked).speech, advice.in_full(asked).speech])

    def _summary(self, review, record):
        hinted, coach = dict(map(tuple, record["thumb_hints"])), self.coach
        costs, gambles = [], 0
        for verdict in review.verdicts:
            found, better = verdict.advice.found, verdict.advice.choice
            is_excused = verdict.number in hinted or verdict.advice.weighing.sameness(
                better, verdict.choice
            )
            costs.append(0 if is_excused else found[better].value - found[verdict.choice].value)
            is_gamble = coach.is_gamble(verdict.advice.narrator.view, better, found)
            gambles += costs[-1] >= coach.mistake and is_gamble
        player = Player()
        practice = Practice(player.archive.store, self.game, TODAY)
        figures = SimpleNamespace(
            costs=costs,
            losses=[each for each in costs if each >= coach.slight],
            costly=sum(each >= coach.mistake for each in costs),
            mistake=coach.mistake,
            gambles=gambles,
        )
        self.of_hands.check(figures, review.verdict()[0])
        figures.learned = 0
        for _round in range(2):
            told, figures.kept = review.keep_and_tell(practice), len(practice.days())
            self.of_hands.check(figures, told)
            while len(practice.days()) == figures.kept > 0:
                practice.answered(kept_in(practice._store, practice.game)[0], right=True)
            figures.learned += figures.kept > 0

    def _holdings(self, review, hand):
        leads = [p for p in hand[:-1] if p.turn.phase == "play" and not p.state.board.trick.plays]
        for position, (step, _moves) in zip(leads, review.steps()[-1 - len(leads) :], strict=False):
            t = Truth(position, seat=review.hand.seat)
            t.hands = [own.faces(t, held) for held in t.hands]
            for line in step.lines[-len(t.hands) :]:
                name, cards = map(Words, line.split(" held: "))
                suits = re.findall(r"(\w+): ([^.]+)\.", cards)
                told = set().union(*(own.of_suit(Words(suit), names) for suit, names in suits))
                if name == "You":
                    assert own.HOLDINGS["You held:"](t, told)
                else:
                    assert own.HOLDINGS["{name} held:"](t, told, name)


def some_gambles(view, move, _found):
    return Random(f"{seed_of(view)} {move}").random() < 0.3


def test_all_of_it_is_heard_and_true_with_a_small_coach(coach_with):
    heard = set()
    mixed = (0, 0.6, 2, 9, 30)
    tables = (HEARTS, 2, (3,)), (HEARTS, 2, (30,)), (SHEEPHEAD, 25, mixed), (SPADES, 3, mixed)
    for game, count, gaps in (*tables, (HEARTS, 1, (0,))):
        # Where all moves are level, a coach with no reasons has only to say so.
        speechless = {} if any(gaps) else {"reasons": lambda _pair: ()}
        coach_with(is_gamble=some_gambles, **speechless)
        hearing = Hearing(game, small.CLAIMS, {}, Truth, partial(made_up, game.coach.slight, gaps))
        for n, hand in enumerate(islice(hands(game), count)):
            hearing.hear(hand, Random(n))
        heard |= hearing.listener.heard | hearing.of_hands.heard
    unheard = {key for claims in FILES.values() for key in claims} - heard - set(own.HOLDINGS)
    assert unheard <= {"You had no choice to make in this hand."}


@pytest.mark.slow
@pytest.mark.timeout(400)
@each_game
def test_all_of_it_is_true_with_the_games_own_coach(game):
    claims = claims_of(game)
    evaluate = partial(searched, game)
    hearing = Hearing(game, claims.CLAIMS, own_messages(game), claims.TRUTH, evaluate)
    for n, hand in enumerate(islice(hands(game), 3)):
        hearing.hear(hand, Random(n))
    assert len(hearing.listener.heard & set(claims.CLAIMS)) > 10


@pytest.mark.parametrize(
    "speech", ["Nobody else has clubs.", "Gone in clubs: 2.", "Ben is out of clubs.", "Clubs: 2."]
)
def test_the_check_catches_a_false_recap(speech):
    position = next(hands(HEARTS))[-30]
    with pytest.raises(AssertionError, match="false"):
        Listener(own.KNOWLEDGE | own.NARRATION, {}).check(Truth(position), speech)
