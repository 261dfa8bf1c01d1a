"""Why one card is better than another, around someone else's nil. Empty if no fact says."""

from audiogame.engine.tricks import Seat
from audiogame.games.spades.coach.pair import LOW, CardPair
from audiogame.games.spades.model import partner_of, plays_as
from audiogame.narration.words import _

CLEARLY_LOWER = 0.15
"""Cards of two suits whose shares beaten are closer than this are about as low."""


def to_cover(p: CardPair) -> str:
    """Why the card protects a partner's nil better than its rival does."""
    if not p.trick.plays:
        return _leading_for_partner(p)
    if p.partner_is_to_play:
        return _before_partner(p)
    if not p.partner_is_winning:
        if not _is_weaker(p):
            return ""
        return _("{partner} is safely under, so keep {rival} to cover later.", **p.words)
    if p.it.overtakes and not p.rival.overtakes:
        return _("{partner} is winning, so cover: {rival} would not beat their card.", **p.words)
    if p.it.overtakes and p.is_lower:
        return _("It covers {partner}'s {best} cheaply, and keeps {rival} for later.", **p.words)
    if not p.rival.overtakes and _is_weaker(p):
        return _("{Rival} cannot cover {partner} now, but may later.", **p.words)
    return ""


def _is_weaker(p: CardPair) -> bool:
    """Whether the rival is the better card to keep for covering."""
    if p.same_suit:
        return p.is_lower
    return not p.it.is_spade and (p.rival.is_spade or p.it.share_beaten < p.rival.share_beaten)


def _leading_for_partner(p: CardPair) -> str:
    it, rival, partner = p.it, p.rival, p.view.partner
    if not it.is_spade and it.lacks(partner) and not rival.lacks(partner):
        return _("{partner} has no {suits}, so can throw away a risky card.", **p.words)
    if it.lacks(partner):
        return _needing_no_cover(p)
    if rival.lacks(partner):
        return ""
    if it.is_top and not rival.is_top:
        return _("No higher {suit} is out, so {partner} can follow with any of theirs.", **p.words)
    if it.share_beaten > rival.share_beaten:
        return _("It gives {partner} more room to play under than {rival} does.", **p.words)
    if p.spades and p.nears_a_void:
        return _("Emptying your {suits} lets you trump them to cover {partner}.", **p.words)
    if _is_weaker(p) and (it.share_beaten >= LOW or rival.is_spade):
        return _("{partner} may get under this one, so keep {rival} to cover later.", **p.words)
    if not p.same_suit and len(it.out) > len(rival.out):
        return _(
            "More {suits} than {rival_suits} are out, so {partner} may have a low one.", **p.words
        )
    return ""


def _needing_no_cover(p: CardPair) -> str:
    if not _is_weaker(p):
        return ""
    return _("{partner} cannot follow suit, so keep {rival} to cover later.", **p.words)


def _before_partner(p: CardPair) -> str:
    it = p.it
    if not p.may_follow(p.view.partner):
        return _needing_no_cover(p)
    if it.overtakes and it.trumps and not p.rival.overtakes:
        return _("Once you trump, {partner} can safely play any of their {led}.", **p.words)
    if it.overtakes and p.same_suit and it.share_beaten > p.rival.share_beaten and not it.trumps:
        return _("It gives {partner} more room to play under than {rival} does.", **p.words)
    if not _is_weaker(p):
        return ""
    if not p.rival.overtakes:
        return _("{Rival} cannot cover {partner} now, but may later.", **p.words)
    if not it.overtakes:
        return _(
            "{partner} may get under {winner}'s {best}, so keep {rival} to cover later.", **p.words
        )
    if it.trumps:
        return _("A low trump should cover {partner}, so keep {rival} to cover later.", **p.words)
    return _("{partner} may get under this one, so keep {rival} to cover later.", **p.words)


