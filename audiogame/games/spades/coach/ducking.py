"""Why one card is better than another, for a seat that wants to lose. Empty if no fact says.

The same facts serve a nil and the avoiding of bags, except that bags count a partner's tricks too.
"""

from audiogame.games.spades.coach.pair import Pair
from audiogame.narration.words import _


def to_lose(p: Pair) -> str:
    if not p.trick.plays:
        return _leading_in_one_suit(p) if p.same_suit else _leading(p)
    if p.it.overtakes:
        return _both_ahead(p) if p.rival.overtakes else _winning_anyway(p)
    return _staying_under(p) if p.rival.overtakes else _shedding(p)


def _is_nil(p: Pair) -> bool:
    return p.view.seat in p.view.ours.live_nils


def _staying_under(p: Pair) -> str:
    if p.partner_is_winning and not _is_nil(p) and p.view.ours.counts(p.view.seat):
        return (
            ""
            if p.is_last or not p.may_beat(p.view.others[0])
            else _("Stay under {partner}'s {best}: {next} may still beat it.", **p.words)
        )
    if p.rival.trumps and not p.it.is_spade:
        return _("A discard cannot win, while trumping could take the trick.")
    if p.is_last:
        return _("It ducks under {winner}'s {best}. {Rival} would take the trick.", **p.words)
    return _("It ducks under {winner}'s {best}. {Rival} might take the trick.", **p.words)


def _shedding(p: Pair) -> str:
    it, rival = p.it, p.rival
    if p.is_higher and it.is_highest_loser:
        return _("It is your highest {suit} that loses here, so shed it now.", **p.words)
    if p.is_higher:
        return _("Get rid of it while it loses, and keep {rival} for ducking.", **p.words)
    if p.same_suit or rival.is_spade:
        return ""
    if it.is_spade:
        return _("This spade cannot win now, and might if you kept it.")
    if it.out and not rival.out:
        return _("Nobody else can lead {rival_suits}, so throw {suits} instead.", **p.words)
    if it.out and it.height > rival.height:
        return _("It is likelier to win later than {rival}, so throw it.", **p.words)
    if p.shortens:
        return _("Emptying your {suits} lets you discard when they are led.", **p.words)
    if it.held.index(it.card) < rival.held.index(rival.card):
        return _("{Rival} is safer to keep, with more low cards under it.", **p.words)
    if rival.height < 0.5 and it.strength > rival.strength:
        return _("Throw the higher card, and keep {rival} to duck with.", **p.words)
    return ""


def _both_ahead(p: Pair) -> str:
    if p.is_lower and not all(each.overtakes for each in p.it.others):
        return ""  # A listener would ask why the card that is sure to lose is not played.
    if p.is_lower:
        return (
            ""
            if p.is_last
            else _("It is easier to beat than {rival}, so is likelier to lose.", **p.words)
        )
    if p.is_last:
        return _("Both cards would win, so use up the higher and keep {rival}.", **p.words)
    if _is_nil(p):
        return _("{Rival} might win too, so risk the higher card now.", **p.words)
    return _("{Rival} might win too, so use up the higher card.", **p.words)


def _winning_anyway(p: Pair) -> str:
    if _is_nil(p):
        return ""
    if p.partner_is_winning and p.is_last and (p.it.is_spade or p.it.height >= 0.5):
        return _("Your side wins this trick anyway, so use up a likely winner.")
    if p.it.is_spade and p.it.is_sure:
        return _("This spade must win some trick, so use it now.")
    return ""


def _leading_in_one_suit(p: Pair) -> str:
    if p.is_lower:
        return _("It is easier to beat than {rival}, so is likelier to lose.", **p.words)
    if (seat := p.it.trumper) is not None:
        return _("{name} has no {suits}, and may trump it for you.", **p.naming(seat))
    if p.it.above:
        return _("Lead it while a higher {suit} can beat it, and keep {rival}.", **p.words)
    return _cashing(p)


def _cashing(p: Pair) -> str:
    """For the top card of a suit. A side suit's could still be thrown away instead."""
    if _is_nil(p):
        return ""
    if p.it.is_spade:
        return _("This spade must win some trick, so use it now.")
    return _("Spend this winner now, and keep {rival} to lose the lead.", **p.words)


def _leading(p: Pair) -> str:
    it, rival = p.it, p.rival
    if it.above and rival.is_top:
        return _("A higher {suit} can beat it, but no {rival_suit} beats {rival}.", **p.words)
    if it.trumper is not None and rival.trumper is None:
        return _("{name} has no {suits}, and may trump it for you.", **p.naming(it.trumper))
    if it.height < rival.height:
        return _("It is easier to beat than {rival}, so is likelier to lose.", **p.words)
    if p.shortens:
        return _("Emptying your {suits} lets you discard when they are led.", **p.words)
    if it.is_spade and it.above:
        return _("Lose this spade while higher ones are out: later it might win.")
    if it.height > rival.height and it.above:
        return _("Lead it while a higher {suit} can beat it, and keep {rival}.", **p.words)
    if it.height > rival.height and it.is_top:
        return _cashing(p)
    return ""
