"""Tiny, a whole game in one file. It has a bid, teams and house rules, and no search or coach.

Each seat gets four of the sixteen highest cards, and guesses how many tricks it will take. A side
scores 1 for each trick, and a bonus if its two guesses add up right. A bonus that nobody wins is
carried on to the next hand.
"""

from functools import partial
from typing import Annotated

from msgspec import Struct, field
from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.engine.cards import PRINTED_SUITS, Card, Pack
from audiogame.engine.events import EVERYONE, Chose, Scored
from audiogame.engine.prompts import PLAY, Turn
from audiogame.engine.rules import Rules, State, Terms, play_card
from audiogame.engine.standing import Goal
from audiogame.engine.tricks import Board
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.narration.message import say, section
from audiogame.narration.narrator import Narrator
from audiogame.narration.open_hand import Account
from audiogame.narration.options import NamedHouse, Option
from audiogame.narration.phases import Alternative, ChooseNumber
from audiogame.narration.words import Phrase, _

SEATS, BID, TEAMS = 4, "bid", ((0, 2), (1, 3))
PACK = Pack({suit: tuple(Card(rank + suit) for rank in "JQKA") for suit in PRINTED_SUITS}, {})


def figures(*values):
    return {value: partial(str, value) for value in values}


class House(Struct, frozen=True):
    players = SEATS
    bonus: Annotated[
        int,
        Option(Phrase("Bonus"), figures(2, 5), about=Phrase("For a right guess."), scoring=True),
    ] = 2
    carry: Annotated[bool, Option(Phrase("Carry the bonus on"), only_with=("bonus", 2))] = True
    opener_moves: Annotated[bool, Option(Phrase("The lead goes round"))] = True
    target: Annotated[int, Option(Phrase("Target"), figures(15, 30))] = 15


class TinyTerms(Terms, frozen=True, kw_only=True):
    house: House = field(name="rules")
    opener: int
    pot: int

    @property
    def pack(self):
        return PACK


class TinyView(View, frozen=True, kw_only=True):
    terms: TinyTerms


class TinyState(State, frozen=True, kw_only=True):
    terms: TinyTerms
    bids: dict[int, int]


def terms(house, number, before):
    pot = house.bonus + sum(before.carried if before and house.carry else ())
    return TinyTerms(house=house, opener=(number - 1) % SEATS * house.opener_moves, pot=pot)


def start(terms, deal):
    return TinyState(hands=deal.hands, board=Board.empty(PACK, SEATS), terms=terms, bids={})


def turns(state):
    if len(state.bids) < SEATS:
        seat = (state.terms.opener + len(state.bids)) % SEATS
        return (Turn(seat, BID, options=tuple("43210")),)
    return (Turn(state.board.next_seat(state.terms.opener), PLAY),) if any(state.hands) else ()


def apply(state, turn, choice):
    if turn.phase == BID:
        return replace(state, bids={**state.bids, turn.seat: int(choice[0])}), ()
    state, events = play_card(state, turn.seat, Card(choice[0]))
    return state, events if any(state.hands) else (*events, scored(state))


def scored(state):
    pot, tricks = state.terms.pot, [len(state.board.tricks_of(seat)) for seat in range(SEATS)]
    taken = [sum(tricks[seat] for seat in team) for team in TEAMS]
    right = [sum(map(state.bids.get, team)) == n for team, n in zip(TEAMS, taken, strict=True)]
    score = tuple(n + pot * won for n, won in zip(taken, right, strict=True)) * 2
    return Scored(EVERYONE, tuple(tricks), score, carried=() if any(right) else (pot,))


BIDDING = ChooseNumber(
    name=BID,
    title=Phrase("The bid"),
    place=Phrase("the bid"),
    how_to_type=Phrase("Type bid and a number."),
    example="bid 1",
    how_to_press=Phrase("Each number has a button."),
    first=Phrase("Bid first."),
    first_in_braille=Phrase("Bid first"),
    first_if_typed=Phrase("Bid first."),
    usual=0,
    out_of_range=Phrase("Bid first, from {least} to {most}."),
    alternatives=(
        Alternative(
            label=Phrase("Bid {n}"),
            asking=Phrase("Bid {n}?"),
            advice=Phrase("Bid {n}."),
            did=Phrase("You bid {n}."),
            undone=Phrase("Bid undone."),
            doing=Phrase("bidding {n}"),
        ),
    ),
)


class TinyNarrator(Narrator[TinyView]):
    phases = (BIDDING,)

    @staticmethod
    def title():
        return _("Tiny")

    def opener(self):
        return self.view.terms.opener

    def event(self, event):
        if isinstance(event, Chose):
            return [say(_("{name}, {n}.", name=self.name(event.turn.seat), n=event.choice[0]))]
        return super().event(event)

    def question(self, phase):
        return say(_("How many tricks, for a bonus of {pot}?", pot=self.view.terms.pot))

    def sides(self):
        return say(_("{name} is your partner.", name=self.name(self.seats[2])))

    def result(self):
        return [say(_("This hand: {scores}.", scores=self.tally_by_side(self.view.ended.score)[0]))]


def account(hand):
    scoring = section(_("Scoring"), hand.tally(hand.views[0].ended.score))
    return Account((), section(_("The bids")), scoring)


def bot(view, _rng):
    aces = sum(card.rank == "A" for card in view.hand)
    return (str(aces),) if view.prompt.phase == BID else view.prompt.legal[-1:]


TINY = Game(
    name="tiny",
    rules=Rules(view=TinyView, terms=terms, start=start, turns=turns, apply=apply),
    narrator=TinyNarrator,
    named_houses={"bold": NamedHouse(Phrase("bold"), {"bonus": 5, "target": 30})},
    how_to_play=lambda _house: (section(_("The aim"), _("Guess how many tricks you will take.")),),
    account=account,
    bots=dict.fromkeys((Level.CASUAL, Level.STEADY, Level.SHARP), bot),
    goal=Goal(low_wins=False, target=15),
    teams=TEAMS,
)
