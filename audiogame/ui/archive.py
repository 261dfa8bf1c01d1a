"""What a player has stored. Only the screens that read or change it are given it."""

from msgspec import Struct, field

from audiogame.history.progress import CostBook
from audiogame.storage.files import Home
from audiogame.storage.settings_file import SettingsFile
from audiogame.storage.store import Store
from audiogame.table.remote.friends import FriendBook
from audiogame.table.unfinished import UnfinishedGames
from audiogame.ui.jobs import Jobs


class Archive(Struct, frozen=True):
    """A player's files, what has been read from them, and the exports that are being written."""

    home: Home
    settings_file: SettingsFile
    store: Store
    unfinished: UnfinishedGames
    costs: CostBook
    friends: FriendBook
    jobs: Jobs = field(default_factory=Jobs)
