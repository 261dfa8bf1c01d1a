"""Arguments about winning or losing the trick, which hold both for a lead and in following suit."""

from collections.abc import Iterator

from audiogame.engine.cards import Card, Suit
from audiogame.games.hearts.bots.jack import is_prized
from audiogame.games.hearts.coach import jack
from audiogame.games.hearts.coach.facts import EACH_FOLLOWS, Argument, Gain, Playable
from audiogame.games.hearts.model import PACK, QUEEN, penalty
from audiogame.narration.cards import the_card
from audiogame.narration.words import _, ngettext


def dangers(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Arguments from the points that could land on the rival card, if it won the trick."""
    if not rival.may_win:
        return
    words = rival.words_against(rival)
    if rival.card == QUEEN:
        text = _("The spade queen could win this trick, and give you her own 13 points.")
        if rival.must_win:
            text = _("The spade queen would win this trick, and give you her own 13 points.")
        yield Argument("hold the queen", Gain.NOW, text)
        return
    if rival.may_catch_queen and not move.may_catch_queen:
        text = _("{other} could catch the queen from someone still to play.", **words)
        yield Argument("under the queen", Gain.NOW, text)
        if move.lower_held and move.is_top_guard:
            text = _("It is your highest spade that cannot catch the queen.")
            yield Argument("just under the queen", Gain.NOW, text)
    if move.may_win and (move.suit is rival.suit or move.void_after_you):
        return
    is_thin = 0 < len(rival.out) < EACH_FOLLOWS * len(rival.after_you)
    if seats := rival.known_throwers:
        words["name"] = rival.scene.name(seats[0])
        text = _("{name} is out of {suits}, and could throw points on {rival}.", **words)
        if seats[0] in rival.queen_throwers:
            text = _("{name} has no {suits}, and could throw the spade queen on {rival}.", **words)
        yield Argument("known void", Gain.NOW, text)
    elif rival.point_throwers and is_thin and (not move.may_win or len(move.out) > len(rival.out)):
        text = ngettext(
            "With just {count} {suit} still out, someone may throw points on {rival}.",
            "With just {count} {suits} still out, someone may throw points on {rival}.",
            len(rival.out),
            **words,
        )
        yield Argument("thin suit", Gain.NOW, text)


def playing_lower(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Arguments for the lower of two cards of one suit, when either could win."""
    between = [card for card in move.above if card not in rival.above]
    if move.suit is not rival.suit or not move.may_win or not move.may_come(between):
        return
    if move.has_a_safer:
        yield from low_enough(move, move.held[0])
    else:
        words = move.words_against(rival)
        if penalty(move.trick):
            text = _("You cannot duck these points, so play low and hope to be overtaken.")
            yield Argument("play lower", Gain.NOW, text)
        elif move.trick_points or move.point_throwers:
            text = _("It is likelier than {rival} to lose this trick, and any points.", **words)
            yield Argument("play lower", Gain.NOW, text)
        if not move.trick_points:
            text = _("It is likelier than {rival} to lose, and so spare you the lead.", **words)
            if move.trick.plays and not rival.sure_losers:
                text = _("You have no sure loser to lead next, so let someone else win.")
            yield Argument("pass the lead", Gain.LATER, text)


def low_enough(move: Playable, safest: Card) -> Iterator[Argument]:
    """The argument for a lead that will probably lose, and saves the even safer `safest`."""
    if not move.trick.plays and move.share_beaten < 1 / 2 and len(move.view.hand) > 2:
        text = _(
            "Most {suits} still out beat it, and you save {card} for later.",
            card=the_card(safest),
            **move.suit_words,
        )
        yield Argument("likely loser", Gain.NOW, text)


def in_the_middle(move: Playable, rival: Playable) -> Iterator[Argument]:
    """The argument for a card between the lower `rival` and one that is likelier to win."""
    top = move.held[-1]
    if move.is_outranked and move.may_come(move.above) and not is_prized(move.view, top):
        text = _(
            "A middle {suit} may still be beaten, and saves {rival} for later.",
            **move.words_against(rival),
        )
        yield Argument("middle card", Gain.LATER, text)


def spending(move: Playable, rival: Playable) -> Iterator[Argument]:
    """Arguments for using up a high card now, while winning the trick is cheap."""
    if move.share_beaten <= rival.share_beaten or not move.may_win or jack.is_in_trick(move):
        return
    if move.suit is not rival.suit and move.share_beaten < 1 / 2:
        return
    if move.trick_points and (move.after_you or move.trick_points >= PACK.values[QUEEN]):
        return
    if move.is_catcher and not move.may_catch_queen and not rival.is_catcher:
        yield Argument("lose a catcher", Gain.QUEEN, _why_no_queen(move))
    if move.trick_points or move.may_catch_queen:
        return
    if move.known_throwers:
        is_cheap = len(move.known_throwers) == 1 and not move.queen_throwers
        if is_cheap and len(move.memory.out[Suit.HEARTS]) > len(move.after_you):
            name = move.scene.name(move.known_throwers[0])
            text = _(
                "Spend it early: {name} may add a heart now, but later it could win several.",
                name=name,
            )
            yield Argument("spend it", Gain.LATER, text)
    elif move.suit is rival.suit and move.is_top and (text := _why_the_highest(move)):
        yield Argument("spend the highest", Gain.LATER, text)
    elif text := _why_now(move, rival) if move.suit is rival.suit else _why_lead_now(move):
        yield Argument("spend it", Gain.LATER, text)


def _why_the_highest(move: Playable) -> str:
    words = move.suit_words
    if move.view.points_barred:
        return _("Points are barred on the first trick, so use up your highest club.")
    if not move.after_you:
        return _("You play last on a trick with no points, so spend your highest {suit}.", **words)
    if move.goes_round and QUEEN not in move.above:
        return _(
            "With {n} {suits} still out, everyone after you may follow, so spend your highest.",
            n=len(move.out),
            **words,
        )
    return ""


def _why_no_queen(move: Playable) -> str:
    if not move.after_you:
        return _("You play last, so this spade cannot catch the queen now. Later it could.")
    if QUEEN in move.view.passed:
        name = move.scene.name(move.view.passes_to)
        return _(
            "{name} got your queen and has played, so this spade cannot catch her now.", name=name
        )
    return _("Nobody after you has spades, so this one cannot catch the queen now.")


def _why_now(move: Playable, rival: Playable) -> str:
    if (move.is_outranked or QUEEN in move.above) and not move.is_top_guard:
        return ""
    words = move.words_against(rival)
    if move.view.points_barred:
        return _("Points are barred on the first trick, so use up a high club now.")
    if not (move.after_you or move.is_outranked):
        return _("You play last and the trick has no points, so use up a higher {suit}.", **words)
    if QUEEN in move.above:
        return _("Spades below the queen cannot catch her, so spend the highest of yours.")
    if move.is_outranked:
        return ""
    if move.goes_round:
        return _(
            "With {n} {suits} still out, everyone after you may follow, so spend a higher one.",
            n=len(move.out),
            **words,
        )
    if move.queen_throwers or not move.memory.out[Suit.HEARTS]:
        return ""
    if QUEEN in move.view.board.cards:
        return _("The spade queen is gone, so spend high and save {rival}.", **words)
    if QUEEN in move.view.hand:
        return _(
            "Nobody can throw the spade queen, so spend high and save {rival}.",
            **words,
        )
    return _("The queen of spades cannot land here, so use up a higher {suit} now.", **words)


def _why_lead_now(move: Playable) -> str:
    if QUEEN in move.above:
        if not move.is_top_guard:
            return ""
        return _("The queen is still out, and this is your highest spade under her.")
    if move.is_outranked:
        return ""
    if move.goes_round:
        return _(
            "With {n} {suits} still out, everyone may follow, so use up this high one.",
            n=len(move.out),
            **move.suit_words,
        )
    if move.queen_throwers or not move.memory.out[Suit.HEARTS]:
        return ""
    if QUEEN in move.view.hand:
        return _("You hold the spade queen, so spend this high card while it risks only hearts.")
    if not move.may_cost_nothing:
        return ""
    return _("Winning with it now may cost fewer hearts than later, when more players are void.")
