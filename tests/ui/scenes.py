"""Small, known positions to press keys in."""

from threading import Event

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.storage.voice_names import Installed
from tests.players import Player, staged

YOURS = "3C 9C KC 2D 7D 4H 8H TH AH 5S 6S JS AS"


def passing(**options):
    return Player(staged(HEARTS, YOURS), **options)


def following_clubs(**options):
    """A hand with no pass. Otto has led the 2 of clubs, and Ben will take the trick."""
    game = staged(HEARTS, YOURS, "AC 4D", "5C 9D", "2C JD", plays="2C AC 5C 4D 9D JD", number=4)
    return _ready(game, options)


def _ready(game, options):
    player = Player(game, **options)
    return player.play_until(lambda: player.view.prompt)


def asked_to_pick(**options):
    return Player(staged(SHEEPHEAD, "QC QH JD 9D AC 7S", blind="TC JS"), **options)


def sheephead_table(you, led, **options):
    """Greta has picked, and leads to you."""
    game = staged(
        SHEEPHEAD, you, "", "", "", led, blind="7H 8H", plays=f"pick 7H 8H {led}", number=5
    )
    return _ready(game, options)


def restoring():
    """A player who waits while a backup is restored, and the event that lets it go on."""
    player, may_go_on = Player(GAMES[0]), Event()
    player.choose("menu leave backups back_up restore games-backup-1.sqlite")
    store = player.archive.store
    store.database.patience = 0
    store.keeper._start(lambda: may_go_on.wait(20))
    player.choose("yes")
    return player, may_go_on


def speech_screens():
    """Yields a player at each screen that needs a synthesiser with voices, or a screen reader."""
    player = Player()
    devices = player.listener.devices
    devices.voice, devices.has_voices, devices.speaking = "espeak", True, None
    player.choose("settings speech voices")
    devices.installed = Installed({"Ben": ("Cleo", "Otto")})
    player.wait(0)
    yield player
    player.choose("variants")
    yield player
    player.choose("back back back play pace")
    yield player
