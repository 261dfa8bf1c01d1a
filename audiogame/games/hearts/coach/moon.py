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
    """Whether one player has taken every point so far, in at least two tricks."""
    scoring = sum(penalty(trick) > 0 for trick in view.board.taken)
    return view.collector is not None and scoring >= WORRYING_TRICKS


def threat(view: HeartsView) -> Seat | None:
    """The other player who is near enough to shooting the moon to warn of, if any."""
    seat = view.collector
    if seat is None or seat == view.seat or not is_in_sight(view):
        return None
    return seat if MANY <= penalties(view.board)[seat] < ALL_POINTS else None


def alarm(scene: Scene[HeartsView]) -> str:
    """The spoken warning that another player may shoot the moon. Empty if none is near it."""
    if (seat := threat(scene.view)) is None:
        return ""
    return _(
        "Moon warning: {name} has all {n} points so far. Someone else must take one.",
        name=scene.name(seat),
        n=penalties(scene.view.board)[seat],
    )


def is_open(view: HeartsView) -> bool:
    """Whether this seat can still shoot the moon: nobody else has a point, and some are left."""
    taken = penalties(view.board)
    return sum(taken) == taken[view.seat] < ALL_POINTS


def is_within_reach(view: HeartsView) -> bool:
    """Whether the hand is strong enough to plan on shooting the moon.

    It must have hardly a card that should lose, and no such heart that it cannot pass.
    """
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
    """Whether the seat has taken several points, or two in five of its cards are unbeatable."""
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
    """Whether playing this card is sure to stop a moon.

    The trick must hold a point, and be sure not to go to the player who has all the others.
    """
    collector = playable.view.collector
    if collector is None or not playable.trick_points:
        return False
    if playable.ducks and playable.trick.winning.seat == collector:
        return False
    if collector not in playable.after_you:
        return True
    best = playable.trick.winning.card if playable.ducks else playable.card
    return not any(collector in playable.holders(card) for card in playable.memory.above(best))


def stoppers_passed_up(move: Playable) -> list[Playable]:
    """The other cards that would surely stop a threatened moon. Empty if `move` does too."""
    if threat(move.view) is None or stops(move):
        return []
    return [each for each in move.others if stops(each)]


