"""Trick talk: cards as they are played, tricks as they are taken, and whose turn it is."""

from typing import Any

from audiogame.engine.cards import NO_RANK, Card, Cards, Suit, without
from audiogame.engine.prompts import Refusal
from audiogame.engine.tricks import Play, Trick
from audiogame.narration.cards import (
    card_name,
    in_braille,
    later_in_a_list,
    rank_name,
    suit_letter,
    suit_name,
    the_card,
    the_card_within,
    the_cards,
    the_rank,
)
from audiogame.narration.message import Line, Sound, SoundName, join, say
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _, either, number, points, sentence

WORTH_A_WORD = 10
"""At Minimal, a trick with fewer points has only its cue. Minus points count as plus here."""


def cells(scene: Scene[Any], *plays: Play) -> str:
    """Plays in braille, each as an initial and a card, such as `B:QS`."""
    return " ".join(f"{scene.initial(seat)}:{in_braille(card)}" for seat, card in plays)


def gain(scene: Scene[Any], trick: Trick) -> str:
    """In braille, who has the trick, and its points if cards have any."""
    return scene.initial(trick.winning.seat) + (f"{trick.points:+}" if trick.pack.values else "+")


def played(scene: Scene[Any], special: SoundName | None = None) -> Line:
    """The line that announces the card just played. `special` replaces its usual sound."""
    trick = scene.view.board.trick
    play = trick.plays[-1]
    is_trumping = play in trick.failed_to_follow and trick.pack.suit(play.card) is trick.pack.trump
    takes_over = is_trumping and trick.winning == play
    cue = scene.cue(special or (Sound.TRUMPED if takes_over else Sound.CARD), play.seat)
    if play.card.is_back:
        return say(_face_down(scene, trick, play), cells(scene, play), cue)
    speech = (
        _briefly(scene, trick, play) if scene.style.brief else _fully(scene, trick, is_trumping)
    )
    return say(speech, cells(scene, play), cue)


def _face_down(scene: Scene[Any], trick: Trick, play: Play) -> str:
    """The speech for a card played face down. It is rare, so every verbosity has the same."""
    words = Phrase("You play {card} face down."), Phrase("{name} plays a card face down.")
    if play == trick.plays[0]:
        words = (
            Phrase("You lead {card} face down, as {suit}."),
            Phrase("{name} leads a card face down, as {suit}."),
        )
    suit = suit_name(play.card.printed_suit)
    return scene.about(play.seat, *words, card=the_card(trick.face_of(play)), suit=suit)


def face_seen(card: Card) -> Line:
    """The line that reveals a card that was played face down."""
    return say(
        _("The hidden card is {card}.", card=the_card(card)), f"{NO_RANK}={in_braille(card)}"
    )


def uncounted(*tricks: Trick) -> Line:
    """The line that warns that a hidden card's points are not counted, if these tricks have one."""
    unseen = any(trick.has_unseen for trick in tricks)
    return say(_("The hidden card is not counted."), f"+{NO_RANK}") if unseen else Line()


def who_is_winning(scene: Scene[Any], speech: str) -> Line:
    """The line that tells who is winning the trick under way, in the words of `speech`.

    While a face-down card is ahead, it says that nobody is. A lead has beaten nothing yet, so
    only its points are told.
    """
    trick = scene.view.board.trick
    if trick.winning.card.is_back:
        return say(_("Nobody is winning yet."), "")
    if len(trick.plays) == 1:
        so_far = _("The trick has {points}.", points=points(trick.points))
        return say(so_far, f"{trick.points:+}") if trick.pack.values else Line()
    return join(say(speech, gain(scene, trick)), uncounted(trick))


