"""The answer to "Why did Cleo do that?": one move of a finished hand, from its own seat's view."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from audiogame.coach.knowledge import knowledge
from audiogame.engine.prompts import Choice
from audiogame.engine.tricks import Seat
from audiogame.history.verdict import Verdict, trick_number
from audiogame.narration.narrator import Narrator
from audiogame.narration.scene import BOT_NAMES, PLAYER, SPARE_NAMES
from audiogame.narration.words import _, plain


class PastMove(Struct, frozen=True):
    """A move of any player's, with the words to ask about it and to answer.

    The coach calls whoever is to move "you". So for another seat's move, the answer first puts
    the listener in that place, and gives the listener's own seat a name.
    """

    number: int
    """The move's number in the hand, from 0."""
    choice: Choice
    narrator: Narrator[Any]
    """The narrator of the seat that made the move, just before it."""
    name: str
    """The mover's name. Empty for the listener's own move."""
    listener: Seat
    by_a_bot: bool
    for_the_match: bool
    """The mover also weighed the game score, which the coach never does."""

    @property
    def trick(self) -> int:
        """The number of the trick in which the move was made, or 0 before play."""
        return trick_number(self.narrator.view)

    @property
    def question(self) -> str:
        """The question that asks about this move, such as "Why did Cleo do that?"."""
        ask = _("Why did you do that?")
        if self.name:
            ask = _("Why did {name} do that?", name=self.name)
        phase = self.narrator.phase
        return _("{question} {phase}", question=ask, phase=phase.title()) if phase else ask

    def scene(self) -> list[str]:
        """The sentences that open the answer: whose place this is, how things stood, and the move.

        They need no search.
        """
        lines = [self.narrator.now().speech, self.narrator.did(self.choice)]
        if not self.name:
            return lines
        place = _(
            "In this answer you are in {name}'s place, and your own seat is called {other}.",
            name=self.name,
            other=self.narrator.name(self.listener),
        )
        return [place, *lines]

    def judged(self, verdict: Verdict) -> list[str]:
        """The sentences that give the coach's opinion of this move.

        No motive is known, so a bot's move gets the coach's reason, and a person's none.
        """
        advice = verdict.advice
        if advice.narrator.view.prompt.forced:
            return [advice.explanation(advice.case)]
        if not self.by_a_bot:
            return self._for_a_person(verdict)
        if verdict.cost < advice.coach.slight:
            return [_("That was sound, and here is how the coach sees it."), verdict.reason()]
        slip = _("That was a slip.")
        if verdict.cost < advice.coach.mistake:
            slip = _("That was a small slip.")
        match = _("Expert also plays for the match, but the coach judges this hand alone.")
        return [slip, *verdict.correction(), *([match] if self.for_the_match else [])]

    def knew(self) -> list[str]:
        """The sentences that list what the mover knew at the time."""
        return [_("Here is what you knew."), *(line.speech for line in knowledge(self.narrator))]

    def _for_a_person(self, verdict: Verdict) -> list[str]:
        advice = verdict.advice
        if verdict.choice == advice.choice:
            return [_("The coach would have done the same.")]
        lines = [_("The coach's choice:"), advice.narrator.advice(advice.choice)]
        if verdict.followed_a_hint:
            return [_("You followed a hint that was given by rule of thumb."), " ".join(lines)]
        return [" ".join(lines)]


def seen_from(seat_of: Narrator[Any], listener: Narrator[Any]) -> Narrator[Any]:
    """Another seat's narrator, with the names that the listener knows, and one for the listener."""
    names = {seat: listener.name(seat) for seat in listener.view.others}
    taken = set(map(plain, names.values()))
    spare = (name for name in (PLAYER, *SPARE_NAMES, *BOT_NAMES) if plain(name) not in taken)
    names[listener.view.seat] = next(spare)
    others = tuple(names[seat] for seat in seat_of.view.others)
    return replace(seat_of, style=replace(seat_of.style, bot_names=others))
