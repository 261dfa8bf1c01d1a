"""Why these cards should be passed, or this one led or played."""

from collections.abc import Iterator

from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Cards, Suit, without
from audiogame.games.hearts.model import PACK, QUEEN, HeartsView
from audiogame.narration.cards import one_of, suit_name, the_cards, the_count
from audiogame.narration.words import _, capital, either, listed, ngettext, points

FEW_GUARDS = 3
HIGH = "TJQKA"


def to_pass(view: HeartsView, passed: Cards) -> Iterator[str]:
    kept = without(view.hand, passed)
    yield from _spades(passed, kept)
    touched = dict.fromkeys(PACK.suit(card) for card in passed)
    left = {suit: PACK.of_suit(kept, suit) for suit in touched}
    if voids := [suit for suit in touched if not left[suit]]:
        suits = either(map(suit_name, voids))
        yield _("It leaves you no {suits}, so you can throw bad cards away.", suits=suits)
    if hearts := [card for card in PACK.of_suit(passed, Suit.HEARTS) if card.rank in HIGH]:
        yield _("{cards} could win tricks full of points.", cards=capital(the_cards(hearts)))
    for suit in touched:
        if len(left[suit]) == 1 and suit is not Suit.SPADES:
            yield _("It leaves you just one {suit}, so you will soon be void.", suit=one_of(suit))
    if all(PACK.beats(card, low) for card in passed for low in left[PACK.suit(card)]):
        suits = listed(map(suit_name, touched))
        yield _("They are your highest {suits}, the likeliest to win tricks.", suits=suits)


def _spades(passed: Cards, kept: Cards) -> Iterator[str]:
    guards = sum(PACK.beats(QUEEN, card) for card in PACK.of_suit(kept, Suit.SPADES))
    catchers = [card for card in passed if PACK.beats(card, QUEEN)]
    if QUEEN in passed and not guards:
        yield _("You keep no low spade to hide the queen behind.")
    elif QUEEN in passed and guards <= FEW_GUARDS:
        yield ngettext(
            "You keep only {count} low spade to hide the queen behind.",
            "You keep only {count} low spades to hide the queen behind.",
            guards,
        )
    if catchers and QUEEN not in kept:
        yield _(
            "{cards} could catch the queen, and her 13 points.", cards=capital(the_cards(catchers))
        )
    if QUEEN in kept and guards >= FEW_GUARDS:
        yield _("You can keep the queen: you have {n} low spades to hide her behind.", n=guards)


PLENTY = 6
"""With this many of a suit still out, everyone will usually follow."""


def to_lead(lead: Candidate[HeartsView]) -> Iterator[str]:
    words, out, below = lead.words, len(lead.out), len(lead.below)
    if not out:
        return
    if not below:
        yield _("Every {suit} still out is higher, so someone else must take it.", **words)
    if QUEEN in lead.out and PACK.beats(QUEEN, lead.held[-1]):
        yield _("The queen is still out, and all your spades are lower. Help to force her out.")
    if len(lead.held) == 1 and lead.card != QUEEN and (lead.above or goes_round(lead)):
        yield _("It is your last {suit}. The next time {suits} are led, you can discard.", **words)
    if 0 < below < out / 2:
        yield ngettext(
            "It is likely to lose: only {count} of {all} still out is lower.",
            "It is likely to lose: only {count} of {all} still out are lower.",
            below,
            all=the_count(lead.suit, out),
        )
    if below > out / 2 and goes_round(lead):
        yield _(
            "It may win, so lead it while all may follow: {n} {suits} are still out, "
            "and nobody has shown a void.",
            n=out,
            **words,
        )
    if len(lead.held) == 2 and lead.suit is not Suit.SPADES:
        yield _("You have only 2 {suits}, so it works toward a void.", **words)
    yield from _avoids_a_void(lead)


def goes_round(card: Candidate[HeartsView]) -> bool:
    """Those still to play will probably follow suit, and then the trick is harmless."""
    harmless = card.suit is not Suit.HEARTS and card.card != QUEEN
    catches = QUEEN in card.out and PACK.beats(card.card, QUEEN)
    enough = len(card.out) >= PLENTY * len(card.after_you) / 3
    return harmless and not catches and enough and not card.void_after_you


