"""The contracts in words: as they are bid, as they stand, and as they are scored."""

from collections.abc import Callable, Iterable, Iterator

from audiogame.engine.tricks import Seat
from audiogame.games.spades.model import Side, SpadesView
from audiogame.games.spades.scoring import BAG_LIMIT, NIL
from audiogame.narration.message import Line, join, say
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _, commas, ngettext, number, signed

Table = Scene[SpadesView]


def bags(count: int) -> str:
    """A number of bags in words, such as "2 bags" or "no bags"."""
    return ngettext("{count} bag", "{count} bags", count) if count else _("no bags")


def bid_name(view: SpadesView, seat: Seat) -> str:
    """A seat's bid as it is spoken: its number, "nil" or "blind nil"."""
    if seat in view.blind:
        return _("blind nil")
    return _("nil") if view.bids[seat] == NIL else str(view.bids[seat])


def of_side(scene: Table, side: Side, ours: Phrase, theirs: Phrase, /, **values: object) -> str:
    """A sentence about a side: `ours` if you are on it, or else `theirs`."""
    return (ours if scene.view.seat in side.seats else theirs)(**values)


def _sides(scene: Table) -> tuple[Side, Side]:
    return scene.view.ours, scene.view.theirs


def _cell(scene: Table, side: Side) -> str:
    return of_side(scene, side, Phrase("We"), Phrase("They"))


def bid_cells(scene: Table, seat: Seat) -> str:
    """A seat's bid in braille, such as `B:3`."""
    bid = _("blind") if seat in scene.view.blind else bid_name(scene.view, seat)
    return f"{scene.initial(seat)}:{bid}"


def bids_so_far(scene: Table) -> Line:
    """The line that reads out every bid made so far."""
    if not (bids := scene.view.bids):
        return say(_("Nobody has bid yet."), _("No bids"))
    each = (_("{name} {n}", name=scene.name(seat), n=bid_name(scene.view, seat)) for seat in bids)
    cells = " ".join(bid_cells(scene, seat) for seat in bids)
    return say(_("Bids: {bids}.", bids=commas(each)), cells)


def agreed(scene: Table) -> Line:
    """The line that tells both sides' contracts, once all have bid."""
    ours, theirs = (side.contract for side in _sides(scene))
    speech = _("Your side needs {ours}, and they need {theirs}.", ours=ours, theirs=theirs)
    return say(speech, _("We {ours} They {theirs}", ours=ours, theirs=theirs))


def standing(scene: Table) -> Line:
    """The line that tells both contracts, the tricks still needed, and how any nils stand."""
    lines = ((_progress(scene, side), *_nils(scene, side)) for side in _sides(scene))
    return join(*(line for of_one in lines for line in of_one))


def _progress(scene: Table, side: Side) -> Line:
    if side.is_set:
        words = (
            Phrase("Your side bid {bid}, has {taken}, and is set."),
            Phrase("They bid {bid}, have {taken}, and are set."),
        )
    elif side.needs:
        words = (
            Phrase("Your side bid {bid}, and needs {needs} more."),
            Phrase("They bid {bid}, and need {needs} more."),
        )
    else:
        words = (
            Phrase("Your side bid {bid}, and has made it."),
            Phrase("They bid {bid}, and have made it."),
        )
    speech = of_side(scene, side, *words, bid=side.contract, taken=side.taken, needs=side.needs)
    cells = f"{_cell(scene, side)} {side.taken}/{side.contract}"
    return say(speech, cells) if side.contract else Line()


def _nils(scene: Table, side: Side) -> Iterator[Line]:
    for seat in side.nil_bidders:
        if seat in side.live_nils:
            words = Phrase("Your nil is holding."), Phrase("{name}'s nil is holding.")
            if scene.view.ended:
                words = Phrase("Your nil is made."), Phrase("{name}'s nil is made.")
            yield say(scene.about(seat, *words), f"{scene.initial(seat)}0")
        else:
            yield say(nil_broken(scene, seat), f"{scene.initial(seat)}0x")


def nil_broken(scene: Table, seat: Seat) -> str:
    """The sentence that says that this seat's nil is broken."""
    return scene.about(seat, Phrase("Your nil is broken."), Phrase("{name}'s nil is broken."))


def bags_held(scene: Table) -> Line:
    """The line that tells each side's bags. Once the hand is over, they are those carried on.

    Where there is no penalty, nobody counts them, and it is empty.
    """
    if not scene.view.house.bag_penalty:
        return Line()
    over = scene.view.ended
    ours, theirs = (side.result.carried if over else side.bags for side in _sides(scene))
    speech = _("Bags: yours {ours}, theirs {theirs}.", ours=ours, theirs=theirs)
    cells = _("bags {ours} {theirs}", ours=ours, theirs=theirs)
    return say(speech if ours or theirs else _("No bags."), cells)


def worth(scene: Table, seat: Seat) -> str:
    """What the trick that this seat has just taken counts as, such as "a bag" or "2 of your 5"."""
    side = scene.view.side(seat)
    if side.taken > side.contract or not side.counts(seat):
        return _("a bag")
    words = Phrase("{n} of your {bid}"), Phrase("{n} of their {bid}")
    return of_side(scene, side, *words, n=side.taken, bid=side.contract)


def scored(scene: Table, side: Side) -> Line:
    """The line that tells a side's score for the hand, and then each of its parts."""
    score = side.result.score
    words = Phrase("Your side scores {n}."), Phrase("They score {n}.")
    total = say(of_side(scene, side, *words, n=number(score)), f"{_cell(scene, side)} {score:+}")
    if scene.style.minimal:
        return total
    cells = f"{side.taken}/{side.contract}"
    return join(total, say(" ".join(parts(side, scene.names)), cells))


def parts(side: Side, names: Callable[[Iterable[Seat]], str]) -> Iterator[str]:
    """A sentence for each part of a side's score: its contract, nils, bags and bag penalty."""
    result = side.result
    if side.contract:
        words = Phrase("Bid {bid} and made it: {n}.")
        if side.is_set:
            words = Phrase("Bid {bid} and took {taken}: {n}.")
        yield words(bid=side.contract, taken=side.taken, n=signed(result.contract))
    for seat in side.nil_bidders:
        made, failed = Phrase("Nil made by {name}: {n}."), Phrase("Nil failed for {name}: {n}.")
        if seat in side.blind:
            made = Phrase("Blind nil made by {name}: {n}.")
            failed = Phrase("Blind nil failed for {name}: {n}.")
        if seat in side.live_nils:
            yield made(name=names([seat]), n=signed(side.nil_worth(seat)))
        else:
            yield failed(name=names([seat]), n=signed(-side.nil_worth(seat)))
    if result.bags:
        yield _("{bags}: {n}.", bags=bags(result.bags), n=signed(result.bags))
    if result.penalty:
        yield ngettext(
            "That reaches {limit} bag: {n}.",
            "That reaches {limit} bags: {n}.",
            BAG_LIMIT,
            limit=BAG_LIMIT,
            n=signed(-result.penalty),
        )
