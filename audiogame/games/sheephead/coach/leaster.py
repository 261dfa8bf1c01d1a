"""Why one card is better than another in a leaster, where points are bad."""

from collections.abc import Iterator

from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.arguments import FEW, RICH, Argument, CardPair, Payoff
from audiogame.narration.cards import card_name
from audiogame.narration.words import _

CHEAP = 15
"""A first trick with no more points than this may well win a leaster."""
OUT_OF_IT = 30
"""A seat with more points than this seldom wins a leaster."""
HIGH_TRUMP = 6
"""A trump with no more than this many higher ones out may well win a trick."""


def in_a_leaster(pair: CardPair) -> Iterator[Argument]:
    """Every argument for playing the card rather than its rival, the most instructive first."""
    view = pair.situation.view
    needs_one = not view.board.tricks[view.seat]
    if needs_one:
        yield from _for_the_first_trick(pair)
    yield from _following(pair) if view.board.trick.plays else _leading(pair)
    is_a_danger = _is_harder_to_beat(pair) and _may_win_later(pair)
    if is_a_danger and (text := _why_shed_a_spare(pair) if needs_one else _why_shed(pair)):
        yield Argument(Payoff.OVERALL, "shed a winner", text)
    if pair.empties_a_suit and len(view.hand) > 2:
        text = _("It is your last {suit}, so you can discard when {suits} are led.", **pair.words)
        yield Argument(Payoff.LATER, "make a void", text)


def _may_win_later(pair: CardPair) -> bool:
    card = pair.card
    if card.is_trump:
        return card.higher_out <= FEW or bool(card.threats) or not card.goes_ahead
    return card.higher_out <= 1


def _why_shed_a_spare(pair: CardPair) -> str:
    """For a seat with no trick yet: why to use up the stronger card. Empty if it is needed."""
    situation, card, rival = pair.situation, pair.card, pair.rival
    if situation.trick.plays and card.goes_ahead and rival.is_sure:
        return _("Win your one trick with the stronger card, so it cannot win another.")
    kept = [each for each in situation.trump if each != card.card]
    is_spare = card.is_trump and kept and situation.count_higher(kept[-1]) <= card.higher_out
    if is_spare and not card.goes_ahead:
        best = card_name(kept[-1])
        return _("Your {best} may win your one trick, so shed this spare trump.", best=best)
    return ""


def _why_shed(pair: CardPair) -> str:
    """For a seat that has its trick: why to use up the stronger card before it wins another."""
    if not pair.card.goes_ahead:
        return _("It loses here, but could win a rich trick later, so play it now.")
    if pair.situation.trick.plays and not all(o.goes_ahead for o in pair.situation.playable):
        return _why_risk_another(pair)  # The lesson's rule is said first, and leaves no room.
    return " ".join((_("You have your trick."), _why_risk_another(pair)))


def _why_risk_another(pair: CardPair) -> str:
    trick, card, words = pair.situation.trick, pair.card, pair.words
    if trick.plays and pair.rival.goes_ahead:
        return _("Your {rival} also beats {winner}'s card, so use up the stronger.", **words)
    if trick.plays and trick.points < RICH:
        return _("This trick has {pot} so far, and a later win may cost more.", **words)
    if not (card.is_trump and card.threats):
        return _("It may have to win a trick anyway, and later ones may be richer.")
    if trick.plays or _is_a_likely_winner(pair):
        return _("Shed this while a higher trump may take it; later it could win more.")
    return _("With {n} higher trump out, somebody will likely have to take it.", n=card.higher_out)


def _is_harder_to_beat(pair: CardPair) -> bool:
    card, rival = pair.card, pair.rival
    return card.is_trump if card.is_trump != rival.is_trump else card.higher_out < rival.higher_out


def _is_a_likely_winner(pair: CardPair) -> bool:
    card = pair.card
    return card.higher_out <= HIGH_TRUMP if card.is_trump else not card.higher_out


def _is_a_surer_win(pair: CardPair) -> bool:
    return bool(pair.rival.threats) and _is_harder_to_beat(pair)


