"""Why one card is better than another for a trick that somebody else has led."""

from collections.abc import Iterator

from audiogame.engine.cards import Card, Suit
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
)
from audiogame.games.sheephead.coach.situation import Situation
from audiogame.narration.cards import one_of
from audiogame.narration.words import _


def to_follow(pair: CardPair) -> Iterator[Argument]:
    """Every argument for playing the card rather than its rival, the most instructive first."""
    situation, card, rival = pair.situation, pair.card, pair.rival
    if situation.is_called_trick:
        yield from _on_the_called_suit(pair)
    elif situation.is_safe:
        yield from _on_a_safe_trick(pair)
    elif card.goes_ahead:
        yield from _which_winner(pair) if rival.goes_ahead else _taking(pair)
    else:
        if card.points > rival.points + 1 or _gives_without_overtaking(pair):
            yield from _giving(pair)
        yield from _hedging(pair)
        yield from _holding_back(pair) if rival.goes_ahead else _withholding(pair)
    both_lose = not (card.goes_ahead or rival.goes_ahead)
    if both_lose and pair.saves_a_better_card:
        text = _("Your stronger {rival} cannot win here, but may win later.", **pair.words)
        yield Argument(Payoff.LATER, "keep the stronger", text)
    yield from for_later(pair)


def _gives_without_overtaking(pair: CardPair) -> bool:
    return pair.card.points >= RICH and pair.rival.goes_ahead and not pair.card.goes_ahead


def _on_the_called_suit(pair: CardPair) -> Iterator[Argument]:
    """Arguments on the first trick of the called suit.

    The picker and the partner must both follow, so the called card wins unless it is trumped.
    """
    situation, card, words = pair.situation, pair.card, pair.words
    if situation.view.pack.suit(situation.trick.winning.card) is Suit.TRUMP:
        if pair.is_richer and not situation.with_the_picker:
            text = _("A friend has trumped the called suit, so add your {points}.", **words)
            yield Argument(Payoff.NOW, "schmear", text)
        elif pair.is_cheaper and situation.with_the_picker:
            text = _("An opponent has trumped the called suit, so give it fewer points.")
            yield Argument(Payoff.NOW, "give less", text)
    elif not card.is_trump:
        yield from under_the_called_card(pair)
    elif not pair.rival.is_trump:
        text = _("The picker and the partner must follow suit, so any trump beats them.")
        yield Argument(Payoff.NOW, "trump the call", text)
    elif pair.is_richer and card.points > FEW:
        text = _("Any trump beats the called card, so bring home this one's {points}.", **words)
        yield Argument(Payoff.NOW, "bank points", text)
    elif pair.saves_a_better_card:
        text = _("Any trump beats the called card, so save your {rival}.", **words)
        yield Argument(Payoff.LATER, "win cheaply", text)


def under_the_called_card(pair: CardPair) -> Iterator[Argument]:
    """Arguments between fail cards on the called suit's first trick, before it is trumped."""
    situation, words = pair.situation, pair.words
    may_trump = any(
        s not in situation.foes and situation.may_hold(s, Suit.TRUMP) for s in situation.after_you
    )
    may_be_trumped = any(
        s not in situation.friends and situation.may_hold(s, Suit.TRUMP)
        for s in situation.after_you
    )
    if pair.rival.is_trump:
        return
    if situation.with_the_picker and pair.is_richer:
        text = _("Your partner wins this unless it is trumped, so add {points}.", **words)
        yield Argument(Payoff.IF_OURS, "give points", text)
    elif situation.with_the_picker and pair.is_cheaper and may_be_trumped:
        text = _("An opponent may yet trump the called suit, so risk fewer points.")
        yield Argument(Payoff.NOW, "give less", text)
    elif pair.is_cheaper and not situation.with_the_picker:
        text = _("Unless a friend trumps, the called card wins, so give fewer points.")
        yield Argument(Payoff.NOW, "give less", text)
    elif pair.is_richer and may_trump:
        text = _("A friend may yet trump the called suit, and take your {points}.", **words)
        yield Argument(Payoff.IF_OURS, "give points", text)


def _on_a_safe_trick(pair: CardPair) -> Iterator[Argument]:
    spends_a_winner = pair.card.goes_ahead and pair.card.points <= FEW and not pair.rival.goes_ahead
    if (pair.is_richer and not spends_a_winner) or _gives_without_overtaking(pair):
        text = _("{winner} has this safe for your side, so add your {points}.", **pair.words)
        yield Argument(Payoff.NOW, "schmear", text)
    if pair.rival.goes_ahead and not pair.card.goes_ahead:
        text = _("{winner} has this safe for your side, so waste no higher card.", **pair.words)
        yield Argument(Payoff.LATER, "leave it to a friend", text)
    elif pair.card.goes_ahead and pair.saves_a_better_card:
        text = _("Your side has this trick either way, so save your {rival}.", **pair.words)
        yield Argument(Payoff.LATER, "win cheaply", text)
    elif pair.card.goes_ahead and not pair.rival.goes_ahead:
        text = _("Your side has this trick either way, and overtaking lets you lead next.")
        if not pair.situation.after_you:
            yield Argument(Payoff.UNMEASURED, "take the lead", text)


