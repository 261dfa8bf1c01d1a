"""A listener who knows only the manual's conventions gets each card and its player from words."""

import re
from random import Random

import pytest

from audiogame.engine.cards import Card, Suit
from audiogame.engine.tricks import Board, Play
from audiogame.narration.cards import rank_name, suit_name
from audiogame.narration.scene import BOT_NAMES, Verbosity
from tests.conformance.tables import each_table
from tests.players import Player
from tests.table.remote.parties import Party, say_move

RANKS = {"10": "T", "jack": "J", "queen": "Q", "king": "K", "ace": "A"}
SUITS = "clubs|diamonds|hearts|spades"
WORD = re.compile(
    rf"\b(?P<name>You|{'|'.join(BOT_NAMES)})\b"
    rf"|(?P<on>On )?\b(?P<rank>[2-9]|(?i:{'|'.join(RANKS)}))\b"
    rf"(?: (?:of )?(?P<suit>{SUITS}))?|(?P<alone>(?i:{SUITS}))"
)
NOT_A_PLAY = re.compile(
    r"(\w+ takes? |\w+ is (winning|\w+'s partner|alone|your partner)|You (are|have|hold) "
    r"|\w+ gives you|You (get|pass|bury) |The blind|Your partner|\w+ (passes|picks?)\b)[^.]*\."
    r"|\d+ points?"
)


class Listener:
    def __init__(self, pack, seats):
        self.board, self.suit, self.focus = Board.empty(pack, seats), "", None

    def card(self, word):
        self.suit = (word["suit"] or self.suit)[0].upper()
        return Card(RANKS.get(word["rank"].lower(), word["rank"]) + self.suit)

    def overhear(self, speech):
        for suit in re.findall(SUITS, speech.lower()):
            self.suit = suit[0].upper()

    def lay(self, card, named):
        seat = self.board.next_seat(named)
        assert named in (None, seat)
        self.board = self.board.with_play(Play(seat, card))
        if len(self.board.trick.plays) == self.board.seats:
            self.board = self.board.gathered(self.board.trick.winning.seat)

    def hear(self, speech, all_cards, named=None):
        at = 0
        for aside in (*NOT_A_PLAY.finditer(speech), None):
            for word in WORD.finditer(speech[at : aside.start() if aside else None]):
                if len(self.board.plays) == all_cards:
                    return
                if word["name"]:
                    named = ("You", *BOT_NAMES).index(word["name"])
                elif word["alone"]:
                    self.overhear(word["alone"])
                elif word["on"]:
                    self.focus = self.card(word)
                else:
                    self.lay(self.card(word), named)
                    named = None
            if aside:
                self.overhear(aside[0])
                at, named = aside.end(), None


def follow_a_hand(game, players, verbosity, seed, language="en", understood=str):
    """Check that a listener recovers a whole hand. `understood` is what they make of speech."""
    rng, pace = Random(seed), ["instant", "manual"][seed % 2]
    quiet = {"no_sounds": True} if seed == 2 else {}
    player = Player(
        game,
        players=players,
        verbosity=verbosity,
        seed=f"{seed}",
        pace=pace,
        language=language,
        **quiet,
    )
    player.settings.play_forced = seed == 3
    player.play_until(lambda player=player: player.view.playing, pick=seed == 1)
    listener, view = Listener(player.view.pack, players), player.view
    every = players * view.terms.hand_size
    # What was said before play is no concern of this listener's, up to the last full stop.
    first = re.search(
        r"(\w+ (leads the )?\w+ (of )?(clubs|diamonds|hearts|spades)[,.].*|On \w+ \w.*)",
        NOT_A_PLAY.sub("", understood(player.said)),
    )
    listener.hear(first[0] if first else "", every)
    while player.focus != "summary":
        if rng.random() < 0.3:
            listener.overhear(
                understood(player.press(rng.choice(["h", "t", "l", "m", "c", "r", "ctrl+r"])))
            )
        if player.view.prompt and rng.random() < 0.3:
            listener.overhear(arrival := understood(player.press("shift+right")))
            listener.focus = listener.card(WORD.search(arrival))
        own = player.view.prompt
        player.press("enter" if own else "n")
        if own and not player.last[0].speech:  # A cue has stood in for the card in focus.
            listener.lay(listener.focus, 0)
        listener.hear(understood(player.said), every, 0 if own and player.last[0].speech else None)
    assert listener.board.plays == player.view.board.plays


@each_table
@pytest.mark.parametrize("verbosity", Verbosity)
def test_every_card_and_its_player_can_be_recovered(game, players, verbosity):
    for seed in range(4 if verbosity.terse else 1):
        follow_a_hand(game, players, verbosity, seed)


terse = pytest.mark.parametrize("verbosity", ["minimal", "brief"])


def card_by_card(game, players, verbosity, seed):
    """Each card of a hand with its trick so far, and the words that it came with."""
    flags = {"verbosity": verbosity, "seed": seed, "pace": "manual", "no_sounds": True}
    player = Player(game, players=players, **flags)
    while player.focus != "summary":
        before = len(player.view.board.plays)
        said, board = player.move(), player.view.board
        if len(board.plays) > before:
            yield board.trick if board.trick.plays else board.taken[-1], said


@each_table
@terse
def test_a_card_that_does_not_follow_has_its_suit_and_trump_is_called_so(game, players, verbosity):
    checked = 0
    for seed in "ab":
        for trick, said in card_by_card(game, players, verbosity, seed):
            if (play := trick.plays[-1]) in trick.failed_to_follow:
                card, checked = play.card, checked + 1
                trump = ", trump" if trick.pack.suit(card) is Suit.TRUMP else ""
                name = f"{rank_name(card)} (of )?{suit_name(card.printed_suit)}{trump}"
                assert re.match(rf"(\w+ )?{name}[,.]", said, re.IGNORECASE), said
    assert checked


@each_table
def test_nobody_is_winning_a_trick_of_one_card(game, players):
    checked = 0
    for seat, verbosity in enumerate(["minimal", "brief", "standard"]):
        mode = "teaching" if game.coach and verbosity == "standard" else "quick"
        player = Player(game, players=players, mode=mode, seat=seat, verbosity=verbosity)
        while player.focus != "summary":
            if len(player.view.board.trick.plays) == 1:
                checked += 1
                assert "is winning" not in player.said + player.press("t")
            player.move()
    assert checked


@each_table
@terse
@pytest.mark.parametrize("typed", [True, False])
def test_no_message_ends_with_a_comma(game, players, verbosity, typed):
    player = Player(game, players=players, verbosity=verbosity, typed=typed, pace="manual")
    for _move in range(20):
        if prompt := player.view.prompt:
            say_move(player, prompt.phase, prompt.legal[-prompt.count :])
        elif not player.view.ended:
            player.type("next")
        player.wait(1)
    assert player.view.board.taken
    assert [m.speech for m in player.heard if m.speech.endswith(",")] == []


@each_table
@terse
def test_among_friends_a_card_that_starts_a_message_has_its_players_name(game, players, verbosity):
    party = Party(game, players=players, verbosity=verbosity, guests={"verbosity": verbosity})
    party.play_until(lambda: all(len(player.view.board.taken) > 1 for player in party))
    for player in party:
        narrator, checked = player.table.narrator, 0
        for seat, card in player.view.board.plays:
            cells = f"{narrator.initial(seat)}:{card}"
            for message in player.heard:
                if message.braille.startswith(cells) and not narrator.is_you(seat):
                    checked += 1
                    assert message.speech.startswith(f"{narrator.name(seat)} ")
        assert checked >= players - 1
