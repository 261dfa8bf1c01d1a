"""Why one card is a better lead than another."""

from collections.abc import Iterator

from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.duel import (
    FEW,
    LEAN,
    Argument,
    Duel,
    Pays,
    for_later,
    what_it_risks,
)
from audiogame.games.sheephead.coach.extremes import by_height
from audiogame.games.sheephead.coach.following import between_beatable_cards, under_the_called_card
from audiogame.games.sheephead.coach.reading import Reading
from audiogame.games.sheephead.model import FAIL_ACES, Role
from audiogame.narration.cards import the_card
from audiogame.narration.words import _, ngettext

LONG = 3
"""With this many trump, an opponent may have as many as the picker."""


def to_lead(duel: Duel) -> Iterator[Argument]:
    card, rival = duel.card, duel.rival
    yield from _sure_winner(duel)
    if card.suit is rival.suit:
        yield from _within_a_suit(duel)
    else:
        yield from _trump(duel) if card.is_trump else _fail(duel)
        yield from _against_the_rivals_suit(duel)
        if card.points < LEAN <= rival.points and rival.threats:
            yield what_it_risks(duel)
    # Any fail lead keeps a trump, so that is no reason to break the rule of drawing it.
    if card.is_trump or not (rival.is_trump and duel.reading.with_the_picker):
        yield from for_later(duel)


def _sure_winner(duel: Duel) -> Iterator[Argument]:
    reading, card = duel.reading, duel.card
    if not card.is_sure or duel.rival.is_sure:
        return
    if card.is_trump and not card.above and reading.with_the_picker and reading.can_draw:
        text = _("No trump still out can beat it, so you win while drawing theirs.")
    elif card.is_trump and not card.above and (reading.friends or reading.unknown):
        text = _("No trump still out can beat it, so friends can add points safely.")
    else:
        text = _("The other side cannot beat it, but might beat your {rival}.", **duel.words)
    yield Argument(Pays.NOW, "make sure", text)


def _within_a_suit(duel: Duel) -> Iterator[Argument]:
    reading, card, words = duel.reading, duel.card, duel.words
    if card.suit is reading.view.awaited:
        yield from under_the_called_card(duel)
        return
    if not card.is_sure:
        yield from between_beatable_cards(duel)
    if duel.saves_a_better_card and card.is_trump and reading.with_the_picker and reading.can_draw:
        text = _("A lower trump draws theirs too, and saves your {rival}.", **words)
        yield Argument(Pays.LATER, "draw cheaply", text)
    elif duel.saves_a_better_card and all(
        o.suit is card.suit or o.is_trump for o in reading.options
    ):
        text = _("Leading low keeps your stronger {rival} for a later trick.", **words)
        yield Argument(Pays.LATER, "keep the stronger", text)
    if duel.is_richer and card.points >= LEAN and card.above:
        yield from _for_a_friend(duel)
    elif duel.is_richer and card.points >= LEAN > duel.rival.points and not card.is_trump:
        yield from _for_a_friend_to_trump(duel)


def _for_a_friend_to_trump(duel: Duel) -> Iterator[Argument]:
    """Why an opponent leads points in a suit that the picker can trump."""
    reading, suit, picker = duel.reading, duel.card.suit, duel.reading.view.picker
    if reading.with_the_picker or picker is None or reading.may_hold(picker, suit):
        return
    for seat in reading.after_you[reading.after_you.index(picker) + 1 :]:
        can_trump = reading.may_hold(seat, Suit.TRUMP) and not reading.may_hold(seat, suit)
        if can_trump and seat not in reading.foes:
            text = _(
                "{name} plays after the picker, has no {suits}, and may trump for your side.",
                name=reading.scene.name(seat),
                **duel.words,
            )
            yield Argument(Pays.IF_OURS, "lead points to a friend", text)
            break


def _for_a_friend(duel: Duel) -> Iterator[Argument]:
    reading = duel.reading
    if able := [seat for seat in reading.friends if reading.may_beat(seat, duel.card.card)]:
        text = _(
            "{name}, on your side, may win this trick with your {points}.",
            name=reading.scene.name(able[-1]),
            **duel.words,
        )
        yield Argument(Pays.IF_OURS, "lead points to a friend", text)


