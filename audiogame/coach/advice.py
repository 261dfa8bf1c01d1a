"""The coach's advice on one decision, in words. All of it works from one seat's view."""

from functools import cached_property
from itertools import combinations, groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from audiogame.ai.search import Evaluations
from audiogame.coach.contract import Coach
from audiogame.coach.figures import rounded
from audiogame.coach.weighing import Case, Weighing, in_order
from audiogame.engine.cards import Card, without
from audiogame.engine.prompts import Choice, Prompt
from audiogame.narration.cards import card_list, the_card, the_card_within, the_cards
from audiogame.narration.message import Line, join, say
from audiogame.narration.narrator import Narrator
from audiogame.narration.phases import ChooseOption
from audiogame.narration.words import _, capital, together, word_count

HINT_WORDS = 30
"""The longest first hint. One that would be longer goes without its rival, and then its aim."""
RUNNERS_UP = 3
"""Of the hundreds of ways to choose several cards, how many are read out."""


class Advice(Struct, frozen=True, dict=True):
    """The move to make, why, and what the other moves cost."""

    coach: Coach[Any]
    narrator: Narrator[Any]
    found: Evaluations | None
    """The search's value for each move. None for a forced move, or if it has not answered."""

    @cached_property
    def weighing(self) -> Weighing:
        """The legal moves, weighed against each other."""
        return Weighing(self.coach, self.narrator, self.found)

    @property
    def case(self) -> Case:
        """The advised move, its rival, and what parts them."""
        if self._prompt.forced:
            return Case(self._prompt.legal)
        return self.weighing.advised

    @property
    def choice(self) -> Choice:
        """The advised move."""
        return self.case.move

    @property
    def is_rule_of_thumb(self) -> bool:
        """Whether the advice was made without the search, which had not answered."""
        return self.found is None and not self._prompt.forced

    def cost(self, choice: Choice) -> float:
        """What a move gives up on average, against the advised one."""
        return self.weighing.gap(self.choice, in_order(self.narrator.view, choice))

    def hint(self, against: Choice = ()) -> Line:
        """The spoken hint: the move, the plan's aim, and the fact that decides.

        The move is compared with `against`, or else with its most tempting rival.
        """
        case = self._case_against(against) if against else self.case
        plain = full = self._the_move
        if (against or case.fits_others) and self.narrator.view.playing:
            full = replace(plain, speech=self._this_and_not_that(case))
        caveat = say(_("By rule of thumb:"), _("Roughly")) if self.is_rule_of_thumb else Line()
        for move, lead in (full, self._lead(case)), (plain, self._lead(case)), (plain, ""):
            hint = join(caveat, move, say(together(lead, self._decider(case))))
            if word_count(hint.speech) <= HINT_WORDS:
                break
        return hint

    def explanation(self, case: Case) -> str:
        """Why the case's move is better: the plan, the fact that decides, and its figures."""
        figures = case.forecast.figures if case.forecast else ""
        decider = self._decider(case) if case.reasons or not figures else ""
        return together(self._lead(case), decider, figures)

    def why_not(self, choice: Choice) -> Line:
        """What is wrong with a whole move, or with the best move that has these cards in it."""
        move = next((move for move in self._by_merit if set(choice) <= set(move)), self.choice)
        if move == self.choice:
            return join(say(_("That is the coach's choice too.")), self.hint())
        if sameness := self.weighing.sameness(self.choice, move):
            return join(say(_("That is just as good as the hint.")), say(sameness))
        if not self.found:
            unweighed = _("The coach has no figures for {move}.", move=self._in_whole(choice))
            objection = self.coach.objection(self.narrator, move)
            return join(say(objection or unweighed), self.hint(move))
        if self.cost(move) < self.coach.slight:
            alike = _("It is close: {move} does about as well as the hint.", move=self.named(move))
            return join(say(alike), self._the_move)
        amount, yours = self.coach.amount(self.cost(move)), self._in_whole(choice)
        worse = _("{move} is worse by about {amount}.", move=capital(yours), amount=amount)
        if len(choice) < len(move):
            worse = _(
                "At best, a choice with {move} is worse by about {amount}.",
                move=yours,
                amount=amount,
            )
        objection = self.coach.objection(self.narrator, move)
        better = self.explanation(self._case_against(move))
        return join(say(worse), say(objection), self._the_move, say(better))

    def in_full(self, marked: Choice = ()) -> Line:
        """The long form of the hint: the plan, every reason, the figures and the alternatives.

        If `marked` is a whole move, its cost is given too.
        """
        case, lines = self.case, [self.hint()]
        if self._prompt.forced:
            return lines[0]
        more, stakes = [reason.text for reason in case.reasons[1:]], self._stakes
        if case.reasons and case.reasons[0].serves_plan and not case.exception:
            more.insert(0, self.weighing.plan.why)
        if self.found and case.rival and self.cost(case.rival) >= self.coach.slight:
            amount, other = self.coach.amount(self.cost(case.rival)), self.named(case.rival)
            more.append(_("It gains about {amount} over {other}.", amount=amount, other=other))
            if case.forecast and (self._prompt.of_cards or not stakes):
                more.append(case.forecast.figures)  # An option's stakes give the same figure.
        more.append(stakes)
        lines.append(say(" ".join(filter(None, more))))
        if self.found:
            lines += [say(_("The alternatives, on average:")), *self._alternatives()]
        if self.found and len(marked) == self._prompt.count:
            lines.append(self._priced(_("your marked cards"), self.cost(marked)))
        return join(*lines)

    def warning(self, choice: Choice) -> Line:
        """A warning of what a move costs, if it is a blunder. Otherwise empty.

        It does not give the better move away.
        """
        if (cost := self.cost(choice)) < self.coach.blunder:
            return Line()
        amount = self.coach.amount(cost)
        return say(_("Careful: that costs about {amount} on average.", amount=amount))

    def named(self, choice: Choice) -> str:
        """A move in words that fit inside a sentence, such as "the 9 of clubs" or "bidding 3"."""
        if isinstance(phase := self.narrator.phase, ChooseOption):
            return phase.alternative(choice[0]).doing(n=choice[0])
        shared = set(choice) & set(self.choice)
        if shared and len(shared) < len(choice):
            new, old = (the_cards(without(map(Card, c), shared)) for c in (choice, self.choice))
            return _("choosing {new} in place of {old}", new=new, old=old)
        return the_cards(map(Card, choice))

    @property
    def _the_move(self) -> Line:
        return say(self.narrator.advice(self.choice), f"{self.narrator.cells(self.choice)}:")

    @property
    def _stakes(self) -> str:
        return self.coach.stakes(self.narrator, self.choice, self.found or {})

    @property
    def _prompt(self) -> Prompt:
        prompt: Prompt = self.narrator.view.prompt
        return prompt

    def _this_and_not_that(self, case: Case) -> str:
        card, rival, view = Card(case.move[0]), Card(case.rival[0]), self.narrator.view
        places = {
            "card": the_card(card),
            "rival": the_card_within(rival, view.pack.suit(card), view.pack),
        }
        if view.board.trick.plays:
            return _("Play {card}, not {rival}.", **places)
        return _("Lead {card}, not {rival}.", **places)

    def _case_against(self, rival: Choice) -> Case:
        return self.weighing.case_against(self.choice, in_order(self.narrator.view, rival))

    def _lead(self, case: Case) -> str:
        """What leads up to the reason: the rule that the move breaks, or the plan it serves."""
        if case.exception:
            return case.exception
        return self.weighing.plan.aim if case.reasons and case.reasons[0].serves_plan else ""

    def _decider(self, case: Case) -> str:
        """The one thing that makes the case, without figures."""
        if self._prompt.forced:
            return self._why_forced
        if case.reasons:
            return case.reasons[0].text
        if case.forecast:
            return case.forecast.text
        if sameness := self.weighing.sameness_of_all(case.move):
            if not self._prompt.of_cards:  # Options may be close, but lead to different hands.
                return sameness
            return " ".join((_("It does not matter which."), sameness))
        if not self.found:
            return _("No single fact decides it, but Sharp would choose it.")
        if not case.rival:
            return _("It hardly matters: over many possible deals, no choice does clearly better.")
        if len(case.move) > 1:
            kept = the_cards(without(map(Card, case.move), case.rival))
            return _("Over many possible deals, that beats keeping {cards}.", cards=kept)
        return _(
            "Played out over many possible deals, it does better than {other}.",
            other=self._in_whole(case.rival),
        )

    @property
    def _why_forced(self) -> str:
        if not self._prompt.of_cards:
            return _("It is your only choice.")
        if len(self.narrator.view.hand) == 1:
            return _("It is your last card.")
        return _("It is your only playable card.")

    def _in_whole(self, choice: Choice) -> str:
        if not self._prompt.of_cards:
            return self.named(choice)
        cards = the_cards(map(Card, choice))
        return (
            _("choosing {cards}", cards=cards) if len(choice) == self._prompt.count > 1 else cards
        )

    @cached_property
    def _by_merit(self) -> list[Choice]:
        """The advised move, and then the others from the best down."""
        if self._prompt.forced:
            return [self.choice]
        # With no search, only the likeliest ways to choose several cards have been ranked.
        legal = self.found or combinations(self._prompt.legal, self._prompt.count)
        moves = dict.fromkeys((*self.weighing.natural, *legal))
        others = (move for move in moves if move != self.choice)
        return [self.choice, *sorted(others, key=lambda m: self.weighing.gap(self.choice, m))]

    def _alternatives(self) -> list[Line]:
        if not self.narrator.view.playing:
            return [
                self._priced(self.named(m), self.cost(m))
                for m in self._by_merit[1 : 1 + RUNNERS_UP]
            ]
        by_price = groupby(self._by_merit[1:], lambda move: self._price(self.cost(move)))
        return [
            self._priced(card_list(Card(move[0]) for move in moves), self.cost(moves[0]))
            for moves in (list(alike) for _price, alike in by_price)
        ]

    def _price(self, cost: float) -> str:
        """A cost, rounded for speech. Empty if it is too slight to tell."""
        return rounded(cost) if cost >= self.coach.slight else ""

    def _priced(self, moves: str, cost: float) -> Line:
        if not self._price(cost):
            return say(_("{moves}, about the same.", moves=capital(moves)))
        amount = self.coach.amount(cost)
        return say(_("{moves}, worse by {amount}.", moves=capital(moves), amount=amount))