def _clinching(pair: CardPair) -> Iterator[Argument]:
    """The argument that the trick wins the hand, for a card that alone is sure of it."""
    situation = pair.situation
    total = situation.our_points + situation.trick.points + pair.card.points
    if situation.our_points < situation.goals.win <= total:
        text = _("It makes sure of this trick, whose points win your side the hand.")
        yield Argument(Payoff.NOW, "clinch", text)


def _taking(pair: CardPair) -> Iterator[Argument]:
    """Arguments for a card that goes ahead, against one that would not."""
    situation, card = pair.situation, pair.card
    seat, best = situation.trick.winning
    if card.is_sure:
        yield from _clinching(pair)
    if seat not in situation.friends:
        yield Argument(Payoff.OVERALL, "take it", _why_take(pair))
    elif _is_harder_to_beat(situation, card.card, best):
        yield Argument(Payoff.OVERALL, "take it", _why_overtake(pair))
    else:
        yield from _giving(pair) if pair.is_richer else _withholding(pair)
    is_lone_trump = card.is_trump and card.suit_length == 1 and card.higher_out
    if is_lone_trump and not (situation.with_the_picker or pair.rival.is_trump):
        text = _("Use your only trump now, before a trump lead draws it out.")
        yield Argument(Payoff.OVERALL, "use it or lose it", text)


def _is_harder_to_beat(situation: Situation, card: Card, other: Card) -> bool:
    pack, outstanding = situation.view.pack, situation.view.outstanding
    return any(pack.beats(each, other) and not pack.beats(each, card) for each in outstanding)


def _why_overtake(pair: CardPair) -> str:
    """Why to go ahead of somebody who is, or may be, a friend."""
    situation = pair.situation
    threats = situation.threats_to(situation.trick.winning.card)
    name = situation.scene.name(main_threat(situation, threats))
    return _(
        "{name} may beat {winner}'s card, and yours is harder to beat.", name=name, **pair.words
    )


def _why_take(pair: CardPair) -> str:
    """Why to go ahead of somebody who is not a known friend."""
    situation, card, words = pair.situation, pair.card, pair.words
    seat, best = situation.trick.winning
    if not situation.after_you:
        return _("You play last, so it takes the trick, with {total}.", **words)
    if card.is_sure:
        return _("The other side cannot beat it, so the trick is safe.")
    if not (card.higher_out or card.is_trump):
        return _("Nobody else has a higher {suit}, so only a trump can beat it.", **words)
    may_be_a_friend = seat in situation.unknown and not situation.with_the_picker
    picker_may_beat = may_be_a_friend and situation.view.picker in card.threats
    if picker_may_beat and _is_harder_to_beat(situation, card.card, best):
        return _why_overtake(pair)
    if situation.trick.points >= RICH:
        return _("The trick holds {pot}, so try to take it from {winner}.", **words)
    if card.points >= RICH and card.is_trump and situation.trick.led is not Suit.TRUMP:
        return _("Trumping with it may bring its own {points} safely home.", **words)
    if card.is_trump and situation.view.pack.suit(best) is not Suit.TRUMP:
        return _("Trumping wins this trick, or makes somebody spend a higher trump.")
    if seat in situation.foes:
        return _("{winner} is against you, so try to take this trick.", **words)
    return _("Beating {winner} wins this, or forces out a higher card.", **words)


def _which_winner(pair: CardPair) -> Iterator[Argument]:
    """Arguments between two cards that would both go ahead."""
    card, rival, words = pair.card, pair.rival, pair.words
    if card.is_sure and not rival.is_sure:
        yield from _clinching(pair)
        text = _("The other side cannot beat it, but might beat your {rival}.", **words)
        yield Argument(Payoff.NOW, "make sure", text)
    elif card.is_sure:
        if pair.is_richer and card.points > FEW:
            text = _("It wins as surely as your {rival}, and brings home {points}.", **words)
            yield Argument(Payoff.NOW, "bank points", text)
        if rival.outranks(card):
            text = _("It wins as surely as your {rival}, which can wait.", **words)
            yield Argument(Payoff.LATER, "win cheaply", text)
    else:
        yield from between_beatable_cards(pair)
        if pair.saves_a_better_card:
            text = _("It is enough to beat {winner}'s card, and saves your {rival}.", **words)
            yield Argument(Payoff.LATER, "go ahead cheaply", text)
        yield from between_equals(pair)


