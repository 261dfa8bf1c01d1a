"""Sets a scene from one seat's side of the table, and plays whole hands between bots."""

from random import Random

from msgspec import structs
from msgspec.structs import replace

from audiogame.engine.cards import cards
from audiogame.engine.deals import DealKey
from audiogame.engine.position import Position
from audiogame.engine.prompts import PLAY, Prompt
from audiogame.engine.tricks import Board, Play
from audiogame.games.hearts import model as hearts
from audiogame.games.hearts.model import PASS
from audiogame.games.sheephead import model as sheephead
from audiogame.games.sheephead.model import BURY, PICK


def hearts_scene(you, plays="", *, leader=0, passed="", **rules):
    """You are whoever plays next, after `leader` has opened and `plays` have followed."""
    house = hearts.House(**rules)
    board = _board(house.pack, hearts.SEATS, leader, plays)
    hand = hearts.PACK.ordered(cards(you))
    assert len(hand) + len(board.taken) == hearts.HAND_SIZE
    legal = _following(board, hand)
    if not board.trick.plays and not house.hearts_broken(board):
        legal = tuple(card for card in legal if card.printed_suit != "H")
    return hearts.HeartsView(
        seat=board.next_seat(leader),
        board=board,
        hand=hand,
        prompt=Prompt(PLAY, 1, legal) if plays else Prompt(PASS, 3, hand),
        terms=hearts.HeartsTerms(house=house, direction=hearts.Direction.LEFT),
        passed=cards(passed),
    )


def sheephead_scene(you, plays="", *, picker, players=5):
    """Seat 0 opened, and you are whoever plays next. Without a picker it is a leaster."""
    view = _sheephead_view(you, players)
    board = _board(view.pack, players, 0, plays)
    assert len(view.hand) + len(board.taken) == view.terms.hand_size
    seat = board.next_seat(0)
    role = sheephead.Role.PARTNER if sheephead.JACK in view.hand else sheephead.Role.OPPONENT
    return replace(
        view,
        seat=seat,
        board=board,
        prompt=Prompt(PLAY, 1, _following(board, view.hand)),
        picker=picker,
        leaster=picker is None,
        role=sheephead.Role.PICKER if seat == picker else role,
    )


def pick_scene(you, *, passes=1, players=5):
    prompt = Prompt(PICK, 1, (sheephead.PICK, sheephead.PASS), of_cards=False)
    view = _sheephead_view(you, players)
    return replace(view, seat=passes, declined=tuple(range(passes)), prompt=prompt)


def bury_scene(you):
    view = _sheephead_view(you, players=5)
    return replace(view, picker=0, prompt=Prompt(BURY, 2, view.hand))


def under_rules(view, **rules):
    house = structs.replace(view.terms.house, **rules)
    return replace(view, terms=structs.replace(view.terms, house=house))


def choice(bot, view):
    return set(bot(view, Random(0)))


def all_choices(bot, view):
    """Every card that the bot may come up with, whatever its random numbers."""
    return {entry for seed in range(30) for entry in bot(view, Random(seed))}


def at_random(view, rng):
    return tuple(sorted(view.prompt.legal, key=lambda _: rng.random())[: view.prompt.count])


def play_out(game, bots, number):
    rules, key = game.rules, DealKey("scenes", "bots", number)
    terms = rules.terms(game.house({"players": len(bots)}), number, None)
    position = Position.start(rules, terms, rules.deal(terms, key))
    while turn := position.turn:
        view, rng = position.views[turn.seat], Random(key.seed(len(position.moves)))
        position = position.after(bots[turn.seat](view, rng))
    return position


def _sheephead_view(you, players):
    terms = sheephead.SheepheadTerms(house=sheephead.House(players=players), dealer=players - 1)
    board = Board.empty(terms.pack, players)
    hand = terms.pack.ordered(cards(you))
    return sheephead.SheepheadView(seat=0, board=board, hand=hand, terms=terms)


def _board(pack, seats, leader, plays):
    board = Board.empty(pack, seats)
    for card in cards(plays.replace("/", " ")):
        board = board.with_play(Play(board.next_seat(leader), card))
        if len(board.trick.plays) == seats:
            board = board.gathered(board.trick.winning.seat)
    return board


def _following(board, hand):
    assert not set(hand) & set(board.cards)
    return board.pack.of_suit(hand, board.trick.led) or hand
