"""Reasons that come of the jack of diamonds, where it counts."""

from collections.abc import Iterator

from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Cards, without
from audiogame.games.hearts.bots.jack import is_prized, takes_it
from audiogame.games.hearts.model import JACK, HeartsView
from audiogame.narration.cards import card_name
from audiogame.narration.words import _, ngettext


def decides(play: Candidate[HeartsView]) -> bool:
    """The card is the jack, or goes for it. The usual reasons are those of avoiding tricks."""
    on_trick = JACK in play.trick.cards
    return play.view.jack_at_stake and (play.card == JACK or (on_trick and play.overtakes))


def going_for_it(play: Candidate[HeartsView]) -> Iterator[str]:
    if takes_it(play.view, play.card):
        yield _("It takes the trick, and the jack of diamonds scores you minus 10.")
    elif not play.trick.plays or play.overtakes:
        yield ngettext(
            "It may win you the jack of diamonds: {count} higher {suit} is still out.",
            "It may win you the jack of diamonds: {count} higher {suits} are still out.",
            len(play.above),
            **play.words,
        )


def keeping(view: HeartsView, spent: Cards) -> Iterator[str]:
    """Of a move that could have used up the jack, or a card that could take it."""
    assert view.prompt
    prized = [card for card in view.prompt.cards if is_prized(view, card)]
    kept = without(prized, spent)
    if JACK in kept:
        yield _("It keeps the jack of diamonds, which scores minus 10 if you take it later.")
    elif kept and JACK in view.outstanding and len(kept) == len(prized):
        yield _("It keeps your {card}, which could take the jack.", card=card_name(kept[-1]))
