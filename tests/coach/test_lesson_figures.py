"""The scores and payments that the lessons state are those that the rules give."""

from audiogame.cli import HEARTS, SHEEPHEAD, SPADES
from audiogame.engine.cards import cards
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.tricks import Board, Play
from audiogame.games.hearts import rules as hearts
from audiogame.games.sheephead import calling
from audiogame.games.sheephead import scoring as sheephead
from audiogame.games.sheephead.house import Partner
from audiogame.games.sheephead.model import Result
from audiogame.games.spades import scoring as spades
from tests.coach.test_lessons import lesson_named


def assert_says(name, *phrases):
    lesson = lesson_named(name)[1]
    parts = [lesson.closing, *lesson.unless.values()]
    for step in lesson.steps:
        parts += [*step.teach, step.say, step.ask, step.praise, step.otherwise]
        parts += step.wrong.values()
    text = " ".join(parts)
    assert [phrase for phrase in phrases if phrase not in text] == []


def right_answers(name):
    steps = (step for step in lesson_named(name)[1].steps if step.answers)
    return [int(word) if (word := step.right[0]).isdigit() else word for step in steps]


def paid(points, tricks=3, alone=False, **rules):
    """The sizes of the picker's, the partner's and an opponent's payments, at a table of five."""
    result = Result(sheephead.multiplier(points, tricks, 6 - tricks))
    score = sheephead.settle_pick(SHEEPHEAD.house(rules), 0, None if alone else 1, result, 0)
    assert (score[0] > 0) == (points >= 61)
    return tuple(abs(each) for each in score[:3])


def test_sheepheads_payments():
    win, loss, wide = paid(70), paid(50), paid(91)
    escape = min(points for points in range(60) if paid(120 - points) == paid(61))
    pickers_escape = min(points for points in range(61) if paid(points) == paid(60))
    answers = ["opponents", win[0], loss[0], escape, paid(30, tricks=1)[2]]
    assert right_answers("sheephead.payments") == answers
    assert loss == tuple(2 * each for each in win) == wide
    assert_says(
        "sheephead.payments",
        f"each of the three opponents pays {win[2]} ",
        f"pay {3 * win[2]} in all: {win[0]} to you, and {win[1]} to your partner",
        f"Each opponent is paid {loss[2]},",
        f"paid {3 * loss[2]} in all, and your partner pays {loss[1]} ",
        f"wins double: each opponent pays {wide[2]}.",
        f"to 90, so you pay {paid(90)[2]} and not {wide[2]}.",
        f"needs {pickers_escape} points to escape",
        f"With 30 or fewer, it pays each opponent {paid(30)[2]}.",
        f"every trick wins {paid(120, tricks=6)[2]} from each",
        f"no trick pays each of them {paid(0, tricks=0)[2]}.",
        f"would have paid you only {paid(31)[2]}.",
        f"each opponent pays {paid(70, payouts='standard')[2]} for a plain win",
    )


def test_going_alone():
    win = paid(70, alone=True)
    assert right_answers("sheephead.alone")[0] == win[0] == 2 * paid(70)[0]
    assert_says(
        "sheephead.alone",
        f"For a plain win, each pays {win[2]}.",
        f"a plain loss would cost you {paid(50, alone=True)[0]}.",
        f"so alone you win {paid(70, alone=True, payouts='standard')[0]}.",
    )


def test_the_leasters_payment():
    assert_says("sheephead.leaster", f"is paid {-sheephead.settle_leaster(5, 0, 0)[1]} by each")


