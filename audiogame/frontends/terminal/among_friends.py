"""The typed lines that work only at a table of friends."""

from audiogame.narration.message import reply, say
from audiogame.narration.words import _
from audiogame.ui.app import App
from audiogame.ui.commands import Command
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Effect
from audiogame.ui.settings.names import rename


def help_lines() -> list[str]:
    """What help adds among friends."""
    return [
        _("say and some words: Chat with friends. w says who is at the table."),
        _("history: All the chat."),
        _("nudge: Call whoever the table waits for."),
        _("name and a name: Change what your friends hear you called."),
    ]


def note_line(app: App, line: str) -> bool:
    """Let the table know that the player is there. Returns whether this line may be their name."""
    if (lobby := app.stack.lobby) is None:
        return False
    lobby.guest.note_key()
    was_asked = lobby.awaits_a_name
    lobby.awaits_a_name &= line.startswith("say ")
    return was_asked


def obey(app: App, line: str, typed: str) -> list[Effect]:
    """Carry out a line such as `say` or `nudge`. Empty if it is none, or there is no such table."""
    if (lobby := app.stack.lobby) is None:
        return []
    word, rest = line.split()[0], "".join(typed.split(maxsplit=1)[1:])
    if word == "say" and line != "say again":
        return [lobby.talk.say(rest)]
    if word == "name" and rest:
        return take_name(app, rest)
    if line in ("nudge", "history", "chat history"):
        return [lobby.talk.nudge() if line == "nudge" else lobby.talk.history()]
    if app.screen is lobby and line in ("again", "play again"):
        return lobby.play_again()
    if app.screen is lobby and line in ("w", "where"):
        return lobby.handle(Press(Command.WHERE))
    return []


def take_name(app: App, typed: str) -> list[Effect]:
    """Make the typed words the player's name, or say why they cannot be."""
    return [rename(app.listener.settings, 0, " ".join(typed.split())) or reply(say(_("Saved.")))]
