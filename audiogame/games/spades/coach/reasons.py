"""Why a bid or a card is good at Spades. Each reason is a fact that the player could check."""

from collections.abc import Iterator

from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.tricks import Seat
from audiogame.games.spades.model import PACK, SIDE_SUITS, SpadesView, is_spade
from audiogame.games.spades.scoring import NIL
from audiogame.narration.cards import card_name, one_of, suit_count, suit_name, the_card
from audiogame.narration.words import _

SpadesCard = Candidate[SpadesView]
LOW = PACK.strength(Card("7C"))
QUEEN = Card("QS")
CROWDED = 11
"""Once the bids add up to this, there are few tricks to spare."""


def plain_count(hand: Cards) -> int:
    """The rule of thumb: aces, guarded kings, and every spade after the third."""
    guarded = (card for card in hand if len(PACK.of_suit(hand, PACK.suit(card))) > 1)
    tops = sum(card.rank == "A" for card in hand) + sum(card.rank == "K" for card in guarded)
    return tops + max(0, sum(map(is_spade, hand)) - 3)


def to_bid(view: SpadesView, bid: int) -> Iterator[str]:
    spades, n = PACK.of_suit(view.hand, Suit.SPADES), plain_count(view.hand)
    if bid == NIL:
        yield from _to_bid_nil(view, spades)
    elif bid == n:
        yield _("Your aces, guarded kings and spades after the third come to {n}.", n=n)
    elif bid == 1 and not n:
        yield _("You have no ace or guarded king, and 1 is the lowest bid that is not nil.")
    elif bid < n:
        if (bids := sum(view.bids.values())) + n >= CROWDED and bids:
            yield _("You count {n}, but the others have bid {bids} already.", n=n, bids=bids)
        yield _("You count {n}, but being set costs far more than a bag does.", n=n)
    else:
        short = min(SIDE_SUITS, key=lambda suit: len(PACK.of_suit(view.hand, suit)))
        if (length := len(PACK.of_suit(view.hand, short))) < min(3, len(spades)):
            held = suit_count(short, length)
            yield _("You count {n}, and with {held} you can soon trump too.", n=n, held=held)
        if QUEEN in spades and len(spades) > 2:
            yield _("You count {n}, and your queen of spades should take a trick too.", n=n)


def _to_bid_nil(view: SpadesView, spades: Cards) -> Iterator[str]:
    lowest = [held[0] for suit in PACK.suits if (held := PACK.of_suit(view.hand, suit))]
    if len(spades) > 3 or any(card.rank in "KA" for card in spades):
        return
    if all(PACK.strength(card) <= LOW for card in lowest):
        yield _("Each of your suits has a card of 7 or less to lose with.")
    yield _(
        "You hold {spades}, and not the ace or king.", spades=suit_count(Suit.SPADES, len(spades))
    )


def to_play(choice: SpadesCard) -> Iterator[str]:
    view = choice.view
    if view.seat in view.ours.live_nils:
        yield from _for_your_nil(choice)
        return
    if view.partner in view.ours.live_nils:
        yield from _covering(choice)
    for seat in view.theirs.live_nils:
        yield from _against_a_nil(choice, seat)
    if not view.ours.needs:
        yield from _against_bags(choice)
    if view.ours.in_doubt or view.theirs.in_doubt:
        yield from _following(choice) if choice.trick.plays else _leading(choice)
    if view.ours.needs and _sheds(choice):
        yield _("It loses this trick, and will not win you a bag later.")


def _is_lowest(choice: SpadesCard) -> bool:
    return choice.card == choice.held[0]


def _is_low(choice: SpadesCard) -> bool:
    """Among the cards of its suit that are still out."""
    return len(choice.below) < len(choice.above)


def _loses(choice: SpadesCard) -> bool:
    return bool(choice.trick.plays) and not choice.overtakes


def _sheds(choice: SpadesCard) -> bool:
    """It is the highest of its suit that loses the trick, and a lower one was there to play."""
    losers = [each.card for each in choice.others if _loses(each) and each.suit is choice.suit]
    return _loses(choice) and bool(losers) and all(PACK.beats(choice.card, c) for c in losers)


def _words(choice: SpadesCard) -> dict[str, str]:
    words = {"suit": one_of(choice.suit), "suits": suit_name(choice.suit)}
    words["partner"] = choice.scene.name(choice.view.partner)
    if choice.trick.plays:
        seat, card = choice.trick.winning
        words |= {"winner": choice.scene.name(seat), "best": card_name(card)}
    return words


def _for_your_nil(choice: SpadesCard) -> Iterator[str]:
    words = _words(choice)
    if _sheds(choice):
        yield _("It is your highest {suit} that loses, so it cannot break your nil later.", **words)
    if _loses(choice):
        yield _("It loses to {winner}'s {best}, so your nil is safe in this trick.", **words)
    elif _is_lowest(choice) and choice.held[1:] and choice.after_you:
        yield _("It is your lowest {suit}, so it is the easiest of them to beat.", **words)


