"""The proof that hidden cards stay hidden.

Play part of a hand. Then deal the cards that one seat has not seen to different places, make the
same moves, and compare everything that the seat can learn. Any difference is a leak.
"""

from dataclasses import replace
from random import Random

from audiogame.ai.search import Level
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.engine.prompts import PLAY, IllegalChoiceError
from tests.coach.searches import Prompt
from tests.hands import random_hand
from tests.players import REVIEW_KEYS, Player

HOUSE = {"doublers": ["black_queens", "red_queens"]}


def seen_by(seat, deal, position):
    """Worked out from the moves, since the views are what is on trial."""
    seen = set(deal.hands[seat]) | set(position.state.hands[seat])
    for turn, choice in position.moves:
        if turn.phase == PLAY or turn.seat == seat:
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
        [(turn, swap(choice)) for turn, choice in moves],
    )


def redealt(rules, terms, deal, position, seat, rng):
    """Swap unseen cards at random, keeping each swap that leaves every move legal."""
    moves = position.moves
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


def all_the_player_learns(game, terms, deal, moves, **options):
    """Every message with its braille and cues, every control, the export and the bug report.

    In Teaching, that includes a hint, its alternatives and any warning, at every decision.
    """
    script = [choice for turn, choice in moves if turn.seat != 0]
    yours = [choice for turn, choice in moves if turn.seat == 0]

    def bot(view, _rng):
        return script.pop(0) if script else view.prompt.legal[: view.prompt.count]

    rules = replace(game.rules, terms=lambda *_: terms, deal=lambda *_: deal)
    game = replace(game, rules=rules, bots=dict.fromkeys(Level, bot))
    player = Player(game, pace="manual", players=len(deal.hands), worker_for=Prompt, **options)
    player.settings.warn = True
    while script or yours:
        if not player.view.prompt:
            player.press("n")
            continue
        view = player.view
        player.press("i shift+i")
        player.choose(" ".join(yours.pop(0)))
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


def assert_no_leak(game, players, seed, search=None):
    """Returns whether any card changed places, so that a caller can see the test bite."""
    rng = Random(seed)
    positions = random_hand(game, seed, players=players, **HOUSE)
    terms = game.rules.terms({"players": players, **HOUSE}, seed + 1, False)
    first = positions[0].state
    deal = Deal(first.hands, getattr(first, "blind", ()))
    # Early on, when most is hidden; and not amid face-down moves, which the table runs together.
    resting = [p for p in positions[:-1] if p.turn.seat == 0 or not p.turn.face_down]
    position = resting[int(rng.random() ** 1.5 * len(resting))]

    for seat in (rng.randrange(1, players), position.turn.seat, 0):
        twin = redealt(game.rules, terms, deal, position, seat, rng)
        views = replay(game.rules, terms, *twin).views[seat], position.views[seat]
        assert views[0] == views[1], "a view leaks"
        if search and seat == position.turn.seat:
            one, other = (search(view, Random(seed)) for view in views)
            assert one == other, "the search leaks"

    options = {
        "verbosity": rng.choice(["brief", "standard", "full"]),
        "mode": "teaching" if search and seed % 2 else "quick",
    }
    assert all_the_player_learns(game, terms, *twin, **options) == all_the_player_learns(
        game, terms, deal, position.moves, **options
    ), "the table leaks"
    return twin[0] != deal