def to_break(p: CardPair) -> str:
    """Why the card is likelier than its rival to break an opponent's nil.

    Of two nils, one that is winning the trick comes first.
    """
    nils = p.view.theirs.live_nils
    if not p.trick.plays:
        return _leading_at(p, nils[0])
    if (seat := p.trick.winning.seat) in nils:
        return _with_the_nil_winning(p, seat)
    if waiting := [seat for seat in nils if seat in p.it.after_you]:
        return _before(p, waiting[0])
    if not p.it.overtakes and p.it.lacks(nils[0]) and not p.rival.lacks(nils[0]) and p.rival.above:
        return _(
            "{name} has no {suits}, so only other suits can catch them.",
            **p.words_with_name(nils[0]),
        )
    if not _keeps_a_lower_card(p, nils[0]):
        return ""
    if p.it.overtakes and not p.rival.overtakes and (p.is_last or p.it.is_unbeatable):
        return _(
            "{name} cannot win this trick, so win it, then lead low at them.",
            **p.words_with_name(nils[0]),
        )
    return _(
        "{name} cannot win this trick, so spend high: {rival} may trap them later.",
        **p.words_with_name(nils[0]),
    )


def _with_the_nil_winning(p: CardPair, seat: Seat) -> str:
    if p.rival.overtakes and not p.it.overtakes:
        return _("{winner} is winning, so stay under: {rival} would rescue the nil.", **p.words)
    if p.it.overtakes and not p.rival.overtakes:
        cover = partner_of(seat)
        if cover in p.it.after_you and _keeps_a_lower_card(p, seat):
            return _(
                "{name} will probably cover anyway, so keep {rival} for later.",
                **p.words_with_name(cover),
            )
        return ""
    return _keeping_low(p, seat)


def _keeps_a_lower_card(p: CardPair, seat: Seat) -> bool:
    """Whether the rival is the better card to keep for playing under this seat's nil."""
    it, rival = p.it, p.rival
    if rival.lacks(seat) or not rival.above:
        return False
    if not p.same_suit and (
        plays_as(p.view.pack, rival.card) in "JQK" or rival.strength >= it.strength
    ):
        return False
    return p.is_higher if p.same_suit else rival.share_beaten < min(LOW, it.share_beaten)


def _keeping_low(p: CardPair, seat: Seat) -> str:
    if not _keeps_a_lower_card(p, seat):
        return ""
    return _("Spend the higher card: {rival} is harder for the nil to duck under later.", **p.words)


def _before(p: CardPair, seat: Seat) -> str:
    can_follow = p.may_follow(seat)
    if can_follow and p.rival.trumps and p.rival.overtakes and not p.it.is_spade:
        return _(
            "Do not trump: {name} could then safely shed a high card.", **p.words_with_name(seat)
        )
    if (
        can_follow
        and p.rival.overtakes
        and not (p.it.trumps and p.it.overtakes)
        and (p.is_lower or not p.it.overtakes)
    ):
        return _(
            "{name} plays after you, and could duck under {rival} more easily.",
            **p.words_with_name(seat),
        )
    return (
        "" if can_follow and p.it.overtakes and p.it.share_beaten >= LOW else _keeping_low(p, seat)
    )


def _leading_at(p: CardPair, seat: Seat) -> str:
    it, rival, words = p.it, p.rival, p.words_with_name(seat)
    if it.lacks(seat):
        return ""
    if rival.lacks(seat) and it.above:  # Under a top card, the nil sheds a risky one just the same.
        return _("Avoid {rival_suits}: {name} has none, and could throw a risky card.", **words)
    if it.share_beaten < min(rival.share_beaten - (0 if p.same_suit else CLEARLY_LOWER), 0.7):
        fact = _("Lead low, so {name} may have to win: {rival} is easier to duck under.", **words)
        return fact if it.is_cheapest else ""
    if rival.may_be_trumped_by(partner_of(seat)) and not it.lacks(partner_of(seat)):
        return _("Avoid {rival_suits}: {name}'s partner has none, and may trump to cover.", **words)
    if not p.same_suit and len(it.out) < len(rival.out) and it.share_beaten < LOW:
        return _("Fewer {suits} than {rival_suits} are out, so {name} may lack low ones.", **words)
    if it.share_beaten < LOW and _keeps_a_lower_card(p, seat):
        return _("Try this first, saving {rival} until {name} has fewer low cards.", **words)
    if it.is_top and _keeps_a_lower_card(p, seat):
        return _("Try to win this first, then lead {rival}, which is hard to duck under.", **words)
    return ""
