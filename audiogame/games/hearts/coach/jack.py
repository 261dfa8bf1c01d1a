"""Arguments about the jack of diamonds, under the house rule that makes it minus 10."""

from collections.abc import Iterator

from audiogame.engine.cards import Suit
from audiogame.games.hearts.bots.jack import is_prized
from audiogame.games.hearts.coach.facts import Argument, Gain, Playable
from audiogame.games.hearts.model import JACK, PACK
from audiogame.narration.cards import the_card
from audiogame.narration.words import _, capital


def arguments(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Why `move` is better than `rival` for winning the jack. None once it is taken."""
    if move.view.jack_at_stake:
        for idea, text in (*_in_this_trick(move, rival), *_for_later(move, rival)):
            yield Argument(idea, Gain.JACK, text)


def is_in_trick(playable: Playable) -> bool:
    """Whether the jack counts, and would be in the trick once this card is played."""
    return playable.view.jack_at_stake and JACK in (playable.card, *playable.trick.cards)


def _in_this_trick(move: Playable, rival: Playable) -> Iterator[tuple[str, str]]:
    if is_in_trick(rival) and rival.must_win:
        return
    if is_in_trick(move) and move.must_win:
        yield "take the jack", _("It is sure to win, and the jack of diamonds scores minus 10.")
    elif is_in_trick(move) and move.may_win:
        if not (is_in_trick(rival) and rival.may_win and rival.share_beaten >= move.share_beaten):
            yield "try for the jack", _("It may win this trick, and the jack's minus 10 with it.")
    elif move.may_win and _may_catch(move) and not _may_catch(rival):
        yield "catch the jack", _("It beats the jack of diamonds, which may have to fall under it.")


def _may_catch(playable: Playable) -> bool:
    return not playable.ducks and JACK in playable.below and playable.may_come([JACK])


def _for_later(move: Playable, rival: Playable) -> Iterator[tuple[str, str]]:
    view, words = move.view, move.words_against(rival)
    if JACK in move.trick.cards or move.card == JACK:
        return
    prized = [card for card in view.hand if is_prized(view, card)]
    is_master = JACK in view.hand and not move.memory.above(JACK)
    if is_master and move.trick.plays and move.must_win and not rival.must_win:
        yield "lead the jack", _("It wins the lead, and no diamond still out beats your jack.")
    elif rival.card == JACK:
        if rival.ducks:
            yield (
                "keep the jack",
                _("The jack of diamonds would lose here, and give away minus 10."),
            )
        elif not rival.must_win:
            over = capital(the_card([card for card in rival.above if rival.may_come([card])][-1]))
            yield (
                "keep the jack",
                _("{card} is still out, and could take your jack here.", card=over),
            )
    elif rival.card in prized and move.card not in prized and JACK not in view.hand:
        yield "keep a catcher", _("It keeps {rival}, which could catch the jack later.", **words)
    elif JACK in view.hand and move.memory.above(JACK):
        is_lead = not move.trick.plays
        if is_lead and move.suit is Suit.DIAMONDS and rival.suit is not Suit.DIAMONDS:
            yield "clear the way", _("It may draw out the diamonds that can beat your jack.")
        if PACK.beats(JACK, rival.card) and move.suit is not Suit.DIAMONDS:
            text = _("It keeps {rival}, so your jack can outwait the higher diamonds.", **words)
            yield "cover the jack", text
