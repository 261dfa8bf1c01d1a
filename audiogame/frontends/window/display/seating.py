"""Where the players sit: round the table where their voices are, or in a row in large text."""

from audiogame.frontends.window.display.boxes import Box, at, flow, in_middle, stack, widened
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.seats import Seats
from audiogame.speech.cues import is_far

PLATE_EMS = 3.2
"""The usual height of a nameplate in the ring."""
SIDE_EMS = 17
"""The width that the ring keeps for the nameplates on each side, where it can."""
COLUMN_EMS = 7.5
"""The least width of a nameplate that has a player's facts."""


def ring_height(seats: Seats, look: Look) -> int:
    """The least height of the ring: two nameplates, and two cards between them."""
    return 2 * (round(PLATE_EMS * look.em) + seats.card_size[1]) + 3 * look.gap


def middle_width(look: Look, width: int) -> int:
    """The width that is free between the nameplates of a ring."""
    return width - 2 * min(SIDE_EMS * look.em, width * 2 // 7) - 2 * look.gap


def own_plate(seats: Seats, width: int) -> Box:
    """Your nameplate, as a ring of this width has it."""
    return seats.wide_plate(seats.order[0], width // 2)


def ring(seats: Seats, look: Look, size: tuple[int, int], middle: Box, prompt: Box) -> Box:
    """The players round the table, with `prompt` beside you and the trick or `middle` between."""
    (width, height), gap, (wide, tall) = size, look.gap, seats.card_size
    count, centre, edge = len(seats.order), width / 2, round(PLATE_EMS * look.em)
    height = max(height, middle.height + 2 * (edge + gap))
    drop = min((tall + 3 * gap) / 2, (height - 2 * edge - tall - 2 * gap) / 2)
    own = own_plate(seats, width)
    beside = (width - own.width) // 2 - 2 * gap
    last = seats.last_trick(beside)
    parts = [
        at(middle, centre, height / 2),
        at(own, centre, height - own.height / 2),
        at(prompt, width - beside + prompt.width / 2, height - edge / 2),
        at(last, last.width / 2, height - edge / 2),
    ]
    cards = [at(seats.card(seats.order[0]), centre, height / 2 + drop)]
    most = (width - max(middle.width, 3 * wide + 4 * gap)) // 2 - gap
    reach = max(middle.width / 2 + 2 * gap, 1.5 * wide + 5 * look.em)
    for n, seat in enumerate(seats.order[1:], 1):
        side = (2 * n > count) - (2 * n < count)
        y = height / 2 + (-drop if is_far(n / count) else 0 if count == 4 else drop)
        across = wide / 2 + gap if count % 2 and is_far(n / count) else wide + 2 * gap
        # A tag that hung from a card in the lower row would seem to be on your nameplate.
        card = seats.card(seat, tag_above=y > height / 2)
        cards.append(at(card, centre + side * across, y))
        if side:
            plate = seats.wide_plate(seat, min(most, 21 * look.em))
            fan = seats.held(seat, look.card // 2 if count <= 4 else look.card // 3)
            player = stack((fan, plate), -fan.height // 5, centred=True)
            x = centre + side * min(centre - player.width / 2, reach + player.width / 2)
            parts.append(at(player, x, height / 2 if count == 3 else y - gap))
        else:
            plate, fan = seats.wide_plate(seat, width // 2), seats.held(seat, look.em * 5 // 3)
            parts.append(at(fan, centre + (plate.width + fan.width) / 2, edge / 2))
            parts.append(at(plate, centre, plate.height / 2))
    title = seats.trick_title(width // 4)
    parts.append((0, 0, title))
    if seats.has_trick:
        # The upper cards come last, so that no card covers the tag that hangs from one.
        parts += sorted(cards, key=lambda card: -card[1])
    return Box(width, height, children=tuple(parts))


def in_a_row(seats: Seats, look: Look, width: int, has_note: bool) -> tuple[Box, Box]:
    """The players in playing order, ending with you: any scoreboard, and the row with the trick.

    Where a column has no room for a player's facts, they are on the scoreboard.
    """
    order, gap = (*seats.order[1:], seats.order[0]), look.gap
    column = min((width + gap) // len(order) - gap, 13 * look.em)
    is_tall = look.room >= (28 if has_note else 15) * look.em
    if is_tall and column >= COLUMN_EMS * look.em:
        board, plates = Box(0, 0), _level([seats.plate(seat, column) for seat in order])
    else:
        across = max(1, min(3, width // (7 * look.em)))
        across = 2 if across == 3 and len(order) == 4 else across
        each = (width + gap) // across - gap
        board = flow(_level([seats.plate(seat, each) for seat in order]), width, gap)
        if not seats.has_trick:
            return board, Box(0, 0)
        board = board._replace(whole=True) if seats.has_scores else Box(0, 0)
        column = max(column, seats.card_size[0])
        plates = [seats.short_plate(seat, column, is_tall) for seat in order]
        tallest = max(plate.height for plate in plates)
        plates = [stack((Box(0, tallest - plate.height), plate)) for plate in plates]
    if seats.has_trick:
        cards = (in_middle(seats.card(seat), column, 0) for seat in order)
        hang = Box(0, gap)  # For the tag under the best card.
        plates = [stack((*pair, hang), gap // 2) for pair in zip(plates, cards, strict=True)]
    return board, widened(flow(plates, width, gap), width)


def _level(plates: list[Box]) -> list[Box]:
    tallest = max(plate.height for plate in plates)
    return [plate._replace(height=tallest, whole=True) for plate in plates]