def _giving(pair: CardPair) -> Iterator[Argument]:
    """Arguments for adding the card's points to a trick that this side may win."""
    situation, words = pair.situation, pair.words
    seat, best = situation.trick.winning
    able = [later for later in situation.after_you if situation.may_beat(later, best)]
    if seat in situation.friends:
        text = _("{winner}, on your side, may hold this trick, so add {points}.", **words)
    elif situation.with_the_picker and seat == situation.likely_partner:
        text = _("{winner} led trump, as a partner would, so add your {points}.", **words)
    elif (
        not situation.with_the_picker
        and seat in situation.unknown
        and seat != situation.likely_partner
    ):
        text = _("{winner} is not the picker, so may be a friend: add your {points}.", **words)
    elif friends := [later for later in able if later in situation.friends]:
        name = situation.scene.name(friends[-1])
        text = _("{name}, on your side, may yet win this, so add {points}.", name=name, **words)
        if situation.view.pack.suit(best) is Suit.TRUMP:
            text = _(
                "With {n} higher trump out, your friend {name} may win your {points}.",
                n=situation.count_higher(best),
                name=name,
                **words,
            )
    elif any(later in situation.unknown for later in able):
        text = _("A friend may be still to play, and may win your {points}.", **words)
        if situation.view.pack.suit(best) is Suit.TRUMP:
            text = _(
                "With {n} higher trump out, a friend after you may win your {points}.",
                n=situation.count_higher(best),
                **words,
            )
    elif seat in situation.unknown and situation.with_the_picker:
        text = _("{winner} is winning, and may be your partner, so risk your {points}.", **words)
    else:
        return
    yield Argument(Payoff.IF_OURS, "give points", text)


def _hedging(pair: CardPair) -> Iterator[Argument]:
    """The argument for a king, between giving nothing and giving an ace or a 10."""
    situation, card = pair.situation, pair.card
    losers = [each for each in situation.playable if not each.goes_ahead]
    is_between = FEW < card.points < RICH <= pair.rival.points
    has_a_blank = any(not each.points for each in losers)
    if is_between and has_a_blank and pair.rival in losers and any(_giving(pair)):
        text = _("Either side may win this, so risk {points}, but no more.", **pair.words)
        yield Argument(Payoff.IF_OURS, "hedge", text)


def _holding_back(pair: CardPair) -> Iterator[Argument]:
    """Arguments for a card that loses, against one that would go ahead."""
    situation, rival, words = pair.situation, pair.rival, pair.words
    seat, best = situation.trick.winning
    able = [
        s for s in situation.after_you if s in situation.friends and situation.may_beat(s, best)
    ]
    if not (rival.is_trump or rival.higher_out <= 1 or rival.points):
        return
    if seat in situation.friends:
        text = _("{winner} is winning for your side, so waste no higher card.", **words)
        yield Argument(Payoff.LATER, "leave it to a friend", text)
    elif (
        seat in situation.unknown
        and (seat == situation.likely_partner) == situation.with_the_picker
    ):
        text = _("{winner} may be on your side, so waste no higher card.", **words)
        if situation.with_the_picker:
            text = _("{winner} led trump, as a partner would, so waste no higher card.", **words)
        yield Argument(Payoff.LATER, "leave it to a friend", text)
    if rival.threats:
        name = situation.scene.name(main_threat(situation, rival.threats))
        text = _(
            "{name} plays after you, and may beat your {rival}, wasting it.", name=name, **words
        )
        yield Argument(Payoff.OVERALL, "it may be beaten", text)
    if able and seat not in situation.friends:
        name = situation.scene.name(able[-1])
        text = _("{name} may yet win this for your side, so save your {rival}.", name=name, **words)
        yield Argument(Payoff.LATER, "wait for a friend", text)
    if situation.trick.points + pair.card.points < RICH and rival.is_trump:
        text = _("With {pot} in this trick, save your {rival} for a richer one.", **words)
        yield Argument(Payoff.LATER, "lean trick", text)


def _withholding(pair: CardPair) -> Iterator[Argument]:
    """Arguments for the card with fewer points, on a trick that the other side may win."""
    situation, words = pair.situation, pair.words
    seat, best = situation.trick.winning
    threats, payoff = situation.threats_to(best), Payoff.NOW
    is_about_strength = pair.saves_a_better_card and pair.card.points + 1 == pair.rival.points
    if not pair.is_cheaper or (is_about_strength and pair.rival.is_trump):
        return
    if seat in situation.foes and pair.card.points:
        text = _("The other side is winning, and your {rival} would give more points.", **words)
    elif seat in situation.foes:
        text = _("{winner} is winning for the other side, so give no points.", **words)
    elif seat == situation.likely_partner and not situation.with_the_picker:
        text = _(
            "{winner} led trump, as the picker's partner would, so give fewer points.", **words
        )
    elif foes := [later for later in threats if later in situation.foes]:
        foe, suit = main_threat(situation, foes), situation.view.pack.suit(best)
        name = situation.scene.name(foe)
        if situation.count_higher(best) and situation.may_hold(foe, suit):
            text = _(
                "{name}, against you, may win with a higher {suit}, so risk fewer points.",
                name=name,
                suit=one_of(suit),
            )
        else:
            text = _("{name} is against you, and may trump this, so risk fewer points.", name=name)
    elif seat in situation.unknown:
        text = _("{winner} is winning, and may be against you, so risk fewer points.", **words)
        payoff = Payoff.UNMEASURED
    else:
        text = _("{winner}'s card may yet be beaten, so risk fewer points.", **words)
    yield Argument(payoff, "give less", text)
