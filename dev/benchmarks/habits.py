"""Count the bad habits of each level in self-play, and have Expert price its moves.

Run it from the top of the checkout: python -m dev.benchmarks.habits

A habit is told from the view here, with no code of the bots', so that it checks them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from random import Random
from statistics import fmean, stdev
from typing import Any

from audiogame.ai.search import load_search
from audiogame.cli import GAMES
from audiogame.engine.cards import Suit
from audiogame.engine.deals import DealKey
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.games.game import Game
from audiogame.games.hearts.model import QUEEN
from audiogame.games.sheephead.house import Partner
from audiogame.games.sheephead.model import PASS, PICK, Role
from dev.benchmarks.matches import flags_for, play_hand

Faults = Iterator[tuple[str, Set[str]]]
"""Each habit that the position could show, with the moves that would show it."""
Moves = list[tuple[Any, Choice]]
LAST_TRUMP = "as picker, leads fail and keeps its last trump"
"""The one habit of play that is allowed, since it scores better."""
SOUND_PICK = "passes a hand that the lessons would pick"
"""Five trump, or four with two queens. The lessons' rule is rough, so it has exceptions."""


def at_hearts(view: Any) -> Faults:
    pack, trick, legal = view.pack, view.board.trick, set(view.prompt.legal)
    if not trick.plays:
        live = {pack.suit(card) for card in view.outstanding}
        dead = {card for card in legal if pack.suit(card) not in live}
        if legal - dead != {QUEEN}:  # Leading her may be worse still.
            yield "leads a suit that nobody else holds", dead
        return
    if not view.board.taken and pack.of_suit(legal, Suit.CLUBS):
        yield "keeps a high club on trick 1", legal - {max(legal, key=pack.strength)}
    if QUEEN in legal and pack.beats(QUEEN, trick.winning.card):
        yield "puts its own queen on top", {QUEEN}
    elif view.collector in (None, view.seat):
        if QUEEN in legal:
            yield "keeps a queen that it could lose", legal - {QUEEN}
        elif view.board.taken:
            ducks = [c for c in view.prompt.legal if pack.beats(trick.winning.card, c)]
            yield "ducks lower than it need", set(ducks[:-1])


def at_a_pick(view: Any) -> Faults:
    trump, queens = view.pack.of_suit(view.hand, Suit.TRUMP), sum(c.rank == "Q" for c in view.hand)
    has_a_partner = "JD" not in view.hand or view.terms.house.partner is not Partner.JACK
    if len(trump) + (queens > 1) >= 5 and has_a_partner:
        yield SOUND_PICK, {PASS}


def at_sheephead(view: Any) -> Faults:
    pack, trick, legal = view.pack, view.board.trick, set(view.prompt.legal)
    trump = set(pack.of_suit(legal, Suit.TRUMP))
    rich = {card for card in legal - trump if card.rank in "AT"}
    if view.leaster:
        return
    if not trick.plays:
        if view.seat == view.picker and pack.of_suit(view.outstanding, Suit.TRUMP):
            several = "as picker, leads fail with two trump or more"
            yield several if len(trump) > 1 else LAST_TRUMP, legal - trump
        if view.role is Role.OPPONENT and view.awaited:
            called = set(pack.of_suit(legal, view.awaited))
            yield "as an opponent, holds the called suit and leads another", legal - called
        if "QC" in legal:
            yield "leads the queen of spades with the queen of clubs in hand", legal & {"QS"}
    elif len(trick.plays) == view.board.seats - 1:
        beats = {card for card in legal if pack.beats(card, trick.winning.card)}
        if trick.winning.seat in view.own_side:
            yield "keeps a fail ace or 10 from a teammate", legal - rich
            yield "trumps a teammate's sure winner", beats & trump
        elif view.picker_side and legal - trump - rich:
            yield "gives a fail ace or 10 to the other side", rich - beats


def at_spades(view: Any) -> Faults:
    tricks = view.board.tricks
    nils = {seat for seat, bid in view.bids.items() if bid == 0 == tricks[seat]}
    ours, theirs = (
        sum(view.bids[each] - tricks[each] for each in (s, s ^ 2) if view.bids[each])
        for s in (view.seat, view.seat ^ 1)
    )
    if not view.board.trick.plays:
        yield from _leading_at_spades(view, nils, ours)
    elif view.seat not in nils:
        yield from _following_at_spades(view, nils, ours, theirs)


def _leading_at_spades(view: Any, nils: set[int], ours: int) -> Faults:
    pack, legal = view.pack, set(view.prompt.legal)
    spades = pack.of_suit(view.hand, Suit.SPADES)
    tops = {
        c for c in legal if not any(o[1] == c[1] and pack.beats(o, c) for o in view.outstanding)
    }
    if all(view.bids.values()) and len(view.hand) >= ours > len(spades):
        aces = {card[1] for card in legal if card.rank == "A" and card != "AS"}
        aces -= {suit for seat in view.others for suit in view.board.voids(seat)}
        low = {card for card in legal - tops if card[1] in aces}
        yield "leads under an ace while it needs tricks", low
    if view.seat not in nils:
        hiding = {card for card in tops if card != pack.of_suit(view.hand, pack.suit(card))[-1]}
        yield "leads the lower of two equal winners", hiding


