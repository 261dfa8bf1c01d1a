"""Why one card is better than another, for a seat that wants to lose. Empty if no fact says.

The same facts serve a nil and the avoiding of bags, except that bags count a partner's tricks too.
"""

from audiogame.engine.cards import Suit
from audiogame.games.spades.coach.pair import LOW, CardPair
from audiogame.narration.words import _


def to_lose(p: CardPair) -> str:
    """Why the card is likelier than its rival to avoid tricks, now or later."""
    if not p.trick.plays:
        return _leading_in_one_suit(p) if p.same_suit else _leading(p)
    if p.it.overtakes:
        return _both_ahead(p) if p.rival.overtakes else _winning_anyway(p)
    return _staying_under(p) if p.rival.overtakes else _shedding(p)


def _is_nil(p: CardPair) -> bool:
    return p.view.seat in p.view.ours.live_nils


def _staying_under(p: CardPair) -> str:
    if p.partner_is_winning and not _is_nil(p) and p.view.ours.counts(p.view.seat):
        if p.is_last or not _rival_shuts_out_the_next(p):
            return (
                _shedding_the_highest(p)
                if p.it.is_highest_loser and not p.it.is_lowest and not p.it.is_discard
                else ""
            )
        return _("Stay under {partner}, so {next} can still take this trick.", **p.words)
    if p.rival.trumps and not p.it.is_spade:
        return _("Discard, since trumping could win.")
    if p.it.is_highest_loser and not p.it.is_lowest:
        return _shedding_the_highest(p)
    if p.is_last or p.rival.is_unbeatable:
        return _("It ducks under {winner}'s {best}. {Rival} would take the trick.", **p.words)
    return _("It ducks under {winner}'s {best}. {Rival} might take the trick.", **p.words)


def _rival_shuts_out_the_next(p: CardPair) -> bool:
    """Whether the next seat may hold a card that beats the trick now, and not the rival."""
    seat, beats = p.view.others[0], p.view.pack.beats
    suit = p.trick.led if p.trick.led and p.may_follow(seat) else Suit.SPADES
    return any(
        beats(card, p.trick.winning.card) and not beats(card, p.rival.card)
        for card in p.it.may_hold(seat, suit)
    )


def which_discard(p: CardPair) -> str:
    """Why this is the discard that best avoids later tricks. Empty if nothing singles it out."""
    it, elsewhere = p.it, [each for each in p.it.other_side_suits if each.out]
    if not (it.is_discard and it.is_highest_loser and it.out):
        return ""
    if not elsewhere:
        return "" if it.is_lowest else _("Shed your highest {suit} before it can win.", **p.words)
    if all(it.share_beaten > each.share_beaten for each in elsewhere):
        return _("Of your discards, this is likeliest to win later, so shed it.")
    lowest = it.for_card(it.held[0])
    if all(lowest.share_beaten > each.share_beaten for each in elsewhere if each.is_lowest):
        return _("Shed high {suits}: that suit is your worst for ducking.", **p.words)
    is_shortest = it.is_of_short_suit and all(len(it.held) < len(each.held) for each in elsewhere)
    if is_shortest and len(it.out) >= len(it.held):
        return _("Emptying your {suits} lets you discard when they are led.", **p.words)
    return ""


def _shedding_the_highest(p: CardPair) -> str:
    return _("Shed your highest {suit} that loses here, so it cannot win later.", **p.words)


def _shedding(p: CardPair) -> str:
    """Why one card goes before another, when neither can win."""
    it, rival = p.it, p.rival
    if p.is_higher and it.is_highest_loser:
        return _shedding_the_highest(p)
    if p.is_higher:
        return _("Shed it while it loses, and keep {rival} for ducking.", **p.words)
    if p.same_suit or rival.is_spade:
        return ""
    if it.is_spade:
        return _("This spade cannot win now, and might if you kept it.")
    if it.out and not rival.out:
        return _("Nobody else can lead {rival_suits}, so throw high in {suits} instead.", **p.words)
    if fact := which_discard(p):
        return fact
    if it.out and it.is_highest and it.share_beaten > rival.share_beaten:
        return _("It is likelier to win later than {rival}, so throw it.", **p.words)
    return ""


def _easiest_to_beat(p: CardPair) -> str:
    it = p.it
    elsewhere = [each for each in it.others if each.suit is not it.suit]
    if not it.is_cheapest or (not p.same_suit and p.rival.is_likely_trumped):
        return ""
    if it.is_lowest and all(
        it.share_beaten < e.share_beaten and not e.is_likely_trumped for e in elsewhere
    ):
        return _("It is your easiest card to beat, so the likeliest to lose.")
    return _("It is easier to beat than {rival}, so is likelier to lose.", **p.words)


def _both_ahead(p: CardPair) -> str:
    if not all(each.overtakes for each in p.it.others):
        return ""  # A listener would ask why the card that is sure to lose is not played.
    if p.is_lower:
        return "" if p.is_last else _easiest_to_beat(p)
    if p.is_last:
        return _("Both cards would win, so use up the higher and keep {rival}.", **p.words)
    if _is_nil(p):
        return _("{Rival} might win too, so risk the higher card now.", **p.words)
    return _("{Rival} could win too, so spend high and keep it for ducking.", **p.words)


def _winning_anyway(p: CardPair) -> str:
    if _is_nil(p):
        return ""
    if p.partner_is_winning and p.is_last and (p.it.is_spade or p.it.share_beaten >= LOW):
        return _("Your side wins this trick anyway, so use up a likely winner.")
    if p.partner_is_winning and p.it.is_spade and p.it.is_unbeatable:
        return _("This spade must win some trick, so use it now.")
    return ""


def _leading_in_one_suit(p: CardPair) -> str:
    if p.is_lower:
        return _easiest_to_beat(p)
    if (seat := p.it.opponent_to_trump) is not None:
        return _("{name} has no {suits}, and may trump it for you.", **p.words_with_name(seat))
    if p.it.above:
        return _("Lose this while higher {suits} are out, and keep {rival} for ducking.", **p.words)
    return _cashing(p)


def _cashing(p: CardPair) -> str:
    """Why to lead a suit's top card, when the aim is to lose tricks."""
    if _is_nil(p) or p.it.is_spade:  # A top spade is a bag whenever it is played.
        return ""
    return _("Spend this winner now, and keep {rival} to lose the lead.", **p.words)


def _leading(p: CardPair) -> str:
    it, rival = p.it, p.rival
    if it.opponent_to_trump is not None and rival.opponent_to_trump is None:
        return _(
            "{name} has no {suits}, and may trump it for you.",
            **p.words_with_name(it.opponent_to_trump),
        )
    if it.is_likely_trumped and it.opponent_to_trump is None and not rival.is_likely_trumped:
        return _("So few {suits} are out that someone may trump it for you.", **p.words)
    if it.share_beaten < rival.share_beaten and (fact := _easiest_to_beat(p)):
        return fact
    if p.nears_a_void and it.is_highest:
        return _("Emptying your {suits} lets you discard when they are led.", **p.words)
    if it.is_spade and it.above and it.is_highest:
        return _("Lose this spade while higher ones are out: later it might win.")
    if it.share_beaten > rival.share_beaten and it.above and it.is_highest:
        return _("Lose this while higher {suits} are out, and keep {rival} for ducking.", **p.words)
    if it.share_beaten > rival.share_beaten and it.is_top:
        return _cashing(p)
    return ""
