"""What one seat knew at a decision, for a listener who has not just heard the hand played."""

from typing import Any

from msgspec.structs import replace

from audiogame.engine.cards import Cards, Suit
from audiogame.narration import scores
from audiogame.narration.cards import name_within, suit_name, the_card_within
from audiogame.narration.message import Line, join, say
from audiogame.narration.narrator import Narrator
from audiogame.narration.scene import Verbosity
from audiogame.narration.words import _, commas


def knowledge(narrator: Narrator[Any]) -> list[Line]:
    """Lines that tell what a seat knew: the score, bids or pick, voids, cards gone, and hand."""
    narrator = replace(narrator, style=replace(narrator.style, verbosity=Verbosity.STANDARD))
    view = narrator.view
    lines = [scores.game_score(narrator)] if narrator.standing.keeps_score else []
    lines.append(narrator.background())
    if view.board.taken or any(map(view.board.voids, view.others)):
        lines.append(narrator.voids())
    lines.append(join(*(_gone(narrator, suit) for suit in view.pack.suits)))
    lines.append(narrator.hand_with_heading())
    return [line for line in lines if line]


def _gone(narrator: Narrator[Any], suit: Suit) -> Line:
    """A suit's cards in the tricks taken, or else those still out, if that is the shorter list."""
    view = narrator.view
    in_tricks = view.board.seen[: len(view.board.taken) * view.board.seats]
    gone = view.pack.of_suit([card for card in view.pack.cards if card in in_tricks], suit)
    out = view.pack.of_suit(view.outstanding, suit)

    def named(cards: Cards) -> dict[str, str]:
        name = name_within if cards[1:] else the_card_within  # A lone "4" sounds like a count.
        names = (name(card, suit, view.pack) for card in narrator.usual_order(cards))
        return {"suit": suit_name(suit), "cards": commas(names)}

    if not gone:
        return Line()
    if not out:
        return say(_("Nobody else has {suit}.", suit=suit_name(suit)))
    if len(out) < len(gone):
        return say(_("Still out in {suit}: {cards}.", **named(out)))
    return say(_("Gone in {suit}: {cards}.", **named(gone)))
