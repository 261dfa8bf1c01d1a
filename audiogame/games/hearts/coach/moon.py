"""The moon: when it is near, the warning of it, and the arguments for stopping or shooting it."""

from collections.abc import Iterator

from audiogame.engine.cards import Cards, Suit
from audiogame.engine.tricks import Seat
from audiogame.games.hearts.coach.facts import Argument, Gain, Playable
from audiogame.games.hearts.model import (
    ALL_POINTS,
    PACK,
    PASS_SIZE,
    QUEEN,
    HeartsView,
    penalties,
    penalty,
)
from audiogame.narration.cards import the_card
from audiogame.narration.scene import Scene
from audiogame.narration.words import _

WORRYING_TRICKS = 2
MANY = 4
"""A player who has every point is warned of once they have this many."""


def is_in_sight(view: HeartsView) -> bool:
    """One player has every point, and has taken points more than once."""
    scoring = sum(penalty(trick) > 0 for trick in view.board.taken)
    return view.collector is not None and scoring >= WORRYING_TRICKS


def threat(view: HeartsView) -> Seat | None:
    """The other player whose moon is worth a warning, until it is made or stopped."""
    seat = view.collector
    if seat is None or seat == view.seat or not is_in_sight(view):
        return None
    return seat if MANY <= penalties(view.board)[seat] < ALL_POINTS else None


def alarm(scene: Scene[HeartsView]) -> str:
    if (seat := threat(scene.view)) is None:
        return ""
    return _(
        "Moon warning: {name} has all {n} points so far. Someone else must take one.",
        name=scene.name(seat),
        n=penalties(scene.view.board)[seat],
    )


def is_open(view: HeartsView) -> bool:
    """Nobody else has taken a penalty, and some are left."""
    taken = penalties(view.board)
    return sum(taken) == taken[view.seat] < ALL_POINTS


def is_within_reach(view: HeartsView) -> bool:
    """The hand could take every point: it has hardly a card that should lose, and no such heart."""
    if not is_open(view):
        return False
    losers = {
        suit: _losers(PACK.of_suit(view.hand, suit), PACK.of_suit(view.outstanding, suit))
        for suit in PACK.suits
    }
    if not view.playing:
        return sum(losers.values()) <= PASS_SIZE and losers[Suit.HEARTS] < len(
            PACK.of_suit(view.hand, Suit.HEARTS)
        )
    trick = view.board.trick
    takes = not penalty(trick) or any(PACK.beats(card, trick.winning.card) for card in view.hand)
    return takes and not losers[Suit.HEARTS] and sum(losers.values()) <= 1


def has_a_start(view: HeartsView) -> bool:
    """The seat has taken many points, or nobody can beat two in five of its cards."""
    winners = sum(not any(PACK.beats(c, card) for c in view.outstanding) for card in view.hand)
    return penalties(view.board)[view.seat] >= MANY or 5 * winners >= 2 * len(view.hand)