def _briefly(scene: Scene[Any], trick: Trick, play: Play) -> str:
    """The short speech for a play.

    The order of play says whose card it is, except after a pause. A lead always has its suit, and
    so has a card that does not follow it. Where trump is a suit of its own, that is said too.
    """
    style, leads = scene.style, play == trick.plays[0]
    card = scene.short_name(play.card, in_full=leads)
    if play in trick.failed_to_follow and trick.pack.suit(play.card) is Suit.TRUMP:
        card = _("{card}, trump", card=card)
    if scene.is_you(play.seat) and (scene.unasked or scene.after_pause):
        return _("You play {card}.", card=card)
    if scene.is_you(play.seat):
        return "" if style.by_cue else sentence(scene.short_name(play.card) if leads else card)
    stands_out = leads or play in trick.failed_to_follow
    if scene.after_pause or len(scene.view.board.plays) == 1 or (stands_out and not style.minimal):
        return _("{name} {card},", name=scene.name(play.seat), card=card)
    if style.minimal and len(trick.plays) == len(scene.seats):
        return _("{card}.", card=card)
    return _("{card},", card=card)


def _fully(scene: Scene[Any], trick: Trick, is_trumping: bool) -> str:
    seat, laid = trick.plays[-1]
    name, you = scene.name(seat), scene.is_you(seat)
    card = scene.card_label(laid) if scene.style.full else card_name(laid)
    the = scene.card_label(laid, the_card) if scene.style.full else the_card(laid)
    if len(trick.plays) == 1:
        return scene.about(
            seat, Phrase("You lead {card}."), Phrase("{name} leads {card}."), card=the
        )
    if is_trumping and trick.winning.seat != seat and not you:
        return _("{name} trumps, but lower: {card}.", name=name, card=card_name(laid))
    if is_trumping and trick.winning.seat == seat:
        words = Phrase("You trump with {card}."), Phrase("{name} trumps with {card}.")
        return scene.about(seat, *words, card=the_card(laid))
    if you:
        return _("You play {card}.", card=the)
    if trick.led and _shows_new_void(scene, trick):
        suit = suit_name(trick.led)
        return _("{name} is out of {suit}: {card}.", name=name, suit=suit, card=card)
    if scene.style.full:
        return _("{name} plays {card}.", name=name, card=the)
    return _("{name}, {card}.", name=name, card=card)


def _shows_new_void(scene: Scene[Any], trick: Trick) -> bool:
    """Whether the last play shows a void for the first time, with a trick left to use it in."""
    play = trick.plays[-1]
    known = any(
        earlier.led is trick.led and any(p.seat == play.seat for p in earlier.failed_to_follow)
        for earlier in scene.view.board.taken
    )
    return play in trick.failed_to_follow and not known and scene.view.tricks_left > 1


def taken(scene: Scene[Any], trick: Trick, notable: int, worth: str = "") -> Line:
    """The line that announces who took a trick.

    With `notable` points or more, it has a cue of its own. Where cards have no points, a game may
    say what the trick is `worth`.
    """
    seat, card = trick.winning
    worth = points(trick.points) if trick.pack.values else worth
    you, words = scene.is_you(seat), (Phrase("You take it."), Phrase("{name} takes it."))
    if scene.style.full and worth:
        words = (
            Phrase("You take it with {card}, {points}."),
            Phrase("{name} takes it with {card}, {points}."),
        )
    elif worth and not scene.style.brief:
        words = Phrase("You take it, {points}."), Phrase("{name} takes it, {points}.")
    elif trick.points:
        words = Phrase("You take {n}."), Phrase("{name} takes {n}.")
    values = {"card": the_card(card), "points": worth, "n": number(trick.points)}
    speech = scene.about(seat, *words, **values)
    weight = sum(abs(trick.pack.points([each])) for each in trick.cards)
    if scene.style.by_cue and scene.style.stereo:
        speech = sentence(points(trick.points)) if weight >= WORTH_A_WORD else ""
    plain = Sound.TRICK_YOURS if you else Sound.TRICK_THEIRS
    cue = scene.cue(Sound.TRICK_POINTS if weight >= notable else plain, seat)
    return join(say(speech, gain(scene, trick), cue), uncounted(trick))


