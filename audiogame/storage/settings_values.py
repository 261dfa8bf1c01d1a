"""From what a settings file says to settings: generous where the meaning is plain."""

import unicodedata
from collections.abc import Iterable
from dataclasses import fields
from difflib import get_close_matches
from typing import Any

from audiogame.narration.options import Option, needs_another
from audiogame.narration.scene import BOT_NAMES, SPARE_NAMES
from audiogame.narration.words import (
    Phrase,
    _,
    either,
    is_one_line,
    number,
    plain,
    without_overrides,
)
from audiogame.storage.loose_json import LONGEST_WORD, Node, folded
from audiogame.storage.settings import NAME_LIMIT, SETTINGS, HasOptions, Settings, is_relay

VOICE_NAME_LIMIT = 200


def read_settings(root: Node, games: Iterable[HasOptions]) -> tuple[Settings, list[str]]:
    """The settings, and a sentence about each value that could not be used."""
    reading = _Reading()
    return reading.settings(root, games), reading.notices


class _Reading:
    def __init__(self) -> None:
        self.notices: list[str] = []

    def settings(self, root: Node, games: Iterable[HasOptions]) -> Settings:
        settings = Settings()
        self._misspellings(root, [field.name for field in fields(Settings)])
        for field in fields(Settings):
            label = field.name.replace("_", " ")
            if node := self._member(root, field.name, label):
                setattr(settings, field.name, self._value(field.name, node, label, games))
        settings.bot_names = self._distinct(settings.name, settings.bot_names)
        return settings

    def _value(self, name: str, node: Node, label: str, games: Iterable[HasOptions]) -> Any:
        match name:
            case "name":
                return "" if node.value is None else self._name(node.value, "", label)
            case "relay":
                return self._relay(node.value)
            case "bot_names":
                return self._bot_names(node.value, BOT_NAMES)
            case "explained" | "lessons_done":
                return self._words(node.value, label)
            case "keys":
                return self._keys(node)
            case "voice_names":
                return self._voice_names(node, label)
            case "modes":
                given = node.value if self._is_group(node, label) else {}
                return {game: plain(str(mode)[:20]) for game, mode in given.items()}
            case "games":
                return self._games(node, games)
        return self._choice(node.value, SETTINGS[name], label)

    def _misspellings(self, group: Node, names: list[str]) -> None:
        """Any other unknown key may be a later version's, and is kept without a word."""
        known = {folded(name): name.replace("_", " ") for name in names}
        for key, _node, _marks in group.members[:100]:
            if key not in known and (near := get_close_matches(key[:40], known, 1, cutoff=0.85)):
                given, meant = _spoken(key), known[near[0]]
                self._tell(_("{given} is not a setting. Is it {meant}?", given=given, meant=meant))

    def _member(self, parent: Node, name: str, label: str) -> Node | None:
        found = parent.named(name)
        if any(node.value != found[-1].value for node in found):
            self._tell(_("{setting} is given more than once. Using the last.", setting=label))
        return found[-1] if found else None

    def _choice(self, value: Any, option: Option, label: str) -> Any:
        if (meant := option.read(str(value)[:LONGEST_WORD])) is not None:
            return meant
        given, used = _spoken(value), _spoken(option.default)
        words = Phrase("{setting} cannot be {given}. Using {used}.")
        if option.about:
            words = Phrase("{setting} cannot be {given}, only {values}. Using {used}.")
        values = either(map(_spoken, option.words))
        self._tell(words(setting=label, given=given, used=used, values=values))
        return option.default

    def _name(self, value: Any, usual: str, label: str) -> str:
        name = without_overrides(str(value)).strip() if type(value) in (str, int) else None
        name = name and unicodedata.normalize("NFC", name[: NAME_LIMIT * 4])
        if name is not None and (is_one_line(name, NAME_LIMIT) or not (name or usual)):
            return name
        self._tell(
            _(
                "{setting} must be one line of 1 to {limit} characters, with no control code. "
                "Using {used}.",
                setting=label,
                limit=NAME_LIMIT,
                used=usual or _("no name"),
            )
        )
        return usual

    def _relay(self, value: Any) -> str:
        """A wrong one is kept, so that a table never goes to the public relay by a slip."""
        relay = "" if value is None else str(value).strip()[:200]
        if relay and not is_relay(relay):
            self._tell(_("relay must be an address that starts with ws:// or wss://."))
        return "".join(letter if letter.isprintable() else "?" for letter in relay)

    def _bot_names(self, value: Any, usual: tuple[str, ...]) -> tuple[str, ...]:
        if not isinstance(value, list):
            self._tell(_("bot names must be a list in square brackets. Using the usual names."))
            return usual
        if len(value) > len(usual):
            self._tell(_("bot names has too many names. Using the first {n}.", n=len(usual)))
        return tuple(
            self._name(name, its_usual, _("bot name {n}", n=n))
            for n, (name, its_usual) in enumerate(zip(value, usual, strict=False), 1)
        )

    def _distinct(self, own: str, given: tuple[str, ...]) -> tuple[str, ...]:
        """A seat with no name, or with one that is taken, gets a usual name that is free."""
        names: list[str] = []
        taken, wanted = {plain(own), _("you")}, set(map(plain, given))
        for seat, usual in enumerate(BOT_NAMES):
            name = given[seat] if seat < len(given) else ""
            if not name or plain(name) in taken:
                spares = (usual, *SPARE_NAMES, *BOT_NAMES)
                free = next(spare for spare in spares if plain(spare) not in taken | wanted)
                if name and given != BOT_NAMES:
                    problem = _(
                        "{name} is taken, so bot {n} is called {other}.",
                        name=name,
                        n=seat + 1,
                        other=free,
                    )
                    self._tell(problem)
                name = free
            names.append(name)
            taken.add(plain(name))
        return tuple(names)

    def _words(self, value: Any, label: str) -> tuple[str, ...]:
        if isinstance(value, list) and all(isinstance(word, str) for word in value):
            return tuple(value)
        self._tell(_("{setting} must be a list of names in square brackets.", setting=label))
        return ()

    def _keys(self, node: Node) -> dict[str, str]:
        given = node.value if self._is_group(node, "keys") else {}
        keys = {name: str(key) for name, key in given.items() if type(key) in (str, int)}
        for name in [name for name in given if name not in keys][:5]:
            self._tell(_("the key for {name} must be text. Using its usual.", name=_spoken(name)))
        return keys

    def _voice_names(self, node: Node, label: str) -> dict[str, str]:
        names = {}
        for synthesiser, name in (node.value if self._is_group(node, label) else {}).items():
            if isinstance(name, str) and is_one_line(name, VOICE_NAME_LIMIT):
                names[synthesiser] = name
            elif name:
                self._tell(_("a voice's name must be one line of text. Using the usual voice."))
        return names

    def _games(self, node: Node, games: Iterable[HasOptions]) -> dict[str, dict[str, Any]]:
        chosen: dict[str, dict[str, Any]] = {}
        for game in games if self._is_group(node, "games") else ():
            group = self._member(node, name_in_file(node, game), game.title)
            if group and self._is_group(group, game.title):
                chosen[game.name] = self._options(group, game)
        return {name: options for name, options in chosen.items() if options}

    def _options(self, group: Node, game: HasOptions) -> dict[str, Any]:
        """A rule that is named overrides the house."""
        chosen = {name: option.default for name, option in game.options.items()}
        self._misspellings(group, [*game.options, "house"])

        def label(name: str) -> str:
            return _("{option} in {game}", option=name.replace("_", " "), game=game.title)

        if node := self._member(group, "house", label("house")):
            names = dict.fromkeys(("classic", *game.named_houses), str)
            houses = Option(str, names, about=str, default="classic")
            if house := game.named_houses.get(self._choice(node.value, houses, label("house"))):
                chosen |= house.rules
        for name, option in game.options.items():
            if node := self._member(group, name, label(name)):
                chosen[name] = self._choice(node.value, option, label(name))
        for name, option in game.options.items():
            if chosen[name] != option.default and not option.fits(chosen):
                self._tell(_("{need}. It is not used.", need=needs_another(name, option)))
                chosen[name] = option.default
        return {
            name: value for name, value in chosen.items() if value != game.options[name].default
        }

    def _is_group(self, node: Node, label: str) -> bool:
        if not isinstance(node.value, dict) and node.value != []:
            self._tell(_("{setting} must be a group in braces. Using the usual.", setting=label))
        return isinstance(node.value, dict)

    def _tell(self, problem: str) -> None:
        self.notices.append(_("In the settings file, {problem}", problem=problem))


def name_in_file(games: Node, game: HasOptions) -> str:
    """The player may have spelled it another way."""
    return next(filter(games.named, (game.name, *game.aliases)), game.name)


def _spoken(value: Any) -> str:
    match value:
        case bool():
            return _("on") if value else _("off")
        case int():
            return number(value)[:NAME_LIMIT]
        case list() | dict():
            return _("several values")
    text = "" if value is None else str(value)[:NAME_LIMIT]
    return "".join(filter(str.isprintable, text)).strip() or _("empty")
