"""A finished hand of Spades: in the Record, and in its written account."""

from collections.abc import Iterable, Iterator, Mapping

from audiogame.engine.events import Scored
from audiogame.engine.tricks import Seat
from audiogame.games.records import HandRecord, Notation, texts
from audiogame.games.spades.contracts import bid_name, parts
from audiogame.games.spades.house import House, Trumps
from audiogame.games.spades.model import (
    BID,
    BLIND,
    TEAMS,
    TRICKS,
    SpadesTerms,
    SpadesView,
    partner_of,
)
from audiogame.games.spades.scoring import NIL, result
from audiogame.narration.cards import the_cards
from audiogame.narration.message import Section, section
from audiogame.narration.open_hand import Account, OpenHand, points_check
from audiogame.narration.words import _, listed, number


def _question(view: SpadesView) -> HandRecord:
    return {"received": texts(view.got)} if view.got else {}


NOTATION: Notation[SpadesTerms, SpadesView] = Notation(question=_question)


def tally(record: HandRecord, seat: Seat) -> dict[str, int]:
    """What a hand adds to a seat's counts in the Record: contracts, nils and bags."""
    bids = {bidder: int(bid) for bidder, phase, bid in record["moves"] if phase == BID}
    bids |= {bidder: NIL for bidder, _phase, choice in record["moves"] if choice == BLIND}
    partner, tricks = partner_of(seat), record["points"]
    side = result(
        (bids[seat], bids[partner]),
        (tricks[seat], tricks[partner]),
        0,
        record["rules"]["nil_tricks_help"],
    )
    return {
        "contracts": side.contract != 0,
        "contracts_made": side.contract > 0,
        "nils": bids[seat] == NIL,
        "nils_made": bids[seat] == NIL and not tricks[seat],
        "bags": side.bags,
    }


def notable(record: HandRecord, seat: Seat) -> tuple[str, ...]:
    """Short phrases for how a seat's nil and contract went in a past hand, such as "set"."""
    counts = tally(record, seat)
    nil = _("you made your nil") if counts["nils_made"] else _("your nil failed")
    contract = _("contract made") if counts["contracts_made"] else _("set")
    phrases = [nil] if counts["nils"] else []
    if counts["contracts"]:
        phrases.append(contract)
    return tuple(phrases)


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    """The Record's own lines for Spades: contracts made, nils made and bags taken."""
    made, nils = tallies["contracts_made"], tallies["nils_made"]
    return (
        _("Contracts made: {made} of {n}.", made=made, n=tallies["contracts"]),
        _("Nils made: {made} of {n}.", made=nils, n=tallies["nils"]) if tallies["nils"] else "",
        _("Bags taken by your side: {n}.", n=tallies["bags"]),
    )


def account(hand: OpenHand[SpadesView]) -> Account:
    """The parts of a hand's written account that are Spades' own: the sides, bids and scoring."""
    view = hand.views[0]
    one, other = (listed(map(hand.name, team)) for team in TEAMS)
    bags = _(
        "Bags before the hand: {one} {first}, {other} {second}.",
        one=one,
        first=view.terms.bags[0],
        other=other,
        second=view.terms.bags[1],
    )
    terms = (
        _("The sides were {one}, against {other}.", one=one, other=other),
        _("{name} dealt.", name=hand.subject(view.terms.dealer)),
        bags if any(view.terms.bags) else "",
        *_unusual_rules(view.house),
    )
    bids = (
        _("{name} bid {n}.", name=hand.subject(seat), n=bid_name(view, seat)) for seat in view.bids
    )
    return Account(terms, section(_("The bids"), *bids, *_exchanges(hand)), _scoring(hand))


def _unusual_rules(house: House) -> Iterator[str]:
    if house.trumps is Trumps.JOKERS:
        yield _("The big joker and the little joker were the top spades.")
    if house.trumps is Trumps.JOKERS_DEUCES:
        yield _("The top spades were the jokers, the high deuce and the 2 of spades.")
    if house.minimum_bid:
        yield _("Each side had to bid at least {n}.", n=house.minimum_bid)
    if house.nil_tricks_help:
        yield _("A failed nil's tricks counted toward the contract.")
    if not house.bag_penalty:
        yield _("There was no bag penalty.")


def _exchanges(hand: OpenHand[SpadesView]) -> Iterator[str]:
    for bidder in hand.views[0].exchanged:
        for seat in bidder, partner_of(bidder):
            name, other = hand.subject(seat), hand.name(partner_of(seat))
            cards = the_cards(hand.views[seat].gave)
            yield _("{name} gave {other} {cards}.", name=name, other=other, cards=cards)


def _scoring(hand: OpenHand[SpadesView]) -> Section:
    def names(seats: Iterable[Seat]) -> str:
        return listed(map(hand.name, seats))

    view = hand.views[hand.you]
    assert isinstance(view.ended, Scored)
    lines = [
        _("Tricks taken: {tally}.", tally=hand.tally(view.ended.points)),
        points_check(view.ended.points, TRICKS),
    ]
    for side in view.ours, view.theirs:
        total = _("Score for {names}: {n}.", names=names(side.seats), n=number(side.result.score))
        lines.append(" ".join((total, *parts(side, names))))
    return section(_("Scoring"), *lines)
