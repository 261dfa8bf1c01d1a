"""All that a player can do, found by walking the menus and asking each table what it offers."""

import re
import time
from collections.abc import Iterator

from dev.benchmarks.everything.inside import Entry, Sight
from dev.benchmarks.everything.seats import Seat

Timings = Iterator[tuple[str, float]]
"""Each thing that was done, and the milliseconds until its answer."""

LEFT_FOR_LAST = re.compile(r"yes|quit|leave|end|replace|back|forget|again|deal|back_up")
"""Entries that would end the walk, or change the data under it."""
NEVER = re.compile(r"voice\w*|describe|key_\w+|test\w*|check\w*|relay\w*|phones?|open\w*|speed")
"""Those that would take the benchmark's keys or voice, or need a network or a desktop."""
SILENCING = ("hush", "describe", "quieter", "slower", "pace", "verbosity")
"""Commands that would change what is measured after them."""
ENDS = 4
"""How many entries are tried at each end of a list that grows with the data."""
LONGEST_MENU = 19


def walk(seat: Seat, path: str, seen: set[tuple[str, ...]]) -> Timings:
    """Work each entry of the menu that is showing, and of every menu that they open."""
    here = seat.look()
    kind = here.screen, *(each.id for each in here.entries[-3:])
    if kind in seen or not here.is_menu or here.wants_text:
        return
    seen.add(kind)
    if seat.can_move_focus:
        yield f"{path}, an arrow", seat.command("", "down")
    tried = here.entries
    if len(tried) > LONGEST_MENU:
        tried = [*tried[:ENDS], *tried[-ENDS:]]
    for wanted in tried:
        sight = seat.look()
        if (sight.screen, sight.depth) != (here.screen, here.depth):
            return  # A game has started, and closed this menu.
        entry = _entry(sight, wanted.id)
        if not entry or LEFT_FOR_LAST.fullmatch(entry.id) or NEVER.fullmatch(entry.id):
            continue
        name = f"{path}, {_name(entry, here)}"
        yield name, seat.press(entry)
        if (after := seat.look()).depth > here.depth:
            yield from walk(seat, name, seen)
        elif after == sight and not entry.id.startswith("why"):
            continue
        seat.ask("return_to", here.depth if after.is_menu or after.depth > here.depth else 1)


def by_route(seat: Seat, *route: str) -> Timings:
    """Press these entries in turn, from the main menu. `*` is a menu's first."""
    seat.ask("return_to", 1)
    for n, wanted in enumerate(route, 1):
        sight = seat.look()
        if not (entry := sight.entries[0] if wanted == "*" else _entry(sight, wanted)):
            return
        yield ", ".join(("menu", *route[:n])), seat.press(entry)
    seat.look()


def menus(seat: Seat) -> Timings:
    """Every menu, and then what changes the stored data."""
    yield from walk(seat, "menu", set())
    yield from by_route(seat, "unfinished", "remove", "*", "yes")
    yield from by_route(seat, "backups", "back_up")
    yield from by_route(seat, "backups", "restore", "*", "yes")
    yield from by_route(seat, "unfinished", "clear", "yes")
    yield from by_route(seat, "record", "reset", "yes")


def table(seat: Seat, name: str) -> Timings:
    """One hand, with every question in the middle of it, and then its review."""
    depth, moves = seat.look().depth, 0
    while move := seat.ask("move"):
        start = time.perf_counter()
        while "teaching" in name and not seat.ask("has_searched_hint"):
            time.sleep(0.005)
        if "teaching" in name and moves:
            yield f"{name}, search for the hint", 1000 * (time.perf_counter() - start)
        if (moves := moves + 1) == 6:
            yield from _questions(seat, name, depth)
        assert moves < 40, f"{move} is refused"
        time.sleep(0.2)  # Far less than any player takes.
        yield f"{name}, a move", seat.move(*move)
        seat.look()
    start = time.perf_counter()
    yield f"{name}, review", seat.command("review", "i")
    seat.look()
    yield f"{name}, search for the review", 1000 * (time.perf_counter() - start)
    yield from walk(seat, f"{name}, review", set())


def _questions(seat: Seat, name: str, depth: int) -> Timings:
    for command, key in [*seat.ask("commands"), ("menu", "escape")]:
        if command not in SILENCING:
            yield f"{name}, {command}", seat.command(command, key)
            if command in ("export", "bug") and "hearts" in name:
                yield from walk(seat, f"{name}, {command}", set())
            seat.look()
            seat.ask("return_to", depth)
    seat.ask("focus", seat.ask("move")[0])
    for key in ("right", "tab", "f6") if seat.can_move_focus else ():
        yield f"{name}, {key}", seat.command("", key)


def _entry(sight: Sight, wanted: str) -> Entry | None:
    return next((each for each in sight.entries if each.id == wanted), None)


def _name(entry: Entry, sight: Sight) -> str:
    """An entry's id, or else a word that is the same for every stored game or friend."""
    return "one of the list" if re.search(r"\d", entry.id) else entry.id
