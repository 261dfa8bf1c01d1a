"""Why one card follows better than another, to win tricks. Empty if no fact says."""

from audiogame.engine.cards import Suit
from audiogame.games.spades.coach.counting import few_spades
from audiogame.games.spades.coach.leading import as_the_top_card, toward_a_void
from audiogame.games.spades.coach.pair import FEW_HIGHER, LIKELY, LOW, CardPair
from audiogame.games.spades.model import is_spade
from audiogame.narration.cards import suit_count, the_card, the_card_within
from audiogame.narration.words import _, capital

FEW_LEFT = 5
"""With no more of a suit still out, any one player may well have none."""


def to_win(p: CardPair) -> str:
    """Why the card is likelier than its rival to bring tricks, now or later."""
    if not p.it.is_cheapest and (p.is_lower or not p.it.overtakes):
        return ""  # Whatever speaks for a low card speaks more for the lowest.
    if p.it.overtakes and p.rival.overtakes:
        return _the_higher_winner(p) if p.is_higher else _the_cheaper_winner(p)
    if p.it.overtakes:
        return _over_partner(p) if p.partner_is_winning else _over_an_opponent(p)
    if p.rival.overtakes:
        return _under_partner(p) if p.partner_is_winning else _holding_back(p)
    needs_help = not p.partner_is_winning or p.partner_may_be_trumped
    if needs_help and any(each.overtakes for each in p.it.others):
        return ""  # The listener's question is why the trick is given up, so that rival comes next.
    return _the_lower_loser(p) if p.same_suit else _discarding(p)


def _over_an_opponent(p: CardPair) -> str:
    it = p.it
    if not it.is_cheapest and (it.trumps or p.is_last):
        return ""  # A cheaper winner is the rival to speak of.
    if p.is_last and not any(each.overtakes for each in it.others):
        return _(
            "You play last, and only this card beats {winner}'s {best}, so take it.", **p.words
        )
    if p.is_last:
        return _("You play last, so take the trick from {winner} as cheaply as you can.", **p.words)
    if it.trumps:
        return _trumping(p)
    if it.is_top and it.opponent_to_trump is None:
        return as_the_top_card(p)
    if p.same_suit and it.above == p.rival.above:
        return _("It beats {winner}'s {best}, and {rival} will be just as good later.", **p.words)
    if not p.partner_is_to_play and it.is_highest and it.opponent_to_trump is None:
        return _as_its_higher_equal(p) or _(
            "{partner} is losing, so play high: you are your side's last chance.", **p.words
        )
    if it.is_lowest_winner and it.opponent_to_trump is not None:
        words = p.words_with_name(it.opponent_to_trump)
        return _("{name} has no {suits}, and must spend a spade to win it.", **words)
    if it.is_lowest_winner and it.above and it.share_beaten >= LOW:
        return _(
            "It beats {winner}'s {best} cheaply, and may win or force out a high card.", **p.words
        )
    return _as_high_as_you_can(p)


def _trumping(p: CardPair) -> str:
    if not any(each.overtakes for each in p.it.others):
        return _("You have no {led}, and only this spade beats {winner}'s {best}.", **p.words)
    return _("You have no {led}, so trump as cheaply as you can to beat {winner}.", **p.words)


def _as_high_as_you_can(p: CardPair) -> str:
    if not p.it.is_highest or p.it.share_beaten < LOW or p.it.lacks(p.view.others[0]):
        return ""
    return _as_its_higher_equal(p) or _(
        "Play high, so that {next} must spend a high card to beat you.", **p.words
    )


def _as_its_higher_equal(p: CardPair) -> str:
    """What stands for "play high", where the convention picks the lower of the best equals."""
    if p.it.card == p.it.held[-1]:
        return ""
    return _("Try to win: it beats {winner}'s {best}, and equals your highest {suit}.", **p.words)


def _over_partner(p: CardPair) -> str:
    memory, best = p.it.memory, p.trick.winning.card
    threats = [
        card for card in p.it.not_partners(memory.above(best)) if p.view.pack.beats(p.it.card, card)
    ]
    voids = p.view.board.voids(p.view.others[0])
    if not p.is_last and threats and p.view.pack.suit(best) not in voids:
        if p.it.trumps and not is_spade(best):
            fact = _(
                "{next} could still beat {partner}'s {best}, so trump, as low as you can.",
                **p.words,
            )
            return fact if p.it.is_cheapest else ""
        return _("{next} plays last and may beat {partner}'s {best}, so go higher.", **p.words)
    kept = (card for card in p.view.hand if card != p.it.card and not is_spade(card))
    if (p.is_last or p.it.is_unbeatable) and (
        top := next((c for c in kept if not memory.above(c)), None)
    ):
        return _("Winning it yourself lets you lead {card} next.", card=the_card(top))
    return ""


def overtakes_in_vain(p: CardPair) -> bool:
    """Whether the rival would overtake a partner's card, and make the trick no safer by it."""
    if not (p.partner_is_winning and p.rival.overtakes) or p.it.overtakes:
        return False
    best = p.it.for_card(p.trick.winning.card)
    return p.is_last or (p.rival.suit is best.suit and p.rival.above == best.above)