def _following_at_spades(view: Any, nils: set[int], ours: int, theirs: int) -> Faults:
    pack, trick, legal, partner = view.pack, view.board.trick, set(view.prompt.legal), view.partner
    (seat, best), is_last, left = trick.winning, len(trick.plays) == 3, len(view.hand)
    beats = {card for card in legal if pack.beats(card, best)}
    higher = [c for c in pack.of_suit(view.outstanding, pack.suit(best)) if pack.beats(c, best)]
    if seat == partner and partner in nils:
        yield "leaves its partner's nil uncovered", legal - beats
    elif seat == partner and view.bids[partner] and (is_last or not higher):
        yield "trumps its partner's winner", {c for c in beats if pack.suit(c) is not trick.led}
    elif seat != partner and ours <= 0 and not 0 < theirs <= left and partner not in nils:
        yield "wins a bag for nothing", beats
    if seat == partner or not is_last:
        return
    top_spade = pack.of_suit(pack.ordered((*view.hand, *view.outstanding)), Suit.SPADES)[-1:]
    if seat in nils:
        yield "rescues the other side's nil", beats
    elif theirs == left and not set(top_spade) & set(view.hand):
        yield "passes up a certain set", legal - beats
    elif ours == left and view.bids[view.seat]:
        yield "gives up a trick that its contract needs", legal - beats


FAULTS: dict[str, Callable[[Any], Faults]] = {
    "hearts": at_hearts,
    "sheephead": at_sheephead,
    "spades": at_spades,
}


def self_play(game: Game[Any], bot: Bot[Any], seed: str, hands: int, **rules: Any) -> Moves:
    keys = (DealKey(game.name, seed, n + 1) for n in range(hands))
    bots = [bot] * game.usual_size
    moves = (move for key in keys for move in play_hand(game, key, bots, **rules)[0])
    return [(view, choice) for view, choice in moves if view.prompt and not view.prompt.forced]


def chances(game: Game[Any], view: Any) -> Faults:
    """Those in which there is both a good card and a bad one."""
    before_play = at_a_pick(view) if view.prompt.phase == PICK else ()
    for habit, bad in FAULTS[game.name](view) if view.playing else before_play:
        if 0 < len(bad) < len(view.prompt.legal):
            yield habit, bad


def rates(game: Game[Any], moves: Moves) -> dict[str, tuple[int, int]]:
    """How often each habit showed, and in how many chances."""
    shown, of = Counter[str](), Counter[str]()
    for view, choice in moves:
        for habit, bad in chances(game, view):
            shown[habit] += choice[0] in bad
            of[habit] += 1
    return {habit: (shown[habit], of[habit]) for habit in sorted(of)}


def prices(game: Game[Any], moves: Moves, effort: float) -> Iterable[str]:
    """What each kind of move costs by Expert's values, what a habit gains, and the worst moves."""
    search, kinds, worst = load_search(game.search), defaultdict(list), []
    for view, choice in moves:
        values = {frozenset(m): e.value for m, e in search(view, Random(0), effort).items()}
        own, trick = values[frozenset(choice)], view.board.trick.cards
        kind = view.prompt.phase if not view.playing else "follow" if trick else "lead"
        kinds[f"cost of a {kind}"].append(cost := max(values.values()) - own)
        held, played = " ".join(view.hand), " ".join(trick) or kind
        worst.append((cost, f"{' '.join(choice)} from {held}, to {played}, costs {cost:.1f}"))
        for habit, bad in chances(game, view):
            if choice[0] in bad:
                other = max(value for move, value in values.items() if not move & bad)
                kinds[f"gain when it {habit}"].append(own - other)
    for kind, each in sorted(kinds.items()):
        if len(each) > 1:
            yield f"{kind}: {fmean(each):.2f} ({stdev(each) / len(each) ** 0.5:.2f})"
    yield from (text for _cost, text in sorted(worst, reverse=True)[:5])


def main() -> None:
    parser = flags_for(__doc__, deals=200)
    parser.add_argument("--seed", default="audit")
    parser.add_argument("--game", choices=FAULTS, help="else all")
    parser.add_argument("--effort", type=float, help="price the moves, at this share of a search")
    parser.add_argument("--house", help="one of that game's houses, such as wisconsin")
    flags = parser.parse_args()
    for game in (game for game in GAMES if flags.game in (None, game.name)):
        rules = game.houses[flags.house].rules if flags.house else {}
        for level, bot in game.bots.items():
            moves = self_play(game, bot, flags.seed, flags.deals, **rules)
            lines = [f"{habit}: {n} of {of}" for habit, (n, of) in rates(game, moves).items()]
            lines += prices(game, moves, flags.effort) if flags.effort else ()
            print(f"{game.title}, {level}", *lines, sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
