"""Learn the sounds: each is played and named."""

from audiogame.narration.message import Line, Sound, join, reply, say, sound
from audiogame.narration.words import _
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Effect, refuse

NAMES = {
    Sound.DEAL: _("Shuffle and deal"),
    Sound.CARD: _("Card played"),
    Sound.TOUCH: _("Moving to a card"),
    Sound.MARK: _("Card marked"),
    Sound.UNMARK: _("Card unmarked"),
    Sound.EDGE: _("Edge: no further"),
    Sound.REFUSED: _("Refused"),
    Sound.YOUR_TURN: _("Your turn"),
    Sound.TRICK_YOURS: _("Trick to you"),
    Sound.TRICK_THEIRS: _("Trick to another player"),
    Sound.TRICK_POINTS: _("Trick with points"),
    Sound.QUEEN_OF_SPADES: _("Queen of spades"),
    Sound.HEARTS_BROKEN: _("Hearts broken"),
    Sound.MOON: _("Moon shot"),
    Sound.TRUMPED: _("Trumped"),
    Sound.PICKED: _("Picked"),
    Sound.PARTNER: _("Partner revealed"),
    Sound.HAND_WON: _("Hand won"),
    Sound.HAND_LOST: _("Hand lost"),
    Sound.GAME_WON: _("Game won"),
}


class LearnTheSounds(Menu):
    title = _("Learn the sounds")

    def entries(self) -> list[Control]:
        return [Button(id=name, label=label) for name, label in NAMES.items()]

    def read_focus(self) -> Line:
        named = self.focused.id
        return join(super().read_focus(), sound(Sound(named)) if named in NAMES else Line())

    def press(self, button: str) -> list[Effect]:
        if trouble := self.context.devices.sound_trouble:
            return [refuse(say(trouble))]
        if not self.context.settings.sound_volume:
            return [refuse(say(_("Sounds are off. Turn them up in Settings.")))]
        return [reply(sound(Sound(button)), say(NAMES[Sound(button)]))]