def _trump(duel: Duel) -> Iterator[Argument]:
    """Against a fail card."""
    reading, card, rival = duel.reading, duel.card, duel.rival
    if not reading.can_draw:
        return
    if reading.view.role is Role.PARTNER and _picker_may_trump(reading):
        text = _("The picker likely has strong trump, so a trump lead helps.")
        yield Argument(Pays.OVERALL, "draw trump", text)
    elif reading.with_the_picker:
        yield from _what_drawing_protects(reading)
    elif _picker_may_trump(reading):
        if card.held >= LONG:
            text = _("With {n} trump, you can afford to draw the picker's.", n=card.held)
            yield Argument(Pays.OVERALL, "long trump", text)
        elif card.points < LEAN:
            yield from _short_trump(duel)
    if reading.with_the_picker and card.held > 1:
        yield from _which_trump(duel)
    if not rival.above and rival.suit is not reading.view.awaited:
        text = _("Drawing trump first may let your {rival} win later.", **duel.words)
        yield Argument(Pays.LATER, "clear the way", text)


def _what_drawing_protects(reading: Reading) -> Iterator[Argument]:
    is_an_ace_out = any(card in FAIL_ACES for card in reading.view.outstanding)
    if any(not (o.is_trump or o.above) for o in reading.options):
        text = _("Each trump lead leaves the opponents fewer to trump your fail with.")
        yield Argument(Pays.OVERALL, "draw trump", text)
    elif is_an_ace_out and (reading.friends or reading.unknown):
        text = _("Drawing the opponents' trump protects any fail ace that a friend holds.")
        yield Argument(Pays.OVERALL, "draw trump", text)


def _which_trump(duel: Duel) -> Iterator[Argument]:
    """For the picker's side, which has several trump to draw with."""
    reading, card = duel.reading, duel.card
    if card.points >= LEAN and reading.view.role is Role.PARTNER and _picker_may_trump(reading):
        text = _("The picker likely has high trump, to win this one's {points}.", **duel.words)
        yield Argument(Pays.IF_OURS, "lead points to the picker", text)
    elif card.card == reading.trump[0] and card.above > reading.above(reading.trump[-1]):
        text = _("Your lowest trump draws theirs, and saves your stronger ones.")
        yield Argument(Pays.OVERALL, "draw with the lowest", text)
    else:
        yield from by_height(duel)


def _short_trump(duel: Duel) -> Iterator[Argument]:
    """Why an opponent of the picker leads from few trump."""
    reading = duel.reading
    fail = [option for option in reading.options if not option.is_trump]
    has_points = any(option.points >= LEAN for option in fail)
    if all(reading.times_led(option.suit) for option in fail):
        text = _("All your fail suits have been led before, so the picker may trump.")
        yield Argument(Pays.SOMEHOW, "stale fail", text)
    elif duel.card.held == 1 and has_points and _a_friend_may_trump(reading):
        text = _("With your only trump gone, you can add points to friends' trump tricks.")
        yield Argument(Pays.SOMEHOW, "free to schmear", text)


def _picker_may_trump(reading: Reading) -> bool:
    picker = reading.view.picker
    return picker is not None and reading.may_hold(picker, Suit.TRUMP)


def _a_friend_may_trump(reading: Reading) -> bool:
    return any(reading.may_hold(s, Suit.TRUMP) for s in (*reading.friends, *reading.unknown))


def _fail(duel: Duel) -> Iterator[Argument]:
    """Against a trump, or a card of another fail suit."""
    reading, card, rival, words = duel.reading, duel.card, duel.rival, duel.words
    if card.suit is reading.view.awaited:
        yield from _the_called_suit(duel)
    if card.takes and not card.above and card.threats and not _may_be_trumped(duel):
        if not reading.times_led(card.suit) and (rival.above or rival.is_trump):
            text = _("A top {suit} often wins the first time that {suits} are led.", **words)
            yield Argument(Pays.NOW, "fresh winner", text)
        elif rival.above:
            text = _("Nobody else has a higher {suit}, so only a trump can beat it.", **words)
            yield Argument(Pays.NOW, "fresh winner", text)
    for seat in reading.friends:
        can_trump = reading.may_hold(seat, Suit.TRUMP) and reading.may_hold(seat, rival.suit)
        if can_trump and not reading.may_hold(seat, card.suit):
            name = reading.scene.name(seat)
            text = _("{name} is on your side and has no {suits}, so may trump.", name=name, **words)
            yield Argument(Pays.NOW, "a friend may trump", text)
            break
    if not reading.with_the_picker and _picker_may_trump(reading):
        yield from _against_the_picker(duel)
    yield from _rather_than_trump(duel) if rival.is_trump else _by_what_is_out(duel)


def _the_called_suit(duel: Duel) -> Iterator[Argument]:
    reading = duel.reading
    if not reading.with_the_picker and _a_friend_may_trump(reading):
        text = _(
            "The picker and the partner must follow {suits}, so a friend may trump.", **duel.words
        )
        yield Argument(Pays.OVERALL, "lead the called suit", text)
    elif reading.view.role is Role.PICKER:
        text = _("It brings out your partner's card, which wins unless it is trumped.")
        yield Argument(Pays.NOW, "lead the called suit", text)


