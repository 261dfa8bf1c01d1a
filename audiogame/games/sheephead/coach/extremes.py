"""What singles a card out from all the others that could be played: the lowest, or the best."""

from collections.abc import Iterator

from audiogame.games.sheephead.coach.duel import LEAN, Argument, Duel, Pays
from audiogame.narration.cards import card_name
from audiogame.narration.words import _


def among_winners(duel: Duel) -> Iterator[Argument]:
    """For one of several cards that would go ahead of somebody who is not a known friend."""
    reading, card, rival, words = duel.reading, duel.card, duel.rival, duel.words
    others = [o for o in reading.options if o.takes and o != card]
    if not (card.takes and others):
        return
    if not card.is_sure:
        if all(o.outranks(card) for o in others) and (not rival.takes or rival.above < card.above):
            text = _(
                "It is your lowest card that beats {winner}'s, so stronger ones can wait.", **words
            )
            yield Argument(Pays.OVERALL, "lowest ahead", text)
        elif not rival.takes:
            yield from by_height(duel)
        return
    sure = [o for o in others if o.is_sure]
    if not sure:
        text = _("It is your only card that makes sure of this trick.")
        yield Argument(Pays.NOW, "only sure", text)
    elif card.points >= LEAN and all(o.points < card.points for o in sure):
        text = _("Of your sure winners here, it brings home the most points.")
        yield Argument(Pays.OVERALL, "richest sure", text)
    elif all(o.outranks(card) for o in sure):
        text = _("It is your lowest card that makes sure of this trick.")
        yield Argument(Pays.OVERALL, "lowest sure", text)


def by_height(duel: Duel) -> Iterator[Argument]:
    """For a trump that may be beaten, but is harder to beat than a lower one that goes ahead."""
    card, rival = duel.card, duel.rival
    trump = [o for o in duel.reading.options if o.is_trump and o.takes]
    lower = [o for o in trump if o.above > card.above]
    if not (card.is_trump and card.threats and lower):
        return
    if rival in trump and rival not in lower:
        return
    best = max(trump, key=lambda o: o.strength)
    name = card_name(best.card)
    if best.above == card.above:
        weaker = rival if rival in lower else max(lower, key=lambda o: o.strength)
        text = _(
            "Of the trump out, {n} can beat it, but {high} can beat your {card}.",
            n=card.above,
            high=weaker.above,
            card=card_name(weaker.card),
        )
        if duel.reading.trick.points >= LEAN:
            text = _("The trick holds {pot}, and this is your hardest trump to beat.", **duel.words)
        if best != card:
            text = _(
                "Nothing out ranks between it and your {best}, your best trump.",
                best=card_name(best.card),
            )
        yield Argument(Pays.OVERALL, "highest", text)
    else:
        text = _("It is harder to beat than your lowest trump, yet saves your {best}.", best=name)
        yield Argument(Pays.OVERALL, "middle", text)


def among_losers(duel: Duel) -> Iterator[Argument]:
    """For the card that is least missed, where no card can win and the trick may be lost."""
    reading, card = duel.reading, duel.card
    others = [o for o in reading.options if o != card]
    is_least = all(o.outranks(card) and o.points >= card.points for o in others)
    if is_least and len(others) > 1 and not any(o.takes for o in reading.options):
        text = _("You cannot win this trick, so play your weakest card, and keep the rest.")
        yield Argument(Pays.OVERALL, "weakest", text)
