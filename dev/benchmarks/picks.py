"""How often a hand of Sheephead is picked, won, played alone and cracked, by one level."""

from argparse import ArgumentParser
from collections import Counter
from random import Random

from audiogame.engine.deals import DealKey
from audiogame.engine.position import Position
from audiogame.games.sheephead.game import SHEEPHEAD
from audiogame.games.sheephead.model import PickScored, SheepheadView
from audiogame.tools.arena.entrants import entrant


def facts(view: SheepheadView) -> dict[str, bool]:
    if not isinstance(ended := view.ended, PickScored):
        return {}
    return {
        "picked": True,
        "won": ended.result.value > 0,
        "alone": ended.partner is None,
        "under": view.went_under,
        "cracked": bool(view.cracks),
        "recracked": len(view.cracks) > 1,
    }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="sharp")
    parser.add_argument("--house", default="wisconsin", choices=SHEEPHEAD.houses)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", default="picks")
    given, rules, counts = parser.parse_args(), SHEEPHEAD.rules, Counter[str]()
    house = SHEEPHEAD.house(SHEEPHEAD.houses[given.house].rules)
    with entrant(given.level, SHEEPHEAD)() as bot:
        for number in range(1, given.hands + 1):
            key = DealKey(SHEEPHEAD.name, given.seed, number)
            terms = rules.terms(house, number, None)
            position = Position.start(rules, terms, rules.deal(terms, key))
            while turn := position.turn:
                rng = Random(key.seed(len(position.moves)))
                position = position.after(bot(position.views[turn.seat], rng))
            counts.update(facts(position.views[0]))
    picked = counts.pop("picked")
    print(f"Picked: {picked / given.hands:.1%} of {given.hands} hands. Of those:")
    print(", ".join(f"{name} {count / picked:.1%}" for name, count in counts.items()))


if __name__ == "__main__":
    main()
