"""The phases of Spades: the words, keys and typed commands of each."""

from collections.abc import Sequence

from audiogame.games.spades.house import BlindNil, House
from audiogame.games.spades.model import BID, BLIND, EXCHANGE, LOOK
from audiogame.games.spades.scoring import NIL
from audiogame.narration.phases import Alternative, ChooseCards, ChooseNumber, ChooseOption, Phase
from audiogame.narration.words import Phrase, _, phrase_in

GOING_BLIND = ChooseOption(
    name=BLIND,
    title=Phrase("Blind nil or look"),
    place=Phrase("the blind nil"),
    how_to_type=Phrase("Type blind, or look."),
    example=phrase_in("an example to type", "blind. look"),
    how_to_press=Phrase("Each choice has a button. Left goes to the blind nil, and Enter chooses."),
    first=Phrase("Bid blind nil, or look at your cards, first. Each has a button."),
    first_in_braille=Phrase("Blind or look first"),
    first_if_typed=Phrase("Go blind or look first. Type blind, or look."),
    alternatives=(
        Alternative(
            name=BLIND,
            label=Phrase("Bid blind nil"),
            asking=Phrase("Bid blind nil, for 200?"),
            advice=Phrase("Bid blind nil."),
            did=Phrase("You bid blind nil."),
            undone=Phrase("Blind nil undone."),
            doing=Phrase("going blind"),
        ),
        Alternative(
            name=LOOK,
            label=Phrase("Look at your cards"),
            asking=Phrase("Look at your cards?"),
            advice=Phrase("Look at your cards."),
            did=Phrase("You looked at your cards."),
            undone=Phrase("Look undone."),
            doing=Phrase("looking"),
        ),
    ),
)


class ChooseBid(ChooseNumber, frozen=True, kw_only=True):
    """The phase in which a player bids. A minimum bid can bar low numbers as well as high."""

    def limits(self, legal: Sequence[str]) -> str:
        if str(NIL) in legal:
            return super().limits(legal)
        return _(
            "Your side must bid from 4 to 13 in all, so bid from {least} to {most}.",
            least=legal[0],
            most=legal[-1],
        )


BIDDING = ChooseBid(
    name=BID,
    title=Phrase("The bid"),
    place=Phrase("the bid"),
    how_to_type=Phrase("Type bid and a number, such as: bid 3. Or type bid nil."),
    example=phrase_in("an example to type", "bid 3. bid nil"),
    how_to_press=Phrase("Type a number, or Tab to one: lower bids come first. Enter confirms it."),
    first=Phrase("Bid first: a number, then Enter."),
    first_in_braille=Phrase("Bid: number, Enter"),
    first_if_typed=Phrase("Bid first. Type bid and a number, or bid nil."),
    usual=3,
    out_of_range=Phrase("A side may bid 13 in all, so the most that you can bid is {most}."),
    words={"nil": str(NIL), "nill": str(NIL)},
    alternatives=(
        Alternative(
            label=Phrase("Bid {n}"),
            asking=Phrase("Bid {n}?"),
            advice=Phrase("Bid {n}."),
            did=phrase_in("earlier in the hand", "You bid {n}."),
            undone=Phrase("Bid undone."),
            doing=Phrase("bidding {n}"),
        ),
        Alternative(
            name=str(NIL),
            label=Phrase("Bid nil"),
            asking=Phrase("Bid nil, to take no trick?"),
            advice=Phrase("Bid nil."),
            did=Phrase("You bid nil."),
            undone=Phrase("Nil undone."),
            doing=Phrase("bidding nil"),
        ),
    ),
)
EXCHANGING = ChooseCards(
    name=EXCHANGE,
    verb="give",
    title=Phrase("The exchange"),
    place=Phrase("the exchange"),
    how_to_type=Phrase("Type give and two cards, such as: give AS KS."),
    example=phrase_in("an example to type", "give AS KS"),
    button=Phrase("Give"),
    ready=Phrase("That is {n}: {key} gives them."),
    ready_in_braille=Phrase("{key} gives"),
    advice=Phrase("Give {cards}."),
    did=Phrase("You gave {cards}."),
)
PHASES = (GOING_BLIND, BIDDING, EXCHANGING)


def phases_under(house: House) -> tuple[Phase, ...]:
    """The phases that can come up under these house rules."""
    has_blind = house.blind_nil is not BlindNil.OFF
    in_force = has_blind, True, house.has_exchange(has_blind)
    return tuple(phase for phase, is_on in zip(PHASES, in_force, strict=True) if is_on)