def stopping(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Why `move` is better than `rival` for stopping another player's moon."""
    view, words = move.view, move.words_against(rival)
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
    if rival.card == best and rival.share_beaten > move.share_beaten and rival.share_beaten > 2 / 3:
        name = move.scene.name(collector)
        text = _("{name} has every point, so keep {rival} to stop a moon.", name=name, **words)
        yield Argument("keep a stopper", Gain.NO_MOON, text)
    elif not same_suit and rival.card != best and rival.memory.below(best) and is_just_covered:
        text = _(
            "It keeps {card} covered by lower cards, to stop a moon later.", card=the_card(best)
        )
        yield Argument("cover a stopper", Gain.NO_MOON, text)


def keeping_the_stronger(move: Playable, rival: Playable) -> Iterator[Argument]:
    """The argument for keeping the higher card against a moon, when no better one applies."""
    if (
        rival.share_beaten > move.share_beaten
        and rival.card != QUEEN
        and not (stops(move) or stops(rival))
    ):
        text = _("It keeps {rival}, a better card for stopping the moon later.", rival=rival.name)
        yield Argument("keep the stronger", Gain.NO_MOON, text)


def _takes_the_lead(move: Playable, collector: Seat) -> bool:
    """It is the lowest card that is sure to win a trick which the collector led."""
    if not (move.trick.plays and move.trick.plays[0].seat == collector and move.must_win):
        return False
    return not any(each.must_win and each.strength < move.strength for each in move.others)


def _in_this_trick(move: Playable, rival: Playable, collector: Seat) -> Iterator[Argument]:
    words = move.words_against(rival) | {"name": move.scene.name(collector)}
    trick = move.trick
    if stops(move):
        text = _("It stops a moon: this trick gets a point, and {name} cannot win it.", **words)
        yield Argument("stop it", Gain.NO_MOON, text)
    elif (
        move.trick_points
        and move.may_win
        and (rival.ducks or (move.suit is rival.suit and move.share_beaten > rival.share_beaten))
    ):
        text = _("It is harder for {name} to beat, so it may stop a moon.", **words)
        yield Argument("contest it", Gain.NO_MOON, text)
    elif (
        move.trick_points
        and not rival.trick_points
        and not (trick.plays and trick.winning.seat == collector)
    ):
        text = _("It puts a point where {name} may not win it, which would stop a moon.", **words)
        yield Argument("offer a point", Gain.NO_MOON, text)
    elif trick.plays and trick.winning.seat == collector and rival.ducks:
        if move.may_win:
            text = _("It beats {name}'s card, so any point thrown here would stop a moon.", **words)
            if move.point_throwers:
                yield Argument("contest it", Gain.NO_MOON, text)
        elif rival.trick_points > move.trick_points:
            text = _("{name} is winning this trick, so {rival} could just feed a moon.", **words)
            yield Argument("starve it", Gain.NO_MOON, text)


def keeping_a_chance(move: Playable, rival: Playable) -> Iterator[Argument]:
    """The argument for keeping a high card, in case the hand turns into a moon."""
    if is_open(move.view) and rival.share_beaten > max(move.share_beaten, 1 / 2) and move.ducks:
        text = _("Keeping {rival} leaves you a chance to shoot the moon.", rival=rival.name)
        yield Argument("keep a chance", Gain.OWN_MOON, text)


def why_shoot(playable: Playable) -> str:
    """A sentence that says to try for the moon, and what makes it worth trying."""
    count = sum(not playable.memory.above(card) for card in playable.view.hand)
    if count > 2:
        return _("With {n} unbeatable cards, try for the moon.", n=count)
    return _("Nobody else has points, so try for the moon.")


def shooting(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Why `move` is better than `rival` for shooting the moon."""
    words = move.words_against(rival)
    if rival.card == QUEEN and rival.may_win:
        text = _("Hold the queen back for now, in case the moon fails.")
        yield Argument("hedge", Gain.QUEEN, text)
    if move.must_win and not rival.may_win and rival.trick_points:
        text = _("{other} would let someone else take a point.", **words)
        yield Argument("take the points", Gain.OWN_MOON, text)
    elif move.ducks and not move.trick_points and rival.ducks and rival.trick_points:
        text = _("{other} would let someone else take a point.", **words)
        yield Argument("keep the points", Gain.OWN_MOON, text)
    else:
        yield from _toward_the_moon(move, rival)


def _toward_the_moon(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Arguments for shooting, where neither card gives a point away at once."""
    words = move.words_against(rival)
    if move.must_win and not rival.must_win:
        text = _("It is sure to win, so you choose the next lead.")
        yield Argument("keep the lead", Gain.OWN_MOON, text)
    elif move.must_win and move.suit is rival.suit and rival.share_beaten > move.share_beaten:
        text = _("It wins just as surely, and saves {rival}.", **words)
        yield Argument("win cheaply", Gain.OWN_MOON, text)
    elif move.may_win and move.suit is rival.suit and move.strength > rival.strength:
        text = _("It is likelier to win than {rival}.", **words)
        is_best = not (
            move.is_outranked or any(e.must_win and not move.must_win for e in move.others)
        )
        if (
            is_best
            and not rival.must_win
            and (rival.ducks or move.share_beaten > rival.share_beaten)
        ):
            yield Argument("play high", Gain.OWN_MOON, text)
    elif not (move.trick_points or move.must_win or move.known_throwers) and len(move.above) > len(
        rival.above
    ):
        text = _("Lose this weak card now, before points are thrown on it.")
        yield Argument("lose a loser", Gain.OWN_MOON, text)
