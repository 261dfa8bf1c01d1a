"""How to answer a prompt, in the player's own keys. Teaching and lessons say each once."""

from audiogame.engine.prompts import Ask
from audiogame.narration.words import _, capital
from audiogame.ui.commands import Command
from audiogame.ui.context import Context


def doing(context: Context, command: Command) -> str:
    """Such as "press H", or in text mode "type hand"."""
    if context.typed:
        return _(
            "type {word}", word="menu" if command is Command.BACK else command.replace("_", " ")
        )
    return _("press {key}", key=context.keymap.name(command))


def to_answer(context: Context, ask: Ask) -> str:
    if context.typed:
        return {
            Ask.PASS: _("Type pass and three cards, such as: pass 2C 9H AS."),
            Ask.PICK: _("Type pick, or pass."),
            Ask.BURY: _("Type bury and two cards, such as: bury AC 10C."),
            Ask.PLAY: _("Type a card to play it, such as QS for the queen of spades."),
        }[ask]
    if ask is Ask.PICK:
        pick, decline = (context.keymap.name(c) for c in (Command.PICK, Command.PASS))
        return _(
            "Press {pick} twice to pick, or {decline} twice to pass. Each has a button too.",
            pick=pick,
            decline=decline,
        )
    if ask.face_down:
        return _("Left and Right move through your cards, and Enter marks one.")
    return _("Left and Right move through your cards, and Enter plays one.")


def to_be_coached(context: Context) -> str:
    hint, undo = doing(context, Command.HINT), doing(context, Command.UNDO)
    return _("{hint} for a hint, or {undo} to take a move back.", hint=capital(hint), undo=undo)


def to_review(context: Context) -> str:
    if context.typed:
        return _("Type review to go over it.")
    return _("{hint} for a review.", hint=capital(doing(context, Command.HINT)))


def after_a_hint(context: Context) -> str:
    take, why = doing(context, Command.TAKE), doing(context, Command.WHY)
    return _("{take} to make that move, or {why} to hear more.", take=capital(take), why=why)
