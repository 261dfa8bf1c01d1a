"""Why one card is better than another for a trick that somebody else has led."""

from collections.abc import Iterator

from audiogame.engine.cards import Card, Suit
from audiogame.games.sheephead.coach.duel import (
    FEW,
    LEAN,
    Argument,
    Duel,
    Pays,
    for_later,
    likeliest,
    what_it_risks,
)
from audiogame.games.sheephead.coach.extremes import among_losers, among_winners, by_height
from audiogame.games.sheephead.coach.reading import Reading
from audiogame.narration.cards import one_of
from audiogame.narration.words import _


def to_follow(duel: Duel) -> Iterator[Argument]:
    reading, card, rival = duel.reading, duel.card, duel.rival
    if reading.is_called_trick:
        yield from _on_the_called_suit(duel)
    elif reading.is_safe:
        yield from _on_a_safe_trick(duel)
    elif card.takes and rival.takes:
        yield from _which_winner(duel)
    elif card.takes:
        yield from _taking(duel)
    else:
        yield from _giving(duel) if duel.is_richer else ()
        yield from _holding_back(duel) if rival.takes else _starving(duel)
    if not (reading.is_called_trick or reading.is_safe):
        if reading.trick.winning.seat not in reading.friends:
            yield from among_winners(duel)
        yield from among_losers(duel)
    if not (card.takes or rival.takes) and duel.saves_a_better_card and _may_win_later(duel):
        text = _("Your stronger {rival} cannot win here, but may win later.", **duel.words)
        yield Argument(Pays.LATER, "keep the stronger", text)
    yield from for_later(duel)
    if not (card.takes or rival.takes or reading.is_called_trick):
        yield from _with_points_to_spare(duel)


def _may_win_later(duel: Duel) -> bool:
    return duel.rival.is_trump or duel.rival.above <= 1


def _with_points_to_spare(duel: Duel) -> Iterator[Argument]:
    view = duel.reading.view
    rich = sum(view.pack.points([card]) >= LEAN for card in view.hand)
    if duel.card.points >= LEAN > duel.rival.points and rich > max(1, len(view.hand) / 2 - 1):
        text = _("You hold {n} aces and tens, too many to keep them all safe.", n=rich)
        yield Argument(Pays.SOMEHOW, "points to spare", text)


def _on_the_called_suit(duel: Duel) -> Iterator[Argument]:
    """The picker and the partner must both follow, so the called card wins unless it is trumped."""
    reading, card, words = duel.reading, duel.card, duel.words
    if reading.view.pack.suit(reading.trick.winning.card) is Suit.TRUMP:
        if duel.is_richer and not reading.with_the_picker:
            text = _("A friend has trumped the called suit, so add your {points}.", **words)
            yield Argument(Pays.NOW, "schmear", text)
        elif duel.is_cheaper and reading.with_the_picker:
            text = _("An opponent has trumped the called suit, so give it fewer points.")
            yield Argument(Pays.NOW, "give less", text)
    elif not card.is_trump:
        yield from under_the_called_card(duel)
    elif not duel.rival.is_trump:
        text = _("The picker and the partner must follow suit, so any trump beats them.")
        yield Argument(Pays.NOW, "take it", text)
    elif duel.is_richer and card.points > FEW:
        text = _("Any trump beats the called card, so bring home this one's {points}.", **words)
        yield Argument(Pays.NOW, "bank points", text)
    elif duel.saves_a_better_card:
        text = _("Any trump beats the called card, so save your {rival}.", **words)
        yield Argument(Pays.LATER, "win cheaply", text)


def under_the_called_card(duel: Duel) -> Iterator[Argument]:
    """For a fail card, on the first trick of the called suit, while nobody has trumped it."""
    reading, words = duel.reading, duel.words
    may_trump = any(
        s not in reading.foes and reading.may_hold(s, Suit.TRUMP) for s in reading.after_you
    )
    may_be_trumped = any(
        s not in reading.friends and reading.may_hold(s, Suit.TRUMP) for s in reading.after_you
    )
    if duel.rival.is_trump:
        return
    if reading.with_the_picker and duel.is_richer:
        text = _("Your partner wins this unless it is trumped, so add {points}.", **words)
        yield Argument(Pays.IF_OURS, "give points", text)
    elif reading.with_the_picker and duel.is_cheaper and may_be_trumped:
        text = _("An opponent may yet trump the called suit, so risk fewer points.")
        yield Argument(Pays.NOW, "give less", text)
    elif duel.is_cheaper and not reading.with_the_picker:
        text = _("Unless a friend trumps, the called card wins, so give fewer points.")
        yield Argument(Pays.NOW, "give less", text)
    elif duel.is_richer and may_trump:
        text = _("A friend may yet trump the called suit, and take your {points}.", **words)
        yield Argument(Pays.IF_OURS, "give points", text)


