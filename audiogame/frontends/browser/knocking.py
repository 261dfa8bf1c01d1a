"""The page of someone who has come with no link, while the host offers a short number."""

from audiogame.frontends.browser import inputs, updates
from audiogame.frontends.browser.server import Closing, Page
from audiogame.narration.words import Catalogue, _, is_one_line, speaking
from audiogame.storage.settings import NAME_LIMIT
from audiogame.table.remote.phone_links import Caller, PhoneLinks


class Knock:
    """Asks a stranger for a name and the number. It has no app, and is told nothing of the game."""

    def __init__(self, links: PhoneLinks, key: str, language: Catalogue) -> None:
        self.page: Page | None = None
        self._links, self._key, self._language = links, key, language
        self._typed = {"name": "", "number": ""}

    @property
    def _is_waiting(self) -> bool:
        return bool(self._links.caller and self._links.caller.key == self._key)

    def attach(self, page: Page, hello: inputs.Hello) -> None:
        """Show the form in this page, in place of any other."""
        if self.page:
            self.page.close(Closing.ELSEWHERE)
        self.page = page
        with speaking(self._language):
            self._show("name", "")

    def detach(self) -> None:
        """Note that the page has gone."""
        self.page = None

    def take(self, event: inputs.FromPage) -> None:
        """Keep what is typed, and try it at Enter or the button."""
        match event:
            case inputs.Typed(id=field, text=text) if field in self._typed:
                self._typed[field] = text[:NAME_LIMIT]
            case inputs.Pressed() | inputs.KeyPressed("enter" | "space") if not self._is_waiting:
                with speaking(self._language):
                    self._show(*self._try())

    def _try(self) -> tuple[str, str]:
        """Try the form. Returns the field that is at fault, and why."""
        name, number = " ".join(self._typed["name"].split()), self._typed["number"].strip()
        if not is_one_line(name, NAME_LIMIT):
            return "name", _("Type a name first.")
        if not number:
            return "number", _("Type the number that the host has read out.")
        if self._links.caller:
            return "number", _("Somebody else has used the number. Ask the host for another.")
        is_right = self._links.try_number(number, Caller(name, self._key))
        return "number", "" if is_right else _("That number is wrong.")

    def _show(self, focus: str, fault: str) -> None:
        title, words = _("You are invited to play cards"), fault
        labels = {"name": _("Your name"), "number": _("The host's number")}
        items: list[updates.Item] = [
            *(updates.FieldItem(n, labels[n], text, NAME_LIMIT) for n, text in self._typed.items()),
            updates.ButtonItem("join", _("Ask to sit down")),
        ]
        if self._is_waiting:
            focus, words = "waiting", _("Waiting for the host to let you in.")
            items = [updates.TextItem(focus, title, [words])]
        said = " ".join(filter(None, (words or _("{text}.", text=title), labels.get(focus))))
        told, view = [updates.Telling(said, [], True)], updates.MenuView(title, items)
        if self.page:
            self.page.send(
                updates.Update(0, 0, view.title, view, focus, fault, True, said, told=told)
            )
