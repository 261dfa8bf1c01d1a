"""Points this hand and the game score: two numbers, never to be confused."""

from typing import Any

from msgspec import Struct

from audiogame.engine.events import Scored
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.narration.message import Line, Sound, join, say, sound
from audiogame.narration.scene import Scene
from audiogame.narration.tricks import uncounted
from audiogame.narration.words import Phrase, _, commas, ngettext, number, points


def taken_so_far(scene: Scene[Any]) -> tuple[int, ...]:
    """The points that each seat has taken this hand, or its tricks where cards have no points."""
    view: View = scene.view
    ended, board = view.ended, view.board
    if not board.pack.values:
        return board.tricks
    return ended.points if isinstance(ended, Scored) else board.points


def hand_points(scene: Scene[Any], total: Line) -> Line:
    """The line that tells each player's points or tricks this hand, followed by `total`."""
    has_points = bool(scene.view.pack.values)
    if not any((*taken_so_far(scene), *(trick.points for trick in scene.view.board.taken))):
        return say(_("No points taken yet.") if has_points else _("No trick has been taken yet."))
    speech, braille = scene.tally(taken_so_far(scene))
    words = Phrase("Tricks this hand: {tally}.")
    if has_points:
        words = Phrase("Points this hand: {tally}.")
    taken = say(words(tally=speech), braille)
    return join(taken, total, uncounted(*scene.view.board.taken))


def game_score(scene: Scene[Any]) -> Line:
    """The line that tells each side's game score, best first, so that the leader is heard first."""
    standing = scene.standing
    if not any(standing.totals):
        return say(_("Game score: all on 0."), _("Game 0"))
    speech, braille = scene.tally_by_side(standing.totals)
    return say(_("Game score: {tally}.", tally=speech), _("Game {tally}", tally=braille))


def game_result(scene: Scene[Any], winners: tuple[Seat, ...]) -> Line:
    """The line that tells who won the game, starting with how you did."""
    standing, you = scene.standing, scene.view.seat
    others = [seat for seat in winners if seat != you]
    if you in winners and winners in standing.sides:
        with_partner = _("You and {names} win the game!", names=scene.names(others or winners))
        return say(with_partner if others else _("You win the game!"))
    if you in winners and standing.teams:
        return say(_("The game is a tie."))
    if you in winners:
        return say(_("You share the game with {names}!", names=scene.names(others)))
    places = (
        _("You come second."),
        _("You come third."),
        _("You come fourth."),
        _("You come fifth."),
        _("You come sixth."),
    )
    yours = _("You lose the game.") if standing.teams else places[standing.place(you) - 2]
    level = [s for s in scene.view.others if standing.totals[s] == standing.totals[you]]
    if level and not standing.teams:
        yours = _("{place} You are level with {names}.", place=yours, names=scene.names(level))
    if len(winners) == 1:
        return join(say(yours), say(_("{name} wins the game.", name=scene.name(winners[0]))))
    words = Phrase("{names} share the game.")
    if winners in standing.teams:
        words = Phrase("{names} win the game.")
    return join(say(yours), say(words(names=scene.names(winners))))


def game_so_far(scene: Scene[Any]) -> list[Line]:
    """The lines that follow a hand's result: the game score, and whether the end is near."""
    standing = scene.standing
    if not standing.keeps_score:
        return []
    lines = [game_score(scene)] if standing.hands_scored > 1 else []
    if warning := near_the_end(scene):
        lines.append(warning)
    return lines


def near_the_end(scene: Scene[Any]) -> Line:
    """The line that warns that the next hand could end the game, or that a tie is played on.

    Empty otherwise.
    """
    standing, goal = scene.standing, scene.standing.goal
    if goal.target is None or standing.winners:
        return Line()
    if goal.is_reached(standing.totals):
        return say(_("The scores are level, so the game goes on."), _("Tied, play on"))
    nearest = max(scene.seats, key=standing.totals.__getitem__)
    gap, end = goal.target - standing.totals[nearest], goal.target
    if goal.floor is not None and min(standing.totals) - goal.floor < gap:
        nearest = min(scene.seats, key=standing.totals.__getitem__)
        gap, end = standing.totals[nearest] - goal.floor, goal.floor
    if gap > goal.reach:
        return Line()
    yours = Phrase("You are {n} from {target}, so the next hand could end the game.")
    theirs = Phrase("{name} is {n} from {target}, so the next hand could end the game.")
    speech = scene.about(nearest, yours, theirs, n=gap, target=number(end))
    if standing.teams and not scene.is_you(nearest):
        side = Phrase("{names} are {n} from {target}, so the next hand could end the game.")
        speech = side(names=scene.names(scene.side_of(nearest)), n=gap, target=number(end))
    return say(
        speech, _("{seat} {n} from {target}", seat=scene.initial(nearest), n=gap, target=end)
    )


def closing_cue(scene: Scene[Any], won_hand: bool) -> Line:
    """The sound of a win or a loss that ends a hand: the game's if it is over, else the hand's."""
    if winners := scene.standing.winners:
        return sound(Sound.GAME_WON if scene.view.seat in winners else Sound.HAND_LOST)
    return sound(Sound.HAND_WON if won_hand else Sound.HAND_LOST)


def daily_ending(score: int, par: int, low_wins: bool, streak: int) -> Line:
    """The line that compares your daily deal's score with par, and tells your streak.

    A streak of 0 is not mentioned.
    """
    words = Phrase("You scored {score}, {n} better than par, which is Sharp's {par} in your seat.")
    if score == par:
        words = Phrase("You scored {score}. That is par: what Sharp scores in your seat.")
    elif (score > par) == low_wins:
        words = Phrase(
            "You scored {score}, {n} worse than par, which is Sharp's {par} in your seat."
        )
    speech = words(score=number(score), par=number(par), n=abs(score - par))
    against_par = say(speech, _("Score {score} par {par}", score=score, par=par))
    return join(against_par, say(streak_of(streak)) if streak else Line())


def streak_of(days: int) -> str:
    """The sentence that tells a streak of daily deals, such as "Streak: 3 days"."""
    return ngettext("Streak: {count} day.", "Streak: {count} days.", days)


class PlayerRow(Struct, frozen=True):
    """One row of the players table."""

    name: str
    roles: tuple[str, ...]
    tricks: int
    points: int | None
    """None where cards have none."""
    score: int | None
    """None where it is not known."""

    @property
    def line(self) -> Line:
        """This row as speech and braille: the name, roles, tricks, points and game score."""
        tricks = ngettext("{count} trick", "{count} tricks", self.tricks)
        facts = commas(
            (
                *self.roles,
                tricks if self.tricks else _("no tricks"),
                *([] if self.points is None else [points(self.points)]),
                *(
                    []
                    if self.score is None
                    else [_("game score {score}", score=number(self.score))]
                ),
            )
        )
        cells = [_("{t}t", t=self.tricks)]
        if self.points is not None:
            cells.append(_("{p}p", p=self.points))
        if self.score is not None:
            cells.append(_("game {s}", s=self.score))
        return say(
            _("{name}: {facts}.", name=self.name, facts=facts),
            " ".join((self.name, *self.roles, *cells)),
        )
