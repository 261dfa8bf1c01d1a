"""Calls and cracks, in words: the questions, the news, and the reason for each refusal."""

from audiogame.engine.cards import Card, Suit
from audiogame.engine.events import Event
from audiogame.engine.prompts import Refusal
from audiogame.games.sheephead.calling import (
    FAIL_TENS,
    Bound,
    CannotCall,
    callable_cards,
    goes_under,
    waiting_card,
)
from audiogame.games.sheephead.model import (
    CALL,
    CRACK,
    RECRACK,
    Called,
    Cracked,
    HeldBack,
    LaidUnder,
    Role,
    SheepheadView,
)
from audiogame.narration.cards import in_braille, suit_name, the_card, the_cards
from audiogame.narration.message import Line, Sound, join, say
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _, either

Table = Scene[SheepheadView]


def question(view: SheepheadView, phase: str) -> Line:
    """The line that asks you to call, crack, recrack or lay a card under."""
    if phase == CALL:
        return _whom_to_call(view)
    if phase == CRACK:
        return _only_pass() if view.role is Role.PARTNER else say(_("Crack or pass?"))
    if phase == RECRACK:
        return say(_("Recrack or pass?"))
    assert view.awaited
    speech = _("Lay one card under, to stand for {suit}.", suit=suit_name(view.awaited))
    return say(speech, _("Under 1"))


def _only_pass() -> Line:
    return say(_("You are the partner, so you cannot crack. Pass."), _("Partner: pass"))


def _whom_to_call(view: SheepheadView) -> Line:
    if not (cards := _callable(view)):
        return say(_("You have no card to call. Go alone."), _("No call: alone"))
    names, cells = the_cards(cards, either), in_braille(*cards)
    if goes_under(cards[0], view.hand):
        speech = _("Call {cards}, with a card under, or go alone?", cards=names)
        return say(speech, _("Call {cards} under, or alone?", cards=cells))
    speech = _("Call {cards}, or go alone?", cards=names)
    return say(speech, _("Call {cards} or alone?", cards=cells))


def _callable(view: SheepheadView) -> tuple[Card, ...]:
    return callable_cards(view.terms.house.partner_by, view.hand, view.buried)


def news(scene: Table, event: Event) -> Line:
    """The line that announces a call, a card laid under, or a crack or its refusal.

    Empty for any other event.
    """
    picker = scene.view.picker
    match event:
        case Called():
            return _called(scene, event)
        case LaidUnder(card=card):
            speech = _("You lay {card} under.", card=the_card(card))
            return say(speech, _("Under {card}", card=card), scene.cue(Sound.CARD, scene.view.seat))
        case Cracked(seat=seat) if seat == picker:
            words = Phrase("You recrack: four times."), Phrase("{name} recracks: four times.")
            return say(scene.about(seat, *words), _("{seat}:recrack x4", seat=scene.initial(seat)))
        case Cracked(seat=seat):
            words = Phrase("You crack: double."), Phrase("{name} cracks: double.")
            return say(scene.about(seat, *words), _("{seat}:crack x2", seat=scene.initial(seat)))
        case HeldBack(seat=seat):
            words = Phrase("You do not crack."), Phrase("{name} does not crack.")
            if seat == picker:
                words = Phrase("You do not recrack."), Phrase("{name} does not recrack.")
            if scene.style.brief:
                words = Phrase("You pass."), Phrase("{name} passes.")
            return say(scene.about(seat, *words), _("{seat}:pass", seat=scene.initial(seat)))
    return Line()


def _called(scene: Table, call: Called) -> Line:
    picker = scene.view.picker
    assert picker is not None
    seat = scene.initial(picker)
    if call.card is None:
        words = Phrase("You go alone."), Phrase("{name} goes alone.")
        return say(scene.about(picker, *words), _("{seat} alone", seat=seat))
    words = Phrase("You call {card}."), Phrase("{name} calls {card}.")
    braille = _("{seat}:call {card}", seat=seat, card=call.card)
    if call.under:
        words = (
            Phrase("You call {card}, with a card under."),
            Phrase("{name} calls {card}, with a card under."),
        )
        braille = _("{seat}:call {card} under", seat=seat, card=call.card)
    called = say(scene.about(picker, *words, card=the_card(call.card)), braille)
    return join(called, _ten_is_high(scene.view))


