"""Answers to the review keys that mean the same in every trick game."""

from itertools import pairwise
from typing import Any

from audiogame.engine.cards import Cards, Suit
from audiogame.engine.tricks import Seat, Trick
from audiogame.narration.cards import (
    holding,
    name_after,
    name_within,
    suit_count,
    suit_letter,
    suit_name,
)
from audiogame.narration.message import Line, join, say
from audiogame.narration.scene import Scene
from audiogame.narration.tricks import cells, face_seen, gain, uncounted, who_is_winning
from audiogame.narration.words import Phrase, _, capital, commas, listed, ngettext, points, sentence


def this_trick(scene: Scene[Any]) -> Line:
    """The line that tells the trick under way: its cards, who is winning and who is next."""
    trick, turn = scene.view.board.trick, scene.view.turn
    if turn is None:
        return say(_("The hand is over."))
    if not scene.view.playing:
        return say(_("Play has not begun."))
    if not trick.plays:
        leads = Phrase("New trick. Your lead."), Phrase("New trick. {name} leads.")
        return say(_("New trick.") if scene.is_turn_spent else scene.about(turn.seat, *leads))
    seat, worth = trick.winning.seat, points(trick.points)
    words = Phrase("You are winning, {points}."), Phrase("{name} is winning, {points}.")
    if not trick.pack.values:
        words = Phrase("You are winning."), Phrase("{name} is winning.")
    winning = scene.about(seat, *words, points=worth)
    so_far = join(cards_of(scene, trick), who_is_winning(scene, winning))
    if scene.is_turn_spent:
        return so_far
    if not scene.is_you(turn.seat):
        turn_now = _("{name} is next.", name=scene.name(turn.seat))
    elif len(trick.plays) == len(scene.seats) - 1:
        turn_now = _("You play last.")
    else:
        turn_now = _("Your turn.")
    return join(so_far, say(turn_now, f"{scene.initial(turn.seat)}?"))


def last_trick(scene: Scene[Any]) -> Line:
    """The line that tells the last finished trick: its cards, and who took it."""
    if not scene.view.board.taken:
        return say(_("No trick has been taken yet."))
    trick = scene.view.board.taken[-1]
    seat, worth = trick.winning.seat, points(trick.points)
    words = Phrase("You took it, {points}."), Phrase("{name} took it, {points}.")
    if not trick.pack.values:
        words = Phrase("You took it."), Phrase("{name} took it.")
    result = scene.about(seat, *words, points=worth)
    return join(cards_of(scene, trick), say(result, gain(scene, trick)), uncounted(trick))


def cards_of(scene: Scene[Any], trick: Trick) -> Line:
    """The line that reads out a trick: the suit led, then each player and their card."""
    led = trick.pack.suit(trick.cards[0])
    names = [name_within(trick.cards[0], led, trick.pack)]
    for before, card in pairwise(trick.cards):
        # A bare rank is taken for the suit that was led, as well as for the one heard last.
        follows = trick.pack.suit(card) is led
        names.append(name_after(card, before if follows else None, trick.pack))
    plays = commas(
        _("{name} {card}", name=scene.name(play.seat), card=card)
        for play, card in zip(trick.plays, names, strict=True)
    )
    speech = _("{suit} led. {plays}.", suit=capital(suit_name(led)), plays=capital(plays))
    return join(say(speech, cells(scene, *trick.plays)), *(face_seen(f.card) for f in trick.faces))


def outstanding(scene: Scene[Any]) -> Line:
    """The line that tells how many cards of each suit others may still hold."""
    view = scene.view
    counts = {suit: len(view.pack.of_suit(view.outstanding, suit)) for suit in view.pack.suits}
    speech = commas(suit_count(suit, count) for suit, count in counts.items())
    braille = " ".join(f"{suit_letter(suit)}{count}" for suit, count in counts.items())
    return say(_("Still out: {suits}.", suits=speech), _("Out {suits}", suits=braille))


def still_out(scene: Scene[Any], cards: Cards, only: Suit | None) -> Line:
    """The line that names the cards still out, suit by suit, with the led suit first.

    `cards` come in the order that they are read.
    """
    pack, led = scene.view.pack, scene.view.board.trick.led
    suits = [only] if only else sorted(pack.suits, key=lambda suit: suit is not led)
    each = (holding(pack.of_suit(cards, suit), suit, pack) for suit in suits)
    return join(say(_("Still out."), _("Out")), *each, Line() if only else face_down(scene))


def face_down(scene: Scene[Any]) -> Line:
    """The line that tells how many of the cards still out lie face down, in nobody's hand."""
    count = scene.view.face_down
    speech = ngettext("{count} of those lies face down.", "{count} of those lie face down.", count)
    return say(speech if count else "", "")


def voids(scene: Scene[Any]) -> Line:
    """The line that tells which suits each other player has shown that they are out of."""
    lines = [
        say(
            _(
                "{name} is out of {suits}.",
                name=scene.name(seat),
                suits=listed(map(suit_name, suits)),
            ),
            f"{scene.initial(seat)}-{''.join(map(suit_letter, suits))}",
        )
        for seat in scene.view.others
        if (suits := scene.view.board.voids(seat))
    ]
    return join(*lines) or say(_("Nobody else has shown a void."))


def order(scene: Scene[Any], opener: Seat) -> Line:
    """The line that names the players in their order of play, and who plays after you.

    `opener` starts the round until the first trick has a leader.
    """
    board, turn = scene.view.board, scene.view.turn
    playing = scene.view.playing
    if board.trick.plays:
        opener = board.trick.plays[0].seat
    elif playing:
        opener = turn.seat
    seats = board.round_from(opener)
    everyone = say(sentence(commas(map(scene.name, seats))), scene.initials(seats))
    if not playing or (scene.is_you(opener) and not board.trick.plays):
        return everyone
    place = seats.index(scene.view.seat)
    waiting = seats[max(place + 1, len(board.trick.plays)) :]
    if not waiting:
        return join(everyone, say(_("You play last."), ""))
    if place < len(board.trick.plays):
        return join(everyone, say(_("Still to play: {names}.", names=scene.names(waiting)), ""))
    return join(everyone, say(_("After you: {names}.", names=scene.names(waiting)), ""))
