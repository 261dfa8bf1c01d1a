"""Everything kept on the disk: the settings, the saved games and hands, and their backups.

The rest of the program uses `SettingsFile` for `settings.json`, and `Store` for `games.sqlite`.
Nothing here knows the rules of any game.
"""
