"""The review of a hand, in words: the verdict, and the hand trick by trick with every card open."""

from collections.abc import Iterator
from dataclasses import replace

from audiogame.engine.cards import Card
from audiogame.engine.prompts import Ask
from audiogame.engine.view import View
from audiogame.games.advice import order_for
from audiogame.narration.cards import card_list, hand_line
from audiogame.narration.page import Section, section
from audiogame.narration.review import cards_of
from audiogame.narration.words import _, ngettext
from audiogame.table.account import account_of
from audiogame.table.critique import Critique, Verdict
from audiogame.table.setup import YOU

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
