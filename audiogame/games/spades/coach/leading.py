"""Why one lead is better than another, for a seat that wants tricks. Empty if no fact says."""

from audiogame.engine.cards import Suit
from audiogame.games.spades.coach.pair import FEW_HIGHER, LIKELY, Pair, SpadesCard
from audiogame.narration.cards import suit_count, the_card, the_rank
from audiogame.narration.words import _, capital

SCARCE = 3
"""With fewer cards of a suit still out, somebody is sure to have none."""


def to_win(p: Pair) -> str:
    if p.same_suit:
        return _high_in_the_suit(p) if p.is_higher else _low_in_the_suit(p)
    return _by_the_voids(p) or _a_winner(p) or _making_a_winner(p) or _keeping(p) or _quietly(p)


def as_the_top_card(p: Pair) -> str:
    """For the highest card of its suit, against a rival that could lose."""
    if p.it.is_sure:
        return _("Nothing still out can beat it, while {rival} could lose.", **p.words)
    if p.it.may_go_round:
        return _("No higher {suit} is still out, so win before someone can trump.", **p.words)
    return _("No higher {suit} is still out, so only a spade can beat it.", **p.words)


def _high_in_the_suit(p: Pair) -> str:
    if p.it.is_top:
        return as_the_top_card(p)
    if fact := _forcing_out(p):
        return fact
    if len(p.it.above) > FEW_HIGHER or p.it.height < LIKELY or p.it.trumper is not None:
        return ""
    return _("It may force out a high {suit}, while {rival} could lose cheaply.", **p.words)


def _low_in_the_suit(p: Pair) -> str:
    if not p.it.is_cheapest:
        return ""
    if (seat := p.it.trumper) is not None:
        return _("{name} has no {suits} and may trump, so play low.", **p.naming(seat))
    if p.it.may_be_trumped_by(p.view.partner):
        return _("{partner} has no {suits} and may trump, so lead a low one.", **p.words)
    if p.rival.is_sure and p.rival.is_spade:
        return _("{Rival} cannot be beaten, so it can wait.", **p.words)
    if p.rival.is_top:
        if not p.partner_may_win:
            return ""
        return _("{partner} may win this one, and {rival} may win the next.", **p.words)
    if len(p.rival.above) > FEW_HIGHER:
        if any(each.suit is not p.it.suit for each in p.it.others):
            return ""  # The listener's question is why this suit, so that rival comes next.
        return _("Higher {suits} could beat {rival} too, so spend the lower card.", **p.words)
    top = capital(the_rank(p.rival.above[-1]))
    return _("{top} is still out, so play low and save {rival}.", top=top, **p.words)


def _by_the_voids(p: Pair) -> str:
    it, rival, partner = p.it, p.rival, p.view.partner
    if it.trumper is not None:
        if it.may_be_trumped_by(partner) and not rival.may_be_trumped_by(partner):
            words = p.naming(it.trumper)
            return _(
                "{name} may trump it, but {partner} has no {suits} and may trump higher.", **words
            )
        return ""
    if (seat := rival.trumper) is not None:
        return _("Avoid {rival_suits}: {name} has none, and may trump them.", **p.naming(seat))
    if it.above and it.may_be_trumped_by(partner) and not rival.may_be_trumped_by(partner):
        return _("{partner} has no {suits}, and may win this by trumping.", **p.words)
    return ""


def _a_winner(p: Pair) -> str:
    it, rival = p.it, p.rival
    if not it.is_top or it.trumper is not None:
        return ""
    if it.is_sure and not rival.is_sure:
        if it.draws_spades:
            return _("Nothing can beat it, and it draws out spades that could trump you.")
        return as_the_top_card(p)
    if not rival.is_top:
        return as_the_top_card(p)
    return "" if it.is_sure or not it.may_go_round else _the_first_of_two_winners(p)


def _the_first_of_two_winners(p: Pair) -> str:
    it, rival = p.it, p.rival
    if rival.is_sure:
        return _("Take this winner before it can be trumped. {Rival} can wait.", **p.words)
    if len(it.out) < len(rival.out):
        return _("Fewer {suits} than {rival_suits} are out, so take this winner first.", **p.words)
    if len(it.out) > len(rival.out):
        return _("More {suits} than {rival_suits} are out, so trumping is less likely.", **p.words)
    return ""


def _making_a_winner(p: Pair) -> str:
    it, rival = p.it, p.rival
    if it.draws_spades and rival.is_top:
        return _("Draw spades first, so that {rival} is harder to trump.", **p.words)
    has_winners = any(each.is_top and not each.is_spade for each in it.others)
    if it.draws_spades and has_winners and 2 * len(it.held) > len(it.out) and it.held[1:]:
        held = suit_count(Suit.SPADES, len(it.held))
        return _("You hold {held}, so draw spades before they trump your winners.", held=held)
    if p.spades and p.shortens and it.trumper is None:
        if it.held[1:]:
            return _("It leaves you one {suit}, so you may soon trump that suit.", **p.words)
        return _("It is your last {suit}, so you can trump that suit next time.", **p.words)
    return "" if _can_force_out(rival) else _forcing_out(p)


def _can_force_out(card: SpadesCard) -> bool:
    """Only one card beats it, and the hand has its equal."""
    equals = [each for each in card.held if card.memory.above(each) == card.above]
    return len(card.above) == 1 and len(equals) > 1


def _forcing_out(p: Pair) -> str:
    if not _can_force_out(p.it) or p.it.trumper is not None:
        return ""
    top = the_rank(p.it.above[0])
    return _("It may force out {top}, making your next {suit} a winner.", top=top, **p.words)


def _keeping(p: Pair) -> str:
    it, rival = p.it, p.rival
    if rival.is_sure and rival.is_spade and not it.is_sure:
        return _("{Rival} cannot be beaten, so it can wait.", **p.words)
    if rival.is_spade and rival.out:
        return _("Keep your spades: they win more easily by trumping than by being led.")
    if rival.honour and not it.honour and not _can_force_out(rival):
        card = the_card(rival.honour)
        return _(
            "Let others lead {rival_suits}: {card} has a better chance then.", card=card, **p.words
        )
    if it.memory.out[Suit.SPADES] and len(rival.out) < min(SCARCE, len(it.out)):
        return _("Avoid {rival_suits}: so few are out that they may be trumped.", **p.words)
    if rival.held[1:] and not it.is_top and not rival.is_top and _holds_top(rival) > _holds_top(it):
        card = the_card(rival.held[-1])
        return _(
            "A low {rival_suit} would give up a trick that {card} could win.", card=card, **p.words
        )
    return ""


def _holds_top(card: SpadesCard) -> bool:
    return not card.memory.above(card.held[-1])


def _quietly(p: Pair) -> str:
    it, rival = p.it, p.rival
    if it.trumper is not None and rival.trumper is None:
        return _("{name} has no {suits}, and must spend a spade to win it.", **p.naming(it.trumper))
    if it.is_top:
        return ""
    if it.is_spade:
        return (
            _("It draws out spades, so fewer are left to trump your side.")
            if it.draws_spades
            else ""
        )
    if it.honour and it.honour != it.card and it.held[2:] and not rival.honour:
        card = the_card(it.honour)
        return _("It may bring out higher {suits}, so {card} can win later.", card=card, **p.words)
    if it.height < 0.5 <= rival.height:
        return _("A low lead risks little, and keeps {rival} for later.", **p.words)
    if len(it.held) > len(rival.held) and it.held[2:]:
        return _("You have more {suits} than {rival_suits}, so can best spare one.", **p.words)
    return ""
