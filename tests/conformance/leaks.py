"""The proof that hidden cards stay hidden.

Play part of a hand. Then deal the cards that one seat has not seen to different places, make the
same moves, and compare everything that the seat can learn. Any difference is a leak.
"""

from random import Random

from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.engine.prompts import IllegalChoiceError
from audiogame.narration.scene import Verbosity
from tests.coach.searches import Prompt
from tests.conformance.tables import some_house
from tests.hands import random_hand
from tests.players import REVIEW_KEYS, Player


def seen_by(seat, deal, position):
    """Worked out from the moves, since the views are what is on trial."""
    board = position.state.board
    seen = {*deal.hands[seat], *position.state.hands[seat], *board.cards}
    seen |= {face.card for trick in board.tricks_of(seat) for face in trick.faces}
    for turn, choice in position.moves:
        if turn.seat == seat and not turn.options:
            seen |= set(choice)
    return seen


def replay(rules, terms, deal, moves):
    position = Position.start(rules, terms, deal)
    for turn, choice in moves:
        if position.turn != turn:
            raise IllegalChoiceError("another seat's turn")
        position = position.after(choice)
    return position


def swapped(deal, moves, swaps):
    def swap(entries):
        return tuple(swaps.get(entry, entry) for entry in entries)

    return (
        Deal(tuple(map(swap, deal.hands)), swap(deal.blind)),
        [(turn, choice if turn.options else swap(choice)) for turn, choice in moves],
    )


def redealt(position, seat, rng):
    """Swap unseen cards at random, keeping each swap that leaves every move legal."""
    rules, terms, deal, moves = position.rules, position.terms, position.deal, position.moves
    unseen = sorted(set(sum(deal.hands, deal.blind)) - seen_by(seat, deal, position))
    rng.shuffle(unseen)
    for one, other in zip(unseen[::2], unseen[1::2], strict=False):
        trial = swapped(deal, moves, {one: other, other: one})
        try:
            # Whose turn it is, is public, though in Hearts it shows who holds the 2 of clubs.
            if replay(rules, terms, *trial).turn == position.turn:
                deal, moves = trial
        except IllegalChoiceError:
            continue
    return deal, moves


def all_the_player_learns(game, seat, terms, deal, moves, **options):
    """Every message with its braille and cues, every control, the export and the bug report.

    In Teaching, that includes a hint, its alternatives and any warning, at every decision.
    """
    made = set()

    def bot(view, _rng):
        made.add(view.prompt.number)
        return moves[view.prompt.number][1]

    rules = replace(game.rules, terms=lambda *_: terms, deal=lambda *_: deal)
    game = replace(game, rules=rules, bots=dict.fromkeys(Level, bot))
    options |= {"pace": "manual", "players": len(deal.hands), "seat": seat}
    player = Player(game, worker_for=Prompt, **options)
    player.settings.warn = True
    while len(made) < len(moves):
        if not player.view.prompt:
            player.press("n")
            continue
        view = player.view
        player.press("i shift+i")
        player.choose(" ".join(bot(view, None)))
        while player.view is view:  # Once to confirm marked cards, and once after a warning.
            player.press("n" if view.prompt.face_down else "enter")
        player.press("p")
    player.press(f"i shift+i {REVIEW_KEYS} , home")
    player.choose("players")
    controls = player.screen.controls()
    player.press("e tab enter escape b shift+tab shift+tab enter")
    export, report = player.desk.copied
    # The last message names the folder that the report was saved in.
    return player.transcript[:-1], controls, export, report


def assert_no_leak(game, players, seed, search=None, positions=None):
    """The seed chooses the listener's seat. Returns whether any card changed places."""
    rng, listener = Random(seed), seed % players
    positions = positions or random_hand(game, seed, **some_house(game, players, seed))
    # Early on, when most is hidden; and not amid face-down moves, which the table runs together.
    resting = [p for p in positions[:-1] if p.turn.seat == listener or not p.turn.face_down]
    position = resting[int(rng.random() ** 1.5 * len(resting))]
    if len(position.turns) > 1:
        position = next(p for p in positions if len(p.turns) == 1 and not p.turn.face_down)
    terms, real = position.terms, (position.deal, position.moves)

    for seat in position.views[listener].board.round_from(listener + 1):
        twin = redealt(position, seat, rng)
        views = replay(game.rules, terms, *twin).views[seat], position.views[seat]
        assert views[0] == views[1], "a view leaks"
        if search and seat == position.turn.seat:
            one, other = (search(view, Random(seed)) for view in views)
            assert one == other, "the search leaks"

    options = {
        "verbosity": rng.choice(list(Verbosity)),
        "mode": "teaching" if search and rng.random() < 0.5 else "quick",
    }
    one, other = (all_the_player_learns(game, listener, terms, *h, **options) for h in (twin, real))
    assert one == other, "the table leaks"
    return twin != real