def _for_the_first_trick(pair: CardPair) -> Iterator[Argument]:
    """Arguments about winning the one trick that a seat needs, now or later."""
    situation, card, rival, words = pair.situation, pair.card, pair.rival, pair.words
    is_cheap = situation.trick.points + card.points <= (
        CHEAP if situation.trick.plays else RICH - 1
    )
    if card.goes_ahead and not rival.goes_ahead:
        if is_cheap:
            text = _("It goes ahead in a cheap trick, bringing it to {total}.", **words)
        else:
            text = _("Without a trick you cannot win, and this may be your best chance.")
        yield Argument(Payoff.OVERALL, "take one", text)
    elif situation.trick.plays and card.goes_ahead and is_cheap and _is_a_surer_win(pair):
        text = _("This trick is still cheap, and your {rival} is easier to beat.", **words)
        yield Argument(Payoff.OVERALL, "take one", text)
    elif card.goes_ahead and _is_a_likely_winner(pair) and _is_a_surer_win(pair):
        text = _("It is likelier than your {rival} to win the trick you need.", **words)
        yield Argument(Payoff.UNMEASURED, "take one", text)
    is_the_best = rival.card in situation.trump[-1:] or not rival.higher_out
    has_another = any(
        not situation.count_higher(each) for each in situation.trump if each != rival.card
    )
    leads_trump = card.is_trump and not (situation.trick.plays or rival.is_trump)
    if pair.saves_a_better_card and is_the_best and not has_another:
        text = _("It keeps your stronger {rival}, to win your one trick later.", **words)
        if card.goes_ahead:
            text = _("It may win your trick now, and keeps your {rival} in reserve.", **words)
        yield Argument(Payoff.OVERALL, "keep a winner", text)
    elif leads_trump and not has_another and card.card != situation.trump[-1]:
        best = card_name(situation.trump[-1])
        text = _("It draws out higher trump, so your {best} may win later.", best=best)
        yield Argument(Payoff.OVERALL, "promote", text)


def _following(pair: CardPair) -> Iterator[Argument]:
    situation, card, rival, words = pair.situation, pair.card, pair.rival, pair.words
    needs_one = not situation.view.board.tricks[situation.view.seat]
    if rival.goes_ahead and not card.goes_ahead:
        if not needs_one:
            text = _("It stays under {winner}'s card, while your {rival} could win.", **words)
        elif situation.trick.points + rival.points >= RICH:
            n = situation.trick.points + rival.points
            text = _("Your {rival} could win {n} points here, so wait for fewer.", n=n, **words)
        elif situation.after_you:
            text = _("This trick could still be loaded with points, so stay under.")
        else:
            return
        yield Argument(Payoff.NOW, "duck", text)
    if not card.goes_ahead and pair.is_richer:
        payoff = Payoff.OVERALL if card.points > FEW else Payoff.UNMEASURED
        text = _("Your card cannot win, so somebody else gets its {points}.", **words)
        yield Argument(payoff, "unload", text)
    if card.goes_ahead and rival.goes_ahead:
        is_as_strong = card.suit is rival.suit and card.higher_out == rival.higher_out
        if card.points + 1 < rival.points or (pair.is_cheaper and is_as_strong):
            text = _("Your {rival} would also beat {winner}'s card, and add more points.", **words)
            yield Argument(Payoff.NOW, "add less", text)
        if card.threats and pair.saves_a_better_card:
            text = _("Somebody after you is likelier to beat it than your {rival}.", **words)
            yield Argument(Payoff.NOW, "get overtaken", text)
    if not (card.goes_ahead or rival.goes_ahead):
        yield from _between_losers(pair)


def _between_losers(pair: CardPair) -> Iterator[Argument]:
    situation, card, rival, words = pair.situation, pair.card, pair.rival, pair.words
    holder = situation.trick.winning.seat
    is_out_of_it = situation.view.board.points[holder] + situation.trick.points > OUT_OF_IT
    if is_out_of_it and card.points < RICH <= rival.points:
        text = _(
            "{winner} is taking plenty of points, so save your {rival} for somebody else.", **words
        )
        yield Argument(Payoff.UNMEASURED, "keep points", text)
    if card.suit is rival.suit and _is_harder_to_beat(pair) and not card.is_trump:
        text = _("Both lose here, and your {rival} can stay under more cards later.", **words)
        yield Argument(Payoff.UNMEASURED, "keep a loser", text)


def _leading(pair: CardPair) -> Iterator[Argument]:
    card, rival = pair.card, pair.rival
    is_scarce = not card.is_trump and len(pair.situation.out[card.suit]) < len(card.threats)
    trump_out = len(pair.situation.out[Suit.TRUMP])
    ours, theirs = (o.higher_out if o.is_trump else o.higher_out + trump_out for o in (card, rival))
    if ours > theirs and card.points < RICH:
        text = _("More cards beat it than your {rival}, so it loses more often.", **pair.words)
        yield Argument(Payoff.NOW, "lead a loser", text)
    if pair.situation.out[card.suit] and not (rival.is_trump or pair.situation.out[rival.suit]):
        text = _("Nobody must follow your {rival}, so they could all discard points.", **pair.words)
        yield Argument(Payoff.UNMEASURED, "nobody follows", text)
    if card.points + FEW < rival.points:
        text = _("If it wins, it brings you fewer points than your {rival} would.", **pair.words)
        yield Argument(Payoff.NOW, "add less", text)
    elif pair.is_richer and card.higher_out and card.threats and card.points >= RICH:
        text = _("A higher {suit} is still out, and may take its {points} away.", **pair.words)
        yield Argument(Payoff.LATER, "unload", text)
    elif pair.is_richer and card.points >= RICH and card.threats and is_scarce:
        text = _("With few {suits} out, somebody may trump it and take its {points}.", **pair.words)
        yield Argument(Payoff.OVERALL, "unload", text)