def _covering(choice: SpadesCard) -> Iterator[str]:
    words, partner = _words(choice), choice.view.partner
    if partner not in choice.after_you:
        if choice.trick.winning.seat == partner and choice.overtakes:
            yield _("{partner} bid nil and is winning, so cover them.", **words)
        elif choice.trick.winning.seat != partner and _is_lowest(choice) and choice.held[1:]:
            yield _("{partner}'s nil is safe here, so keep your high cards to cover with.", **words)
    elif not choice.trick.plays and partner in choice.void_after_you:
        yield _("{partner} bid nil and has no {suits}, so can throw away a risky card.", **words)
    elif not _loses(choice) and len(choice.below) > len(choice.above):
        yield _("{partner} bid nil, and a high card gives them room to play under it.", **words)


def _against_a_nil(choice: SpadesCard, seat: Seat) -> Iterator[str]:
    name = choice.scene.name(seat)
    if _loses(choice) and choice.trick.winning.seat == seat:
        yield _("{name} bid nil and is winning, so stay under.", name=name)
    elif not choice.trick.plays and _is_low(choice) and seat not in choice.void_after_you:
        yield _("{name} bid nil, and a low lead may force them to win.", name=name)


def _against_bags(choice: SpadesCard) -> Iterator[str]:
    trick, view = choice.trick, choice.view
    if not trick.plays:
        if _is_lowest(choice) and _is_low(choice):
            yield _("Your side needs no more tricks, so lead low, to avoid a bag.")
        return
    is_ours = trick.winning.seat == view.partner or all(
        e.overtakes for e in (choice, *choice.others)
    )
    if _sheds(choice):
        yield _(
            "Your side needs no more tricks, so shed your highest {suit} that loses.",
            **_words(choice),
        )
    elif _loses(choice) and trick.winning.seat != view.partner:
        yield _("Your side needs no more tricks, and winning this one would be a bag.")
    elif is_ours and not choice.after_you and choice.card == choice.held[-1] != choice.held[0]:
        yield _("This bag is your side's whatever you play, so shed a high card on it.")


def _playing_low(choice: SpadesCard) -> Iterator[str]:
    view = choice.view
    if choice.trick.winning.seat == view.partner:
        if view.partner not in view.ours.live_nils and view.ours.needs:
            yield _("Your partner is winning, so save your better cards.")
    elif not any(each.overtakes for each in choice.others):
        yield _("You cannot beat {winner}'s {best}, so play low.", **_words(choice))
    elif view.partner in choice.after_you and view.partner not in view.ours.live_nils:
        yield _("Your partner plays last, so play low and save your better cards.")


def _following(choice: SpadesCard) -> Iterator[str]:
    words, view, winner = _words(choice), choice.view, choice.trick.winning.seat
    if not choice.overtakes:
        yield from _playing_low(choice) if _is_lowest(choice) else ()
        return
    is_cheapest = not any(e.overtakes and PACK.beats(choice.card, e.card) for e in choice.others)
    if winner != view.partner and is_cheapest and not choice.after_you:
        yield _("You play last, and it is your cheapest card that wins.")
    elif winner != view.partner and is_spade(choice.card) and choice.trick.led is not Suit.SPADES:
        yield _("You cannot follow suit, so you can trump {winner}'s {best}.", **words)
    if choice.after_you:
        yield from _top_card(choice)
    if winner != view.partner:
        yield from _wanted(choice)


def _wanted(choice: SpadesCard) -> Iterator[str]:
    ours, theirs, words = choice.view.ours, choice.view.theirs, _words(choice)
    if ours.in_doubt and ours.counts(choice.view.seat):
        yield _("It beats {winner}'s {best}, and your side needs {n} more.", n=ours.needs, **words)
    elif theirs.in_doubt:
        n = theirs.spare + 1
        yield _("It beats {winner}'s {best}, and they are set if they lose {n} more.", n=n, **words)


def _top_card(choice: SpadesCard) -> Iterator[str]:
    if choice.above:
        return
    if is_spade(choice.card) or not choice.memory.out[Suit.SPADES]:
        yield _("No card still out can beat it.")
    else:
        yield _("No higher {suit} is still out, so only a spade can beat it.", **_words(choice))


def _leading(choice: SpadesCard) -> Iterator[str]:
    view, words, spades_out = choice.view, _words(choice), choice.memory.out[Suit.SPADES]
    spades = PACK.of_suit(view.hand, Suit.SPADES)
    yield from _top_card(choice)
    if is_spade(choice.card):
        if spades_out and 2 * len(spades) > len(spades_out):
            yield _("You are long in spades, and leading one draws out the others'.")
    elif view.partner in choice.void_after_you and view.partner not in view.ours.live_nils:
        if spades_out and Suit.SPADES not in view.board.voids(view.partner):
            yield _("{partner} has no {suits}, and may be able to trump it.", **words)
    elif not view.ours.counts(view.seat):
        pass  # Its tricks would only be bags.
    elif spades and choice.out and len(choice.held) == 1:
        yield _("It is your last {suit}, so you can trump the next one.", **words)
    elif spades and choice.out and len(choice.held) == 2 and choice.above:
        yield _("It leaves you one {suit}, so you can soon trump them.", **words)
    if len(choice.above) == 1 and any(each.above == choice.above for each in choice.others):
        yield _(
            "It can drive out {best}, and then your other {suit} is highest.",
            best=the_card(choice.above[0]),
            **words,
        )
    if _is_lowest(choice) and _is_low(choice):
        yield _("It is a low lead, which risks none of your winners.")
