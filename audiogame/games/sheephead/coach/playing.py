"""Why this card should go on a trick that someone else has led, when there are sides."""

from collections.abc import Iterator

from audiogame.coach.advice import STILL_OUT, Reason, using
from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.sided import Sided
from audiogame.games.sheephead.model import Role
from audiogame.narration.cards import card_name, suit_name
from audiogame.narration.words import _, points

LEAN = 10
"""A trick with fewer points than this is hardly worth a good trump."""


def reasons(play: Sided) -> Iterator[Reason]:
    if play.overtakes:
        yield from _taking(play)
    else:
        yield from _giving(play)
        yield from _holding_back(play)
    if not play.is_trump and len(play.held) == 1 and play.out and play.trump_held:
        yield _("It is your last {suit}, so you can trump {suits} later.", **play.words)


def _taking(play: Sided) -> Iterator[Reason]:
    words, trick = play.words, play.trick
    worth, sure = trick.points + play.points, play.stands(play.card)
    rivals = [other for other in play.others if other.overtakes]
    if sure and play.banked < play.enough <= play.banked + worth:
        yield _(
            "Your side is sure of this trick, and {n} points wins the hand.", n=play.banked + worth
        )
    if sure and not play.after_you:
        yield _("You play last, and it takes the trick with {points}.", points=points(worth))
    elif sure:
        yield _(
            "It makes the trick safe for your side, with {points} so far.", points=points(worth)
        )
    elif trick.led and play.is_trump and trick.led is not Suit.TRUMP:
        led = suit_name(trick.led)
        yield _("You have no {led}, and this trump beats {winner}'s {best}.", led=led, **words)
    elif not play.above:
        yield using(
            STILL_OUT, _("No higher {suit} is still out, so only a trump can beat it.", **words)
        )
    elif len(rivals) < len(play.others) or all(o.strength < play.strength for o in rivals):
        higher = len(play.above)
        yield using(
            STILL_OUT,
            _("It beats {winner}'s {best}, with {n} higher still out.", n=higher, **words),
        )
    if stronger := [other.card for other in rivals if other.strength > play.strength]:
        yield _("It is enough to go ahead, and saves your {card}.", card=card_name(stronger[-1]))


def _giving(play: Sided) -> Iterator[Reason]:
    """Points, for a trick that is going the right way."""
    (seat, best), view = play.trick.winning, play.view
    if not any(other.points < play.points for other in play.others):
        return
    words = {**play.words, "points": points(play.points)}
    friends = [later for later in play.after_you if play.friend(later)]
    if play.friend(seat) and play.stands(best):
        yield _("{winner} is on your side, and the trick is safe. Give it {points}.", **words)
    elif play.friend(seat):
        yield _("{winner} is on your side, and is winning. Give it {points}.", **words)
    elif play.points < LEAN:
        return
    elif view.role is Role.PICKER and not play.foe(seat) and play.led_trump(seat):
        yield _("{winner} has led trump, as a partner would. Give it {points}.", **words)
    elif view.role is Role.OPPONENT and not play.foe(seat) and not play.led_trump(seat):
        yield _("{winner} is winning, and may well be on your side. Give it {points}.", **words)
    elif friends and not play.stands(best):
        name = play.scene.name(friends[-1])
        yield _("{name} is on your side, and may yet win it. Give it {points}.", name=name, **words)


def _holding_back(play: Sided) -> Iterator[Reason]:
    seat, words = play.trick.winning.seat, play.words
    winners = [other.card for other in play.others if other.overtakes]
    cheapest = min(other.points for other in play.others) >= play.points
    dearer = any(other.points > play.points for other in play.others)
    if winners and play.friend(seat):
        yield _("{winner} is on your side, so there is no need to beat {the_best}.", **words)
    elif winners and play.trick.points < LEAN:
        card, worth = (
            card_name(min(winners, key=play.view.pack.strength)),
            points(play.trick.points),
        )
        yield _("The trick has {points} so far. Save your {card}.", points=worth, card=card)
    elif not winners and cheapest and dearer and not play.friend(seat):
        yield _("You cannot beat {winner}'s {best}, so give as few points as you can.", **words)
    elif not winners and play.card == play.held[0] != play.held[-1]:
        yield _("You cannot beat {winner}'s {best}, so play your weakest {suit}.", **words)
    elif not winners and play.trump_held and play.trump_held[-1] in (o.card for o in play.others):
        yield _("It keeps your {card} for a later trick.", card=card_name(play.trump_held[-1]))
    if cheapest and dearer and play.friend(seat) and not play.stands(play.trick.winning.card):
        yield _("{winner}'s {best} can still be beaten, so risk as few points as you can.", **words)
