"""What Teaching says beside a hint: each rule when it matters, the alarm, and plain objections."""

from collections.abc import Iterator

from audiogame.coach.contract import Rule
from audiogame.engine.cards import Card
from audiogame.engine.events import Asked, Chose, Event, Played, Scored, TrickTaken
from audiogame.engine.prompts import Choice, Prompt
from audiogame.games.spades.coach.counting import bags_are_near
from audiogame.games.spades.coach.pair import SpadesCard
from audiogame.games.spades.model import PACK, SpadesView, is_spade
from audiogame.games.spades.scoring import NIL
from audiogame.narration.scene import Scene
from audiogame.narration.words import _


def rules(scene: Scene[SpadesView], event: Event) -> Iterator[Rule]:
    """The rules of Spades that this event has just made matter."""
    view = scene.view
    match event:
        case Asked(prompt=prompt):
            yield from _on_your_turn(view, prompt)
        case Chose(choice=choice) if choice == (str(NIL),):
            yield Rule("nil", _("Nil is a bid to take no trick. It wins 100, or loses 100."))
        case Chose() if not view.bidding and NIL not in view.bids.values():
            yield Rule("contract", _("Partners' bids are added, and either may take the tricks."))
        case Played(card=card) if [*filter(is_spade, view.board.cards)] == [card]:
            yield Rule("broken", _("That means that spades may now be led."))
        case TrickTaken(seat=seat):
            words = _("The highest spade takes a trick, or else the highest card of the suit led.")
            yield Rule("trick", words)
            if seat in view.ours.seats and view.ours.result.bags:
                words = _("A bag is a trick that you did not bid. Every tenth costs 100.")
                yield Rule("bags", words)
        case Scored():
            yield Rule("score", _("A contract scores 10 a trick if made, and minus 10 if not."))


def _on_your_turn(view: SpadesView, prompt: Prompt) -> Iterator[Rule]:
    led, limited = view.board.trick.led, len(prompt.legal) < len(view.hand)
    if view.bidding:
        yield Rule("bid", _("Your bid is the number of tricks that you expect to take."))
        count = _("Count your aces, your guarded kings, and each spade after the third.")
        yield Rule("count", count)
        return
    if led is None and limited:
        yield Rule("unbroken", _("You may not lead a spade until one has been played."))
    elif limited:
        yield Rule("follow", _("You must play the suit that was led, if you can."))
    elif led and not PACK.of_suit(view.hand, led):
        yield Rule("trump", _("You may play anything. A spade is trump, and beats other suits."))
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
    if choice == (str(NIL),) and "AS" in view.hand:
        return _("The ace of spades always takes a trick, so your nil would fail.")
    if view.bidding:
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
