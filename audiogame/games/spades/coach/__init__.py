"""The coach at Spades: each rule at the moment when it matters, and the reasons for a move."""

from collections.abc import Iterable, Iterator

from audiogame.ai.search import Evaluation
from audiogame.coach.candidate import Candidate
from audiogame.coach.contract import Coach, Plan, Reason, Rule
from audiogame.coach.figures import in_points
from audiogame.engine.cards import Card
from audiogame.engine.events import Asked, Chose, Event, Played, Scored, TrickTaken
from audiogame.engine.prompts import Choice, Prompt
from audiogame.games.spades.bots import rank
from audiogame.games.spades.coach import outlooks, reasons
from audiogame.games.spades.coach.habits import HABITS
from audiogame.games.spades.model import PACK, SpadesView, is_spade
from audiogame.games.spades.scoring import BAG_LIMIT, NIL
from audiogame.narration.scene import Scene
from audiogame.narration.words import _

NEAR_THE_LIMIT = 2


def rules(scene: Scene[SpadesView], event: Event) -> Iterator[Rule]:
    view = scene.view
    match event:
        case Asked(prompt=prompt):
            yield from _on_your_turn(view, prompt)
        case Chose(choice=choice) if choice == (str(NIL),):
            yield Rule("nil", _("Nil is a bid to take no trick. It wins 100, or loses 100."))
        case Chose() if not view.bidding:
            yield Rule("contract", _("Partners' bids are added, and either may take the tricks."))
        case Played(card=card) if is_spade(card):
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
    if view.partner in view.ours.live_nils:
        yield Rule("cover", _("Your partner bid nil, so play high, to keep them from winning."))


def alarm(scene: Scene[SpadesView]) -> str:
    bags = scene.view.terms.bags[scene.view.ours.team]
    if not scene.view.bidding or bags < BAG_LIMIT - NEAR_THE_LIMIT:
        return ""
    return _("Bag warning: your side has {n}, and the tenth costs 100.", n=bags)


def why(scene: Scene[SpadesView], choice: Choice, _found: Evaluation | None) -> Iterable[str]:
    if scene.view.bidding:
        return reasons.to_bid(scene.view, int(choice[0]))
    candidate = Candidate(scene, Card(choice[0]))
    return [equals] if (equals := candidate.equals()) else reasons.to_play(candidate)


def objection(scene: Scene[SpadesView], choice: Choice) -> str:
    if choice == (str(NIL),) and "AS" in scene.view.hand:
        return _("The ace of spades always takes a trick, so your nil would fail.")
    return ""


COACH = Coach(
    rank=rank,
    plan=lambda _scene: Plan("", "", ""),
    reasons=lambda c: (Reason(t, t) for t in why(c.scene, c.move, (c.found or {}).get(c.move))),
    sameness=lambda _c: "",
    forecasts=lambda c: outlooks.losses(c.scene, *c.outlooks) if c.outlooks else (),
    stakes=outlooks.stakes,
    objection=objection,
    alarm=alarm,
    rules=rules,
    habits=HABITS,
    amount=in_points,
    slight=2.0,
    mistake=12.0,
    blunder=25.0,
)
