"""The keys that look around the table: the review keys, and moving focus. None changes the game."""

from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.narration.cards import suit_name
from audiogame.narration.message import Line, Message, Sound, reply, say, sound
from audiogame.narration.words import _, capital, closed
from audiogame.ui.commands import JOKER_KEY, MEMORY_AIDS, Command, rank_keys
from audiogame.ui.controls import Button, CardControl, Control, Reader
from audiogame.ui.inputs import Press
from audiogame.ui.requests import OpenBugReport, OpenExport
from audiogame.ui.screen import Effect, moved, refuse
from audiogame.ui.table.focus import TableFocus
from audiogame.ui.table.layout import Id

_FORWARD = (Command.RIGHT, Command.DOWN, Command.NEXT_PLAYABLE, Command.LAST, Command.PAGE_DOWN)


def _no_aids() -> Message:
    return refuse(say(_("Memory aids are off, in Settings.")))


class Looking:
    """Takes the keys that ask about the game, and those that move the focus."""

    def __init__(self, screen: TableFocus) -> None:
        self.before_log = ""
        """Where the focus was before it went into the log."""
        self._suit: Suit | None = None
        """The suit that the last key asked for."""
        self._screen, self._table = screen, screen.table

    def review(self, command: str) -> Effect:
        """Answer a command that asks about the game, such as the hand, the trick or the log."""
        screen, table, narrator = self._screen, self._table, self._table.narrator
        if command in MEMORY_AIDS and not screen.guide.has_memory_aids:
            return _no_aids()
        match command:
            case Command.OLDER | Command.NEWER:
                return self._walk_the_log(-1 if command is Command.OLDER else 1)
            case Command.LOG:
                screen.focus, screen.cursor = Id.LOG, 0
                return reply(screen.read_focus())
            case Command.EXPORT:
                return OpenExport()
            case Command.BUG:
                return OpenBugReport()
            case Command.HAND:
                return reply(narrator.hand(), screen.marked() if screen.marks else Line())
        answers = {
            Command.WHERE: screen.whereabouts,
            Command.REPEAT: lambda: table.last_news,
            Command.TRICK: narrator.this_trick,
            Command.LAST_TRICK: narrator.last_trick,
            Command.SCORE: narrator.score,
            Command.SIDES: narrator.sides,
            Command.COUNT: narrator.count,
            Command.STILL_OUT: narrator.still_out,
            Command.HOUSE: lambda: table.setup.game.in_force(table.view.terms.house),
            Command.VOIDS: narrator.voids,
            Command.ORDER: narrator.order,
        }
        return reply(answers[Command(command)]())

    def suit(self, printed: Suit, out: bool, by_key: bool = False) -> Message:
        """Read the player's cards of a suit, or those still `out`.

        Its key also puts the focus on the first. A menu does not, or one Enter too many would
        play that card.
        """
        screen, narrator, pack = self._screen, self._table.narrator, self._table.view.pack
        printed = pack.trump if printed is Suit.TRUMP else printed
        suit, note = printed, Line()
        if printed is Suit.TRUMP and printed not in pack.suits:
            return refuse(say(_("This game has no trump.")))
        if printed not in pack.suits:
            suit, note = (
                Suit.TRUMP,
                say(capital(_("{suit} are trump.", suit=suit_name(printed))), ""),
            )
        self._suit = printed if by_key else None
        if out and not screen.guide.has_memory_aids:
            return _no_aids()
        if out:
            return reply(note, narrator.still_out(suit))
        for card in pack.of_suit(screen.cards, suit)[:1] if by_key else ():
            screen.focus = card
        return reply(note, narrator.holding(suit))

    def is_a_rank(self, key: str) -> bool:
        """Whether a key names a card's rank just now.

        After a suit's key, and until some other, a rank's key names a card. Bids come first.
        """
        if not (self._suit and self._screen.guide.shows_the_hand):
            return False
        if key == JOKER_KEY:
            return any(card.is_joker for card in self._table.view.pack.suits.get(self._suit, ()))
        if key not in rank_keys():
            return False
        return not (key.isdigit() and self._screen.wants_a_number)

    def by_rank(self, press: Press) -> Message | None:
        """Go to the card that the key names. None if it names none."""
        screen, suit = self._screen, self._suit
        if not (suit and self.is_a_rank(press.key)):
            self._suit = suit if press.key in rank_keys() else None
            return None
        hand, pack = self._table.narrator.arranged(), self._table.view.pack
        if not hand:
            return refuse(self._table.narrator.hand())
        rank = rank_keys().get(press.key)
        named = [card for card in hand if (card.rank == rank if rank else card.is_joker)]
        found = [card for card in named if suit in (pack.suit(card), card.printed_suit)]
        if not found:
            return refuse(say(_("You do not hold that card.")), screen.on_focus())
        after = found.index(Card(screen.focus)) + 1 if screen.focus in found else 0
        screen.focus = found[after % len(found)]
        return reply(self._screen.touch(), self._if_promoted(suit), screen.read_focus())

    def _if_promoted(self, sought: Suit) -> Line:
        """The warning that the card in focus, though printed with this suit, is of another."""
        card = Card(self._screen.focus)
        if (suit := self._table.view.pack.suit(card)) in (sought, Suit.TRUMP):
            return Line()
        return say(_("That card is among your {suit}.", suit=suit_name(suit)), "")

    def move_about(self, press: Press, control: Control) -> Message:
        """Move the focus among the table's cards, buttons and lines, and say where it lands."""
        screen, command = self._screen, press.command
        cards, actions, (players, log), tools = screen.groups()
        groups = [group for group in (cards, actions, tools, [players], [log]) if group]
        here = next(i for i, group in enumerate(groups) if control in group)
        match command:
            case Command.BACK:
                screen.focus, screen.cursor = self.before_log, 0
                return reply(screen.reread())
            case Command.NEXT_CONTROL | Command.PREVIOUS_CONTROL:
                return screen.tab(1 if command is Command.NEXT_CONTROL else -1)
            case Command.NEXT_GROUP | Command.PREVIOUS_GROUP:
                step = 1 if command is Command.NEXT_GROUP else -1
                return screen.move_to(groups[(here + step) % len(groups)][0])
        if isinstance(control, Reader):
            return screen.read(control, press) or reply(
                sound(Sound.EDGE), control.line(screen.cursor)
            )
        group, in_hand = groups[here], isinstance(control, CardControl)
        # In a list of buttons, Down must not drop onto a card that the next Enter would play.
        if command in (Command.UP, Command.DOWN) and len(group) > 1 and not in_hand:
            target = group[moved(group.index(control), len(group), command) or 0]
            return screen.edge() if target == control else screen.move_to(target)
        # The buttons that answer a question are drawn side by side.
        if command in (Command.LEFT, Command.RIGHT) and control in actions:
            beside = group.index(control) + (1 if command is Command.RIGHT else -1)
            if beside in range(len(group)) and isinstance(group[beside], Button):
                return screen.move_to(group[beside])
        return self._through_hand(command, control)

    def _walk_the_log(self, step: int) -> Message:
        log = self._table.log
        # The log is shorter once its oldest hand has gone.
        if self._screen.log_place is None or self._screen.log_place >= len(log):
            self._screen.log_place = len(log) - 1
        elif self._screen.log_place + step in range(len(log)):
            self._screen.log_place += step
        else:
            end = say(_("Oldest.") if step < 0 else _("Newest."), "")
            return reply(sound(Sound.EDGE), end, log[self._screen.log_place])
        return reply(log[self._screen.log_place])

    def _through_hand(self, command: str | None, control: Control) -> Message:
        screen, hand = self._screen, self._screen.cards
        if not screen.guide.shows_the_hand:
            return screen.edge()
        if not hand:
            return reply(sound(Sound.EDGE), self._table.narrator.hand())
        if not (landings := self._landings(hand, command)):
            return refuse(say(_("No card can be played now."), ""), screen.wanted())
        if isinstance(control, CardControl):
            ahead = self._ahead(hand, control.card, command)
        else:  # Coming from a button, the first press only returns to the hand.
            ahead = (hand[min(screen.hand_place, len(hand) - 1)], *landings)
        if (card := next((card for card in ahead if card in landings), None)) is None:
            return screen.edge()
        screen.focus, suit = card, self._table.view.pack.suit(card)
        if command in (Command.UP, Command.DOWN) and self._table.view.pack.of_suit(hand, suit)[1:]:
            here, rest = screen.read_focus(), self._table.narrator.holding(suit)
            return reply(self._screen.touch(), replace(here, speech=closed(here.speech)), rest)
        return reply(self._screen.touch(), screen.read_focus())

    def _landings(self, hand: Cards, command: str | None) -> Cards:
        view = self._table.view
        if command in (Command.UP, Command.DOWN):
            suits = dict.fromkeys(view.pack.suit(card) for card in hand)
            return tuple(view.pack.of_suit(hand, suit)[0] for suit in suits)
        if command in (Command.PREVIOUS_PLAYABLE, Command.NEXT_PLAYABLE):
            return tuple(card for card in hand if view.prompt and card in view.prompt.legal)
        if command in (Command.LEFT, Command.RIGHT):
            return hand
        return hand[-1:] if command in _FORWARD else hand[:1]

    def _ahead(self, hand: Cards, start: Card, command: str | None) -> Cards:
        """The cards in the command's direction, nearest first."""
        pack = self._table.view.pack
        here = hand.index(
            pack.of_suit(hand, pack.suit(start))[0] if command is Command.UP else start
        )
        return hand[here + 1 :] if command in _FORWARD else hand[:here][::-1]
