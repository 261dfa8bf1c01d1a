"""Why one card is a better lead than another."""

from collections.abc import Iterator

from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.arguments import (
    FEW,
    RICH,
    Argument,
    CardPair,
    Payoff,
    between_beatable_cards,
    between_equals,
    for_later,
    main_threat,
    what_it_risks,
)
from audiogame.games.sheephead.coach.following import under_the_called_card
from audiogame.games.sheephead.coach.situation import Situation
from audiogame.games.sheephead.model import FAIL_ACES, Role
from audiogame.narration.cards import card_name, the_card
from audiogame.narration.words import _, ngettext

LONG = 3
"""The trump from which an opponent may have as many as the picker."""


def to_lead(pair: CardPair) -> Iterator[Argument]:
    """Every argument for leading the card rather than its rival, the most instructive first."""
    card, rival = pair.card, pair.rival
    yield from _sure_winner(pair)
    if card.suit is rival.suit:
        yield from _within_a_suit(pair)
    else:
        yield from _trump(pair) if card.is_trump else _fail(pair)
        yield from _against_the_rivals_suit(pair)
        if card.points < RICH <= rival.points and rival.threats:
            yield what_it_risks(pair)
    # Any fail lead keeps a trump, so that is no reason to break the rule of drawing it.
    if card.is_trump or not (rival.is_trump and pair.situation.with_the_picker):
        yield from for_later(pair)
    if card.suit is not rival.suit and rival.points < RICH <= card.points:
        yield from _for_a_friend(pair)


def _sure_winner(pair: CardPair) -> Iterator[Argument]:
    situation, card = pair.situation, pair.card
    if not card.is_sure or pair.rival.is_sure:
        return
    if card.is_trump and not card.higher_out and situation.with_the_picker and situation.can_draw:
        text = _("No trump still out can beat it, so you win while drawing theirs.")
    elif card.is_trump and not card.higher_out and (situation.friends or situation.unknown):
        text = _("No trump still out can beat it, so friends can add points safely.")
    else:
        text = _("The other side cannot beat it, but might beat your {rival}.", **pair.words)
    yield Argument(Payoff.NOW, "make sure", text)


def _within_a_suit(pair: CardPair) -> Iterator[Argument]:
    situation, card, words = pair.situation, pair.card, pair.words
    if card.suit is situation.view.awaited:
        yield from under_the_called_card(pair)
        return
    is_worth_giving = card.points >= RICH or (card.points > FEW and not card.is_trump)
    if is_worth_giving and card.points > pair.rival.points + 1 and card.higher_out:
        yield from _for_a_friend(pair)
    elif card.points >= RICH > pair.rival.points and not card.is_trump:
        yield from _for_a_friend_to_trump(pair)
    if not card.is_sure:
        yield from between_beatable_cards(pair)
    if (
        pair.saves_a_better_card
        and card.is_trump
        and situation.with_the_picker
        and situation.can_draw
    ):
        text = _("A lower trump draws theirs too, and saves your {rival}.", **words)
        yield Argument(Payoff.LATER, "draw cheaply", text)
    elif pair.saves_a_better_card:
        text = _("Leading lower keeps your stronger {rival} for a later trick.", **words)
        yield Argument(Payoff.LATER, "keep the stronger", text)
    yield from between_equals(pair)


def _for_a_friend_to_trump(pair: CardPair) -> Iterator[Argument]:
    """Why an opponent leads points in a suit that the picker can trump."""
    situation, suit, picker = pair.situation, pair.card.suit, pair.situation.view.picker
    if situation.with_the_picker or picker is None or situation.may_hold(picker, suit):
        return
    for seat in situation.after_you[situation.after_you.index(picker) + 1 :]:
        can_trump = situation.may_hold(seat, Suit.TRUMP) and not situation.may_hold(seat, suit)
        if can_trump and seat not in situation.foes:
            text = _(
                "{name} plays after the picker, has no {suits}, and may trump for your side.",
                name=situation.scene.name(seat),
                **pair.words,
            )
            yield Argument(Payoff.IF_OURS, "lead points", text)
            break


