"""Hands played by the rules alone, with no table and no words."""

from random import Random

from audiogame.engine.deals import DealKey
from audiogame.engine.events import EVERYONE, ThrownIn
from audiogame.engine.position import Position


def start(game, key="walnut", number=1, after_redeal=False, **house):
    before = ThrownIn(EVERYONE) if after_redeal else None
    terms = game.rules.terms(game.house(house), number, before)
    deal = game.rules.deal(terms, DealKey(game.name, key, number))
    return Position.start(game.rules, terms, deal)


def prompt_of(position):
    return position.views[position.turn.seat].prompt


def random_choice(position, rng):
    prompt = prompt_of(position)
    if not prompt.of_cards:  # Mostly the last and safest, so that hands come up that nobody wants.
        return (prompt.legal[min(int(rng.random() * 4 * (last := len(prompt.legal) - 1)), last)],)
    return tuple(rng.sample(prompt.legal, prompt.count))


def random_hand(game, seed, **house):
    """Every position of one hand, first to last."""
    rng = Random(seed)
    positions = [start(game, str(seed), number=seed + 1, **house)]
    while positions[-1].turn:
        positions.append(positions[-1].after(random_choice(positions[-1], rng)))
    return positions


def played(position, moves):
    """Such as "pick, AC TC, 7H"."""
    for move in moves.split(","):
        position = position.after(tuple(move.split()))
    return position


def doubling(doublers):
    """The house rules that turn these doublers on."""
    return {f"double_{each}": True for each in doublers}
