"""Questions that players ask of every game."""

from audiogame.narration.page import section
from audiogame.narration.words import _

COMMON_QUESTIONS = (
    section(
        _("Can the bots see my cards?"),
        _("No. Each is given only what you would know in its seat."),
        _("The deal is the same at every level."),
    ),
    section(
        _("Can I restart the daily deal for better cards?"),
        _("No. Everyone gets the same cards on the same date, and leaving only pauses the game."),
        _("You may play it again once you finish, but only your first finish is recorded."),
    ),
    section(
        _("What is stored?"),
        _("Your settings, unfinished games, finished hands and record, and any errors."),
        _("All of it stays on this machine. The game opens no network connection."),
        _("Reset, in the Record, erases it."),
    ),
)