def your_turn_briefly(scene: Scene[Any]) -> Line:
    """The short line that tells you that it is your turn to play.

    The led suit is left out, as it was heard a moment ago. In a game with trump it says who is
    winning, which is easily missed once a second card is down.
    """
    trick, words = scene.view.board.trick, []
    if trick.plays[1:] and trick.pack.trump in trick.pack.suits and not trick.winning.card.is_back:
        words.append(_("{name} is winning.", name=scene.name(trick.winning.seat)))
    if not scene.style.by_cue:
        words.append(_("Your turn,") if trick.plays else _("Your lead,"))
    return Line(" ".join(words), your_play(scene).braille)


def your_play(scene: Scene[Any]) -> Line:
    """The line that tells you that it is your lead, or your turn and which suit was led."""
    led = scene.view.board.trick.led
    if led is None:
        return say(_("Your lead."), _("Lead?"))
    speech = _("Your turn, {suit} led.", suit=suit_name(led))
    return join(say(speech, _("Play {suit}?", suit=suit_letter(led))), _may_play(scene))


def _may_play(scene: Scene[Any]) -> Line:
    """The line that says that you cannot follow suit, if so.

    Without it, focus on a card of another suit sounds like a mistake.
    """
    return Line() if scene.view.can_follow else say(_("You have none."), "")


def must_follow(card: Card, refusal: Refusal) -> Line:
    """The line that refuses a card because you must follow suit."""
    assert refusal.suit
    suit = suit_name(refusal.suit)
    if card.printed_suit is refusal.suit:
        return say(
            _("That {rank} is trump; you must follow {suit}.", rank=rank_name(card), suit=suit)
        )
    return say(_("You must follow {suit}.", suit=suit))


def reading(scene: Scene[Any], hand: Cards) -> Line:
    """The line that describes your turn in Teaching: who is winning, and what you may play.

    `hand` is in the order that it is read.
    """
    trick = scene.view.board.trick
    if not trick.plays:
        return join(your_play(scene), _playable(scene, hand))
    seat, card = trick.winning
    words = Phrase("{name} is winning with {card}, {points}.")
    winning = (words if trick.pack.values else Phrase("{name} is winning with {card}."))(
        name=scene.name(seat),
        card=the_card_within(card, trick.led, trick.pack),
        points=points(trick.points),
    )
    waiting = scene.seats[1 : len(scene.seats) - len(trick.plays)]
    after = _("After you: {names}.", names=scene.names(waiting)) if waiting else _("You play last.")
    return join(
        your_play(scene),
        who_is_winning(scene, winning),
        say(after, ""),
        _playable(scene, hand),
    )


def _playable(scene: Scene[Any], hand: Cards) -> Line:
    view = scene.view
    legal = tuple(card for card in hand if card in view.prompt.legal)
    suits = {view.pack.suit(card) for card in legal}
    if len(legal) == 1:
        return say(_("You must play {card}.", card=the_card(legal[0])), in_braille(*legal))
    if legal == hand:
        return say(_("You may play any card."), _("any"))
    if len(suits) == 1:
        return say(
            _("You may play {cards}.", cards=_of_one_suit(legal, suits.pop())), in_braille(*legal)
        )
    barred = either(dict.fromkeys(_barred(scene, card, suits) for card in without(hand, legal)))
    return say(_("You may play anything but {barred}.", barred=barred))


def _of_one_suit(cards: Cards, suit: Suit) -> str:
    if suit is Suit.TRUMP or any(card.has_own_name for card in cards):
        return the_cards(cards, either)
    ranks = (the_rank(cards[0]), *(later_in_a_list(rank_name(c), the_rank(c)) for c in cards[1:]))
    return _("{ranks} of {suit}", ranks=either(ranks), suit=suit_name(suit))


def _barred(scene: Scene[Any], card: Card, allowed: set[Suit]) -> str:
    suit = scene.view.pack.suit(card)
    return the_card(card) if suit in allowed else suit_name(suit)
