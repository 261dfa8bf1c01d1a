"""The narration contract. Each game fills in what is its own."""

from abc import abstractmethod
from typing import ClassVar

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.events import Asked, Dealt, Event, FaceSeen, Played, Scored, TrickTaken
from audiogame.engine.prompts import FOLLOW, PLAY, Choice, Refusal
from audiogame.engine.rules import V
from audiogame.engine.standing import Mode
from audiogame.engine.tricks import Seat
from audiogame.narration import review, scores, tricks
from audiogame.narration.cards import Badge, hand_line, holding, in_braille, the_cards
from audiogame.narration.message import Line, Sound, join, say, sound
from audiogame.narration.phases import ChooseCards, ChooseOption, Phase
from audiogame.narration.scene import Scene
from audiogame.narration.scores import PlayerRow
from audiogame.narration.words import _, capital, ngettext, points


class Narrator(Scene[V], frozen=True):
    """Puts one moment of a game into words, for one seat."""

    notable_points: ClassVar[int] = 1
    """A trick worth this much has a cue of its own."""
    phases: ClassVar[tuple[Phase, ...]] = ()
    """The game's phases other than trick play."""

    @staticmethod
    @abstractmethod
    def title() -> str:
        """The game's name as it is spoken, such as "Hearts"."""

    @abstractmethod
    def opener(self) -> Seat:
        """The seat that the order of play is read from, before a card is led."""

    @abstractmethod
    def question(self, phase: str) -> Line:
        """The line that asks you for your move in a phase other than trick play."""

    @abstractmethod
    def sides(self) -> Line:
        """The line that tells who is with whom, and what was passed, picked or bid this hand."""

    @abstractmethod
    def result(self) -> list[Line]:
        """The lines that tell a finished hand's result: your own first, and then the reasons."""

    def won_hand(self) -> bool:
        """Whether you won the hand that has just been scored, alone or with others."""
        return self.view.seat in self.hand_winners()

    def hand_winners(self) -> tuple[Seat, ...]:
        """The seats that won the hand that has just been scored."""
        assert isinstance(self.view.ended, Scored)
        return self.standing.goal.leaders(self.view.ended.score)

    def stakes(self) -> Line:
        """The line that tells whatever makes this hand count for more than usual.

        It may be empty.
        """
        return Line()

    def usual_order(self, hand: Cards) -> Cards:
        """Put a hand, given by suit and weakest first, in the order that this game reads it."""
        return hand

    def badge(self, card: Card) -> Badge | None:
        """The mark that the display adds to this card, or None if it has none."""
        return None

    def new_cards(self) -> Cards:
        """The cards that came to you after the deal.

        The display marks them until a trick is taken.
        """
        return ()

    def at_stake(self) -> Line:
        """How the hand stands, in a few words."""
        return self.sides()

    def background(self) -> Line:
        """What you know of the hand beside its cards, for a listener who joins it here."""
        return self.at_stake()

    @property
    def is_under_way(self) -> bool:
        """Whether the hand has gone far enough for `at_stake` to have something to say."""
        return self.view.playing

    def key_cards(self) -> Line:
        """The line about the cards that a good player keeps track of, such as the top trump out."""
        return Line()

    def roles(self, seat: Seat) -> tuple[str, ...]:
        """The words that describe a seat in the players table, such as "dealer" or "picker"."""
        return ()

    def shown_roles(self, seat: Seat) -> tuple[str, ...]:
        """The roles that the display keeps at a seat, where speech need not repeat them all."""
        return self.roles(seat)

    def chief_role(self, seat: Seat) -> str:
        """The role that the display keeps at a seat with room for only one. It may be empty."""
        return "".join(self.roles(seat)[:1])

    def shown_points(self, seat: Seat) -> str:
        """The words that the display has for the card points that a seat has won in this hand."""
        return points(scores.taken_so_far(self)[seat])

    def phases_in_force(self) -> tuple[Phase, ...]:
        """The phases that can come up under this hand's rules."""
        return self.phases

    @property
    def phase(self) -> Phase | None:
        """The phase of the move that is due. None in trick play, and once the hand is over."""
        due = self.view.prompt or self.view.turn
        return next((phase for phase in self.phases if due and phase.name == due.phase), None)

    def advice(self, choice: Choice) -> str:
        """A move worded as the coach's advice, such as "Lead the 2 of clubs"."""
        if isinstance(phase := self.phase, ChooseOption):
            return phase.alternative(choice[0]).advice(n=choice[0])
        cards = the_cards(map(Card, choice))
        if isinstance(phase, ChooseCards):
            return phase.advice(cards=cards)
        return (
            _("Play {card}.", card=cards)
            if self.view.board.trick.plays
            else _("Lead {card}.", card=cards)
        )

    def did(self, choice: Choice) -> str:
        """A move worded as something that you did, such as "You led the 2 of clubs"."""
        if isinstance(phase := self.phase, ChooseOption):
            return phase.alternative(choice[0]).did(n=choice[0])
        cards = the_cards(map(Card, choice))
        if isinstance(phase, ChooseCards):
            return phase.did(cards=cards)
        if self.view.board.trick.plays:
            return _("You played {card}.", card=cards)
        return _("You led {card}.", card=cards)

    def undone(self, choice: Choice) -> Line:
        """The line that tells that you took this move back, and how the table now stands."""
        if isinstance(phase := self.phase, ChooseOption):
            speech = phase.alternative(choice[0]).undone(n=choice[0])
        else:
            speech = _("You take back {cards}.", cards=the_cards(map(Card, choice)))
        return join(say(speech, _("Undo {move}", move=self.cells(choice))), self._as_it_stands())

    def cells(self, choice: Choice) -> str:
        """A move in its short braille form."""
        if isinstance(phase := self.phase, ChooseOption):
            return phase.alternative(choice[0]).label(n=choice[0]).lower()
        return in_braille(*choice)

    def started_over(self) -> Line:
        """The line that says the same deal has begun again, with your hand and what is due."""
        return join(say(_("The same deal again.")), self.hand(), self._as_it_stands())

    def _as_it_stands(self) -> Line:
        n = len(self.view.board.taken) + 1
        return join(say(_("Trick {n}.", n=n), "") if self.view.playing else Line(), self.now())

    def now(self) -> Line:
        """The line that tells the trick under way, or else what the table is waiting for."""
        if self.view.board.trick.plays:
            return self.this_trick()
        return Line() if self.is_turn_spent else self.prompt()

    @property
    def teaching(self) -> bool:
        """Whether the game is in Teaching mode."""
        return self.standing.mode is Mode.TEACHING

    def marked_playable(self, card: Card) -> bool:
        """Whether to point a card out as playable: it is legal on your turn, in Teaching."""
        prompt = self.view.prompt
        return bool(self.teaching and prompt and prompt.phase == PLAY and card in prompt.legal)

    def event(self, event: Event) -> list[Line]:
        """The lines that tell an event that the view has just taken in, one for each log entry."""
        match event:
            case Dealt():
                return [join(self.heading(), sound(Sound.DEAL)), self.hand()]
            case Scored():
                return self.summary()
            case Played():
                return [tricks.played(self)]
            case FaceSeen(known_to=seat, card=card) if seat == self.view.seat:
                return [tricks.face_seen(card)]
            case TrickTaken():
                return [tricks.taken(self, self.view.board.taken[-1], self.notable_points)]
            case Asked(prompt=prompt) if prompt.phase == PLAY and self.teaching:
                return [join(tricks.reading(self, self.arranged()), sound(Sound.YOUR_TURN))]
            case Asked(prompt=prompt) if prompt.phase == PLAY and self.style.brief:
                return [join(tricks.your_turn_briefly(self), sound(Sound.YOUR_TURN))]
            case Asked():
                return [join(self.prompt(), sound(Sound.YOUR_TURN))]
        return []

    def summary(self) -> list[Line]:
        """The lines that sum up a scored hand, with the game score.

        If the hand has ended the game, that comes before all else.
        """
        first, *rest = *filter(None, self.result()), *scores.game_so_far(self)
        if winners := self.standing.winners:
            rest = [
                *filter(None, [self.epilogue]),
                join(say(_("The last hand:"), ""), first),
                *rest,
            ]
            first = scores.game_result(self, winners)
        return [join(first, scores.closing_cue(self, self.won_hand())), *rest]

    def prompt(self) -> Line:
        """The line that tells what the table is waiting for: your move, or another player's."""
        turn = self.view.turn
        if turn is None:
            if self.standing.winners:
                return say(_("The game is over."))
            return say(_("The hand is over."))
        if not self.is_you(turn.seat):
            name, initial = self.name(turn.seat), self.initial(turn.seat)
            return say(_("{name} is next.", name=name), f"{initial}?")
        return tricks.your_play(self) if turn.phase == PLAY else self.question(turn.phase)

    def refusal(self, entry: str) -> Line:
        """Why the prompt refuses this card or option. Empty if it does not."""
        prompt = self.view.prompt
        if prompt is None or (why := prompt.refused.get(entry)) is None:
            return Line()
        if not prompt.of_cards:
            return self.barred(entry, why)
        card = Card(entry)
        return tricks.must_follow(card, why) if why.rule == FOLLOW else self.own_refusal(card, why)

    def own_refusal(self, card: Card, refusal: Refusal) -> Line:
        """The line that tells why a card is refused by a rule of this game's own."""
        raise NotImplementedError(refusal)

    def barred(self, option: str, refusal: Refusal) -> Line:
        """The line that tells why an option, such as a call or a pass, is refused."""
        raise NotImplementedError(refusal)

    def heading(self) -> Line:
        """The line that opens a hand, such as "Hand 2". The game is named only for the first."""
        number = self.standing.hands_scored + 1
        if hands := self.standing.goal.hands:
            hand = _("Hand {number} of {hands}.", number=number, hands=hands)
            daily = _("{game} daily deal.", game=self.title()) if number == 1 else ""
            return join(say(daily), say(hand))
        if number == 1:
            return say(_("{game}.", game=self.title()))
        return say(_("Hand {number}.", number=number))

    def whereabouts(self) -> Line:
        """The line that tells which game, hand and trick you are in."""
        view, standing = self.view, self.standing
        hand = standing.hands_scored + (not isinstance(view.ended, Scored))
        if not standing.keeps_score:
            game = say(_("{game}, quick hand.", game=self.title()), "")
        elif self.teaching:
            speech = _("{game}, Teaching, hand {n}.", game=self.title(), n=hand)
            game = say(speech, _("Hand {n}", n=hand))
        elif standing.goal.hands:
            speech = _("{game} daily deal, hand {n}.", game=self.title(), n=hand)
            game = say(speech, _("Hand {n}", n=hand))
        else:
            game = say(_("{game}, hand {n}.", game=self.title(), n=hand), _("Hand {n}", n=hand))
        return join(game, self.trick_count())

    def trick_count(self) -> Line:
        """The line that numbers the trick, such as "Trick 3 of 13". Empty outside trick play."""
        view = self.view
        if not view.playing:
            return Line()
        n, total = len(view.board.taken) + 1, len(view.board.taken) + view.tricks_left
        return say(_("Trick {n} of {total}.", n=n, total=total), _("Trick {n}", n=n))

    def recap(self) -> Line:
        """The line that tells enough to pick up a game that was left: the score, cards and turn."""
        view = self.view
        if isinstance(view.ended, Scored):
            return join(self.whereabouts(), *self.summary()).without_cues()
        return join(
            self.whereabouts(),
            scores.game_score(self) if self.standing.hands_scored else Line(),
            self.at_stake() if self.is_under_way else self.stakes(),
            self.hand(),
            self.now(),
        )

    def arranged(self) -> Cards:
        """Your hand in the order that it is read and shown."""
        return self._in_order(self.view.hand)

    def _in_order(self, cards: Cards) -> Cards:
        return self.usual_order(cards)[:: -1 if self.style.reverse_hand else 1]

    def holding(self, suit: Suit) -> Line:
        """The line that reads out your cards of one suit."""
        pack = self.view.pack
        return holding(pack.of_suit(self.arranged(), suit), suit, pack)

    def hand(self) -> Line:
        """The line that reads out all your cards, by suit."""
        held = hand_line(self.arranged(), self.view.pack)
        return held or say(_("You have no cards left."))

    def hand_with_heading(self) -> Line:
        """The same, for a listener who has not asked for it. Cards not yet seen have no heading."""
        return join(say(_("Your hand."), "") if self.view.hand else Line(), self.hand())

    def this_trick(self) -> Line:
        """The line that tells the trick under way: its cards, who is winning and who is next."""
        return review.this_trick(self)

    def last_trick(self) -> Line:
        """The line that tells the last finished trick: its cards, and who took it."""
        return review.last_trick(self)

    def voids(self) -> Line:
        """The line that tells which suits the other players have shown that they are out of."""
        return review.voids(self)

    def order(self) -> Line:
        """The line that names the players in their order of play for this trick."""
        return review.order(self, self.opener())

    def count(self) -> Line:
        """The line that tells how many cards of each suit are still out, and the key cards."""
        if self.view.ended:
            return say(_("The hand is over."))
        return join(review.outstanding(self), review.face_down(self), self.key_cards())

    def still_out(self, only: Suit | None = None) -> Line:
        """The line that names the cards that others may still hold, in every suit or `only` one."""
        if self.view.ended:
            return say(_("The hand is over."))
        return review.still_out(self, self._in_order(self.view.outstanding), only)

    def score(self) -> Line:
        """The line that tells what each player has taken this hand, and any game score."""
        hand = join(scores.hand_points(self, self.total()), self.stakes())
        if self.standing.keeps_score or self.standing.hands_scored:
            return join(hand, scores.game_score(self), scores.near_the_end(self))
        return hand

    def total(self) -> Line:
        """The line that totals the points or tricks taken so far: the players table's last row."""
        taken, pack = sum(scores.taken_so_far(self)), self.view.pack
        every = pack.points(pack.cards)
        speech = ngettext(
            "Total: {taken} of {every} point.",
            "Total: {taken} of {every} points.",
            every,
            taken=taken,
            every=every,
        )
        if not pack.values:
            every = self.view.terms.hand_size
            speech = ngettext(
                "Total: {taken} of {every} trick.",
                "Total: {taken} of {every} tricks.",
                every,
                taken=taken,
                every=every,
            )
        return say(speech, f"={taken}")

    def players(self) -> list[PlayerRow]:
        """The rows of the players table, one for each seat, starting with yours."""
        return [
            PlayerRow(
                name=capital(self.name(seat)),
                roles=self.roles(seat),
                tricks=len(self.view.board.tricks_of(seat)),
                points=scores.taken_so_far(self)[seat] if self.view.pack.values else None,
                score=self.standing.totals[seat] if self.standing.is_known else None,
            )
            for seat in self.seats
        ]
