"""A finished hand of Sheephead in words: the summary at the table, and the written account."""

from collections.abc import Iterator

from audiogame.engine.cards import Card, Cards
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead import call_talk
from audiogame.games.sheephead.house import AllPass, House
from audiogame.games.sheephead.model import (
    ALL_POINTS,
    JACK,
    Doubler,
    LeasterScored,
    PickScored,
    Result,
    SheepheadScored,
    SheepheadTerms,
    SheepheadView,
)
from audiogame.games.sheephead.scoring import each_pays
from audiogame.narration.cards import card_list, in_braille, suit_name, the_card, the_cards
from audiogame.narration.message import Line, join, say, section
from audiogame.narration.open_hand import Account, OpenHand, points_check
from audiogame.narration.scene import Scene
from audiogame.narration.words import (
    Phrase,
    _,
    capital,
    commas,
    listed,
    ngettext,
    number,
    points,
    signed,
)

Table = Scene[SheepheadView]


def of_hand(scene: Table) -> list[Line]:
    """The lines that tell a scored hand's result at the table: who won, who pays, and why."""
    scored = scene.view.ended
    assert isinstance(scored, PickScored | LeasterScored)
    if isinstance(scored, PickScored):
        result, *details = _pick(scene, scored)
    else:
        result, *details = _leaster(scene, scored)
    yours = scored.score[scene.view.seat]
    named = (scored.picker, scored.partner) if isinstance(scored, PickScored) else (scored.winner,)
    if yours and scene.view.seat not in named:
        result = join(say(_("You win.") if yours > 0 else _("You lose."), f"{yours:+}"), result)
    return [
        result,
        call_talk.cracks(scene),
        *(_doubler(scene, doubler, seat) for doubler, seat in scored.doublers),
        _payments(scene, scored),
        *([] if scene.style.minimal else details),
    ]


def blind(cards: Cards) -> Line:
    """The line that tells the picker what the blind is."""
    speech = _("The blind is {cards}.", cards=the_cards(cards))
    return say(speech, _("Blind {cards}", cards=in_braille(*cards)))


def _pick(scene: Table, scored: PickScored) -> list[Line]:
    ours, theirs = scored.side_points, ALL_POINTS - scored.side_points
    won = scored.result.value > 0
    side = [seat for seat in (scored.picker, scored.partner) if seat is not None]
    side.sort(key=scene.is_you, reverse=True)
    values = {"names": scene.names(side), "ours": ours, "theirs": theirs}
    if len(side) > 1 and won:
        speech = _("{names} win, {ours} to {theirs}.", **values)
    elif len(side) > 1:
        speech = _("{names} lose, {ours} to {theirs}.", **values)
    elif scene.is_you(scored.picker) and won:
        speech = _("You win alone, {ours} to {theirs}.", **values)
    elif scene.is_you(scored.picker):
        speech = _("You lose alone, {ours} to {theirs}.", **values)
    elif won:
        speech = _("{names} wins alone, {ours} to {theirs}.", **values)
    else:
        speech = _("{names} loses alone, {ours} to {theirs}.", **values)
    result = say(capital(speech), f"{scene.initials(side)} {ours}:{theirs}")
    blind, buried = the_cards(scored.blind), the_cards(scored.buried)
    words = Phrase("You buried {cards}."), Phrase("{name} buried {cards}.")
    bury = scene.about(scored.picker, *words, cards=buried)
    terms = scene.view.terms
    under = [face.card for trick in scene.view.board.taken for face in trick.faces]
    return [
        join(result, _multiplier(terms.house, scored.result)),
        say(_lost_bury(), _("Bury lost")) if bury_is_lost(terms, scored) else Line(),
        say(
            _("The blind was {cards}.", cards=blind),
            _("Blind {cards}", cards=" ".join(scored.blind)),
        ),
        say(bury, _("Bury {cards}", cards=" ".join(scored.buried))),
        *map(_was_under, under),
    ]


def _was_under(card: Card) -> Line:
    return say(_("The card under was {card}.", card=the_card(card)), _("Under {card}", card=card))


def bury_is_lost(terms: SheepheadTerms, scored: PickScored) -> bool:
    """Whether the bury does not count for the picker: with no trick, under standard payouts."""
    return terms.house.pays_standard and scored.result is Result.NO_TRICK


def _lost_bury() -> str:
    return _("With no trick, the bury does not count for the picker.")


def _standard_loss(house: House, result: Result) -> str:
    """The sentence for what a lost pick pays under standard payouts. Empty for any other result."""
    if not house.pays_standard or result.value > 0:
        return ""
    if house.double_on_bump:
        return {
            Result.LOST: _("A lost pick pays double on the bump."),
            Result.SCHNEIDERED: _("Schneider, 30 or fewer, pays four times on the bump."),
            Result.NO_TRICK: _("Taking no trick pays six times on the bump."),
        }[result]
    return {
        Result.LOST: _("A lost pick pays single."),
        Result.SCHNEIDERED: _("Schneider, 30 or fewer, pays double."),
        Result.NO_TRICK: _("No trick pays triple."),
    }[result]