def _for_a_friend(pair: CardPair) -> Iterator[Argument]:
    """Why to lead points on a card that others can beat: a friend may be the one who does."""
    situation, card = pair.situation, pair.card
    if able := [seat for seat in situation.friends if situation.may_beat(seat, card.card)]:
        name = situation.scene.name(main_threat(situation, able))
        text = _(
            "{name}, on your side, may win this trick with your {points}.", name=name, **pair.words
        )
    elif any(situation.may_beat(seat, card.card) for seat in situation.unknown):
        text = _("A friend may win this trick, and your {points} with it.", **pair.words)
    else:
        return
    yield Argument(Payoff.IF_OURS, "lead points", text)


def _trump(pair: CardPair) -> Iterator[Argument]:
    """Arguments for leading a trump rather than a fail card."""
    situation, card, rival = pair.situation, pair.card, pair.rival
    if not situation.can_draw:
        return
    if situation.view.role is Role.PARTNER and _picker_may_trump(situation):
        text = _("The picker likely has high trump, so trump leads favor your side.")
        yield Argument(Payoff.OVERALL, "draw trump", text)
    elif situation.with_the_picker:
        yield from _what_drawing_protects(situation)
    elif _picker_may_trump(situation) and card.suit_length >= LONG:
        text = _("With {n} trump, you can afford to draw the picker's.", n=card.suit_length)
        yield Argument(Payoff.OVERALL, "long trump", text)
    can_be_cleared = card.is_sure or not _may_be_trumped(situation, rival.suit)
    is_a_winner = not rival.higher_out and rival.suit is not situation.view.awaited
    if is_a_winner and can_be_cleared and card.points < RICH:
        text = _("Drawing trump first may let your {rival} win later.", **pair.words)
        yield Argument(Payoff.OVERALL, "clear the way", text)
    kept = [each for each in situation.playable if each.is_trump and each != card]
    if card.higher_out and kept and 0 < kept[-1].higher_out <= FEW:
        best = card_name(kept[-1].card)
        text = _("It may force out a top trump, letting your {best} win later.", best=best)
        yield Argument(Payoff.OVERALL, "promote", text)
    if not situation.with_the_picker and _picker_may_trump(situation):
        yield from _short_trump(pair)


def _what_drawing_protects(situation: Situation) -> Iterator[Argument]:
    is_an_ace_out = any(card in FAIL_ACES for card in situation.view.outstanding)
    if any(not (o.is_trump or o.higher_out) for o in situation.playable):
        text = _("With fewer trump against you, your top fail card is safer.")
        yield Argument(Payoff.OVERALL, "draw trump", text)
    elif is_an_ace_out and (situation.friends or situation.unknown):
        text = _("Drawing their trump protects any fail ace that a friend holds.")
        yield Argument(Payoff.OVERALL, "draw trump", text)


def _short_trump(pair: CardPair) -> Iterator[Argument]:
    """Why an opponent of the picker leads from few trump."""
    situation, card = pair.situation, pair.card
    fail = [each for each in situation.playable if not each.is_trump]
    is_lone = card.suit_length == 1 and _a_friend_may_trump(situation)
    if card.points >= RICH:
        if is_lone and card.higher_out:
            text = _(
                "It would be drawn anyway; now a friend may win its {points}.",
                **pair.words,
            )
            yield Argument(Payoff.OVERALL, "lead points", text)
    elif all(situation.times_led(each.suit) for each in fail):
        text = _("All your fail suits have been led before, so the picker may trump.")
        yield Argument(Payoff.UNMEASURED, "stale fail", text)
    elif is_lone and any(each.points >= RICH for each in fail):
        text = _("With your only trump gone, you can add points to friends' trump tricks.")
        yield Argument(Payoff.UNMEASURED, "free to schmear", text)


