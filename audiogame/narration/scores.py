"""Points this hand and the game score: two numbers, never to be confused."""

from dataclasses import dataclass
from typing import Any

from audiogame.engine.events import Scored
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Seat
from audiogame.narration.message import Line, Sound, join, say, sound
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _, capital, commas, ngettext, number, points


def taken_so_far(scene: Scene[Any]) -> tuple[int, ...]:
    ended = scene.view.ended
    return ended.points if isinstance(ended, Scored) else scene.view.board.points


def hand_points(scene: Scene[Any], total: Line) -> Line:
    if not any(taken_so_far(scene)):
        return say(_("No points taken yet."))
    speech, braille = scene.tally(taken_so_far(scene))
    return join(say(_("Points this hand: {tally}.", tally=speech), braille), total)


def game_score(scene: Scene[Any]) -> Line:
    """Best first, so that the leader is the first name heard."""
    standing = scene.standing
    if not any(standing.totals):
        return say(_("Game score: all on 0."), _("Game 0"))
    speech, braille = scene.tally_by_side(standing.totals)
    return say(_("Game score: {tally}.", tally=speech), _("Game {tally}", tally=braille))


def _winners(scene: Scene[Any], winners: tuple[Seat, ...]) -> Line:
    if winners in scene.standing.teams:
        return say(capital(_("{names} win the game.", names=scene.names(winners))))
    if len(winners) > 1:
        return say(capital(_("{names} share the game.", names=scene.names(winners))))
    return say(
        scene.about(winners[0], Phrase("You win the game!"), Phrase("{name} wins the game."))
    )


def game_so_far(scene: Scene[Any]) -> list[Line]:
    """What follows the account of a hand."""
    standing, lines = scene.standing, []
    if standing.keeps_score and standing.hands_scored > 1:
        lines.append(game_score(scene))
    if standing.winners:
        lines.append(_winners(scene, standing.winners))
    return lines


def closing_cue(scene: Scene[Any], won_hand: bool) -> Line:
    if scene.view.seat in scene.standing.winners:
        return sound(Sound.GAME_WON)
    return sound(Sound.HAND_WON if won_hand else Sound.HAND_LOST)


def daily_result(
    title: str, day: str, standing: Standing, seat: Seat, hands: list[int | None], again: bool
) -> str:
    """One line to share. It gives no card away to someone who has yet to play."""
    yours, others = standing.totals[seat], [standing.totals[side[0]] for side in standing.sides]
    place = 1 + sum(t < yours if standing.goal.low_wins else t > yours for t in others)
    line = _(
        "audiogame {game} daily {day}: score {score}, place {place} of {seats}. Hands: {hands}.",
        game=title,
        day=day,
        score=number(yours),
        place=place,
        seats=len(others),
        hands=commas(_("unknown") if score is None else number(score) for score in hands),
    )
    return _("{result} Not my first try.", result=line) if again else line


@dataclass(frozen=True)
class PlayerRow:
    """One row of the players table."""

    name: str
    roles: tuple[str, ...]
    tricks: int
    points: int
    score: int

    @property
    def line(self) -> Line:
        tricks = ngettext("{count} trick", "{count} tricks", self.tricks)
        facts = commas(
            (
                *self.roles,
                tricks if self.tricks else _("no tricks"),
                points(self.points),
                _("game score {score}", score=number(self.score)),
            )
        )
        cells = _("{t}t {p}p game {s}", t=self.tricks, p=self.points, s=self.score)
        return say(
            _("{name}: {facts}.", name=self.name, facts=facts),
            " ".join((self.name, *self.roles, cells)),
        )
