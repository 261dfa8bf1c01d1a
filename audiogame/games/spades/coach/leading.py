"""Why one lead is better than another, for a seat that wants tricks. Empty if no fact says."""

from audiogame.engine.cards import Suit
from audiogame.games.spades.coach.pair import FEW_HIGHER, LIKELY, LOW, SCARCE, CardPair, SpadesCard
from audiogame.narration.cards import suit_count, the_card, the_rank
from audiogame.narration.words import _, capital


def to_win(p: CardPair) -> str:
    """Why the lead is likelier than its rival to bring tricks.

    What speaks for the card itself comes before what speaks against the rival, since a fault of
    the rival's is a reason for every other lead too.
    """
    if p.same_suit:
        return _high_in_the_suit(p) if p.is_higher else _low_in_the_suit(p)
    if fact := _a_winner(p) or _forcing_out(p):
        return fact
    if not p.it.is_cheapest:
        return ""  # The listener's question is why so high a card of the suit.
    fact = _for_partner_to_trump(p) or _making_a_winner(p) or _giving_little_away(p)
    return fact or avoiding_a_trump(p) or _keeping(p)


def toward_a_void(p: CardPair) -> str:
    """Why a low card of a short side suit goes first, for a hand with a spade to trump with."""
    if not (p.spades and p.nears_a_void and p.it.is_lowest):
        return ""
    if p.it.held[1:]:
        return _("Play low from your two {suits}: once both are gone, you can trump.", **p.words)
    return _("It is your last {suit}, so you can trump that suit next time.", **p.words)


def as_the_top_card(p: CardPair) -> str:
    """Why the highest card left in its suit is better than a rival that could lose."""
    if p.it.is_unbeatable:
        return _("Nothing still out can beat it, while {rival} could lose.", **p.words)
    if p.it.all_may_follow:
        return _("No higher {suit} is still out, so win before someone can trump.", **p.words)
    return _("No higher {suit} is still out, so only a spade can beat it.", **p.words)


def _high_in_the_suit(p: CardPair) -> str:
    if p.it.is_top:
        return as_the_top_card(p)
    if fact := _forcing_out(p):
        return fact
    if (
        len(p.it.above) > FEW_HIGHER
        or not p.it.not_partners(p.it.above)
        or p.it.share_beaten < LIKELY
        or p.it.opponent_to_trump is not None
    ):
        return ""
    return _("It may win or force out a top {suit}, while {rival} could lose cheaply.", **p.words)


def _low_in_the_suit(p: CardPair) -> str:
    if not p.it.is_cheapest:
        return ""
    if (seat := p.it.opponent_to_trump) is not None:
        return _("{name} has no {suits} and may trump, so play low.", **p.words_with_name(seat))
    if p.it.may_be_trumped_by(p.view.partner):
        return _("{partner} has no {suits} and may trump, so lead a low one.", **p.words)
    if p.rival.is_unbeatable and p.rival.is_spade:
        return _("{Rival} is sure to win later, so give a lower card its chance.", **p.words)
    if p.rival.is_top:
        if not (p.partner_may_win and p.rival.can_wait):
            return ""
        return _("{partner} may win this one, and {rival} may win the next.", **p.words)
    if any(each.suit is not p.it.suit for each in p.it.others):
        return ""  # The listener's question is why this suit, so that rival comes next.
    if len(p.rival.above) > FEW_HIGHER:
        return _("Higher {suits} could beat {rival} too, so spend the lower card.", **p.words)
    top = capital(the_rank(p.rival.above[-1]))
    return _("{top} is still out, so play low and save {rival}.", top=top, **p.words)


def _for_partner_to_trump(p: CardPair) -> str:
    it, partner = p.it, p.view.partner
    if not it.may_be_trumped_by(partner) or p.rival.may_be_trumped_by(partner):
        return ""
    if it.opponent_to_trump is not None:
        words = p.words_with_name(it.opponent_to_trump)
        return _("{name} may trump it, but {partner} has no {suits} and may trump higher.", **words)
    return (
        _("{partner} has no {suits}, and may win this by trumping.", **p.words) if it.above else ""
    )


def avoiding_a_trump(p: CardPair) -> str:
    """Why not to lead the rival's suit, if an opponent is known to be able to trump only that."""
    if (
        p.it.opponent_to_trump is not None
        or (seat := p.rival.opponent_to_trump) is None
        or p.it.is_spade
    ):
        return ""
    return _(
        "{name} has no {rival_suits} and may trump them, so try {suits}.", **p.words_with_name(seat)
    )