def _ten_is_high(view: SheepheadView) -> Line:
    return say(_("It beats its ace."), "") if view.called in FAIL_TENS else Line()


def the_call(view: SheepheadView) -> Line:
    """The line that recalls the called card, and whether its suit is yet to be led.

    It is for the review keys, and is empty with no call.
    """
    if view.called is None:
        return Line()
    speech = _("The call is {card}.", card=the_card(view.called))
    if view.went_under:
        speech = _("The call is {card}, with a card under.", card=the_card(view.called))
    called = say(speech, _("call {card}", card=view.called))
    if view.awaited is None or view.awaited is view.board.trick.led or view.ended:
        return called
    waits = _("Nobody has led {suit} yet.", suit=suit_name(view.awaited))
    return join(called, _ten_is_high(view), say(waits, _("not led")))


def your_under(view: SheepheadView) -> Line:
    """The line that names the card that you laid under, while you still hold it."""
    if not (view.called and view.under and view.under in view.hand):
        return Line()
    suit = suit_name(view.called.printed_suit)
    speech = _("Under, for {suit}: {card}.", suit=suit, card=the_card(view.under))
    return say(speech, _("U:{card}", card=view.under))


def cracks(scene: Table) -> Line:
    """The line that tells who cracked or recracked, and the stake. Empty if nobody did."""
    if (cracker := scene.view.cracker) is None:
        return Line()
    if scene.view.cracks[1:] and scene.is_you(scene.view.picker):
        speech = _(
            "{name} cracked, and you recracked: four times the stake.", name=scene.name(cracker)
        )
        return say(speech, _("Recrack x4"))
    if scene.view.cracks[1:]:
        words = (
            Phrase("You cracked, and the picker recracked: four times the stake."),
            Phrase("{name} cracked, and the picker recracked: four times the stake."),
        )
        return say(scene.about(cracker, *words), _("Recrack x4"))
    words = Phrase("You cracked: double the stake."), Phrase("{name} cracked: double the stake.")
    return say(scene.about(cracker, *words), _("Crack x2"))


def barred(view: SheepheadView, refusal: Refusal) -> Line:
    """The line that tells why you may not crack, or may not call a card."""
    if refusal.rule == CRACK:
        return _only_pass()
    if refusal.rule == CannotCall.OWN_CARD:
        why = _("You cannot call a card that you hold or buried.")
    elif refusal.rule == CannotCall.LOWER_JACK:
        why = _("You may call only the lowest jack that you lack.")
    elif refusal.rule == CannotCall.NO_TEN:
        why = _("To call a 10, you must hold its ace, and hold or have buried the other fail aces.")
    else:
        assert refusal.suit
        why = _("You hold no {suit}. Call a suit that you hold.", suit=suit_name(refusal.suit))
    return say(why)


def bound(view: SheepheadView, refusal: Refusal) -> Line:
    """The line that tells why the call forbids a play: a card must be kept, played or led."""
    waiting = waiting_card(view)
    assert waiting
    assert refusal.suit
    if view.role is Role.PARTNER:
        keep = Phrase("Keep {card} until {suit} are led: it was called.")
        play = Phrase("You must play {card}: it was called.")
        lead = Phrase("You may lead {suit} only with {card}: it was called.")
    elif view.called in FAIL_TENS:
        keep = Phrase("Keep {card} until {suit} are led: you called the 10.")
        play = Phrase("You must play {card}: you called the 10.")
        lead = Phrase("You may lead {suit} only with {card}: you called the 10.")
    elif view.went_under:
        keep = Phrase("Keep {card} until {suit} are led: you laid it under.")
        play = lead = Phrase("You must play {card}: you laid it under, for {suit}.")
    else:
        keep = {
            Suit.CLUBS: Phrase("Keep a club until clubs are led: you called the ace."),
            Suit.HEARTS: Phrase("Keep a heart until hearts are led: you called the ace."),
            Suit.SPADES: Phrase("Keep a spade until spades are led: you called the ace."),
        }[refusal.suit]
        play = lead = Phrase("You must follow {suit}.")
    words = {Bound.KEEP: keep, Bound.PLAY: play, Bound.LEAD: lead}[Bound(refusal.rule)]
    return say(words(card=the_card(waiting), suit=suit_name(refusal.suit)))
