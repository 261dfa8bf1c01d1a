"""Why one card follows better than another, to win tricks. Empty if no fact says."""

from audiogame.games.spades.coach.leading import as_the_top_card
from audiogame.games.spades.coach.pair import FEW_HIGHER, LIKELY, Pair
from audiogame.games.spades.model import PACK, is_spade
from audiogame.narration.cards import the_card, the_card_within
from audiogame.narration.words import _, capital

FEW_LEFT = 5
"""With no more of a suit still out, any one player may well have none."""


def to_win(p: Pair) -> str:
    if not p.it.is_cheapest and (p.is_lower or not p.it.overtakes):
        return ""  # Whatever speaks for a low card speaks more for the lowest.
    if p.it.overtakes and p.rival.overtakes:
        return _the_higher_winner(p) if p.is_higher else _the_cheaper_winner(p)
    if p.it.overtakes:
        return _over_partner(p) if p.partner_is_winning else _over_an_opponent(p)
    if p.rival.overtakes:
        return _under_partner(p) if p.partner_is_winning else _holding_back(p)
    is_explained = p.partner_is_winning or (p.is_searched and p.same_suit)
    if not is_explained and any(each.overtakes for each in p.it.others):
        return ""  # The listener's question is why the trick is given up, so that rival comes next.
    return _the_lower_loser(p) if p.same_suit else _discarding(p)


def _over_an_opponent(p: Pair) -> str:
    it = p.it
    if not it.is_cheapest and (it.trumps or p.is_last):
        return ""  # A cheaper winner is the rival to speak of.
    if it.trumps and not p.rival.is_spade:
        if p.is_last and it.is_lowest_winner:
            return _("You play last, so your cheapest winning trump is enough.")
        return _("You have no {led}, so trump: a discard cannot beat {winner}.", **p.words)
    if p.is_last:
        return _("You play last, so it takes the trick. {Rival} would lose.", **p.words)
    if it.is_top and it.trumper is None:
        return as_the_top_card(p)
    if not p.partner_is_to_play:
        return _("{partner} is losing, so play high: you are your side's last chance.", **p.words)
    return _("It beats {winner}'s {best}, so may win, or force out a stronger card.", **p.words)


def _over_partner(p: Pair) -> str:
    memory, best = p.it.memory, p.trick.winning.card
    threats = [card for card in memory.above(best) if PACK.beats(p.it.card, card)]
    voids = p.view.board.voids(p.view.others[0])
    if not p.is_last and threats and PACK.suit(best) not in voids:
        return _("{next} plays last and may beat {partner}'s {best}, so go higher.", **p.words)
    kept = (card for card in p.view.hand if card != p.it.card and not is_spade(card))
    if (p.is_last or p.it.is_sure) and (
        top := next((c for c in kept if not memory.above(c)), None)
    ):
        return _("Winning it yourself lets you lead {card} next.", card=the_card(top))
    return ""


def _under_partner(p: Pair) -> str:
    if p.is_last:
        return _("{partner} has won this trick already, so save {rival}.", **p.words)
    if not p.it.memory.above(p.trick.winning.card):
        return _("Nothing out in its suit beats {partner}'s {best}, so save {rival}.", **p.words)
    best = p.it.beside(p.trick.winning.card)
    if p.rival.above == best.above:
        return _("Whatever beats {partner}'s {best} beats {rival} too, so play low.", **p.words)
    if len(best.above) <= FEW_HIGHER and best.height >= LIKELY and best.trumper is None:
        return _("{partner}'s {best} may win without help, so save {rival}.", **p.words)
    return _holding_back(p)


def _holding_back(p: Pair) -> str:
    rival = p.rival
    if rival.trumper is not None and p.same_suit:
        return _("{name} has no {suits} and may trump, so play low.", **p.naming(rival.trumper))
    if rival.is_sure and rival.is_spade and p.it.above:
        return _("{Rival} will win a trick anyway, so lose a weak card now.", **p.words)
    if p.partner_may_win:
        return _("{partner} plays last and may win this, so save {rival}.", **p.words)
    if rival.trumps and p.it.above and not p.it.is_spade:
        return _("Throw a loser instead of trumping: {rival} may win later.", **p.words)
    if p.same_suit and rival.above and not p.is_last and not rival.lacks(p.view.others[0]):
        top = capital(the_card_within(rival.above[-1], rival.suit, PACK))
        return _("{top} is still out, so play low and save {rival}.", top=top, **p.words)
    return ""


