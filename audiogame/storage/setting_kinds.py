"""The kinds of setting. A kind says how a value is read, checked, explained and written back.

Each field of `Settings` names its kind, so nothing else needs to know a setting by name:

    explained: Annotated[tuple[str, ...], NameList()] = ()

Reading is generous where the meaning is plain. Writing touches only the parts that have changed,
since the player may have edited the rest of the file meanwhile.
"""

import unicodedata
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from audiogame.narration.options import Option, needs_another
from audiogame.narration.scene import BOT_NAMES, SPARE_NAMES
from audiogame.narration.words import _, is_one_line, plain, unaccented, without_overrides
from audiogame.storage.languages import SHIPPED, code_of
from audiogame.storage.loose_json import JsonNode
from audiogame.storage.settings_reader import HasOptions, SettingsReader, label_of, spoken

VOICE_NAME_LIMIT = 200

Parts = dict[tuple[str, ...], Any]
"""The pieces of one setting's value that can change separately, each by the keys that lead to it.

A plain value has one piece, under no keys: `{(): 7}`. A group has one for each member:
`{("hand",): "j"}`. Among changes, a piece that has been removed is None.
"""


class SettingKind(Struct, frozen=True):
    """The base of every kind of setting: how its value is read from the file and written to it.

    Only `read` must be supplied. The rest suits any value that is written as plain JSON.
    """

    @abstractmethod
    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> Any:
        """The setting's value, from what the file says. It never raises.

        Whatever cannot be used gives way to the usual value, and `reader` gets a notice of why.
        """

    def if_left_out(self, default: Any) -> Any:
        """The setting's value when there is a file, but it does not have this setting."""
        return default

    def reconcile(self, value: Any, others: Mapping[str, Any], reader: SettingsReader) -> Any:
        """The value, adjusted so that it does not clash with the other settings.

        It is called once all have been read, even for a setting that the file leaves out.
        """
        return value

    def for_new_file(self, default: Any, games: Sequence[HasOptions]) -> Any:
        """The JSON value that a newly made settings file shows for this setting."""
        return default

    def parts(self, value: Any, games: Sequence[HasOptions]) -> Parts:
        """Split a value into the pieces that are compared, and saved, separately."""
        return dict(_leaves(value))

    def patch(
        self, changes: Parts, value: Any, in_file: JsonNode | None, games: Sequence[HasOptions]
    ) -> Any:
        """The JSON Merge Patch that writes this setting's changed pieces into the file.

        `value` is the whole setting, and `in_file` is what the file has for it now.
        """
        if () in changes:
            return changes[()]
        patch: dict[str, Any] = {}
        for keys, part in changes.items():
            group = patch
            for key in keys[:-1]:
                group = group.setdefault(key, {})
            group[keys[-1]] = part
        return patch


class OneOf(SettingKind, frozen=True):
    """A setting that takes one of an `Option`'s fixed values, such as on or off.

    A field that is declared with a bare `Option` gets this kind.
    """

    option: Option

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> Any:
        """The option's value that the file gives, or else its default."""
        return reader.one_of(node, self.option, label)


class PlayerName(SettingKind, frozen=True):
    """A setting that is a person's name: one line of at most `limit` characters, or empty."""

    limit: int

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> str:
        """The name that the file gives, tidied, or else no name."""
        return "" if node.value is None else _read_name(node.value, "", self.limit, label, reader)