def _a_winner(p: CardPair) -> str:
    it, rival = p.it, p.rival
    if not it.is_top or it.opponent_to_trump is not None:
        return ""
    if it.is_unbeatable and not rival.is_unbeatable:
        if it.draws_spades:
            return _("Nothing can beat it, and it draws out spades that could trump you.")
        return as_the_top_card(p)
    if not rival.is_top:
        return as_the_top_card(p)
    return "" if it.is_unbeatable or not it.all_may_follow else _the_first_of_two_winners(p)


def _the_first_of_two_winners(p: CardPair) -> str:
    it, rival = p.it, p.rival
    if rival.is_unbeatable:
        return _("Take this winner before it can be trumped. {Rival} can wait.", **p.words)
    if len(it.out) < len(rival.out):
        return _(
            "Fewer {suits} than {rival_suits} are out, so take this before it is trumped.",
            **p.words,
        )
    if len(it.out) > len(rival.out):
        return _("More {suits} than {rival_suits} are out, so trumping is less likely.", **p.words)
    return ""


def _making_a_winner(p: CardPair) -> str:
    it, rival = p.it, p.rival
    if it.draws_spades and it.held[1:] and rival.is_top and rival.out:
        return _("Draw spades cheaply first, so {rival} is harder to trump.", **p.words)
    has_winners = any(each.is_top and not each.is_spade for each in it.others)
    if it.draws_spades and has_winners and 2 * len(it.held) > len(it.out) and it.held[1:]:
        held = suit_count(Suit.SPADES, len(it.held))
        return _("You hold {held}, so draw spades before they trump your winners.", held=held)
    if it.opponent_to_trump is not None:
        return ""
    if fact := toward_a_void(p):
        return fact
    if it.honour and not it.is_highest and it.held[2:] and not (rival.honour or it.is_spade):
        card = the_card(it.honour)
        return _(
            "A low {suit} may force out higher ones, so {card} can win later.", card=card, **p.words
        )
    return ""


def can_force_out(card: SpadesCard) -> bool:
    """Whether one card still out beats it, and the hand has its equal to win with afterwards."""
    equals = [each for each in card.held if card.memory.above(each) == card.above]
    return len(card.above) == 1 and len(equals) > 1


def _forcing_out(p: CardPair) -> str:
    if not can_force_out(p.it) or can_force_out(p.rival) or p.it.opponent_to_trump is not None:
        return ""
    top = the_rank(p.it.above[0])
    return _("It may force out {top}, making your next {suit} a winner.", top=top, **p.words)


def _keeping(p: CardPair) -> str:
    """Why the rival is better kept than led."""
    it, rival = p.it, p.rival
    if rival.is_unbeatable and rival.is_spade and not it.is_unbeatable:
        return _("{Rival} is sure to win later, so give a lower card its chance.", **p.words)
    if rival.is_spade and rival.out and (it.share_beaten < LOW or not it.is_highest):
        return _("Lead another suit: spades win more easily by trumping than by being led.")
    if rival.honour and not it.honour and not can_force_out(rival):
        card = the_card(rival.honour)
        return _(
            "Let others lead {rival_suits}, so {card} can play after them.", card=card, **p.words
        )
    if rival.is_likely_trumped and it.out and not (rival.out or it.is_spade):
        return _(
            "Nobody else has {rival_suits}, so anyone with a spade could trump them.", **p.words
        )
    is_scarcer = len(rival.out) < SCARCE <= len(it.out) and not it.is_spade
    if rival.is_likely_trumped and is_scarcer and not rival.may_be_trumped_by(p.view.partner):
        return _("Avoid {rival_suits}: so few are out that they may be trumped.", **p.words)
    if it.is_lowest and it.share_beaten < LOW <= rival.share_beaten and not rival.is_top:
        return _("A low lead risks little, and keeps {rival} for later.", **p.words)
    return ""


def _giving_little_away(p: CardPair) -> str:
    """Why a lead that will probably lose is still of some use, or costs the least."""
    it, rival = p.it, p.rival
    if it.opponent_to_trump is not None and rival.opponent_to_trump is None:
        return _(
            "{name} has no {suits}, and must spend a spade to win it.",
            **p.words_with_name(it.opponent_to_trump),
        )
    if it.is_top:
        return ""
    if it.draws_spades:
        return _("A spade lead draws out theirs, so fewer are left to trump your side.")
    side_cards = [each for each in it.others if not each.is_spade]
    if it.is_of_longest_suit and it.is_lowest and not any(each.is_top for each in side_cards):
        return _("Outside spades you have no winner, so lead low from the suit with most to spare.")
    has_a_winner = any(each.is_top and not each.is_likely_trumped for each in side_cards)
    if it.is_weakest and not (has_a_winner or it.is_likely_trumped):
        return _("It is your weakest card outside spades, so losing it costs least.")
    return ""