def _losers(held: Cards, out: Cards) -> int:
    """How many of a suit lose when it is led from the top, if one rival has the better half."""
    theirs, lost = list(out[len(out) // 2 :]), 0
    for card in reversed(held):
        if theirs:
            winners = [other for other in theirs if PACK.beats(other, card)]
            theirs.remove((winners or theirs)[0])
            lost += bool(winners)
    return lost


def stops(playable: Playable) -> bool:
    """The trick is sure to hold a point, and sure not to go to the player who has the others."""
    collector = playable.view.collector
    if collector is None or not playable.pot:
        return False
    if playable.ducks and playable.trick.winning.seat == collector:
        return False
    if collector not in playable.after_you:
        return True
    best = playable.trick.winning.card if playable.ducks else playable.card
    return not any(collector in playable.holders(card) for card in playable.memory.above(best))


def stoppers_passed_up(move: Playable) -> list[Playable]:
    """Under a warning, the cards that would surely stop the moon, if this one would not."""
    if threat(move.view) is None or stops(move):
        return []
    return [each for each in move.others if stops(each)]


def stopping(move: Playable, rival: Playable) -> Iterator[Argument]:
    view, words = move.view, move.against(rival)
    collector = view.collector
    if collector is None or collector == view.seat or stops(rival):
        return
    taken = penalties(view.board)[collector]
    if taken == ALL_POINTS or not (taken + penalty(move.trick) >= MANY or is_in_sight(view)):
        return
    yield from _in_this_trick(move, rival, collector)
    if threat(view) is not None and _takes_the_lead(move, collector):
        text = _(
            "It is your cheapest sure winner, so {name} loses the lead.",
            name=move.scene.name(collector),
        )
        yield Argument("take the lead", Gain.NO_MOON, text)
    best, same_suit = rival.held[-1], move.suit is rival.suit
    if rival.suit is not Suit.HEARTS and rival.suit in view.board.voids(collector):
        return
    is_just_covered = 0 < len(rival.memory.above(best)) == len(rival.held) - 1
    if rival.card == best and rival.height > move.height and rival.height > 2 / 3:
        text = _("It keeps {rival}, which may win a point and stop a moon.", **words)
        if rival.is_likeliest_winner:
            text = _("{other} is your best card for stopping a moon later.", **words)
        yield Argument("keep a stopper", Gain.NO_MOON, text)
    elif not same_suit and rival.card != best and rival.memory.below(best) and is_just_covered:
        text = _(
            "It keeps {card} covered by lower cards, to stop a moon later.", card=the_card(best)
        )
        yield Argument("cover a stopper", Gain.NO_MOON, text)


def keeping_the_stronger(move: Playable, rival: Playable) -> Iterator[Argument]:
    """The last resort under a warning, where the rival is no great card either."""
    if rival.height > move.height and rival.card != QUEEN and not (stops(move) or stops(rival)):
        text = _("It keeps {rival}, a better card for stopping the moon later.", rival=rival.name)
        yield Argument("keep the stronger", Gain.NO_MOON, text)


def _takes_the_lead(move: Playable, collector: Seat) -> bool:
    """It is the lowest card that is sure to win a trick which the collector led."""
    if not (move.trick.plays and move.trick.plays[0].seat == collector and move.must_win):
        return False
    return not any(each.must_win and each.strength < move.strength for each in move.others)


def _in_this_trick(move: Playable, rival: Playable, collector: Seat) -> Iterator[Argument]:
    words = move.against(rival) | {"name": move.scene.name(collector)}
    trick = move.trick
    if stops(move):
        text = _("It stops a moon: this trick gets a point, and {name} cannot win it.", **words)
        yield Argument("stop it", Gain.NO_MOON, text)
    elif (
        move.pot
        and move.may_win
        and (rival.ducks or (move.suit is rival.suit and move.height > rival.height))
    ):
        text = _("It is harder for {name} to beat, so it may stop a moon.", **words)
        yield Argument("contest it", Gain.NO_MOON, text)
    elif move.pot and not rival.pot and not (trick.plays and trick.winning.seat == collector):
        text = _("It puts a point where {name} may not win it, which would stop a moon.", **words)
        yield Argument("offer a point", Gain.NO_MOON, text)
    elif trick.plays and trick.winning.seat == collector and rival.ducks:
        if move.may_win:
            text = _("It beats {name}'s card, so any point thrown here would stop a moon.", **words)
            if move.point_throwers:
                yield Argument("contest it", Gain.NO_MOON, text)
        elif rival.pot > move.pot:
            text = _("{name} is winning this trick, so {rival} could just feed a moon.", **words)
            yield Argument("starve it", Gain.NO_MOON, text)


def why_shoot(playable: Playable) -> str:
    """What makes the moon worth a try."""
    count = sum(not playable.memory.above(card) for card in playable.view.hand)
    if count > 2:
        return _("With {n} unbeatable cards, try for the moon.", n=count)
    return _("Nobody else has points, so try for the moon.")


def shooting(move: Playable, rival: Playable) -> Iterator[Argument]:
    words = move.against(rival)
    if rival.card == QUEEN and rival.may_win and not rival.must_win:
        text = _("Hold the queen back for now, in case the moon fails.")
        yield Argument("hedge", Gain.QUEEN, text)
    if move.must_win and not rival.may_win and rival.pot:
        text = _("{other} would let someone else take a point.", **words)
        yield Argument("take the points", Gain.OWN_MOON, text)
    elif move.ducks and not move.pot and rival.ducks and rival.pot:
        text = _("{other} would let someone else take a point.", **words)
        yield Argument("keep the points", Gain.OWN_MOON, text)
    else:
        yield from _toward_the_moon(move, rival)


def _toward_the_moon(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Where neither card gives a point away at once."""
    words = move.against(rival)
    if move.must_win and not rival.must_win:
        text = _("It is sure to win, so you choose the next lead.")
        yield Argument("keep the lead", Gain.OWN_MOON, text)
    elif move.must_win and move.suit is rival.suit and rival.height > move.height:
        text = _("It wins just as surely, and saves {rival}.", **words)
        yield Argument("win cheaply", Gain.OWN_MOON, text)
    elif move.may_win and move.suit is rival.suit and move.strength > rival.strength:
        text = _("It is likelier to win than {rival}.", **words)
        is_best = not (
            move.is_outranked or any(e.must_win and not move.must_win for e in move.others)
        )
        if is_best and not rival.must_win and (rival.ducks or move.height > rival.height):
            yield Argument("play high", Gain.OWN_MOON, text)
    elif not (move.pot or move.must_win or move.known_throwers) and len(move.above) > len(
        rival.above
    ):
        text = _("Lose this weak card now, before points are thrown on it.")
        yield Argument("lose a loser", Gain.OWN_MOON, text)
