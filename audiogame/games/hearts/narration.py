"""Hearts, in words."""

from typing import assert_never

from audiogame.engine.cards import Card, Cards
from audiogame.engine.events import Asked, Dealt, Event, Played
from audiogame.engine.prompts import Refusal
from audiogame.engine.tricks import Seat
from audiogame.games.hearts.model import (
    JACK,
    PASS,
    QUEEN,
    TWO_OF_CLUBS,
    Direction,
    HeartsBroken,
    HeartsScored,
    HeartsView,
    Moon,
    Passed,
    Passing,
    Received,
    Restriction,
    penalties,
    taker_of,
)
from audiogame.narration import scores, tricks
from audiogame.narration.cards import Badge, in_braille, name_after, the_cards
from audiogame.narration.message import Line, Sound, SoundName, join, say, sound
from audiogame.narration.narrator import Narrator
from audiogame.narration.phases import ChooseCards
from audiogame.narration.words import Phrase, _, commas, phrase_in, points, sentence


class HeartsSound(SoundName):
    """The sound cues that only Hearts has."""

    QUEEN_OF_SPADES = "queen_of_spades", Phrase("Queen of spades"), True
    HEARTS_BROKEN = "hearts_broken", Phrase("Hearts broken"), True
    MOON = "moon", Phrase("Moon shot"), True


PASSING = ChooseCards(
    name=PASS,
    title=Phrase("The pass"),
    place=Phrase("the pass"),
    how_to_type=Phrase("Type pass and three cards, such as: pass 2C 9H AS."),
    example=phrase_in("an example to type", "pass 2C 9H AS"),
    button=Phrase("Pass these cards"),
    ready=Phrase("That is {n}: {key} passes them."),
    ready_in_braille=Phrase("{key} passes"),
    advice=Phrase("Pass {cards}."),
    did=Phrase("You passed {cards}."),
)


