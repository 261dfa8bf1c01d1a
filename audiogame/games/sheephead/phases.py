"""The phases of Sheephead: the words, keys and typed commands of each."""

from audiogame.engine.cards import Card
from audiogame.games.sheephead.house import House, Partner
from audiogame.games.sheephead.model import ALONE, BURY, CALL, CRACK, PASS, PICK, RECRACK, UNDER
from audiogame.narration.cards import the_card
from audiogame.narration.phases import Alternative, ChooseCards, ChooseOption, Phase
from audiogame.narration.words import Phrase, phrase_in

_PASS = Alternative(
    name=PASS,
    label=Phrase("Pass"),
    asking=Phrase("Pass?"),
    advice=Phrase("Pass."),
    did=Phrase("You passed."),
    undone=Phrase("Pass undone."),
    doing=Phrase("passing"),
    key="x",
    key_label=Phrase("Pass on picking, pressed twice"),
)
PICKING = ChooseOption(
    name=PICK,
    title=Phrase("Pick or pass"),
    place=Phrase("the pick"),
    how_to_type=Phrase("Type pick, or pass."),
    example=phrase_in("an example to type", "pick. pass"),
    how_to_press=Phrase(
        "Press {pick} twice to pick, or {pass} twice to pass. Each has a button too."
    ),
    first=Phrase("Pick or pass first: {pick} picks, {pass} passes."),
    first_in_braille=Phrase("{pick} picks, {pass} passes"),
    first_if_typed=Phrase("Pick or pass first. Type pick, or pass."),
    alternatives=(
        Alternative(
            name=PICK,
            label=Phrase("Pick"),
            asking=Phrase("Pick?"),
            advice=Phrase("Pick."),
            did=Phrase("You picked."),
            undone=Phrase("Pick undone."),
            doing=Phrase("picking"),
            key="y",
            key_label=Phrase("Pick, pressed twice"),
        ),
        _PASS,
    ),
)
BURYING = ChooseCards(
    name=BURY,
    title=Phrase("The bury"),
    place=Phrase("the bury"),
    how_to_type=Phrase("Type bury and two cards, such as: bury AC 10C."),
    example=phrase_in("an example to type", "bury AC TC"),
    button=Phrase("Bury"),
    ready=Phrase("That is {n}: {key} buries them."),
    ready_in_braille=Phrase("{key} buries"),
    advice=Phrase("Bury {cards}."),
    did=Phrase("You buried {cards}."),
)


class ChooseCall(ChooseOption, frozen=True, kw_only=True):
    """The phase in which the picker calls a card or goes alone. Any card may be an option."""

    def alternative(self, entry: str) -> Alternative:
        """The words for one call: going alone, or calling the card that `entry` names."""
        if entry == ALONE:
            return super().alternative(entry)
        card = the_card(Card(entry))
        return Alternative(
            name=entry,
            label=Phrase("Call {card}", card=card),
            asking=Phrase("Call {card}?", card=card),
            advice=Phrase("Call {card}.", card=card),
            did=Phrase("You called {card}.", card=card),
            undone=Phrase("Call undone."),
            doing=Phrase("calling {card}", card=card),
        )


CALLING = ChooseCall(
    name=CALL,
    title=Phrase("The call"),
    place=Phrase("the call"),
    how_to_type=Phrase("Type call and a card, such as: call AC. Or type alone."),
    example=phrase_in("an example to type", "call AC. alone"),
    how_to_press=Phrase("Each choice has a button. Tab goes through them."),
    first=Phrase("Call a card or go alone first. Tab to the buttons after your cards."),
    first_in_braille=Phrase("Call first"),
    first_if_typed=Phrase("Type call and a card that you may call, or type alone."),
    alternatives=(
        Alternative(
            name=ALONE,
            label=Phrase("Go alone"),
            asking=Phrase("Go alone?"),
            advice=Phrase("Go alone."),
            did=Phrase("You went alone."),
            undone=Phrase("Going alone undone."),
            doing=Phrase("going alone"),
        ),
    ),
)
LAYING_UNDER = ChooseCards(
    name=UNDER,
    title=Phrase("The card under"),
    place=Phrase("the card under"),
    how_to_type=Phrase("Type under and a card, such as: under 7C."),
    example=phrase_in("an example to type", "under 7C"),
    button=Phrase("Lay under"),
    ready=Phrase("{key} lays it under."),
    ready_in_braille=Phrase("{key} lays it"),
    advice=Phrase("Lay {cards} under."),
    did=Phrase("You laid {cards} under."),
)
CRACKING = ChooseOption(
    name=CRACK,
    title=Phrase("Crack or pass"),
    place=Phrase("the crack"),
    how_to_type=Phrase("Type crack, or pass."),
    example=phrase_in("an example to type", "crack"),
    how_to_press=Phrase(
        "Press {crack} twice to crack, or {pass} twice to pass. Each has a button too."
    ),
    first=Phrase("Crack or pass first: {crack} cracks, {pass} passes."),
    first_in_braille=Phrase("{crack} cracks, {pass} passes"),
    first_if_typed=Phrase("Crack or pass first. Type crack, or pass."),
    alternatives=(
        Alternative(
            name=CRACK,
            label=Phrase("Crack"),
            asking=Phrase("Crack?"),
            advice=Phrase("Crack."),
            did=Phrase("You cracked."),
            undone=Phrase("Crack undone."),
            doing=Phrase("cracking"),
            key="d",
            key_label=Phrase("Crack, to double, pressed twice"),
        ),
        _PASS,
    ),
)
RECRACKING = ChooseOption(
    name=RECRACK,
    title=Phrase("Recrack or pass"),
    place=Phrase("the recrack"),
    how_to_type=Phrase("Type recrack, or pass."),
    example=phrase_in("an example to type", "recrack"),
    how_to_press=Phrase(
        "Press {recrack} twice to recrack, or {pass} twice to pass. Each has a button too."
    ),
    first=Phrase("Recrack or pass first: {recrack} recracks, {pass} passes."),
    first_in_braille=Phrase("{recrack} recracks, {pass} passes"),
    first_if_typed=Phrase("Recrack or pass first. Type recrack, or pass."),
    alternatives=(
        Alternative(
            name=RECRACK,
            label=Phrase("Recrack"),
            asking=Phrase("Recrack?"),
            advice=Phrase("Recrack."),
            did=Phrase("You recracked."),
            undone=Phrase("Recrack undone."),
            doing=Phrase("recracking"),
            key="f",
            key_label=Phrase("Recrack, for four times, pressed twice"),
        ),
        _PASS,
    ),
)
PHASES = (PICKING, BURYING, CALLING, LAYING_UNDER, CRACKING, RECRACKING)


def phases_under(house: House) -> tuple[Phase, ...]:
    """The phases other than trick play that can come up under these house rules."""
    phases: list[Phase] = [PICKING, BURYING]
    if house.partner_by in (Partner.CALL_UP, Partner.CALLED_ACE):
        phases.append(CALLING)
    if house.partner_by is Partner.CALLED_ACE:
        phases.append(LAYING_UNDER)
    if house.crack:
        phases += [CRACKING, RECRACKING]
    return tuple(phases)
