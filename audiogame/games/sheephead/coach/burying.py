"""Why the picker should bury these cards, call this one, or lay that one under."""

from collections.abc import Iterator

from audiogame.coach.contract import Reason
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.games.sheephead.calling import callable_cards, goes_under
from audiogame.games.sheephead.coach.duel import LEAN
from audiogame.games.sheephead.coach.picking import Strength, to_go_alone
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
    pack = view.pack
    worth, voids = pack.points(buried), _emptied(view, buried)
    is_richer, has_more_voids = worth > pack.points(rival), len(voids) > len(_emptied(view, rival))
    trump, rivals_trump = (pack.of_suit(cards, Suit.TRUMP) for cards in (buried, rival))
    if (calls := _plain_calls(view, buried)) and not _plain_calls(view, rival):
        text = _("That still lets you call {card}.", card=the_cards(calls[:1]))
        if is_rich := worth >= LEAN and not trump:
            text = _(
                "That buries {n} points, and still lets you call {card}.",
                n=worth,
                card=the_cards(calls[:1]),
            )
        yield Reason("keep a call", text, serves_plan=is_rich)
    if rivals_trump and not trump:
        text = _("It keeps all your trump, to win tricks.")
        if worth >= LEAN:
            text = _("That buries {n} points, and keeps all your trump.", n=worth)
        yield Reason("keep trump", text)
    if is_richer and not rivals_trump:
        yield from _to_bank_a_trump(view, buried)
    if voids and not trump and worth >= LEAN and (is_richer or has_more_voids):
        suits = listed(map(suit_name, voids))
        text = _(
            "That buries {n} points and empties your {suits}, so you can trump them.",
            n=worth,
            suits=suits,
        )
        yield Reason(f"bank {worth} and empty {voids}", text, not trump)
    elif has_more_voids:
        suits = either(map(suit_name, voids))
        yield Reason(
            "void", _("That leaves you no {suits}, so you can trump them.", suits=suits), not trump
        )
    elif is_richer:
        text = _("That puts {n} points where nobody can take them.", n=worth)
        yield Reason("bank", text, not trump)
    yield from _for_what_is_kept(view, buried, rival)


def _to_bank_a_trump(view: SheepheadView, buried: Cards) -> Iterator[Reason]:
    """Why the ace or 10 of diamonds is an exception to keeping trump."""
    pack, hand = view.pack, Strength(view)
    rich = [card for card in pack.of_suit(buried, Suit.TRUMP) if pack.points([card]) >= LEAN]
    if not (rich and any(pack.beats(card, rich[0]) for card in view.outstanding)):
        return
    text = _("A higher trump could capture your {card}, so bank it.", card=card_name(rich[0]))
    if (held := len(hand.trump)) > hand.plenty:
        n = pack.points(buried)
        text = _("With {held} trump you can spare some, to bank {n} points.", held=held, n=n)
    yield Reason("bank a trump", text, serves_plan=False)


def _for_what_is_kept(view: SheepheadView, buried: Cards, rival: Cards) -> Iterator[Reason]:
    pack, spared = view.pack, without(rival, buried)
    trump, rivals_trump = (pack.of_suit(cards, Suit.TRUMP) for cards in (buried, rival))
    aces = [card for card in spared if card in FAIL_ACES]
    if aces and not any(card in FAIL_ACES for card in without(buried, rival)):
        text = _("It keeps your {ace}, a possible winner.", ace=card_name(aces[0]))
        yield Reason("keep an ace", text, serves_plan=False)
    if trump and (better := [c for c in rivals_trump if all(pack.beats(c, t) for t in trump)]):
        text = _("It gives up weaker trump, and keeps your {card}.", card=card_name(better[-1]))
        yield Reason("keep high trump", text, serves_plan=False)


def to_call(view: SheepheadView, entry: str, rival: str) -> Iterator[Reason]:
    hand = Strength(view)
    if entry == ALONE:
        if hand.is_sound:
            yield Reason("strong", to_go_alone(view), serves_plan=False)
        yield Reason("no sharing", _("Alone, you share your winnings with nobody."), False)
    elif rival == ALONE and hand.trump:
        text = _(
            "Alone, your {n} trump may fall short, and a partner's points count with yours.",
            n=len(hand.trump),
        )
        yield Reason("a partner", text)
    elif rival != ALONE:
        yield from _which_suit(view, view.pack.suit(Card(entry)), view.pack.suit(Card(rival)))


def _which_suit(view: SheepheadView, suit: Suit, rival: Suit) -> Iterator[Reason]:
    pack, words = view.pack, {"suits": suit_name(suit), "other": suit_name(rival)}
    if len(pack.of_suit(view.outstanding, suit)) > len(pack.of_suit(view.outstanding, rival)):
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
