"""The order in which Tab visits the table's controls, and the way back from its tools."""

from collections.abc import Sequence

from audiogame.ui.controls import Control


def ring(
    cards: Sequence[Control], buttons: Sequence[Control], tools: Sequence[Control], start: str
) -> list[Control]:
    """Every stop of a round of Tab: the cards and buttons, with the tools just before `start`.

    `start` is where the turn put the focus. So Shift Tab from there reaches the tools at once, and
    Tab goes on through the other choices. From a button, it goes first through those before it,
    the nearest first, so that Pick or a lower bid is not a whole round away.
    """
    at = _place(start, buttons)
    choices = [*cards, *reversed(buttons[: at + 1]), *buttons[at + 1 :]]
    at = _place(start, choices)
    return [*choices[:at], *tools, *choices[at:]]


def _place(wanted: str, controls: Sequence[Control]) -> int:
    return next((n for n, control in enumerate(controls) if control.id == wanted), 0)


class WayBack:
    """Remembers the card or button that the player was on before they went to a tool.

    On the way there they may pass other cards, so it is where their latest run of presses in one
    direction began.
    """

    def __init__(self) -> None:
        self.place = ""
        """The id of that card or button. Empty until the player has left one in this turn."""
        self.is_next = False
        """A tool has been used, so the next Tab leads back there."""
        self._run: tuple[int, str] | None = None
        """The direction of the latest Tab, and where it landed."""

    def moved(self, start: str, end: str, step: int, from_a_tool: bool) -> None:
        """Note a move of the focus. `step` is 1 for Tab, -1 for Shift Tab, and 0 for any other."""
        if not from_a_tool and (not step or self._run != (step, start)):
            self.place = start
        self._run, self.is_next = (step, end), False