def _picker_may_trump(situation: Situation) -> bool:
    picker = situation.view.picker
    return picker is not None and situation.may_hold(picker, Suit.TRUMP)


def _a_friend_may_trump(situation: Situation) -> bool:
    return any(situation.may_hold(s, Suit.TRUMP) for s in (*situation.friends, *situation.unknown))


def _fail(pair: CardPair) -> Iterator[Argument]:
    """Arguments for leading a fail card rather than a trump, or a card of another fail suit."""
    situation, card, rival, words = pair.situation, pair.card, pair.rival, pair.words
    if card.suit is situation.view.awaited:
        yield from _the_called_suit(pair)
    if (
        card.goes_ahead
        and not card.higher_out
        and card.threats
        and not _may_be_trumped(situation, card.suit)
    ):
        all_may_follow = len(situation.out[card.suit]) >= len(situation.after_you)
        if (
            all_may_follow
            and not situation.times_led(card.suit)
            and (rival.higher_out or rival.is_trump)
        ):
            text = _("A top {suit} often wins the first time that {suits} are led.", **words)
            yield Argument(Payoff.OVERALL, "top fail", text)
        elif rival.higher_out:
            text = _("Nobody else has a higher {suit}, so only a trump can beat it.", **words)
            yield Argument(Payoff.NOW, "top fail", text)
    for seat in situation.friends:
        can_trump = situation.may_hold(seat, Suit.TRUMP) and situation.may_hold(seat, rival.suit)
        if can_trump and not situation.may_hold(seat, card.suit):
            name = situation.scene.name(seat)
            text = _("{name} is on your side and has no {suits}, so may trump.", name=name, **words)
            yield Argument(Payoff.NOW, "a friend may trump", text)
            break
    if not situation.with_the_picker and _picker_may_trump(situation):
        yield from _against_the_picker(pair)
    yield from _rather_than_trump(pair) if rival.is_trump else _by_what_is_out(pair)


def _the_called_suit(pair: CardPair) -> Iterator[Argument]:
    situation = pair.situation
    if not situation.with_the_picker and _a_friend_may_trump(situation):
        text = _(
            "The picker and the partner must follow {suits}, so a friend may trump.", **pair.words
        )
        yield Argument(Payoff.OVERALL, "lead the called suit", text)
    elif situation.view.role is Role.PICKER:
        text = _("It brings out your partner's card, which wins unless it is trumped.")
        yield Argument(Payoff.NOW, "lead the called suit", text)


def _rather_than_trump(pair: CardPair) -> Iterator[Argument]:
    situation = pair.situation
    if not situation.can_draw:
        text = _("The other side has no trump left to draw, so keep yours.")
        yield Argument(Payoff.LATER, "nothing to draw", text)
    elif situation.with_the_picker:
        yield Argument(Payoff.OVERALL, "hold trump back", _why_not_draw(situation))


def _why_not_draw(situation: Situation) -> str:
    """Why a seat on the picker's side should keep these trump back, and lead fail."""
    best, out = situation.trump[-1], len(situation.out[Suit.TRUMP])
    if len(situation.view.hand) == 2:
        return _("With two tricks left, keep your trump to fight for the last.")
    if len(situation.trump) == 1:
        return _("You have only one trump, so keep it to trump a fail trick.")
    if out < FEW:
        return ngettext(
            "At most {count} trump is still out, so keep yours for trumping.",
            "At most {count} trump are still out, so keep yours for trumping.",
            out,
        )
    if situation.count_higher(best) and out > len(situation.trump):
        return _(
            "You hold {n} trump, with {out} still out, so keep yours for trumping.",
            n=len(situation.trump),
            out=out,
        )
    if situation.count_higher(best):
        top = the_card(situation.out[Suit.TRUMP][-1])
        return _("Any trump you lead could lose to {top}, so save them.", top=top)
    if situation.count_higher(situation.trump[-2]):
        return _("You have just one sure trump, so keep it to regain the lead.")
    return _("Kept back, your top trump can capture points when others lead fail.")