def test_sheephead_at_other_tables():
    bump = paid(50, payouts="standard", double_on_bump=True)
    (jack,) = calling.callable_cards(Partner.CALL_UP, cards("JD JH"), ())
    assert right_answers("sheephead.tables")[1:3] == [bump[2], jack.printed_suit.name.lower()]
    hands = [(70, 3), (50, 3), (91, 5), (30, 1), (120, 6), (0, 0)]
    assert [paid(*each, payouts="standard")[2] for each in hands] == [1, 1, 2, 2, 3, 3]
    terms = {n: SHEEPHEAD.rules.terms(SHEEPHEAD.house({"players": n}), 1, None) for n in (3, 4, 6)}
    assert set(terms[3].pack.cards) - set(terms[4].pack.cards) == {"7D", "8D"}
    assert_says(
        "sheephead.tables",
        "Each opponent pays 1 for a plain win, and is paid 1 for a plain loss.",
        "schneider doubles the payment, and taking every trick triples it",
        f"The picker pays {bump[0]}, and the partner {bump[1]}.",
        f"with {terms[3].hand_size} cards each, or four with {terms[4].hand_size}, "
        f"or six with {terms[6].hand_size}.",
    )


def test_the_passing_directions():
    way = [hearts.terms(HEARTS.house({}), n, None).direction for n in range(1, 6)]
    assert right_answers("hearts.directions") == [way[1], way[4]]
    assert way[3] == "none"
    assert_says(
        "hearts.directions",
        f"The first hand passes {way[0]}, the second {way[1]}, and the third {way[2]}.",
    )


def hearts_score(taken):
    """The hand's scores, when the player takes these cards."""
    house = HEARTS.house({})
    board = Board.empty(house.pack, 4)
    for card in taken:
        board = board.with_play(Play(0, card)).gathered(0)
    return hearts.score(board, house).score


def test_a_match_of_hearts():
    ended = Standing(Mode.MATCH, HEARTS.goal, (70, 104, 58, 80))
    late = Standing(Mode.MATCH, HEARTS.goal, (86, 90, 50, 60))
    queen = late.after((0, hearts_score(cards("QS"))[0], 13, 0))
    moon = late.after(hearts_score(hearts.PACK.values))
    assert (late.winners, ended.winners, moon.winners) == ((), (2,), (2,))
    assert queen.winners not in ((), (0,))
    place = ("first", "second", "third")[ended.place(0) - 1]
    total = 40 + hearts_score(cards("QS 2H 3H"))[0]
    assert right_answers("hearts.match") == [total, place, "no", "no"]
    assert_says(
        "hearts.match",
        "{Ben} has 104, {Cleo} 58 and {Otto} 80. You have 70.",
        "{Ben} has 90, {Cleo} 50 and {Otto} 60. You have 86.",
        f"someone with {HEARTS.goal.target} or more",
        f"would reach {queen.totals[1]}.",
        f"reaches {moon.totals[1]}, and {{Cleo}} wins with {moon.totals[2]}.",
        f"You stay at {moon.totals[0]},",
    )


def side(bids, tricks, bags=0):
    return spades.result(bids, tricks, bags, SPADES.house({}).nil_tricks_help)


def test_the_scores_of_spades():
    made, short, nil = side((3, 2), (4, 3)), side((3, 2), (2, 2)), side((0, 4), (0, 4))
    bagged, broken = side((3, 2), (4, 4), bags=8), side((0, 4), (1, 3))
    answers = [made.score, -short.score, bagged.carried, nil.score, "no"]
    assert right_answers("spades.scoring") == answers
    assert_says(
        "spades.scoring",
        f"{made.contract} for the contract, and {made.bags} bags",
        f"Ten of them cost you {bagged.penalty},",
        f"{nil.nils} for the nil, and {nil.contract} for the contract",
        f"lose {-broken.nils} for the nil and {-broken.contract} for the contract, "
        f"and score {broken.bags} for the bag",
    )
    assert_says("spades.exceptions", f"you have cost them {-side((6, 5), (5, 5)).score}.")
    assert_says("spades.contract", f"A contract of 6 scores {side((3, 3), (3, 3)).score}.")
    assert right_answers("spades.tables") == [
        spades.result((2, 2), (4, 3), 9, False, bag_penalty=False).score
    ]
    blind = spades.result((0, 4), (1, 4), 0, False, blind=(True, False))
    assert_says("spades.blind", f"would have cost you {-blind.nils}.")
    goal = SPADES.goal
    assert_says("spades.match", f"has {goal.target} points, or falls to minus {-goal.floor}.")