class HeartsNarrator(Narrator[HeartsView], frozen=True):
    """Puts one moment of a game of Hearts into words, for one seat."""

    notable_points = 1
    phases = (PASSING,)

    @staticmethod
    def title() -> str:
        return _("Hearts")

    def opener(self) -> Seat:
        """Your own seat, since nobody knows who leads until the 2 of clubs is played."""
        return self.view.seat

    def badge(self, card: Card) -> Badge | None:
        """A crown for the queen of spades, and a star for a jack of diamonds that scores."""
        if card == JACK and self.view.house.jack_of_diamonds:
            return Badge("star")
        return Badge("crown") if card == QUEEN else None

    def new_cards(self) -> Cards:
        """The cards that were passed to you."""
        return self.view.received

    def event(self, event: Event) -> list[Line]:
        """The lines that tell one event, with Hearts' own words for the deal and the pass."""
        match event:
            case Dealt():
                passes = self.view.house.passing is Passing.ROTATING
                passing = self._passing(clipped=self.style.minimal) if passes else Line()
                return [join(self.heading(), sound(Sound.DEAL), passing), self.hand()]
            case Asked(prompt=prompt) if prompt.phase == PASS:
                return []  # It was asked before the hand was read, to be borne in mind.
            case Passed(cards=cards):
                speech = _("You pass {cards}.", cards=the_cards(cards))
                cue = self.cue(Sound.CARD, self.view.seat)
                by_cue = self.style.by_cue and not self.unasked
                return [say("" if by_cue else speech, self._passed().braille, cue)]
            case Received(cards=cards):
                giver = self.name(self.view.receives_from)
                speech = _("{name} gives you {cards}.", name=giver, cards=the_cards(cards))
                if self.style.minimal:
                    # Each has its suit, or a bare rank would seem to share the suit after it.
                    names = (name_after(card, None, self.view.pack, clipped=True) for card in cards)
                    speech = _("You get {cards}.", cards=commas(names))
                return [say(speech, self._received().braille)]
            case Played(card=card) if card == QUEEN:
                return [tricks.played(self, HeartsSound.QUEEN_OF_SPADES)]
            case HeartsBroken(seat=seat):
                cue = self.cue(HeartsSound.HEARTS_BROKEN, seat)
                return [
                    say("" if self.style.by_cue else _("Hearts are broken."), _("H broken"), cue)
                ]
        return super().event(event)

    def question(self, phase: str) -> Line:
        """The line that asks for your pass, which is the only phase before play."""
        return self._passing()

    def _passing(self, clipped: bool = False) -> Line:
        name = self.name(self.view.passes_to)
        speech = {
            Direction.LEFT: _("Pass three cards left, to {name}.", name=name),
            Direction.RIGHT: _("Pass three cards right, to {name}.", name=name),
            Direction.ACROSS: _("Pass three cards across, to {name}.", name=name),
        }.get(self.view.direction)
        if self.view.house.passing is Passing.NONE:
            return say(_("This table plays without passing."), _("No pass"))
        if speech is None:
            return say(_("No passing this hand."), _("No pass"))
        if clipped:
            speech = _("Pass to {name}.", name=name)
        return say(speech, _("Pass 3 to {name}", name=name))

    def own_refusal(self, card: Card, refusal: Refusal) -> Line:
        """The line that tells which `Restriction` forbids the card. Each has its own case."""
        match rule := Restriction(refusal.rule):
            case Restriction.LEAD_THE_TWO:
                return say(_("You must lead the 2 of clubs."))
            case Restriction.NOT_BROKEN:
                return say(_("Hearts are not broken. Lead another suit."), _("Hearts not broken"))
            case Restriction.NO_POINTS_YET if card == QUEEN:
                return say(_("No queen of spades on the first trick."))
            case Restriction.NO_POINTS_YET:
                return say(_("No hearts on the first trick."))
            case _:
                assert_never(rule)

    def order(self) -> Line:
        """The line that gives the order of play, and during the pass says who will lead."""
        if self.view.turn and self.view.turn.phase == PASS:
            leads = say(
                _("Whoever holds the 2 of clubs will lead."),
                _("{c} leads", c=in_braille(TWO_OF_CLUBS)),
            )
            return join(super().order(), leads)
        return super().order()

    def sides(self) -> Line:
        """The line that tells the pass, and who could still shoot the moon. Hearts has no sides."""
        if not self.view.received:
            passing = self._passed() if self.view.passed else self._passing()
            if (
                self.view.turn
                and self.view.turn.face_down
                and not (self.view.passed or self.view.prompt)
            ):
                passing = say(_("Your pass goes to {name}.", name=self.name(self.view.passes_to)))
            return join(self._moon_threat(), passing)
        return join(self._moon_threat(), self._passed(), self._received())

    def at_stake(self) -> Line:
        """The line that tells the points taken so far. Empty until a trick is taken."""
        return scores.hand_points(self, Line()) if self.view.board.taken else Line()

    def background(self) -> Line:
        """The line that tells the points so far, and the cards you passed that are still out."""
        unplayed = tuple(card for card in self.view.passed if card in self.view.outstanding)
        if not unplayed:
            return self.at_stake()
        holder, cards = self.name(self.view.passes_to), the_cards(unplayed)
        held = _("From your pass, {name} has {cards}.", name=holder, cards=cards)
        return join(self.at_stake(), say(held))

    def _passed(self) -> Line:
        cards, seat = self.view.passed, self.view.passes_to
        return say(
            _("You passed {name} {cards}.", name=self.name(seat), cards=the_cards(cards)),
            _("To {seat} {cards}", seat=self.initial(seat), cards=in_braille(*cards)),
        )

    def _received(self) -> Line:
        cards, seat = self.view.received, self.view.receives_from
        return say(
            _("{name} gave you {cards}.", name=self.name(seat), cards=the_cards(cards)),
            _("From {seat} {cards}", seat=self.initial(seat), cards=in_braille(*cards)),
        )

    def _moon_threat(self) -> Line:
        seat = self.view.collector
        if seat is None or self.view.ended:
            return Line()
        taken = penalties(self.view.board)[seat]
        braille = _("Moon {seat}?", seat=self.initial(seat))
        yours = Phrase("You have every point so far, {n}.")
        theirs = Phrase("{name} has every point so far, {n}.")
        return say(self.about(seat, yours, theirs, n=taken), braille)

    def key_cards(self) -> Line:
        """The line that tells where the queen and any bonus jack are, and if hearts are broken."""
        cards = join(self._queen(), self._jack())
        if self.view.house.hearts_broken(self.view.board):
            return join(cards, say(_("Hearts are broken."), _("broken")))
        return join(cards, say(_("Hearts are not broken."), _("unbroken")))

    def _queen(self) -> Line:
        view = self.view
        if QUEEN in view.hand:
            return say(_("You hold the queen of spades."), _("QS yours"))
        if QUEEN in view.board.trick.cards:
            return say(_("The queen of spades is on this trick."), _("QS in trick"))
        if QUEEN in view.board.cards:
            return say(_("The queen of spades has gone."), _("QS gone"))
        if QUEEN in view.passed:
            name, seat = self.name(view.passes_to), self.initial(view.passes_to)
            return say(
                _("{name} has the queen of spades.", name=name), f"{seat}:{in_braille(QUEEN)}"
            )
        return say(_("The queen of spades is still out."), _("QS out"))

    def _jack(self) -> Line:
        view = self.view
        if not view.jack_at_stake:
            return self._jack_taken()
        if JACK in view.hand:
            return say(_("You hold the jack of diamonds."), _("JD yours"))
        if JACK in view.board.trick.cards:
            return say(_("The jack of diamonds is on this trick."), _("JD in trick"))
        if JACK in view.passed:
            name, seat = self.name(view.passes_to), self.initial(view.passes_to)
            return say(
                _("{name} has the jack of diamonds.", name=name), f"{seat}:{in_braille(JACK)}"
            )
        return say(_("The jack of diamonds is still out."), _("JD out"))

    def _jack_taken(self) -> Line:
        seat = taker_of(JACK, self.view.board)
        if seat is None or not self.view.house.jack_of_diamonds:
            return Line()
        yours = Phrase("You took the jack of diamonds, for minus 10.")
        theirs = Phrase("{name} took the jack of diamonds, for minus 10.")
        return say(self.about(seat, yours, theirs), _("{seat} took JD", seat=self.initial(seat)))

    def total(self) -> Line:
        """The line that tells how many of the 26 points are taken, and any 10 for the jack."""
        taken = sum(penalties(self.view.board))
        if self._jack_taken():
            speech = _("Total: {taken} of 26 points, less 10 for the jack.", taken=taken)
            return say(speech, f"={taken}-10")
        return say(_("Total: {taken} of 26 points.", taken=taken), f"={taken}")

    def roles(self, seat: Seat) -> tuple[str, ...]:
        """The words that say that a seat took the queen of spades, or the jack if that counts."""
        board, roles = self.view.board, {QUEEN: _("took the queen"), JACK: _("took the jack")}
        counting = (card for card in roles if card in board.pack.values)
        return tuple(roles[card] for card in counting if taker_of(card, board) == seat)

    def result(self) -> list[Line]:
        """The lines that tell how the hand ended: a moon, or who did best and all the points."""
        scored = self.view.ended
        assert isinstance(scored, HeartsScored)
        if scored.shooter is not None:
            return [self._moon(scored.shooter), self._after_the_moon(scored)]
        best, yours = self.standing.goal.leaders(scored.score), scored.score[self.view.seat]
        speech, braille = self.tally_by_side(scored.score)
        if self.style.minimal:
            won = say(_("You win.")) if self.won_hand() and not self.style.cues else Line()
            return [join(won, say(sentence(self.tally(scored.score)[0]), braille))]
        return [self._best_of_hand(best, yours), say(_("Points: {tally}.", tally=speech), braille)]

    def _moon(self, seat: Seat) -> Line:
        if self.view.house.moon is Moon.ADD:
            yours = Phrase("You shoot the moon! Everyone else gets 26 points.")
            theirs = Phrase("You get 26 points, like everyone but {name}, who shoots the moon!")
            braille = _("Moon {seat}0, others 26", seat=self.initial(seat))
        else:
            yours = Phrase("You shoot the moon, for minus 26 points!")
            theirs = Phrase("You get no points. {name} shoots the moon, for minus 26!")
            braille = _("Moon {seat}-26, others 0", seat=self.initial(seat))
        return say(self.about(seat, yours, theirs), braille, self.cue(HeartsSound.MOON, seat))

    def _after_the_moon(self, scored: HeartsScored) -> Line:
        if not (jack := self._jack_taken()):
            return Line()
        speech, braille = self.tally_by_side(scored.score)
        return join(jack, say(_("That makes: {tally}.", tally=speech), braille))

    def _best_of_hand(self, best: tuple[Seat, ...], yours: int) -> Line:
        others = [seat for seat in best if not self.is_you(seat)]
        if not others:
            return say(_("You win the hand."))
        if len(others) < len(best):
            return say(_("You share the win with {names}.", names=self.names(others)))
        took = say(_("You took {points}.", points=points(yours)))
        words = Phrase("{names} wins the hand.")
        if len(best) > 1:
            words = Phrase("{names} share the win.")
        return join(took, say(words(names=self.names(best))))