def _multiplier(house: House, result: Result) -> Line:
    times = each_pays(result.value, True, house.double_on_bump) if house.pays_standard else None
    speech = (
        _standard_loss(house, result)
        or {
            Result.EVERY_TRICK: _("Every trick wins triple."),
            Result.SCHNEIDER: _("Schneider, 91 or more, wins double."),
            Result.WON: _("A plain win pays single."),
            Result.LOST: _("A lost pick pays double."),
            Result.SCHNEIDERED: _("Schneider, 30 or fewer, pays triple."),
            Result.NO_TRICK: _("No trick pays four times."),
        }[result]
    )
    return say(speech, f"x{times or result.value}")


def _leaster(scene: Table, scored: LeasterScored) -> list[Line]:
    winner, board = scored.winner, scene.view.board
    if winner is None:
        result = say(_("The leaster is a tie. Nobody pays."), _("Leaster tied"))
    else:
        worth = points(scored.points[winner])
        yours = Phrase("You win the leaster with {points}.")
        theirs = Phrase("{name} wins the leaster with {points}.")
        speech = scene.about(winner, yours, theirs, points=worth)
        result = say(speech, _("Leaster to {seat}", seat=scene.initial(winner)))
    takers = [seat for seat in scene.seats if board.tricks_of(seat)]
    speech, braille = scene.tally(scored.points, sorted(takers, key=scored.points.__getitem__))
    lines = [result, say(_("Points: {tally}.", tally=speech), braille)]
    if idle := [seat for seat in scene.seats if seat not in takers]:
        speech = _("No trick for {names}.", names=scene.names(idle))
        lines.append(say(speech, _("No trick {seats}", seats=scene.initials(idle))))
    last = board.taken[-1].winning.seat
    speech = _(
        "The blind went to {name}: {cards}.", name=scene.name(last), cards=card_list(scored.blind)
    )
    braille = _("Blind {cards} to {seat}", cards=" ".join(scored.blind), seat=scene.initial(last))
    return [*lines, say(speech, braille)]


def _doubler(scene: Table, doubler: Doubler, seat: Seat | None) -> Line:
    if seat is None:
        return say(_("Doubled for the redeal."), _("x2 redeal"))
    name, initial = scene.name(seat), scene.initial(seat)
    if doubler is Doubler.BLACK_QUEENS:
        return say(_("Doubled: {name} held both black queens.", name=name), f"x2 {initial}:QC QS")
    return say(_("Doubled: {name} held both red queens.", name=name), f"x2 {initial}:QH QD")


def _payments(scene: Table, scored: SheepheadScored) -> Line:
    """The line that tells each seat's score for the hand.

    You come first. The seats that all score alike need not be named.
    """
    score = scored.score
    if not any(score):
        return Line()
    usual = max(score, key=score.count)
    alike = [seat for seat in scene.seats if score[seat] == usual]
    named = [seat for seat in scene.seats if seat not in alike or len(alike) == 1]
    parts = [_("{name} {n}", name=scene.name(seat), n=signed(score[seat])) for seat in named]
    if len(alike) > 1 and scene.view.seat in alike:
        parts.insert(0, _("you and the rest {n}", n=signed(usual)))
    elif len(alike) > 1:
        parts.append(_("the others {n}", n=signed(usual)))
    braille = " ".join(f"{scene.initial(seat)}{score[seat]:+}" for seat in scene.seats)
    return say(_("This hand: {scores}.", scores=commas(parts)), braille)


Hand = OpenHand[SheepheadView]


def account(hand: Hand) -> Account:
    """The parts of a hand's written account that are Sheephead's own: dealer, pick and scoring."""
    terms, scored = hand.views[0].terms, hand.views[0].ended
    assert isinstance(scored, PickScored | LeasterScored)
    passes = [_("{name} passed.", name=hand.subject(seat)) for seat in hand.views[0].declined]
    if isinstance(scored, PickScored):
        opening, result = list(_account_of_pick(hand, scored)), list(_pick_result(hand, scored))
    else:
        opening = [_("Nobody picked, so the hand was a leaster.")]
        result = list(_leaster_result(hand, scored))
    return Account(
        (
            ngettext(
                "{name} dealt to {n} player.",
                "{name} dealt to {n} players.",
                terms.players,
                name=hand.subject(terms.dealer),
                n=terms.players,
            ),
        ),
        section(_("The pick"), *passes, *opening),
        section(
            _("Scoring"),
            *result,
            *(_account_of_doubler(hand, doubler, seat) for doubler, seat in scored.doublers),
            _("Score: {tally}.", tally=hand.tally(scored.score, signed)),
            _("The scores add up to {total}.", total=number(sum(scored.score))),
        ),
    )