def _avoids_a_void(lead: Candidate[HeartsView]) -> Iterator[str]:
    risky = next((other for other in lead.others if other.void_after_you), None)
    if risky and not lead.void_after_you:
        yield _(
            "Nobody has shown a void in {suits}. {name} could throw points if you led {other}.",
            name=lead.scene.name(risky.void_after_you[0]),
            other=suit_name(risky.suit),
            **lead.words,
        )


HeartsCandidate = Candidate[HeartsView]


def to_follow(play: HeartsCandidate) -> Iterator[str]:
    if play.suit is not play.trick.led:
        return _discarding(play)
    return _overtaking(play) if play.overtakes else _ducking(play)


def _ducking(play: HeartsCandidate) -> Iterator[str]:
    words = play.words
    ducks = [other for other in play.others if not other.overtakes]
    could_win = len(ducks) < len(play.others)
    if play.card == QUEEN:
        yield _("She stays under {winner}'s {best}, so you are rid of 13 points.", **words)
    elif could_win and QUEEN in play.out and play.after_you:
        yield _("It stays under {winner}'s {best}, and the queen is still out.", **words)
    elif could_win and play.trick.points > 0:
        worth = points(play.trick.points)
        yield _("It stays under {winner}'s {best}, so you avoid {points}.", points=worth, **words)
    elif could_win and not ducks:
        yield _("It is your only {suit} that stays under {winner}'s {best}.", **words)
    elif could_win and any(other.strength > play.strength for other in ducks):
        yield _("It stays under {winner}'s {best}, so you cannot take this trick.", **words)
    if ducks and all(other.strength < play.strength for other in ducks):
        yield _(
            "It is your highest {suit} under {winner}'s {best}. Save the low ones for later.",
            **words,
        )


def _overtaking(play: HeartsCandidate) -> Iterator[str]:
    words, clean = play.words, not play.trick.points and not play.points
    high = any(other.strength < play.strength for other in play.others)
    must = all(other.overtakes for other in play.others)
    if high and play.view.points_barred:
        yield _("Points are kept off the first trick, so shed a high club now.")
    elif high and clean and not play.after_you:
        yield _("You play last and the trick has no points, so shed a high {suit} free.", **words)
    elif high and must and not play.after_you and play.card != QUEEN:
        yield _("You take this trick whatever you play, so use up a high {suit}.", **words)
    elif high and clean and goes_round(play) and len(play.below) >= len(play.above):
        yield _(
            "Shed a high {suit} while all may follow: {n} are still out, and nobody after you "
            "has shown a void.",
            n=len(play.out),
            **words,
        )
    yield from _round_the_queen(play)
    if must and play.after_you and play.above and not high:
        yield ngettext(
            "You cannot duck, so play low: {count} higher {suit} is still out.",
            "You cannot duck, so play low: {count} higher {suits} are still out.",
            len(play.above),
            **words,
        )
    elif must and play.after_you and play.card == play.held[-1] != QUEEN:
        yield _("You cannot get under {winner}'s {best}, so use up your highest {suit}.", **words)


def _round_the_queen(play: HeartsCandidate) -> Iterator[str]:
    if play.suit is not Suit.SPADES or play.card == QUEEN:
        return
    if QUEEN in play.held:
        yield _("It keeps the queen off a trick that you may win.")
    elif QUEEN in play.out and PACK.beats(QUEEN, play.card) and PACK.beats(play.held[-1], QUEEN):
        yield _("It is lower than the queen, who is still out, so it cannot catch her.")


def _discarding(play: HeartsCandidate) -> Iterator[str]:
    words, out, below = play.words, len(play.out), len(play.below)
    if play.card == QUEEN:
        yield _("You cannot follow suit, so her 13 points go to someone else.")
        return
    if QUEEN in play.out and PACK.beats(play.card, QUEEN):
        yield _("The queen is still out, and this spade could catch her later.")
    if below > out / 2 and not play.above:
        yield _("Lose it before it wins a trick: no higher {suit} is still out.", **words)
    elif below > out / 2:
        yield _(
            "Lose it before it wins a trick: it beats {n} of {all} still out.",
            n=below,
            all=the_count(play.suit, out),
        )
    if out and len(play.held) == 1:
        yield _("It is your last {suit}. The next time {suits} are led, you can discard.", **words)
    if play.points > 0 and not all(other.points > 0 for other in play.others):
        yield _("You cannot follow suit, so its point goes to someone else.")
    elif below and play.card == play.held[-1] != play.held[0] and below <= out / 2:
        yield _("It is your highest {suit}. Save the low ones for later.", **words)
