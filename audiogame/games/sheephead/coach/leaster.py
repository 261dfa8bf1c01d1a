"""Why one card is better than another in a leaster, where points are bad."""

from collections.abc import Iterator

from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.duel import FEW, LEAN, Argument, Duel, Pays
from audiogame.narration.words import _

CHEAP = 15
"""A first trick with no more points than this may well win a leaster."""


def in_a_leaster(duel: Duel) -> Iterator[Argument]:
    view = duel.reading.view
    needs_one = not view.board.tricks[view.seat]
    if needs_one:
        yield from _for_the_first_trick(duel)
    yield from _following(duel, needs_one) if view.board.trick.plays else _leading(duel)
    if not needs_one and _is_harder_to_beat(duel) and _may_win_later(duel):
        yield Argument(Pays.LATER, "shed a winner", _why_shed(duel))
    if duel.empties_a_suit and len(view.hand) > 2:
        text = _("It is your last {suit}, so you can discard when {suits} are led.", **duel.words)
        yield Argument(Pays.LATER, "make a void", text)


def _may_win_later(duel: Duel) -> bool:
    card = duel.card
    if card.is_trump and not (duel.reading.trick.plays or duel.rival.is_trump):
        return card.above <= FEW or bool(card.threats)
    return card.above <= 3 or not card.takes if card.is_trump else card.above <= 1


def _why_shed(duel: Duel) -> str:
    if not duel.card.takes:
        return _("It loses here, but could win a rich trick later, so play it now.")
    if duel.rival.takes and duel.reading.trick.plays:
        return _(
            "Your {rival} would also beat {winner}'s card, so use up the stronger one.",
            **duel.words,
        )
    if duel.reading.trick.plays and duel.reading.trick.points < LEAN:
        return _("This trick has {pot} so far, and a later win may cost more.", **duel.words)
    if duel.card.is_trump and duel.card.threats:
        return _("Spend this trump while a higher one is still out to take it.")
    return _("It may have to win a trick anyway, and later ones may be richer.")


def _is_harder_to_beat(duel: Duel) -> bool:
    card, rival = duel.card, duel.rival
    return card.is_trump if card.is_trump != rival.is_trump else card.above < rival.above


def _is_a_surer_win(duel: Duel) -> bool:
    return bool(duel.rival.threats) and _is_harder_to_beat(duel)


def _for_the_first_trick(duel: Duel) -> Iterator[Argument]:
    reading, card, rival, words = duel.reading, duel.card, duel.rival, duel.words
    is_cheap = reading.trick.points + card.points <= (CHEAP if reading.trick.plays else LEAN - 1)
    if card.takes and not rival.takes:
        if is_cheap:
            text = _("It goes ahead in a cheap trick, with {total} so far.", **words)
        else:
            text = _("Without a trick you cannot win, and this may be your best chance.")
        yield Argument(Pays.OVERALL, "take one", text)
    elif reading.trick.plays and card.takes and is_cheap and _is_a_surer_win(duel):
        text = _("This trick is still cheap, and your {rival} is easier to beat.", **words)
        yield Argument(Pays.OVERALL, "take one", text)
    elif card.takes and (card.is_trump or not card.above) and _is_a_surer_win(duel):
        text = _("It is likelier than your {rival} to win the trick you need.", **words)
        yield Argument(Pays.SOMEHOW, "take one", text)
    is_the_best = rival.card in reading.trump[-1:] or not rival.above
    has_another = any(not reading.above(each) for each in reading.trump if each != rival.card)
    if duel.saves_a_better_card and is_the_best and not has_another:
        text = _("It keeps your stronger {rival}, to win your one trick later.", **words)
        yield Argument(Pays.OVERALL, "keep a winner", text)


def _following(duel: Duel, needs_one: bool) -> Iterator[Argument]:
    reading, card, rival, words = duel.reading, duel.card, duel.rival, duel.words
    if rival.takes and not card.takes:
        if not needs_one:
            text = _("It stays under {winner}'s card, while your {rival} could win.", **words)
        elif reading.trick.points + rival.points >= LEAN:
            n = reading.trick.points + rival.points
            text = _("Your {rival} could win {n} points here, so wait for fewer.", n=n, **words)
        elif reading.after_you:
            text = _("Those after you could load this trick with points, so stay under.")
        else:
            return
        yield Argument(Pays.NOW, "duck", text)
    if not card.takes and duel.is_richer:
        pays = Pays.OVERALL if card.points > FEW else Pays.SOMEHOW
        text = _("It cannot win this trick, so its {points} go to somebody else.", **words)
        yield Argument(pays, "unload", text)
    if card.takes and rival.takes:
        if card.points + 1 < rival.points:
            text = _("Your {rival} would also beat {winner}'s card, and add more points.", **words)
            yield Argument(Pays.NOW, "add less", text)
        if card.threats and duel.saves_a_better_card:
            text = _("Somebody after you is likelier to beat it than your {rival}.", **words)
            yield Argument(Pays.NOW, "get overtaken", text)
    if not (card.takes or rival.takes or needs_one) and _is_harder_to_beat(duel):
        text = _("It loses here, and keeps your weaker {rival} for ducking.", **words)
        yield Argument(Pays.LATER, "keep a loser", text)


def _leading(duel: Duel) -> Iterator[Argument]:
    card, rival = duel.card, duel.rival
    trump_out = len(duel.reading.out[Suit.TRUMP])
    ours, theirs = (o.above if o.is_trump else o.above + trump_out for o in (card, rival))
    if ours > theirs and card.points < LEAN:
        text = _("More cards beat it than your {rival}, so it loses more often.", **duel.words)
        yield Argument(Pays.NOW, "lead a loser", text)
    if card.points + FEW < rival.points:
        text = _("If it wins, it brings you fewer points than your {rival} would.", **duel.words)
        yield Argument(Pays.NOW, "add less", text)
    elif duel.is_richer and card.above and card.threats and card.points >= LEAN:
        text = _("A higher {suit} is still out, and may take its {points} away.", **duel.words)
        yield Argument(Pays.LATER, "unload", text)
