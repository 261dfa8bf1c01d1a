"""The rules of Sheephead, each at the moment when it first matters."""

from collections.abc import Iterator

from audiogame.coach.contract import Rule
from audiogame.engine.cards import Suit
from audiogame.engine.events import Asked, Event, TrickTaken
from audiogame.engine.prompts import Prompt
from audiogame.engine.tricks import Trick
from audiogame.games.sheephead.model import (
    BURY,
    CALL,
    CRACK,
    JACK,
    PICK,
    RECRACK,
    Called,
    Cracked,
    HeldBack,
    LeasterBegan,
    Picked,
    PickScored,
    Result,
    Role,
    RoleLearned,
    SheepheadView,
)
from audiogame.narration.scene import Scene
from audiogame.narration.words import _


def rules(scene: Scene[SheepheadView], event: Event) -> Iterator[Rule]:
    """The rules of the game that an event has just made matter to this seat."""
    yield from _of_calls(scene.view, event)
    match event:
        case Asked(prompt=prompt):
            yield Rule(
                "trump", _("Queens, jacks and diamonds are trump, and beat all other cards.")
            )
            yield from _on_your_turn(scene.view, prompt)
        case Picked(seat=seat) if not scene.is_you(seat):
            yield _picking()
        case RoleLearned(role=role) if role is not Role.ALONE and scene.view.partner_card == JACK:
            secret = _(
                "The partner is whoever holds the jack of diamonds, a secret until it is played."
            )
            yield Rule("partner", secret)
        case LeasterBegan():
            yield Rule("leaster", _("When everyone passes, the hand is a leaster, with no sides."))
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


def _of_calls(view: SheepheadView, event: Event) -> Iterator[Rule]:
    phase = event.prompt.phase if isinstance(event, Asked) else ""
    if phase == CALL or (isinstance(event, Called) and event.card):
        yield Rule("call", _("Whoever holds the called card is the picker's secret partner."))
    if isinstance(event, Called) and event.under:
        yield Rule("under", _("A card under lies face down for the called suit, and cannot win."))
    if isinstance(event, Called) and view.awaited:
        yield Rule("called_suit", _("The called card must be played when its suit is first led."))
    if phase in (CRACK, RECRACK) or isinstance(event, Cracked | HeldBack):
        doubles = _("An opponent who had no chance to pick may crack, which doubles the stake.")
        yield Rule("crack", doubles)
    if phase == RECRACK:
        yield Rule("recrack", _("A recrack doubles the stake again."))
