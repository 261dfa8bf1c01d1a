"""The review of a finished hand: each choice judged on what the player knew then, and the words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from audiogame.ai.analyst import Analyst
from audiogame.ai.search import WorkerLostError
from audiogame.client.account import account_of
from audiogame.coach.advice import Advice, order_for
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Ask, Choice
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.host.replay import replayed_with_script, views_along
from audiogame.host.setup import YOU
from audiogame.narration.cards import card_list, hand_line
from audiogame.narration.message import Section, section
from audiogame.narration.narrator import Narrator
from audiogame.narration.review import cards_of
from audiogame.narration.style import Style
from audiogame.narration.words import _, ngettext


class Decision(NamedTuple):
    view: View
    choice: Choice


@dataclass(frozen=True)
class Verdict:
    choice: Choice
    advice: Advice

    @property
    def cost(self) -> float:
        return self.advice.cost(self.choice)

    @property
    def at_stake(self) -> float:
        """What a move chosen at random would have cost."""
        values = self.advice.values or {}
        return sum(map(self.advice.cost, values)) / len(values)


class Critique:
    """Raises `RecordError` for a record that is not true."""

    def __init__(self, game: Game[Any], record: Mapping[str, Any], style: Style) -> None:
        self.game, self.record, self.style = game, record, style
        self.script = replayed_with_script(game, record)[1]
        self.views = views_along(game, self.script)
        """Every seat's, before each move and after the last. Only the player's are judged."""
        self.decisions = [
            Decision(views[YOU], choice)
            for views, (_seat, choice) in zip(self.views, self.script.moves, strict=False)
            if (prompt := views[YOU].prompt) and not prompt.forced
        ]
        self.verdicts: list[Verdict] = []
        self.failed = False

    @property
    def done(self) -> bool:
        return self.failed or len(self.verdicts) == len(self.decisions)

    def narrator(self, view: View) -> Narrator[Any]:
        standing = Standing(Mode.QUICK, self.game.goal, (0,) * view.board.seats)
        return self.game.narrator(view, standing, self.style)

    def advance(self, analyst: Analyst) -> None:
        """Take whatever the search has ready, and ask it the next question."""
        while not self.done:
            view, choice = self.decisions[len(self.verdicts)]
            try:
                values = analyst.values(view)
            except WorkerLostError:
                self.failed = True
                return
            if not values:
                return
            self.verdicts.append(
                Verdict(choice, Advice(self.game.coach, self.narrator(view), values))
            )

    def mistakes(self) -> list[Verdict]:
        """The costliest first."""
        costly = [each for each in self.verdicts if each.cost >= self.game.coach.mistake]
        return sorted(costly, key=lambda each: -each.cost)

    def finest(self) -> Verdict | None:
        """The right move, where the most hung on it."""
        coach = self.game.coach
        right = [v for v in self.verdicts if v.cost < coach.slight and v.at_stake >= coach.mistake]
        return max(right, key=lambda each: each.at_stake, default=None)


MOST_NAMED = 3


def verdict(critique: Critique) -> list[Section]:
    if critique.failed:
        why = _(
            "The search that judges moves is not running. The command audiogame doctor says why."
        )
        return [section(_("No verdict"), why)]
    mistakes, choices = critique.mistakes(), len(critique.decisions)
    if not choices:
        return [section(_("You had no choice to make in this hand."))]
    if mistakes:
        heading = ngettext(
            "{count} of your {all} choices was costly, judged on what you knew then.",
            "{count} of your {all} choices were costly, judged on what you knew then.",
            len(mistakes),
            all=choices,
        )
    else:
        heading = _("Well played. No choice cost much, judged on what you knew then.")
    sections = [section(heading), *(_mistake(critique, each) for each in mistakes[:MOST_NAMED])]
    if finest := critique.finest():
        advice = finest.advice
        reasons = advice.coach.reasons(
            advice.scene, finest.choice, (advice.values or {}).get(finest.choice)
        )
        heading = _("Your best choice: {when}", when=_when(advice.scene.view).lower())
        sections.append(section(heading, _did(finest), next(iter(reasons), "")))
    return sections


def _mistake(critique: Critique, mistake: Verdict) -> Section:
    view = mistake.advice.scene.view
    trick = view.board.trick
    so_far = cards_of(critique.narrator(view), trick).speech if trick.plays else ""
    return section(_when(view), so_far, _did(mistake), *_judged(mistake))


def _when(view: View) -> str:
    assert view.prompt
    trick = _("Trick {n}", n=len(view.board.taken) + 1)
    names = {Ask.PASS: _("The pass"), Ask.PICK: _("Pick or pass"), Ask.BURY: _("The bury")}
    return names.get(view.prompt.ask, trick)


def _did(made: Verdict) -> str:
    view = made.advice.scene.view
    if view.prompt.ask is Ask.PICK:
        return _("You picked.") if made.choice[0] == view.prompt.legal[0] else _("You passed.")
    cards = card_list(map(Card, made.choice))
    if view.prompt.ask is Ask.PASS:
        return _("You passed the {cards}.", cards=cards)
    if view.prompt.ask is Ask.BURY:
        return _("You buried the {cards}.", cards=cards)
    if view.board.trick.plays:
        return _("You played the {card}.", card=cards)
    return _("You led the {card}.", card=cards)


def _judged(made: Verdict) -> tuple[str, ...]:
    coach = made.advice.coach
    if made.cost < coach.slight:
        return (_("That was a good choice."),)
    cost = _("That cost about {amount} on average.", amount=coach.amount(made.cost))
    better = order_for(made.advice.scene.view, made.advice.choice)
    why = next(iter(made.advice.reasons), _("No simple rule says why."))
    return cost, _("Better: {move} {why}", move=better, why=why)


def trick_by_trick(critique: Critique) -> list[Section]:
    """The hand is over, so nothing in it is a secret. The verdicts still rest on your view."""
    style = replace(critique.style, own_name="")
    told = account_of(critique.game, critique.record, style)
    before = [v for v in critique.verdicts if v.advice.scene.view.prompt.ask is not Ask.PLAY]
    leads = [views for views in critique.views if _starts_a_trick(views[YOU])]
    sections = [
        told.deal,
        section(told.before_play.heading, *told.before_play.lines, *_comments(before)),
        *(
            section(
                _("Trick {n}", n=n),
                play,
                *_comments([v for v in critique.verdicts if _in_trick(v, n)]),
                *_holdings(critique, views),
            )
            for n, (views, play) in enumerate(zip(leads, told.tricks, strict=True), 1)
        ),
        told.scoring,
    ]
    return [each for each in sections if each.lines]


def _starts_a_trick(view: View) -> bool:
    return bool(view.turn and view.turn.ask is Ask.PLAY and not view.board.trick.plays)


def _in_trick(made: Verdict, number: int) -> bool:
    view = made.advice.scene.view
    return view.prompt.ask is Ask.PLAY and len(view.board.taken) + 1 == number


def _comments(verdicts: list[Verdict]) -> Iterator[str]:
    return (" ".join((_did(each), *_judged(each))) for each in verdicts)


def _holdings(critique: Critique, views: tuple[View, ...]) -> Iterator[str]:
    narrator = critique.narrator(views[YOU])
    for seat, view in enumerate(views):
        cards = hand_line(narrator.usual_order(view.hand), view.pack).speech
        if seat == YOU:
            yield _("You held: {cards}", cards=cards)
        else:
            yield _("{name} held: {cards}", name=narrator.name(seat), cards=cards)