class BotNames(SettingKind, frozen=True):
    """A setting that lists a name for each bot, all different, of at most `limit` characters."""

    limit: int
    differs_from: str
    """The setting that holds the player's own name, which no bot may share."""

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> tuple[str, ...]:
        """The names that the file lists, with the usual one for any that is unusable."""
        if not isinstance(node.value, list):
            reader.complain(
                _("bot names must be a list in square brackets. Using the usual names.")
            )
            return BOT_NAMES
        if len(node.value) > len(BOT_NAMES):
            reader.complain(
                _("bot names has too many names. Using the first {n}.", n=len(BOT_NAMES))
            )
        return tuple(
            _read_name(name, usual, self.limit, _("bot name {n}", n=n), reader)
            for n, (name, usual) in enumerate(zip(node.value, BOT_NAMES, strict=False), 1)
        )

    def reconcile(
        self, value: tuple[str, ...], others: Mapping[str, Any], reader: SettingsReader
    ) -> tuple[str, ...]:
        """The names, with a free one given to each bot whose name is missing or already taken."""
        names: list[str] = []
        taken, wanted = {plain(others[self.differs_from]), _("you")}, set(map(plain, value))
        for seat, usual in enumerate(BOT_NAMES):
            name = value[seat] if seat < len(value) else ""
            if not name or plain(name) in taken:
                spares = (usual, *SPARE_NAMES, *BOT_NAMES)
                free = next(spare for spare in spares if plain(spare) not in taken | wanted)
                if name and value != BOT_NAMES:
                    problem = _(
                        "{name} is taken, so bot {n} is called {other}.",
                        name=name,
                        n=seat + 1,
                        other=free,
                    )
                    reader.complain(problem)
                name = free
            names.append(name)
            taken.add(plain(name))
        return tuple(names)

    def parts(self, value: tuple[str, ...], games: Sequence[HasOptions]) -> Parts:
        """Split the list into one piece for each bot, so that a name is saved by itself."""
        return {(str(seat),): name for seat, name in enumerate(value)}

    def patch(
        self, changes: Parts, value: Any, in_file: JsonNode | None, games: Sequence[HasOptions]
    ) -> list[Any]:
        """The whole list to write: the changed names, and the rest as the player typed them.

        Even a typed name that could not be used is left as it is.
        """
        typed = in_file.value if in_file and isinstance(in_file.value, list) else []
        names = [*typed, *value[len(typed) :]]
        for (seat,), name in changes.items():
            names[int(seat)] = name
        return names


class RelayAddress(SettingKind, frozen=True):
    """A setting that is a relay's address, or empty.

    A wrong address gets a notice but is kept, so that a slip never sends a table to the public
    relay.
    """

    is_valid: Callable[[str], bool]

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> str:
        """The address that the file gives, with a notice if it is not well formed."""
        address = "" if node.value is None else str(node.value).strip()[:200]
        if address and not self.is_valid(address):
            reader.complain(_("relay must be an address that starts with ws:// or wss://."))
        return "".join(letter if letter.isprintable() else "?" for letter in address)


class LanguageCode(SettingKind, frozen=True):
    """A setting that is `auto` or a language's code. Whether it has a catalogue is found later."""

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> str:
        """The language that the file gives, by its code or its own name, or else English."""
        by_name = {unaccented(plain(name)): code for code, name in SHIPPED.items()}
        given = unaccented(plain(node.value)) if isinstance(node.value, str) else ""
        if not (code := by_name.get(given) or code_of(given)):
            reader.complain(_("language must be auto, or a code such as en, es or ru."))
        return code or "en"

    def if_left_out(self, default: Any) -> str:
        """English, which is what the game spoke when such a file was written."""
        return "en"


class NameList(SettingKind, frozen=True):
    """A setting that is a list of names, such as those of the lessons that have been done."""

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> tuple[str, ...]:
        """The names that the file lists, or none if it is not a list of texts."""
        if isinstance(node.value, list) and all(isinstance(name, str) for name in node.value):
            return tuple(node.value)
        reader.complain(_("{setting} must be a list of names in square brackets.", setting=label))
        return ()


class KeyByCommand(SettingKind, frozen=True):
    """A setting that maps commands to keys. Whether each exists is checked where keys are bound."""

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> dict[str, str]:
        """The key that the file gives each command, leaving out any that is not text."""
        given = reader.group(node, label)
        keys = {name: str(key) for name, key in given.items() if type(key) in (str, int)}
        for name in [name for name in given if name not in keys][:5]:
            reader.complain(
                _("the key for {name} must be text. Using its usual.", name=spoken(name))
            )
        return keys


class VoiceBySynthesiser(SettingKind, frozen=True):
    """A setting that maps each synthesiser to the name of one of its installed voices."""

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> dict[str, str]:
        """The voice that the file gives each synthesiser, if it is one line of text."""
        names = {}
        for synthesiser, name in reader.group(node, label).items():
            if isinstance(name, str) and is_one_line(name, VOICE_NAME_LIMIT):
                names[synthesiser] = name
            elif name:
                reader.complain(
                    _("a voice's name must be one line of text. Using the usual voice.")
                )
        return names