def _under_partner(p: CardPair) -> str:
    if p.is_last and p.rival.trumps and not p.it.is_spade:
        return _("{partner} has already won this trick, so save your spades.", **p.words)
    if p.is_last:
        return _(
            "{partner} has already won this trick, so play low rather than overtake.", **p.words
        )
    best = p.it.for_card(p.trick.winning.card)
    if overtakes_in_vain(p):
        return _("Whatever beats {partner}'s {best} beats {rival} too, so play low.", **p.words)
    if best.is_top and best.opponent_to_trump is None:
        return _("Only a trump can beat {partner}'s {best}, so save your spades.", **p.words)
    if (
        len(best.above) <= FEW_HIGHER
        and best.share_beaten >= LIKELY
        and best.opponent_to_trump is None
    ):
        return _("{partner}'s {best} may win without help, so save {rival}.", **p.words)
    return _holding_back(p)


def _holding_back(p: CardPair) -> str:
    rival = p.rival
    if rival.opponent_to_trump is not None and p.same_suit:
        return _(
            "{name} has no {suits} and may trump, so play low.",
            **p.words_with_name(rival.opponent_to_trump),
        )
    if rival.is_unbeatable and rival.is_spade and p.it.above:
        return _("{Rival} will win a trick anyway, so lose a weak card now.", **p.words)
    if p.partner_may_win:
        return _for_partner_to_win(p)
    may_be_overtrumped = rival.trumps and rival.above and not rival.lacks(p.view.others[0])
    if may_be_overtrumped and not (p.is_last or p.it.is_spade or p.may_follow(p.view.others[0])):
        return _("{next} has no {led} either, and could overtrump {rival}.", **p.words)
    if rival.trumps and p.it.above and not p.it.is_spade and len(p.spades) > few_spades(p.view):
        held = suit_count(Suit.SPADES, len(p.spades))
        return _("Your {held} may win later anyway, so do not trump yet.", held=held)
    if p.same_suit and rival.above and not p.is_last and not rival.lacks(p.view.others[0]):
        top = capital(the_card_within(rival.above[-1], rival.suit, p.view.pack))
        return _("{top} is still out, so play low and save {rival}.", top=top, **p.words)
    return ""


def _for_partner_to_win(p: CardPair) -> str:
    if p.rival.trumps and not p.it.is_spade:
        return _("{partner} plays last and may win this, so save your spades.", **p.words)
    return _("{partner} plays last and may win this, so play low and save {rival}.", **p.words)


def _the_cheaper_winner(p: CardPair) -> str:
    if p.is_last:
        return _("You play last, so win cheaply and keep {rival} for later.", **p.words)
    if p.it.trumps:
        return _("A cheap trump may be enough, so keep {rival} for later.", **p.words)
    if p.it.opponent_to_trump is not None and all(each.overtakes for each in p.it.others):
        return _(
            "{name} has no {suits} and may trump, so play low.",
            **p.words_with_name(p.it.opponent_to_trump),
        )
    if p.it.lacks(p.view.others[0]):
        return _("{next} has no {suits}, so win cheaply and keep {rival}.", **p.words)
    if p.partner_may_win and p.it.is_lowest:
        return _for_partner_to_win(p)
    return _("It beats {winner}'s {best} cheaply, and keeps {rival} for later.", **p.words)


def _the_higher_winner(p: CardPair) -> str:
    if p.is_last or p.it.lacks(p.view.others[0]):
        return ""
    if p.it.trumps:
        assert p.trick.led
        if not p.may_follow(p.view.others[0]):
            return _("{next} has no {led} either, and could overtrump {rival}.", **p.words)
        if len(p.it.memory.out[p.trick.led]) > FEW_LEFT:
            return as_the_top_card(p) if p.it.is_unbeatable else ""
        return _("Few {led} are out, so {next} may overtrump {rival}.", **p.words)
    if p.it.is_top:
        return as_the_top_card(p)
    return _as_high_as_you_can(p)


def _the_lower_loser(p: CardPair) -> str:
    if not p.is_lower:
        return ""
    if p.partner_is_winning and not p.partner_may_be_trumped:
        return _("{partner} is winning, so play low and keep {rival}.", **p.words)
    return _("You cannot beat {winner}'s {best}, so play low and keep {rival}.", **p.words)


def which_discard(p: CardPair) -> str:
    """Why this is the discard that costs the fewest tricks. Empty if nothing singles it out."""
    it = p.it
    if not (it.is_discard and it.is_lowest and it.other_side_suits):
        return ""
    if it.above and (fact := toward_a_void(p)):
        return fact
    if it.is_weakest:
        return _("Throw your weakest card: it is the least likely to win later.")
    if it.above and it.is_of_longest_suit:
        return _("Throw low from your longest suit outside spades, which can spare one.")
    return ""


def _discarding(p: CardPair) -> str:
    """Why one card goes before another of a different suit, when neither can win."""
    it, rival = p.it, p.rival
    if it.is_spade:
        return ""
    if rival.is_spade:
        return (
            _("No spade of yours can win this trick, so save them, and discard.")
            if not any(each.overtakes for each in it.others)
            else ""
        )
    if fact := which_discard(p):
        return fact
    if rival.is_top and not it.is_top and (rival.out or p.spades):
        return _("Throw a loser, and keep {rival}: no higher one is out.", **p.words)
    if rival.is_guard and rival.honour and not it.is_guard:
        card = the_card(rival.honour)
        return _(
            "Keep your low {rival_suits}: {card} needs them, to outlast higher cards.",
            card=card,
            **p.words,
        )
    if len(it.above) > len(rival.above) and rival.share_beaten >= LOW:
        return _("Throw your weaker card: {rival} is nearer to being a winner.", **p.words)
    if p.spades and it.out and len(it.held) < len(rival.held):
        return _("You have fewer {suits} than {rival_suits}, so can trump them sooner.", **p.words)
    if rival.out and not it.out and not p.spades:
        return _("Nobody else can lead {suits}, so it is unlikely ever to win.", **p.words)
    return ""
