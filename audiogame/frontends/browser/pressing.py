"""Turns what a page reports into the inputs that the app knows."""

from audiogame.frontends.browser import inputs
from audiogame.frontends.browser.views import COMMAND_BUTTONS, chooser_of, values_of
from audiogame.narration.message import Message, reply, say
from audiogame.narration.words import _, sentence
from audiogame.storage.settings import Confirm
from audiogame.ui.app import App
from audiogame.ui.commands import Command
from audiogame.ui.inputs import Click, Focus, Key
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Effect, Run
from audiogame.ui.table.screen import TableScreen


class Presses:
    """Gives an app the presses on a page's controls. A finger takes two taps to make a move."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._chosen: tuple[str, object] = ("", None)

    @property
    def chosen(self) -> str:
        """The card or number that has had its first tap in this turn, and still has the focus."""
        screen, (control, prompt) = self._app.screen, self._chosen
        if isinstance(screen, TableScreen) and screen.focus == control:
            return control if screen.table.view.prompt is prompt else ""
        return ""

    def take(self, event: inputs.OnScreen) -> list[Message]:
        """Answer an input about one of the top screen's controls."""
        app, screen = self._app, self._app.screen
        match event:
            case inputs.Pressed(id=name) if name in COMMAND_BUTTONS:
                return (
                    app.act(lambda: [Run(COMMAND_BUTTONS[name])])
                    if screen is app.stack.table
                    else []
                )
            case inputs.Pressed(id=name, pointed=pointed):
                return self._tap(name) if pointed else app.handle(Click(name))
            case inputs.Focused(id=name, step=step) if step and isinstance(screen, TableScreen):
                return self._tab(screen, name, step)
        arrival = app.handle(Focus(event.id))
        match event:
            case inputs.Selected(id=name, index=index):
                return app.act(lambda: self._select(name, index))
            case inputs.Typed(text=text):
                return app.act(lambda: self._type(text))
        return arrival

    def _tab(self, screen: TableScreen, name: str, step: int) -> list[Message]:
        """Follow the browser's Tab, which goes in the page's order, and not round the window's."""
        app = self._app
        if step > 0 and screen.next_stop.id == name:
            return app.handle(Key(app.listener.keymap.keys(Command.NEXT_CONTROL)[0]))
        stops = [each for each in screen.tab_order() if each.id == name]
        return app.act(lambda: [screen.go_to(stop, step) for stop in stops])

    def _tap(self, control: str) -> list[Message]:
        app, screen = self._app, self._app.screen
        prompt = screen.table.view.prompt if isinstance(screen, TableScreen) else None
        if not (isinstance(screen, TableScreen) and prompt and control in prompt.legal):
            return app.handle(Click(control))
        is_card = prompt.of_cards and not prompt.face_down
        if not (is_card or screen.wants_a_number) or self.chosen == control:
            return app.handle(Click(control))
        self._chosen, confirm = (control, prompt), app.listener.confirm
        asks_anyway = confirm is Confirm.ALWAYS if is_card else confirm is not Confirm.NEVER
        if asks_anyway:
            return app.handle(Click(control))
        app.handle(Focus(control))
        again = _("Again to play it.") if is_card else _("Again to confirm it.")
        return app.act(
            lambda: [reply(screen.touch(), say(sentence(screen.focused.label)), say(again, ""))]
        )

    def _select(self, control: str, index: int) -> list[Effect]:
        chooser = chooser_of(self._app.screen, control)
        values = values_of(chooser)[index : index + 1] if chooser else []
        return [chooser.choose(value) for value in values if chooser and value in chooser.order]

    def _type(self, text: str) -> list[Effect]:
        """Take a field's text. The browser has echoed it, so only a refusal is told."""
        screen = self._app.screen
        refusal = (
            screen.editor.replace(text) if isinstance(screen, Menu) and screen.editor else None
        )
        return [refusal] if refusal else []
