"""What Teaching says beside a hint: each rule when it matters, the alarm, and plain objections."""

from collections.abc import Iterator

from audiogame.coach.contract import Rule
from audiogame.engine.cards import HIGH_DEUCE, Card, Cards, Suit
from audiogame.engine.events import Asked, Chose, Event, Played, Scored, TrickTaken
from audiogame.engine.prompts import Choice, Prompt
from audiogame.games.spades.bots.conventions import runs_of_equals
from audiogame.games.spades.coach.counting import bags_are_near, may_exchange
from audiogame.games.spades.coach.pair import SpadesCard
from audiogame.games.spades.model import BLIND, EXCHANGE, SpadesView, is_spade, plays_as
from audiogame.games.spades.scoring import NIL
from audiogame.narration.cards import the_card
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, capital


def rules(scene: Scene[SpadesView], event: Event) -> Iterator[Rule]:
    """The rules of Spades that this event has just made matter."""
    view = scene.view
    match event:
        case Asked(prompt=prompt):
            yield from _on_your_turn(view, prompt)
        case Chose(choice=choice) if choice == (str(NIL),):
            yield Rule("nil", _("Nil is a bid to take no trick. It wins 100, or loses 100."))
        case Chose(choice=choice) if choice == (BLIND,):
            yield _of_a_blind_nil()
        case Chose() if not view.bidding and NIL not in view.bids.values():
            yield Rule("contract", _("Partners' bids are added, and either may take the tricks."))
        case Played(card=card) if is_spade(card):
            yield from _of_top_spades(view, (card,))
            if [*filter(is_spade, view.board.cards)] == [card]:
                yield Rule("broken", _("That means that spades may now be led."))
        case TrickTaken(seat=seat):
            words = _("The highest spade takes a trick, or else the highest card of the suit led.")
            yield Rule("trick", words)
            if seat in view.ours.seats and view.ours.result.bags:
                yield _of_bags(view)
        case Scored():
            yield Rule("score", _("A contract scores 10 a trick if made, and minus 10 if not."))


def _of_a_blind_nil() -> Rule:
    words = _("A blind nil is bid before you know your cards. It wins 200, or loses 200.")
    return Rule("blind_nil", words)


def _of_bags(view: SpadesView) -> Rule:
    if view.house.bag_penalty:
        return Rule("bags", _("A bag is a trick that you did not bid. Every tenth costs 100."))
    return Rule("no_penalty", _("A bag is a trick that you did not bid. Here it just scores 1."))


def _of_top_spades(view: SpadesView, cards: Cards) -> Iterator[Rule]:
    """The rules for any of these cards that only a house rule makes a top spade."""
    if any(card.is_joker for card in cards):
        yield Rule("jokers", _("The jokers are the highest spades: the big one, then the little."))
    if HIGH_DEUCE in view.pack.cards and not {HIGH_DEUCE, Card("2S")}.isdisjoint(cards):
        words = _(
            "The high deuce is the 2 of diamonds, but is a spade. "
            "It beats the 2 of spades, which beats the ace."
        )
        yield Rule("deuces", words)


def _before_play(view: SpadesView, prompt: Prompt) -> Iterator[Rule]:
    if prompt.phase == BLIND:
        yield _of_a_blind_nil()
        return
    if prompt.phase == EXCHANGE:
        words = _("A nil bidder gives their partner two cards, and then gets any two back.")
        yield Rule("nil_exchange", words)
        yield from _of_top_spades(view, view.hand)
        return
    yield Rule("bid", _("Your bid is the number of tricks that you expect to take."))
    if str(NIL) not in prompt.legal:
        yield Rule("minimum_bid", _("Your side's two bids must add up to at least 4."))
    yield from _of_top_spades(view, view.hand)
    if view.house.has_jokers:
        count = _(
            "Count the top three spades, each spade after the fourth, "
            "and the aces and guarded kings of other suits."
        )
        yield Rule("joker_count", count)
    else:
        count = _("Count your aces, your guarded kings, and each spade after the third.")
        yield Rule("count", count)


def _on_your_turn(view: SpadesView, prompt: Prompt) -> Iterator[Rule]:
    led, limited = view.board.trick.led, len(prompt.legal) < len(view.hand)
    if not view.playing:
        yield from _before_play(view, prompt)
        return
    yield from _of_top_spades(view, prompt.cards)
    if led is None and limited:
        yield Rule("unbroken", _("You may not lead a spade until one has been played."))
    elif limited:
        yield Rule("follow", _("You must play the suit that was led, if you can."))
    elif (
        led and not view.pack.of_suit(view.hand, led) and view.pack.of_suit(view.hand, Suit.SPADES)
    ):
        yield Rule("trump", _("You may play a spade. It is trump, and beats other suits."))
    firsts = [run[0] for run in runs_of_equals(view) if run[1:] and not view.ours.live_nils]
    if not led and any(plays_as(view.pack, card) == "A" for card in firsts):
        words = _("Of touching winners, lead the highest, so that your partner can read your card.")
        yield Rule("lead_the_top", words)
    elif led and any(view.pack.beats(card, view.board.trick.winning.card) for card in firsts):
        words = _("Of touching cards that would win, follow with the lowest. Partners expect that.")
        yield Rule("win_with_the_lowest", words)
    if view.ours.live_nils == (view.partner,) and not prompt.forced:
        yield Rule("cover", _("Your partner bid nil, so play high, to keep them from winning."))


def alarm(scene: Scene[SpadesView]) -> str:
    """The warning, during the bidding, that the bag penalty is near. Otherwise empty."""
    view = scene.view
    if not (view.bidding and bags_are_near(view)):
        return ""
    return _("Bag warning: your side has {n}, and the tenth costs 100.", n=view.ours.bags)


def objection(scene: Scene[SpadesView], choice: Choice) -> str:
    """What is plainly wrong with a move, such as that it breaks a nil. Empty if nothing is."""
    view = scene.view
    top = view.pack.suits[Suit.SPADES][-1]
    if choice == (str(NIL),) and top in view.hand and not may_exchange(view):
        name = capital(the_card(top))
        return _("{card} always takes a trick, so your nil would fail.", card=name)
    if not view.playing:
        return ""
    card = SpadesCard(scene, Card(choice[0]))
    if card.after_you or all(each.overtakes == card.overtakes for each in card.others):
        return ""
    if card.overtakes and view.seat in view.ours.live_nils:
        return _("That would take the trick, and break your nil.")
    is_partners = card.trick.winning.seat == view.partner
    if is_partners and not card.overtakes and view.partner in view.ours.live_nils:
        return _("That would leave your partner the trick, and break their nil.")
    return ""
