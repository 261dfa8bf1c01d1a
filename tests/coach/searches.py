"""Stand-ins for the worker, for tests of what the table does with its answers."""

from itertools import combinations
from random import Random

from audiogame.ai.search import Evaluation, WorkerLostError, for_the_coach
from tests.players import NeverReady


class Prompt(NeverReady):
    """The real search at a small effort, in this process, so that it answers at once."""

    ready, effort = True, 0.05

    def __init__(self, search):
        self._search = search

    def ask(self, view, seed, standing):
        assert standing is None, "the coach judges the hand alone"
        self._values = for_the_coach(self._search, view, Random(seed), self.effort)

    def answer(self):
        return self._values


class Fixed(NeverReady):
    """Each move is worth `step` less than the one before it, in the prompt's order."""

    ready, answering, lost = True, True, False

    def __init__(self, step=5.0):
        self._step, self.asked = step, []

    def __call__(self, _search):
        return self

    def ask(self, view, _seed, _standing):
        self.asked.append(view)

    def answer(self):
        if self.lost:
            raise WorkerLostError
        prompt = self.asked[-1].prompt
        moves = enumerate(combinations(prompt.legal, prompt.count))
        # Far below what a moon would bring.
        found = {move: Evaluation(-50 - n * self._step) for n, move in moves}
        return found if self.answering else None
