"""Why this card should be led."""

from collections.abc import Iterator

from audiogame.coach.advice import STILL_OUT, Reason, using
from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Suit
from audiogame.games.hearts.model import PACK, QUEEN, HeartsView
from audiogame.narration.cards import suit_name, the_count
from audiogame.narration.words import _, ngettext

PLENTY = 6
"""With this many of a suit still out, everyone will usually follow."""


def reasons(lead: Candidate[HeartsView]) -> Iterator[Reason]:
    words, out, below = lead.words, len(lead.out), len(lead.below)
    if not out:
        return
    if not below:
        yield using(
            STILL_OUT, _("Every {suit} still out is higher, so someone else must take it.", **words)
        )
    if QUEEN in lead.out and PACK.beats(QUEEN, lead.held[-1]):
        yield using(
            STILL_OUT,
            _("The queen is still out, and all your spades are lower. Help to force her out."),
        )
    if len(lead.held) == 1 and lead.card != QUEEN and (lead.above or goes_round(lead)):
        yield _("It is your last {suit}. The next time {suits} are led, you can discard.", **words)
    if 0 < below < out / 2:
        yield using(
            STILL_OUT,
            ngettext(
                "It is likely to lose: only {count} of {all} still out is lower.",
                "It is likely to lose: only {count} of {all} still out are lower.",
                below,
                all=the_count(lead.suit, out),
            ),
        )
    if below > out / 2 and goes_round(lead):
        yield using(
            STILL_OUT,
            _(
                "It may win, so lead it while all may follow: {n} {suits} are still out, "
                "and nobody has shown a void.",
                n=out,
                **words,
            ),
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


def _avoids_a_void(lead: Candidate[HeartsView]) -> Iterator[Reason]:
    risky = next((other for other in lead.others if other.void_after_you), None)
    if risky and not lead.void_after_you:
        yield _(
            "Nobody has shown a void in {suits}. {name} is out of {other}, and could throw points.",
            name=lead.scene.name(risky.void_after_you[0]),
            other=suit_name(risky.suit),
            **lead.words,
        )