def _account_of_pick(hand: Hand, scored: PickScored) -> Iterator[str]:
    picker, worth = hand.subject(scored.picker), points(hand.board.pack.points(scored.buried))
    view = hand.views[scored.picker]
    if view.terms.house.all_pass is AllPass.FORCED and scored.picker == view.terms.dealer:
        yield _("{name} had to pick, as the dealer.", name=picker)
    yield _("{name} picked up {cards}.", name=picker, cards=the_cards(scored.blind))
    buried = the_cards(scored.buried)
    yield _("{name} buried {cards}, {points}.", name=picker, cards=buried, points=worth)
    yield from _account_of_sides(hand, scored)
    yield from _account_of_cracks(hand, view)


def _account_of_sides(hand: Hand, scored: PickScored) -> Iterator[str]:
    view, picker = hand.views[scored.picker], hand.subject(scored.picker)
    if view.called:
        yield _("{name} called {card}.", name=picker, card=the_card(view.called))
    if view.called and view.under:
        card, suit = the_card(view.under), suit_name(view.called.printed_suit)
        yield _("{name} laid {card} under, for {suit}.", name=picker, card=card, suit=suit)
    if scored.partner is not None:
        partner, card = hand.subject(scored.partner), the_card(view.called or JACK)
        yield _("{name} held {card}, and so became the partner.", name=partner, card=card)
    elif view.went_alone:
        yield _("{name} went alone.", name=picker)
    elif not view.terms.has_partners:
        yield _("{name} played alone, as the picker does at a table of three.", name=picker)
    elif JACK in scored.buried:
        yield _("{name} buried the jack of diamonds, and so played alone.", name=picker)
    else:
        yield _("{name} held the jack of diamonds, and so played alone.", name=picker)


def _account_of_cracks(hand: Hand, view: SheepheadView) -> Iterator[str]:
    for seat in view.held_back:
        if seat != view.picker:
            yield _("{name} did not crack.", name=hand.subject(seat))
    if view.cracker is not None and view.picker is not None:
        yield _("{name} cracked.", name=hand.subject(view.cracker))
        words = Phrase("{name} did not recrack.")
        if view.picker in view.cracks:
            words = Phrase("{name} recracked.")
        yield words(name=hand.subject(view.picker))


def _pick_result(hand: Hand, scored: PickScored) -> Iterator[str]:
    buried, view = hand.board.pack.points(scored.buried), hand.views[0]
    yield _("Points taken: {tally}. Buried: {n}.", tally=hand.tally(scored.points), n=buried)
    yield points_check((*scored.points, buried), ALL_POINTS)
    side = [seat for seat in (scored.picker, scored.partner) if seat is not None]
    values = {
        "names": listed((hand.subject(side[0]), *map(hand.name, side[1:]))),
        "ours": scored.side_points,
        "theirs": ALL_POINTS - scored.side_points,
    }
    if bury_is_lost(view.terms, scored):
        yield _lost_bury()
    if scored.result.value > 0:
        yield _("{names} won, {ours} to {theirs}.", **values)
    else:
        yield _("{names} lost, {ours} to {theirs}.", **values)
    yield (
        _standard_loss(view.terms.house, scored.result)
        or {
            Result.EVERY_TRICK: _("Taking every trick wins triple."),
            Result.SCHNEIDER: _("Schneider, 91 or more, wins double."),
            Result.WON: _("From 61 to 90 is a single win."),
            Result.LOST: _("A lost pick, from 31 to 60, pays double."),
            Result.SCHNEIDERED: _("Schneider, 30 or fewer, pays triple."),
            Result.NO_TRICK: _("Taking no trick pays four times."),
        }[scored.result]
    )
    yield from (_("Doubled for the crack."), _("Doubled for the recrack."))[: len(view.cracks)]


def _leaster_result(hand: Hand, scored: LeasterScored) -> Iterator[str]:
    board = hand.board
    yield _(
        "{name} took the blind with the last trick, {points}.",
        name=hand.subject(board.taken[-1].winning.seat),
        points=points(board.pack.points(scored.blind)),
    )
    yield _("Points taken: {tally}.", tally=hand.tally(scored.points))
    yield points_check(scored.points, ALL_POINTS)
    tricks = [len(board.tricks_of(seat)) for seat in hand.seats]
    yield _("Tricks taken: {tally}.", tally=hand.tally(tricks))
    yield _("Of those who took a trick, the fewest points wins, and then the fewest tricks.")
    if scored.winner is None:
        yield _("The leaster was a tie, so nobody paid.")
    else:
        yield _("{name} won the leaster.", name=hand.subject(scored.winner))


def _account_of_doubler(hand: Hand, doubler: Doubler, seat: Seat | None) -> str:
    if seat is None:
        return _("Doubled for the redeal.")
    if doubler is Doubler.BLACK_QUEENS:
        return _("Doubled: {name} held both black queens.", name=hand.name(seat))
    return _("Doubled: {name} held both red queens.", name=hand.name(seat))
