"""From the first launch to a finished hand of each game, acting only on what has been said."""

import re

from tests.coach.hearing import CARD
from tests.coach.searches import Prompt
from tests.players import Player

ARROWS = {"Right Arrow to move": "right", "Down Arrow to jump": "down"}
WAY_BY_TAB = r"Or Shift Tab to ([\w ]+)(?:, and choose ([^.]+))?\."


class Newcomer:
    """It has ears and Tab, the arrows and Enter. Where it has to choose, it asks for a hint."""

    def __init__(self):
        self._player = Player(seed=None, level=None, mode=None, worker_for=Prompt)
        self.press, self.transcript = self._player.press, self._player.transcript
        self.first_words = self._player.said

    def use(self, label, key="tab"):
        for _press in range(60):
            if re.search(rf"(^|\. ){label}", self.press(key)):
                return self.press("enter")
        raise AssertionError(f"nothing is called {label}")

    def take_a_hint(self):
        move = re.split(r"\.|, not ", self.use("Hint, I"))[0]
        chosen = [] if move.startswith("Call") else re.findall(CARD, move)
        for name in chosen or [f"{move}$"]:
            said = self.use(name)
        if said.endswith("Enter confirms it."):
            return self.press("enter")
        if len(chosen) > 1:
            told = " ".join(message.speech for _key, message in self.transcript)
            return self.use(re.findall(r"Then Tab to the button ([^.]+)\.", told)[-1])
        return said

    def learn(self):
        said = self.press("enter")
        while not said.startswith("Lesson done."):
            arrow = next((key for words, key in ARROWS.items() if words in said), "")
            if re.search(r"(Enter or N to go on|Enter for more)\.$", said):
                said = self.press("enter")
            elif arrow:
                said = self.press(arrow)
            elif named := re.findall(WAY_BY_TAB, said.rpartition("ress ")[2]):
                tool, entry = named[-1]
                said = self.use(tool, "shift+tab")
                if entry:
                    said = self.press("enter") if entry in said else self.use(entry)
            else:
                said = self.take_a_hint()
        return said


def test_a_newcomer_gets_from_the_first_launch_to_the_end_of_a_hand_of_each_game():
    newcomer = Newcomer()
    assert "If you are new, choose Learn." in newcomer.first_words
    said = newcomer.use("Learn", "down")
    while "Hearts lessons" not in said:
        said = newcomer.learn()
    for game in ("Hearts", "Sheephead", "Spades"):
        said = newcomer.press("enter") if game in said else newcomer.use(f"{game} lessons", "down")
        while f"Play {game} with the coach" not in said:
            said = newcomer.learn()
        said = newcomer.press("enter")
        while "deals the next hand" not in said:
            said = newcomer.take_a_hint()
        newcomer.use("Game menu")
        newcomer.use("Main menu", "down")
        said = newcomer.use("Learn", "down")
    keys = {key for key, _message in newcomer.transcript}
    assert keys == {"", "tab", "shift+tab", "enter", "right", "down"}