class ModeByGame(SettingKind, frozen=True):
    """A setting that maps each game to the name of a mode. The menu checks that the mode exists."""

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> dict[str, str]:
        """The name of the mode that the file gives each game, in lower case."""
        return {game: plain(str(mode)[:20]) for game, mode in reader.group(node, label).items()}


class OptionsByGame(SettingKind, frozen=True):
    """A setting that holds, for each game, the options that differ from that game's defaults.

    In the file, a game's group may also name a `house`. A rule that is named overrides the house.
    """

    def read(self, node: JsonNode, label: str, reader: SettingsReader) -> dict[str, dict[str, Any]]:
        """By game, the options that the file sets to other than their defaults."""
        if not reader.group(node, label):
            return {}
        chosen = {}
        for game in reader.games:
            group = reader.member(node, _name_in_file(node, game), game.title)
            if group and reader.group(group, game.title):
                chosen[game.name] = _read_options(group, game, reader)
        return {name: options for name, options in chosen.items() if options}

    def for_new_file(self, default: Any, games: Sequence[HasOptions]) -> dict[str, dict[str, Any]]:
        """Every game's default options, but for those that would override a named house."""
        shown = {}
        for game in games:
            hidden = {name for house in game.named_houses.values() for name in house.rules}
            hidden.discard("players")
            options = every_option(default, game)
            shown[game.name] = {name: options[name] for name in options if name not in hidden}
        return shown

    def parts(self, value: Any, games: Sequence[HasOptions]) -> Parts:
        """Split the value into one piece for each option of each game, defaults included.

        So an option that goes back to its default is written out, and overrides a named house.
        """
        return super().parts({game.name: every_option(value, game) for game in games}, games)

    def patch(
        self, changes: Parts, value: Any, in_file: JsonNode | None, games: Sequence[HasOptions]
    ) -> Any:
        """The patch for the changed options, under each game's name as the file spells it."""
        if in_file:
            spelling = {game.name: _name_in_file(in_file, game) for game in games}
            changes = {(spelling[game], name): part for (game, name), part in changes.items()}
        return super().patch(changes, value, in_file, games)


def every_option(chosen: Mapping[str, Mapping[str, Any]], game: HasOptions) -> dict[str, Any]:
    """The value of each of a game's options: the one in `chosen`, by game, or else the default."""
    own = chosen.get(game.name, {})
    return {name: own.get(name, option.default) for name, option in game.options.items()}


def _read_options(group: JsonNode, game: HasOptions, reader: SettingsReader) -> dict[str, Any]:
    """The options that one game's group sets to something other than their defaults."""
    chosen = every_option({}, game)
    reader.check_spelling(group, [*game.options, "house"])

    def label(name: str) -> str:
        return _("{option} in {game}", option=label_of(name), game=game.title)

    if node := reader.member(group, "house", label("house")):
        names = dict.fromkeys(("classic", *game.named_houses), str)
        houses = Option(str, names, default="classic")
        if house := game.named_houses.get(reader.one_of(node, houses, label("house"))):
            chosen |= house.rules
    for name, option in game.options.items():
        if node := reader.member(group, name, label(name)):
            chosen[name] = reader.one_of(node, option, label(name))
    for name, option in game.options.items():
        if chosen[name] != option.default and not option.fits(chosen):
            reader.complain(_("{need}. It is not used.", need=needs_another(name, option)))
            chosen[name] = option.default
    return {name: value for name, value in chosen.items() if value != game.options[name].default}


def _name_in_file(games: JsonNode, game: HasOptions) -> str:
    """The key of a game's group in the file, where the player may have typed an alias."""
    return next(filter(games.named, (game.name, *game.aliases)), game.name)


def _read_name(value: Any, usual: str, limit: int, label: str, reader: SettingsReader) -> str:
    """A typed name, tidied, or else `usual`. It may be empty only if the usual one is."""
    name = without_overrides(str(value)).strip() if type(value) in (str, int) else None
    name = name and unicodedata.normalize("NFC", name[: limit * 4])
    if name is not None and (is_one_line(name, limit) or not (name or usual)):
        return name
    reader.complain(
        _(
            "{setting} must be one line of 1 to {limit} characters, with no control code. "
            "Using {used}.",
            setting=label,
            limit=limit,
            used=usual or _("no name"),
        )
    )
    return usual


def _leaves(value: Any, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Each value inside nested dictionaries, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, (*keys, str(key)))
    else:
        yield keys, value
