"""Why the picker should bury these cards, call this one, or lay that one under."""

from collections.abc import Iterator

from audiogame.coach.contract import Reason
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.games.sheephead.calling import callable_cards, goes_under
from audiogame.games.sheephead.coach.arguments import RICH
from audiogame.games.sheephead.coach.picking import HandStrength, to_go_alone
from audiogame.games.sheephead.house import Partner
from audiogame.games.sheephead.model import ALONE, FAIL_ACES, SheepheadView
from audiogame.narration.cards import card_name, suit_name, the_cards
from audiogame.narration.words import _, either, listed, points


def _plain_calls(view: SheepheadView, buried: Cards) -> Cards:
    """The aces or tens that could be called after this bury, with no card under."""
    rule, kept = view.terms.house.partner_by, without(view.hand, buried)
    calls = callable_cards(rule, kept, buried) if rule is Partner.CALLED_ACE else ()
    return tuple(card for card in calls if not goes_under(card, kept))


def _emptied(view: SheepheadView, buried: Cards) -> list[Suit]:
    """The fail suits that this bury empties, if they can then be trumped."""
    pack, kept = view.pack, without(view.hand, buried)
    must_go_under = view.terms.house.partner_by is Partner.CALLED_ACE and not _plain_calls(
        view, buried
    )
    if must_go_under or not pack.of_suit(kept, Suit.TRUMP):
        return []
    return [suit for suit in dict.fromkeys(map(pack.suit, buried)) if not pack.of_suit(kept, suit)]


def to_bury(view: SheepheadView, buried: Cards, rival: Cards) -> Iterator[Reason]:
    """Why burying these two cards is better than burying the rival two."""
    pack = view.pack
    worth, voids = pack.points(buried), _emptied(view, buried)
    rivals_voids = _emptied(view, rival)
    is_richer, has_more_voids = worth > pack.points(rival), len(voids) > len(rivals_voids)
    trump = pack.of_suit(buried, Suit.TRUMP)
    has_other_voids = len(voids) == len(rivals_voids) and set(voids) != set(rivals_voids)
    calls = _plain_calls(view, buried)
    keeps_a_call = calls and not _plain_calls(view, rival)
    # Any trump would keep the call, so it is their points that speak for these cards.
    points_first = bool(trump) and is_richer
    if keeps_a_call and not points_first:
        yield _keeping_a_call(calls[0], worth, serves_plan=bool(worth and not trump))
    if is_richer:
        yield from _to_bank_a_trump(view, buried, rival)
    has_better_voids = has_more_voids or (has_other_voids and worth >= pack.points(rival))
    if voids and worth and (is_richer or has_better_voids):
        text = _(
            "That buries {n} points and empties your {suits}, so you can trump them.",
            n=worth,
            suits=listed(map(suit_name, voids)),
        )
        yield Reason(f"bank {worth} and empty {voids}", text, serves_plan=False)
    elif has_better_voids:
        text = _(
            "That leaves you no {suits}, so you can trump them.",
            suits=either(map(suit_name, voids)),
        )
        yield Reason(f"empty {voids}", text, serves_plan=False)
    elif is_richer and not trump and worth == HandStrength(view).points_to_bury:
        text = _("That banks {n} points, the most you can without burying trump.", n=worth)
        yield Reason("bank", text)
    elif is_richer:
        text = _("That puts {n} points where nobody can take them.", n=worth)
        yield Reason("bank", text, serves_plan=not trump)
    if keeps_a_call and points_first:
        yield _keeping_a_call(calls[0], worth, serves_plan=False)
    for reason in _for_what_is_kept(view, buried, rival):
        if voids and not trump:  # Any fail bury may keep the same cards, so say why this one.
            also = _("It also empties your {suits}.", suits=listed(map(suit_name, voids)))
            yield reason._replace(text=f"{reason.text} {also}", serves_plan=False)
        else:
            yield reason


def _keeping_a_call(call: Card, worth: int, serves_plan: bool) -> Reason:
    card = the_cards([call])
    text = _("That lets you call {card}, with no card under.", card=card)
    if serves_plan:
        text = _("That buries {n} points, and still lets you call {card}.", n=worth, card=card)
    return Reason("keep a call", text, serves_plan)


def _to_bank_a_trump(view: SheepheadView, buried: Cards, rival: Cards) -> Iterator[Reason]:
    """Why the ace or 10 of diamonds is an exception to keeping trump."""
    pack, hand = view.pack, HandStrength(view)
    trump = pack.of_suit(without(buried, rival), Suit.TRUMP)
    rich = [card for card in trump if pack.points([card]) >= RICH]
    if not (rich and any(pack.beats(card, rich[0]) for card in view.outstanding)):
        return
    text = _("Your {card} could be captured, so bank it.", card=card_name(rich[0]))
    if (held := len(hand.trump)) > hand.trump_needed:
        n = pack.points(buried)
        text = _("With {held} trump you can spare some, to bank {n} points.", held=held, n=n)
    yield Reason("bank a trump", text, serves_plan=False)


