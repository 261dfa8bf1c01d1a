"""Trick talk: cards as they are played, tricks as they are taken, and whose turn it is."""

from typing import Any

from audiogame.engine.cards import Card, Suit
from audiogame.engine.prompts import Refusal
from audiogame.engine.tricks import Play, Trick
from audiogame.narration.cards import card_name, rank_name, shortest_name, suit_name, the_card
from audiogame.narration.message import Line, Sound, SoundName, join, say
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, points, sentence


def cells(scene: Scene[Any], *plays: Play) -> str:
    return " ".join(f"{scene.initial(seat)}:{card}" for seat, card in plays)


def played(scene: Scene[Any], special: SoundName | None = None) -> Line:
    """The card that was just laid."""
    trick = scene.view.board.trick
    play = trick.plays[-1]
    trumps = play in trick.failed_to_follow and trick.pack.suit(play.card) is Suit.TRUMP
    takes_over = trumps and trick.winning == play
    cue = scene.cue(special or (Sound.TRUMPED if takes_over else Sound.CARD), play.seat)
    speech = _briefly(scene, trick, play) if scene.style.brief else _fully(scene, trick, trumps)
    return say(speech, cells(scene, play), cue)


def _briefly(scene: Scene[Any], trick: Trick, play: Play) -> str:
    """The order of play says who followed suit, and you have just heard your own card."""
    if scene.is_you(play.seat):
        return sentence(rank_name(play.card))
    if play == trick.plays[0] or play in trick.failed_to_follow:
        return _("{name} {card},", name=scene.name(play.seat), card=card_name(play.card))
    return _("{card},", card=shortest_name(play.card, trick.led, trick.pack))


def _fully(scene: Scene[Any], trick: Trick, trumps: bool) -> str:
    seat, laid = trick.plays[-1]
    name, you = scene.name(seat), scene.is_you(seat)
    card = scene.card_label(laid) if scene.style.full else card_name(laid)
    the = scene.card_label(laid, the_card) if scene.style.full else the_card(laid)
    if len(trick.plays) == 1:
        return (
            _("You lead {card}.", card=the)
            if you
            else _("{name} leads {card}.", name=name, card=the)
        )
    if trumps and trick.winning.seat != seat and not you:
        return _("{name} trumps too low: {card}.", name=name, card=card_name(laid))
    if trumps and trick.winning.seat == seat:
        if you:
            return _("You trump with {card}.", card=the_card(laid))
        return _("{name} trumps with {card}.", name=name, card=the_card(laid))
    if you:
        return _("You play {card}.", card=the)
    if trick.led and _shows_new_void(scene, trick):
        suit = suit_name(trick.led)
        return _("{name} is out of {suit}: {card}.", name=name, suit=suit, card=card)
    if scene.style.full:
        return _("{name} plays {card}.", name=name, card=the)
    return _("{name}, {card}.", name=name, card=card)


def _shows_new_void(scene: Scene[Any], trick: Trick) -> bool:
    """Worth saying once, and only while there is a trick left to use it in."""
    play = trick.plays[-1]
    known = any(
        earlier.led is trick.led and any(p.seat == play.seat for p in earlier.failed_to_follow)
        for earlier in scene.view.board.taken
    )
    return play in trick.failed_to_follow and not known and scene.view.tricks_left > 1


def taken(scene: Scene[Any], trick: Trick, notable: int) -> Line:
    """Who took the trick. With `notable` points or more, it has a cue of its own."""
    seat, card = trick.winning
    name, you, worth = scene.name(seat), scene.is_you(seat), points(trick.points)
    if scene.style.brief and trick.points:
        if you:
            speech = _("You take {n}.", n=trick.points)
        else:
            speech = _("{name} takes {n}.", name=name, n=trick.points)
    elif scene.style.brief:
        speech = _("You take it.") if you else _("{name} takes it.", name=name)
    elif scene.style.full:
        winner = the_card(card)
        if you:
            speech = _("You take it with {card}, {points}.", card=winner, points=worth)
        else:
            speech = _(
                "{name} takes it with {card}, {points}.", name=name, card=winner, points=worth
            )
    elif you:
        speech = _("You take it, {points}.", points=worth)
    else:
        speech = _("{name} takes it, {points}.", name=name, points=worth)
    plain = Sound.TRICK_YOURS if you else Sound.TRICK_THEIRS
    cue = scene.cue(Sound.TRICK_POINTS if trick.points >= notable else plain, seat)
    return say(speech, f"{scene.initial(seat)}+{trick.points}", cue)


def your_play(scene: Scene[Any]) -> Line:
    led = scene.view.board.trick.led
    if led is None:
        return say(_("Your lead."), _("Lead?"))
    speech = _("Your turn, {suit} led.", suit=suit_name(led))
    return join(say(speech, _("Play {suit}?", suit=led)), _may_play(scene))


def _may_play(scene: Scene[Any]) -> Line:
    """Without this, focus on a card of another suit sounds like a mistake."""
    view = scene.view
    if view.pack.of_suit(view.hand, view.board.trick.led):
        return Line()
    return say(_("You have none."), "")


def must_follow(card: Card, refusal: Refusal) -> Line:
    assert refusal.suit
    suit = suit_name(refusal.suit)
    if card.printed_suit is refusal.suit:
        return say(
            _("That {rank} is trump; you must follow {suit}.", rank=rank_name(card), suit=suit)
        )
    return say(_("You must follow {suit}.", suit=suit))