def _the_cheaper_winner(p: Pair) -> str:
    if p.is_last:
        return _("You play last, so win cheaply and keep {rival} for later.", **p.words)
    if p.it.trumps:
        return _("A lower spade may be enough, so keep {rival} for later.", **p.words)
    if p.it.trumper is not None:
        return _("{name} has no {suits} and may trump, so play low.", **p.naming(p.it.trumper))
    if p.it.lacks(p.view.others[0]):
        return _("{next} has no {suits}, so win cheaply and keep {rival}.", **p.words)
    if not p.it.is_lowest_winner:
        return _("It beats {winner}'s {best} too, and keeps {rival} for later.", **p.words)
    if p.partner_may_win and p.it.card == p.it.held[0]:
        return _("{partner} plays last and may win this, so save {rival}.", **p.words)
    return _("No cheaper card beats {winner}'s {best}, and it saves {rival}.", **p.words)


def _the_higher_winner(p: Pair) -> str:
    if p.is_last or p.it.lacks(p.view.others[0]):
        return ""
    if p.it.trumps:
        assert p.trick.led
        if not p.may_follow(p.view.others[0]):
            return _("{next} has no {led} either, and could overtrump {rival}.", **p.words)
        if len(p.it.memory.out[p.trick.led]) > FEW_LEFT:
            return ""
        return _("Few {led} are out, so {next} may overtrump {rival}.", **p.words)
    if p.it.is_top:
        return as_the_top_card(p)
    return _("{next} plays after you, and could beat {rival} more easily.", **p.words)


def _the_lower_loser(p: Pair) -> str:
    if not p.is_lower:
        return ""
    if p.partner_is_winning:
        return _("{partner} is winning, so play low and keep {rival}.", **p.words)
    if any(each.overtakes for each in p.it.others):
        return _("{Rival} would lose too, so give up the lower card.", **p.words)
    return _("You cannot beat {winner}'s {best}, so play low and keep {rival}.", **p.words)


def _discarding(p: Pair) -> str:
    """For two cards of different suits, neither of which can win."""
    it, rival = p.it, p.rival
    if it.is_spade:
        return ""
    if rival.is_spade:
        return _("A spade would be wasted here, so keep {rival} to trump with.", **p.words)
    if rival.is_top and not it.is_top and (rival.out or p.spades):
        return _("Throw a loser, and keep {rival}: no higher one is out.", **p.words)
    if rival.is_guard and rival.honour and not it.is_guard:
        card = the_card(rival.honour)
        return _(
            "Keep your low {rival_suits}: {card} needs them, to outlast higher cards.",
            card=card,
            **p.words,
        )
    return _by_shape(p)


def _by_shape(p: Pair) -> str:
    """For two discards, neither of which is a winner or guards one."""
    it, rival = p.it, p.rival
    if p.spades and p.shortens:
        if it.held[1:]:
            return _("It leaves you one {suit}, so you may soon trump that suit.", **p.words)
        return _("It is your last {suit}, so you can trump that suit next time.", **p.words)
    if len(it.above) > len(rival.above) and rival.height >= 0.5:
        return _("Throw your weaker card: {rival} is nearer to being a winner.", **p.words)
    if p.spades and it.out and len(it.held) < len(rival.held):
        return _("You have fewer {suits} than {rival_suits}, so can trump them sooner.", **p.words)
    if rival.out and not it.out and not p.spades:
        return _("Nobody else can lead {suits}, so it is unlikely ever to win.", **p.words)
    if len(it.held) > len(rival.held) and it.held[2:]:
        return _("You have more {suits} than {rival_suits}, so can best spare one.", **p.words)
    return ""