def _rather_than_trump(duel: Duel) -> Iterator[Argument]:
    reading = duel.reading
    if not reading.can_draw:
        text = _("The other side has no trump left to draw, so keep yours.")
        yield Argument(Pays.LATER, "nothing to draw", text)
    elif reading.with_the_picker:
        yield Argument(Pays.OVERALL, "hold trump back", _why_not_draw(reading))


def _why_not_draw(reading: Reading) -> str:
    """What is special about the trump of a seat on the picker's side that leads fail."""
    best, out = reading.trump[-1], len(reading.out[Suit.TRUMP])
    if len(reading.view.hand) == 2:
        return _("With two tricks left, keep your trump to fight for the last.")
    if len(reading.trump) == 1:
        return _("You have only one trump, so keep it to trump a fail trick.")
    if out < FEW:
        return ngettext(
            "At most {count} trump is still out, so keep yours for trumping.",
            "At most {count} trump are still out, so keep yours for trumping.",
            out,
        )
    if reading.above(best):
        top = the_card(reading.out[Suit.TRUMP][-1])
        return _("Any trump you lead could lose to {top}, so save them.", top=top)
    if reading.above(reading.trump[-2]):
        return _("You have just one sure trump, so keep it to regain the lead.")
    return _("Kept back, your top trump can capture points when others lead fail.")


def _by_what_is_out(duel: Duel) -> Iterator[Argument]:
    """Of two fail suits, the one with fewer cards still out is likelier to be trumped."""
    reading, card, words = duel.reading, duel.card, duel.words
    ours, theirs = len(reading.out[card.suit]), len(reading.out[duel.rival.suit])
    if ours < theirs and _a_friend_may_trump(reading):
        text = _("Fewer {suits} than {rival_suits} are still out, so a friend may trump.", **words)
        yield Argument(Pays.IF_OURS, "a friend may be void", text)
    elif ours > theirs and card.takes and reading.can_draw and not _may_be_trumped(duel):
        text = _(
            "More {suits} than {rival_suits} are still out, so a trump is less likely.", **words
        )
        yield Argument(Pays.NOW, "others can follow", text)


def _may_be_trumped(duel: Duel) -> bool:
    """Somebody who is no known friend is known to lack the card's suit, and may have trump."""
    reading = duel.reading
    return any(
        reading.may_hold(seat, Suit.TRUMP) and not reading.may_hold(seat, duel.card.suit)
        for seat in (*reading.foes, *reading.unknown)
    )


def _against_the_picker(duel: Duel) -> Iterator[Argument]:
    reading, card, rival, words = duel.reading, duel.card, duel.rival, duel.words
    picker = reading.view.picker
    assert picker is not None
    is_void = not reading.may_hold(picker, card.suit) and reading.may_hold(picker, rival.suit)
    if card.suit is reading.view.awaited:
        return
    if is_void and card.points < LEAN:
        text = _("The picker has no {suits}, so must spend a trump to win it.", **words)
        yield Argument(Pays.OVERALL, "force the picker", text)
    is_scarcer = 0 < len(reading.out[card.suit]) < len(reading.out[rival.suit])
    risks_points = not reading.may_hold(picker, card.suit) and card.points >= LEAN and card.held > 1
    if rival.is_trump and _a_friend_may_trump(reading) and not risks_points:
        text = _("Lead fail, since a trump lead could draw your friends' trump too.")
        yield Argument(Pays.OVERALL, "lead fail", text)
    elif (
        not rival.is_trump
        and card.held > rival.held
        and is_scarcer
        and reading.may_hold(picker, rival.suit)
    ):
        text = _(
            "Fewer {suits} than {rival_suits} are out, so this may cost the picker a trump.",
            **words,
        )
        yield Argument(Pays.OVERALL, "long suit", text)


def _against_the_rivals_suit(duel: Duel) -> Iterator[Argument]:
    reading, card, rival = duel.reading, duel.card, duel.rival
    if rival.is_trump:
        return
    if rival.suit is reading.view.awaited and reading.with_the_picker and reading.can_draw:
        text = _("Hold back the called suit, since an opponent may still trump it.")
        yield Argument(Pays.OVERALL, "hold the called suit", text)
    for seat in reading.foes:
        can_trump = reading.may_hold(seat, Suit.TRUMP) and reading.may_hold(seat, card.suit)
        if (
            can_trump
            and rival.suit is not reading.view.awaited
            and not reading.may_hold(seat, rival.suit)
        ):
            name = reading.scene.name(seat)
            text = _(
                "{name} has no {rival_suits}, and may trump your {rival}.", name=name, **duel.words
            )
            yield Argument(Pays.NOW, "it may be trumped", text)
            break
