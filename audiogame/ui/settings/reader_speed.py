"""Setting the screen reader's speed by ear, so that a timed pace waits no longer than it must."""

from collections.abc import Sequence

from msgspec.structs import replace

from audiogame.narration.airtime import SECONDS_TO_START
from audiogame.narration.message import Line, Message, news, reply, say
from audiogame.narration.words import Phrase, _, ngettext
from audiogame.storage.settings import READER_SPEEDS, Pace
from audiogame.ui.commands import Command
from audiogame.ui.controls import Control
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.options import Chooser, setting
from audiogame.ui.screen import Back, Effect, Open, refuse

PASSAGES = (
    Phrase(
        "Ben leads the 4 of diamonds. Cleo plays the 9 of diamonds. Otto plays the jack of "
        "diamonds. You play the king of diamonds, and take the trick. You lead the 7 of clubs. "
        "Ben plays the queen of spades. Cleo plays the ace of clubs. Finished."
    ),
    Phrase(
        "Once more. Cleo leads the 3 of hearts. Otto plays the 10 of hearts. You play the 6 of "
        "hearts. Ben plays the 2, and Otto takes it. Finished."
    ),
)
"""The passages that are timed.

Their lengths differ, so that two presses by chance are unlikely to give one speed.
"""
AGREEMENT = 1.25
"""The most that one passage's speed may be of the other's."""
STEPS = (5, 8, 10, 13, 16, 20, 25, 30, 35, 40, 50, 60, 80, 100)
"""The speeds that can be chosen by hand."""


class ReaderSpeed(Menu):
    """The screen that sets the screen reader's speed, by hand or by timing two passages.

    It stores the slower speed if the two agree. Focus stays on one button throughout, or a screen
    reader would add a control's name to them.
    """

    name = Phrase("Screen reader speed")

    def __init__(self, listener: Listener) -> None:
        super().__init__(listener)
        self._speeds: list[float] = []
        self._started_at = 0.0

    @property
    def is_timing(self) -> bool:
        """Whether a passage is being timed.

        Meanwhile it takes every key, since any key cuts a screen reader short.
        """
        return self.takes_every_key

    def options(self) -> Sequence[Chooser]:
        """The speed, offered in round steps and at its present value."""
        speed = setting(self.listener, "reader_speed")
        return [replace(speed, offered=sorted({*STEPS, speed.value}))]

    def entries(self) -> list[Control]:
        """The button that sets the speed by ear, and the choice that sets it by hand."""
        why = "" if self.listener.airtime.is_guessed else _("no screen reader needs timing now")
        listen = button("listen", _("Set it by ear"), self._next_passage, unavailable=why)
        return [listen, *self.choices()]

    def opened(self) -> list[Message]:
        """Say where you are, and how to set the speed by ear if a screen reader needs timing."""
        how = _('By ear, you hear two passages. Press Enter when each says "finished".')
        return [*super().opened(), *([news(say(how))] if self.listener.airtime.is_guessed else [])]

    def handle(self, press: Press) -> list[Effect]:
        """While a passage is being timed, take Enter as its end, and stop at any other key."""
        if not self.is_timing:
            return super().handle(press)
        if press.command is not Command.ACTIVATE:
            return [reply(self._give_up(_("Stopped.")))]
        if (speed := self._speed_so_far()) > READER_SPEEDS[-1]:
            return [refuse(self._give_up(_("That was too soon.")))]
        self._speeds.append(speed)
        return self._next_passage() if len(self._speeds) < len(PASSAGES) else [self._finish()]

    def tick(self, attended: bool) -> list[Effect]:
        """Stop timing if the player has gone elsewhere, or has waited too long to press Enter."""
        if self.is_timing and not attended:
            self._stop()
        if self.is_timing and self._speed_so_far() < READER_SPEEDS[0]:
            return [news(self._give_up(_("No key was pressed in time.")))]
        return []

    def _next_passage(self) -> list[Effect]:
        self.takes_every_key, self._started_at = True, self.listener.now
        return [reply(say(PASSAGES[len(self._speeds)]()))]

    def _speed_so_far(self) -> float:
        seconds = self.listener.now - self._started_at - SECONDS_TO_START
        return len(PASSAGES[len(self._speeds)]()) / max(seconds, 0.001)

    def _finish(self) -> Message:
        slower, faster = sorted(self._speeds)
        if faster > slower * AGREEMENT:
            return refuse(self._give_up(_("The two timings do not agree.")))
        self._stop()
        settings = self.listener.settings
        settings.reader_speed, settings.speed_offered = int(slower), True
        return reply(
            say(
                ngettext(
                    "Saved: {n} letter a second.",
                    "Saved: {n} letters a second.",
                    settings.reader_speed,
                    n=settings.reader_speed,
                )
            )
        )

    def _give_up(self, why: str) -> Line:
        self._stop()
        speed = self.listener.settings.reader_speed
        return say(
            ngettext(
                "{why} The speed stays at {n} letter a second.",
                "{why} The speed stays at {n} letters a second.",
                speed,
                why=why,
                n=speed,
            )
        )

    def _stop(self) -> None:
        self.takes_every_key, self._speeds = False, []


class SpeedOffer(Menu):
    """The menu that offers to set the screen reader's speed. It waits for the pace to be said."""

    name = Phrase("A timed pace must guess how fast your screen reader speaks. Set its speed?")
    ends_with_back = False

    def entries(self) -> list[Control]:
        return [
            button("later", _("Not now"), self.back),
            button("set", _("Set it"), lambda: [Back(), Open(ReaderSpeed(self.listener))]),
        ]

    def opened(self) -> list[Message]:
        """Make the offer as news, so that it interrupts nothing."""
        return [news(self.whereabouts())]

    def back(self) -> list[Effect]:
        """Decline the offer, and say where the speed can be set later."""
        return [Back(say(_("You can set it in Settings, under Speech and braille.")))]


def offer_speed(listener: Listener, pace_before: Pace) -> list[Effect]:
    """Offer, once, to set the screen reader's speed, if a timed pace has just been chosen."""
    settings = listener.settings
    is_due = settings.pace.seconds and settings.pace is not pace_before
    if not is_due or settings.speed_offered or not listener.airtime.is_guessed:
        return []
    settings.speed_offered = True
    if listener.front_end.has_focus:
        return [Open(SpeedOffer(listener))]
    # A menu here would take the next number that is typed, which may be meant for a card.
    offer = _("A timed pace must guess how fast your screen reader speaks. Type speed to set it.")
    return [news(say(offer))]