def _on_a_safe_trick(duel: Duel) -> Iterator[Argument]:
    spends_a_winner = duel.card.takes and duel.card.points <= FEW and not duel.rival.takes
    if duel.is_richer and not spends_a_winner:
        text = _("{winner} has this safe for your side, so add your {points}.", **duel.words)
        yield Argument(Pays.NOW, "schmear", text)
    if duel.rival.takes and not duel.card.takes:
        text = _("{winner} has this safe for your side, so save your {rival}.", **duel.words)
        yield Argument(Pays.LATER, "leave it to a friend", text)
    elif duel.card.takes and duel.saves_a_better_card:
        text = _("Your side has this trick either way, so save your {rival}.", **duel.words)
        yield Argument(Pays.LATER, "win cheaply", text)
    elif duel.card.takes and not duel.rival.takes:
        text = _("Your side has this trick either way, and overtaking lets you lead next.")
        if not duel.reading.after_you:
            yield Argument(Pays.SOMEHOW, "take the lead", text)


def _clinching(duel: Duel) -> Iterator[Argument]:
    """For a card that is sure of the trick, where its rival is not."""
    reading = duel.reading
    total = reading.banked + reading.trick.points + duel.card.points
    if reading.banked < reading.goals.win <= total:
        text = _("It makes sure of this trick, whose points win your side the hand.")
        yield Argument(Pays.NOW, "clinch", text)


def _taking(duel: Duel) -> Iterator[Argument]:
    """The card goes ahead, and its rival would not."""
    reading, card = duel.reading, duel.card
    seat, best = reading.trick.winning
    if card.is_sure:
        yield from _clinching(duel)
    if seat not in reading.friends:
        yield from _why_take(duel)
    elif _is_harder_to_beat(reading, card.card, best):
        name = reading.scene.name(likeliest(reading, reading.threats_to(best)))
        text = _(
            "{name} may beat {winner}'s card, and yours is harder to beat.", name=name, **duel.words
        )
        yield Argument(Pays.OVERALL, "take it", text)
    elif duel.is_richer:
        yield from _giving(duel)
    is_lone_trump = card.is_trump and card.held == 1 and card.above
    if is_lone_trump and not (reading.with_the_picker or duel.rival.is_trump):
        text = _("Use your only trump now, before a trump lead can draw it out.")
        yield Argument(Pays.OVERALL, "use it or lose it", text)


def _is_harder_to_beat(reading: Reading, card: Card, other: Card) -> bool:
    pack, outstanding = reading.view.pack, reading.view.outstanding
    return any(pack.beats(each, other) and not pack.beats(each, card) for each in outstanding)


def _why_take(duel: Duel) -> Iterator[Argument]:
    """Where several cards would go ahead, `among_winners` says why it is this one."""
    reading, card, words = duel.reading, duel.card, duel.words
    is_the_only = sum(option.takes for option in reading.options) == 1
    if not reading.after_you:
        text = _("You play last, so it takes the trick, with {total}.", **words)
    elif card.is_sure:
        text = _("The other side cannot beat it, so the trick is safe.")
    elif not (card.above or card.is_trump):
        text = _("Nobody else has a higher {suit}, so only a trump can beat it.", **words)
    elif is_the_only and reading.trick.points >= LEAN:
        text = _("Only this card beats {winner}'s, and the trick already holds {pot}.", **words)
    elif is_the_only:
        text = _("Only this card beats {winner}'s: it wins, or forces out a higher one.", **words)
    elif card.points >= LEAN and card.is_trump and reading.trick.led is not Suit.TRUMP:
        text = _("Trumping with it may bring its own {points} safely home.", **words)
    else:
        return
    yield Argument(Pays.OVERALL, "take it", text)


def _which_winner(duel: Duel) -> Iterator[Argument]:
    """Both cards would go ahead."""
    card, rival, words = duel.card, duel.rival, duel.words
    if card.is_sure and not rival.is_sure:
        yield from _clinching(duel)
        text = _("The other side cannot beat it, but might beat your {rival}.", **words)
        yield Argument(Pays.NOW, "make sure", text)
    elif card.is_sure:
        if duel.is_richer and card.points > FEW:
            text = _("It wins as surely as your {rival}, and brings home {points}.", **words)
            yield Argument(Pays.NOW, "bank points", text)
        if rival.outranks(card):
            text = _("It wins as surely as your {rival}, which can wait.", **words)
            yield Argument(Pays.LATER, "win cheaply", text)
    else:
        yield from between_beatable_cards(duel)
        if duel.saves_a_better_card:
            text = _("It is enough to go ahead, and saves your {rival}.", **words)
            yield Argument(Pays.LATER, "go ahead cheaply", text)


