"""The coach at Sheephead: each rule at the moment when it matters, and the reasons for a move."""

from collections.abc import Iterable, Iterator

from audiogame.ai.search import Evaluation
from audiogame.coach.contract import Coach, Plan, Reason, Rule
from audiogame.coach.figures import rounded
from audiogame.engine.cards import Card, Suit
from audiogame.engine.events import Asked, Event, TrickTaken
from audiogame.engine.prompts import PLAY, Choice, Prompt
from audiogame.engine.tricks import Trick
from audiogame.games.sheephead.bots import rank
from audiogame.games.sheephead.coach import calls, outlooks, reasons
from audiogame.games.sheephead.coach.habits import HABITS
from audiogame.games.sheephead.coach.reasons import Sided
from audiogame.games.sheephead.model import (
    BURY,
    CALL,
    JACK,
    PICK,
    UNDER,
    LeasterBegan,
    Picked,
    PickScored,
    Result,
    RoleLearned,
    SheepheadView,
)
from audiogame.narration.scene import Scene
from audiogame.narration.words import _


def rules(scene: Scene[SheepheadView], event: Event) -> Iterator[Rule]:
    yield from calls.rules(scene.view, event)
    match event:
        case Asked(prompt=prompt):
            yield Rule(
                "trump", _("Queens, jacks and diamonds are trump, and beat all other cards.")
            )
            yield from _on_your_turn(scene.view, prompt)
        case Picked(seat=seat) if not scene.is_you(seat):
            yield _picking()
        case RoleLearned() if scene.view.partner_card == JACK:
            secret = _(
                "The partner is whoever holds the jack of diamonds, a secret until it is played."
            )
            yield Rule("partner", secret)
        case LeasterBegan():
            yield Rule("leaster", _("It happens when everyone passes. There are no sides."))
        case TrickTaken():
            yield from _of_a_trick(scene.view.board.taken[-1])
        case PickScored(result=result):
            two = _("Card points decide the hand. Game score is what you win or pay for it.")
            yield Rule("score", two)
            if result in (Result.SCHNEIDER, Result.SCHNEIDERED):
                yield Rule("schneider", _("Schneider means that the losers took very few points."))


def _picking() -> Rule:
    return Rule(
        "pick",
        _("The picker gets two extra cards, the blind. The picker's side needs 61 of 120 points."),
    )


def _on_your_turn(view: SheepheadView, prompt: Prompt) -> Iterator[Rule]:
    led, pack = view.board.trick.led, view.pack
    if prompt.phase == PICK:
        yield _picking()
        return
    if prompt.phase == BURY:
        yield Rule("bury", _("You put two cards face down. Their points count for your side."))
    elif led and not view.can_follow:
        if led is not Suit.TRUMP and pack.of_suit(view.hand, Suit.TRUMP):
            yield Rule("trumping", _("When you cannot follow suit, you may trump, but need not."))
    elif led and len(prompt.legal) < len(view.hand):
        yield Rule("follow", _("You must play the suit that was led, if you can. Trump is a suit."))
    if led and any(card.printed_suit is led is not pack.suit(card) for card in view.hand):
        yield Rule("printed", _("A queen or jack is trump only. It does not follow its own suit."))
    yield Rule("points", _("Aces are 11 points, tens 10, kings 4, queens 3 and jacks 2."))


def _of_a_trick(trick: Trick) -> Iterator[Rule]:
    best = trick.winning.card
    yield Rule("trick", _("The highest trump takes a trick, or else the highest of the suit led."))
    alike = trick.pack.of_suit(trick.cards, trick.pack.suit(best))
    ranks = [card.rank for card in alike]
    if best.rank == "T" and "A" in ranks:
        yield Rule("called_ten", _("The called 10 beats its ace."))
    elif best.rank == "T" and "K" in ranks:
        yield Rule("ten", _("The 10 beats the king."))
    if ranks.count(best.rank) > 1:
        yield Rule("order", _("Queens, then jacks, rank by suit: clubs, spades, hearts, diamonds."))


def why(scene: Scene[SheepheadView], choice: Choice, _found: Evaluation | None) -> Iterable[str]:
    view = scene.view
    assert view.prompt
    if view.prompt.phase == PICK:
        return reasons.to_pick(view) if choice == (PICK,) else reasons.to_pass(view)
    if view.prompt.phase == BURY:
        return reasons.to_bury(view, tuple(map(Card, choice)))
    if view.prompt.phase == CALL:
        return calls.to_call(view, choice[0])
    if view.prompt.phase == UNDER:
        return calls.to_lay_under(view, Card(choice[0]))
    if view.prompt.phase != PLAY:
        return calls.to_crack(view, choice[0])
    return _to_play(Sided.of(scene, choice))


def _to_play(play: Sided) -> Iterator[str]:
    if equals := play.equals():
        yield equals
    elif play.view.leaster:
        yield from reasons.in_a_leaster(play)
    elif play.trick.plays:
        yield from calls.to_follow(play)
        yield from () if play.hangs_on_the_call else reasons.to_follow(play)
    else:
        yield from calls.to_lead(play)
        yield from () if play.card.is_back else reasons.to_lead(play)


def objection(scene: Scene[SheepheadView], choice: Choice) -> str:
    view = scene.view
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    if view.prompt and view.prompt.phase == BURY and (buried := set(choice) & set(trump)):
        return _("It buries {n} of your {all} trump.", n=len(buried), all=len(trump))
    return ""


def amount(value: float) -> str:
    return _("{n} in game score", n=rounded(value))


COACH = Coach(
    rank=rank,
    plan=lambda _scene: Plan("", "", ""),
    reasons=lambda c: (Reason(t, t) for t in why(c.scene, c.move, (c.found or {}).get(c.move))),
    sameness=lambda _c: "",
    forecasts=lambda c: outlooks.losses(c.scene, *c.outlooks) if c.outlooks else (),
    stakes=outlooks.stakes,
    objection=objection,
    rules=rules,
    habits=HABITS,
    amount=amount,
    slight=0.08,
    mistake=0.6,
    blunder=1.2,
)