def _for_what_is_kept(view: SheepheadView, buried: Cards, rival: Cards) -> Iterator[Reason]:
    pack, spared = view.pack, without(rival, buried)
    trump, rivals_trump = (pack.of_suit(cards, Suit.TRUMP) for cards in (buried, rival))
    if rivals_trump and not trump:
        text = _("It keeps all your trump, to win tricks.")
        if (worth := pack.points(buried)) >= RICH:
            text = _("That buries {n} points, and keeps all your trump.", n=worth)
        yield Reason("keep trump", text)
    aces = [card for card in spared if card in FAIL_ACES]
    if aces and not any(card in FAIL_ACES for card in without(buried, rival)):
        text = _("It keeps your {ace}, a possible winner.", ace=card_name(aces[0]))
        yield Reason("keep an ace", text, serves_plan=False)
    if trump and (better := [c for c in rivals_trump if all(pack.beats(c, t) for t in trump)]):
        text = _("It gives up weaker trump, and keeps your {card}.", card=card_name(better[-1]))
        yield Reason("keep high trump", text, serves_plan=False)


def to_call(view: SheepheadView, entry: str, rival: str) -> Iterator[Reason]:
    """Why one answer to the call is better than another. Each is a card, or going alone."""
    hand = HandStrength(view)
    if entry == ALONE:
        if hand.is_a_pick:
            yield Reason("strong", to_go_alone(view), serves_plan=False)
        yield Reason(
            "no sharing", _("Alone, you share your winnings with nobody."), serves_plan=False
        )
    elif rival == ALONE and hand.trump:
        yield Reason("a partner", _why_call(view, Card(entry), hand), serves_plan=False)
    elif rival != ALONE:
        yield from _which_suit(view, view.pack.suit(Card(entry)), view.pack.suit(Card(rival)))


def _why_call(view: SheepheadView, call: Card, hand: HandStrength) -> str:
    """Why to call rather than go alone, and then why to call this card."""
    assert view.prompt
    suit = view.pack.suit
    others = [Card(entry) for entry in view.prompt.legal if entry not in (call, ALONE)]
    which = [each.text for other in others for each in _which_suit(view, suit(call), suit(other))]
    if not others:
        which = [_("This is the only card that you can call.")]
    elif all(_count_out(view, suit(each)) == _count_out(view, suit(call)) for each in others):
        which.append(_("No other call is safer: each suit has as many cards out."))
    why = _("Alone, your {n} trump may not reach 61.", n=len(hand.trump))
    return " ".join((why, *which[:1]))


def _count_out(view: SheepheadView, suit: Suit) -> int:
    return len(view.pack.of_suit(view.outstanding, suit))


def _which_suit(view: SheepheadView, suit: Suit, rival: Suit) -> Iterator[Reason]:
    pack, words = view.pack, {"suits": suit_name(suit), "other": suit_name(rival)}
    if _count_out(view, suit) > _count_out(view, rival):
        text = _(
            "More {suits} than {other} are out, so this call is less often trumped.",
            **words,
        )
        yield Reason("others can follow", text)
    ours, theirs = (pack.points(pack.of_suit(view.hand, each)) for each in (suit, rival))
    if ours > theirs:
        text = _(
            "Your {suits} have more points than your {other}, for your partner to win.",
            **words,
        )
        yield Reason("feed the partner", text)


def to_lay_under(view: SheepheadView, card: Card, rival: Card) -> Iterator[Reason]:
    """Why this card is a better one to lay under, face down, than its rival."""
    pack = view.pack
    is_ace = rival in FAIL_ACES and pack.suit(card) is not Suit.TRUMP and card not in FAIL_ACES
    if pack.beats(rival, card) or is_ace:
        text = _(
            "A card under cannot win, so keep your stronger {rival} for play.",
            rival=card_name(rival),
        )
        yield Reason("keep the stronger", text, serves_plan=False)
    if (worth := pack.points([card])) > pack.points([rival]):
        text = _(
            "It goes to your partner's ace, which may bring home its {points}.",
            points=points(worth),
        )
        yield Reason("feed the partner", text, serves_plan=False)
    elif worth < pack.points([rival]):
        text = _(
            "If the called ace is trumped, it loses fewer points than your {rival}.",
            rival=card_name(rival),
        )
        yield Reason("risk less", text, serves_plan=False)