def _by_what_is_out(pair: CardPair) -> Iterator[Argument]:
    """Arguments between two fail suits: the one with fewer cards out is likelier to be trumped."""
    situation, card, words = pair.situation, pair.card, pair.words
    ours, theirs = len(situation.out[card.suit]), len(situation.out[pair.rival.suit])
    is_worth_guarding = card.goes_ahead and (card.points > FEW or not card.higher_out)
    if ours < theirs and _a_friend_may_trump(situation):
        text = _("Fewer {suits} than {rival_suits} are out, so a friend may trump.", **words)
        if card.points >= RICH:
            text = _("With fewer {suits} out, a friend may trump and win its {points}.", **words)
        yield Argument(Payoff.IF_OURS, "a friend may trump", text)
    elif (
        ours > theirs
        and is_worth_guarding
        and situation.can_draw
        and not _may_be_trumped(situation, card.suit)
    ):
        text = _("More {suits} than {rival_suits} are out, so it is less often trumped.", **words)
        yield Argument(Payoff.NOW, "others can follow", text)


def _may_be_trumped(situation: Situation, suit: Suit) -> bool:
    """Whether somebody who is no known friend is known to lack the suit, and may have trump."""
    return any(
        situation.may_hold(seat, Suit.TRUMP) and not situation.may_hold(seat, suit)
        for seat in (*situation.foes, *situation.unknown)
    )


def _against_the_picker(pair: CardPair) -> Iterator[Argument]:
    situation, card, rival, words = pair.situation, pair.card, pair.rival, pair.words
    picker = situation.view.picker
    assert picker is not None
    is_void = not situation.may_hold(picker, card.suit) and situation.may_hold(picker, rival.suit)
    if card.suit is situation.view.awaited:
        return
    if is_void and card.points < RICH:
        text = _("The picker has no {suits}, so must spend a trump to win it.", **words)
        yield Argument(Payoff.OVERALL, "force the picker", text)
    is_scarcer = 0 < len(situation.out[card.suit]) < len(situation.out[rival.suit])
    is_longer = not rival.is_trump and card.suit_length > max(2, rival.suit_length)
    is_safe_to_force = card.points < RICH and situation.may_hold(picker, rival.suit)
    if rival.is_trump and _a_friend_may_trump(situation):
        text = _("Lead fail, since a trump lead could draw your friends' trump too.")
        if sum(not each.is_trump for each in situation.playable) == 1:
            text = _("It is your only fail, and a trump lead could draw your friends' trump.")
        yield Argument(Payoff.OVERALL, "lead fail", text)
    elif is_longer and is_scarcer and is_safe_to_force and card.higher_out:
        text = _("You hold more {suits}, so the picker may lack them, and spend a trump.", **words)
        yield Argument(Payoff.OVERALL, "long suit", text)


def _against_the_rivals_suit(pair: CardPair) -> Iterator[Argument]:
    situation, card, rival = pair.situation, pair.card, pair.rival
    if rival.is_trump:
        return
    if rival.suit is situation.view.awaited and situation.with_the_picker and situation.can_draw:
        text = _("Hold back the called suit, since an opponent may still trump it.")
        yield Argument(Payoff.OVERALL, "hold the called suit", text)
    for seat in situation.foes:
        can_trump = situation.may_hold(seat, Suit.TRUMP) and situation.may_hold(seat, card.suit)
        if (
            can_trump
            and rival.suit is not situation.view.awaited
            and not situation.may_hold(seat, rival.suit)
        ):
            name = situation.scene.name(seat)
            text = _(
                "{name} has no {rival_suits}, and may trump your {rival}.", name=name, **pair.words
            )
            yield Argument(Payoff.NOW, "it may be trumped", text)
            break