def between_beatable_cards(duel: Duel) -> Iterator[Argument]:
    """Both cards would be ahead for now, and this one may be beaten."""
    card, rival = duel.card, duel.rival
    if card.is_trump and rival.is_trump:
        yield from by_height(duel)
    elif card.suit is rival.suit and 0 < card.above < rival.above:
        text = _(
            "Fewer {suits} still out can beat it than can beat your {rival}.",
            **duel.words,
        )
        yield Argument(Pays.NOW, "harder to beat", text)
    elif card.suit is rival.suit and card.above < rival.above and not card.is_trump:
        text = _("Nobody else has a higher {suit}, so only a trump can beat it.", **duel.words)
        yield Argument(Pays.NOW, "harder to beat", text)
    if duel.is_cheaper and rival.threats and rival.points > FEW:
        yield what_it_risks(duel)


def _giving(duel: Duel) -> Iterator[Argument]:
    """The richer card, for a trick that may go the right way."""
    reading, words = duel.reading, duel.words
    seat, best = reading.trick.winning
    able = [later for later in reading.after_you if reading.may_beat(later, best)]
    if seat in reading.friends:
        text = _("{winner}, on your side, may hold this trick, so add {points}.", **words)
    elif reading.with_the_picker and seat == reading.suspect:
        text = _("{winner} led trump, as a partner would, so add your {points}.", **words)
    elif not reading.with_the_picker and seat in reading.unknown and seat != reading.suspect:
        text = _("{winner} is not the picker, so may be a friend: add your {points}.", **words)
    elif friends := [later for later in able if later in reading.friends]:
        name = reading.scene.name(friends[-1])
        text = _("{name}, on your side, may yet win this, so add {points}.", name=name, **words)
        if reading.view.pack.suit(best) is Suit.TRUMP:
            text = _(
                "With {n} higher trump out, your friend {name} may win your {points}.",
                n=reading.above(best),
                name=name,
                **words,
            )
    elif any(later in reading.unknown for later in able):
        text = _("A friend may be still to play, and may win your {points}.", **words)
        if reading.view.pack.suit(best) is Suit.TRUMP:
            text = _(
                "With {n} higher trump out, a friend after you may win your {points}.",
                n=reading.above(best),
                **words,
            )
    elif seat in reading.unknown and reading.with_the_picker:
        text = _("{winner} is winning, and may be your partner, so risk your {points}.", **words)
    else:
        return
    yield Argument(Pays.IF_OURS, "give points", text)


def _holding_back(duel: Duel) -> Iterator[Argument]:
    """The rival would go ahead, and the card does not."""
    reading, rival, words = duel.reading, duel.rival, duel.words
    seat, best = reading.trick.winning
    able = [s for s in reading.after_you if s in reading.friends and reading.may_beat(s, best)]
    if not (_may_win_later(duel) or rival.points):
        return
    if seat in reading.friends:
        text = _("{winner} is winning for your side, so save your {rival}.", **words)
        yield Argument(Pays.LATER, "leave it to a friend", text)
    elif seat in reading.unknown and (seat == reading.suspect) == reading.with_the_picker:
        text = _("{winner} may be on your side, so save your {rival}.", **words)
        yield Argument(Pays.LATER, "leave it to a friend", text)
    if rival.threats:
        name = reading.scene.name(likeliest(reading, rival.threats))
        text = _(
            "{name} plays after you, and may beat your {rival}, wasting it.", name=name, **words
        )
        yield Argument(Pays.OVERALL, "it may be beaten", text)
    if able and seat not in reading.friends:
        name = reading.scene.name(able[-1])
        text = _("{name} may yet win this for your side, so save your {rival}.", name=name, **words)
        yield Argument(Pays.LATER, "wait for a friend", text)
    if reading.trick.points + duel.card.points < LEAN and rival.is_trump:
        text = _("With {pot} in this trick, save your {rival} for a richer one.", **words)
        yield Argument(Pays.LATER, "lean trick", text)


def _starving(duel: Duel) -> Iterator[Argument]:
    """The cheaper of two cards that cannot win."""
    reading, words = duel.reading, duel.words
    seat, best = reading.trick.winning
    threats = reading.threats_to(best)
    if not duel.is_cheaper:
        return
    if seat in reading.foes and duel.card.points:
        text = _("The other side is winning, and your {rival} would give more points.", **words)
    elif seat in reading.foes:
        text = _("{winner} is winning for the other side, so give it no points.", **words)
    elif seat == reading.suspect and not reading.with_the_picker:
        text = _(
            "{winner} led trump, as the picker's partner would, so give fewer points.", **words
        )
    elif foes := [later for later in threats if later in reading.foes]:
        foe, suit = likeliest(reading, foes), reading.view.pack.suit(best)
        name = reading.scene.name(foe)
        if reading.above(best) and reading.may_hold(foe, suit):
            text = _(
                "{name}, against you, may win with a higher {suit}, so risk fewer points.",
                name=name,
                suit=one_of(suit),
            )
        else:
            text = _("{name} is against you, and may trump this, so risk fewer points.", name=name)
    elif seat in reading.unknown:
        text = _("{winner} is winning, and may be against you, so risk fewer points.", **words)
    else:
        text = _("{winner}'s card may yet be beaten, so risk fewer points.", **words)
    yield Argument(Pays.NOW, "give less", text)
