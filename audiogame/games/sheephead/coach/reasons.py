"""Why to pick or pass, what to bury, and why this card should be led or played."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.prompts import Choice
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.calling import callable_cards, goes_under
from audiogame.games.sheephead.house import Partner
from audiogame.games.sheephead.model import ALL_POINTS, BLIND_SIZE, JACK, Role, SheepheadView
from audiogame.narration.cards import card_name, suit_name, the_cards
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, either, ngettext, points

LONG_TRUMP = {3: 6, 4: 4, 5: 4, 6: 4}
"""By the number of players: clearly more than a fair share."""
WORTH_BURYING = 10


def to_pick(view: SheepheadView) -> Iterator[str]:
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    queens, long = _queens(trump), len(trump) >= LONG_TRUMP[view.terms.players]
    if queens > 1 or (queens and long):
        yield ngettext(
            "You have {n} trump, with {count} queen.",
            "You have {n} trump, with {count} queens.",
            queens,
            n=len(trump),
        )
    elif long:
        yield _("You have {n} trump, well over your share.", n=len(trump))
    if len(view.declined) >= view.terms.players / 2:
        yield _("{n} players have passed, so they are likely short of trump.", n=len(view.declined))
    richest = sorted(view.pack.points([card]) for card in without(view.hand, trump))[-BLIND_SIZE:]
    if sum(richest) >= WORTH_BURYING:
        yield _("You have {n} points in fail cards to bury.", n=sum(richest))
    if trump and view.seat == view.terms.opener:
        yield _("You lead first, so you can draw trump at once.")


def to_pass(view: SheepheadView) -> Iterator[str]:
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    queens, long = _queens(trump), LONG_TRUMP[view.terms.players]
    if not trump:
        yield _("You have no trump.")
    elif len(trump) < long:
        yield _("You have only {n} trump. A pick usually needs {long}.", n=len(trump), long=long)
    if JACK in trump and view.terms.house.partner_by is Partner.JACK:
        yield _("You hold the jack of diamonds, so you would have no partner.")
    if trump and not queens:
        yield _("You have no queen, and the queens are the top trump.")
    elif queens == 1:
        yield _("You have only one of the four queens.")


def to_bury(view: SheepheadView, buried: Cards) -> Iterator[str]:
    pack, kept = view.pack, without(view.hand, buried)
    worth, touched = pack.points(buried), dict.fromkeys(map(pack.suit, buried))
    voids = [suit_name(suit) for suit in touched if not pack.of_suit(kept, suit)]
    rule = view.terms.house.partner_by
    calls = callable_cards(rule, kept, buried) if rule is Partner.CALLED_ACE else ()
    under = any(goes_under(card, kept) for card in calls)
    can_trump = voids and pack.of_suit(kept, Suit.TRUMP) and not under
    if can_trump and worth >= WORTH_BURYING:
        yield _(
            "That banks {n} points, and leaves you no {suits}, so you can trump them.",
            n=worth,
            suits=either(voids),
        )
    elif can_trump:
        yield _("That leaves you no {suits}, so you can trump them.", suits=either(voids))
    elif worth >= WORTH_BURYING:
        yield _("That banks {n} points for your side.", n=worth)
    if calls and not under:
        yield _("It lets you call {cards}.", cards=the_cards(calls, either))
    if Suit.TRUMP not in touched and (trump := pack.of_suit(kept, Suit.TRUMP)):
        yield _("It keeps your {n} trump.", n=len(trump))
    if aces := [card for card in without(kept, pack.suits[Suit.TRUMP]) if card.rank == "A"]:
        yield _("You keep {cards}, high enough to take a trick.", cards=the_cards(aces))


def _queens(trump: Cards) -> int:
    return sum(card.rank == "Q" for card in trump)


class Sided(Candidate[SheepheadView]):
    """A card, with what its holder knows for certain of the sides."""

    @classmethod
    def of(cls, scene: Scene[SheepheadView], choice: Choice) -> Self:
        view = scene.view
        return cls(replace(scene, view=view.as_tabled), view.as_played(Card(choice[0])))

    @property
    def hangs_on_the_call(self) -> bool:
        """The called suit is led, and the trick's cards do not tell who wins it, or how much."""
        trick = self.trick
        trumped = trick.pack.suit(trick.winning.card) is Suit.TRUMP
        return trick.led is self.view.awaited and (trick.has_unseen or not trumped)

    @property
    def is_trump(self) -> bool:
        return self.suit is Suit.TRUMP

    @property
    def trump_held(self) -> Cards:
        return self.view.pack.of_suit(self.view.hand, Suit.TRUMP)

    @property
    def with_the_picker(self) -> bool:
        return self.view.role is not Role.OPPONENT

    @property
    def enough(self) -> int:
        """The points that win the hand for this side. A tie goes against the picker."""
        return ALL_POINTS // 2 + self.with_the_picker

    @property
    def banked(self) -> int:
        """The points that this side is known to have."""
        view = self.view
        return sum(view.board.points[s] for s in view.own_side) + view.pack.points(view.buried)

    def friend(self, seat: Seat) -> bool:
        return seat in self.view.own_side

    def foe(self, seat: Seat) -> bool:
        known = self.view.picker_side is not None or seat in (self.view.picker, self.view.cracker)
        return known and not self.friend(seat)

    def stands(self, best: Card) -> bool:
        """Nobody who might be against this seat can beat that card in this trick."""
        if all(map(self.friend, self.after_you)):
            return True
        return not any(self.view.pack.beats(card, best) for card in self.view.outstanding)

    def led_trump(self, seat: Seat) -> bool:
        """What a partner does, and an opponent seldom would."""
        tricks = (*self.view.board.taken, self.trick)
        return any(t.plays and t.plays[0].seat == seat and t.led is Suit.TRUMP for t in tricks)


def to_lead(lead: Sided) -> Iterator[str]:
    trump_out = len(lead.memory.out[Suit.TRUMP])
    if not trump_out and not lead.above:
        yield _("Nothing still out can beat it, so it takes the trick.")
    elif lead.is_trump:
        yield from _trump(lead, trump_out)
    else:
        yield from _fail(lead, trump_out)
    if lead.above and all(lead.points < other.points for other in lead.others):
        yield _("It can be beaten, and risks the least: {points}.", points=points(lead.points))


def _trump(lead: Sided, out: int) -> Iterator[str]:
    if not lead.above:
        yield _("No higher trump is still out, so it takes the trick and you lead again.")
    if not lead.with_the_picker:
        return
    if len(lead.memory.above(lead.held[-1])) < len(lead.above):
        yield _(
            "A lower trump draws out the others' just as well, and saves your {card} for later.",
            card=card_name(lead.held[-1]),
        )
    yield _("You are on the picker's side, so draw out trump: {n} still out.", n=out)


def _fail(lead: Sided, trump_out: int) -> Iterator[str]:
    view, words = lead.view, lead.words
    assert view.picker is not None
    fresh = all(trick.led is not lead.suit for trick in view.board.taken)
    if lead.out and not lead.above and fresh:
        yield _(
            "No higher {suit} is still out, and {suits} have not been led, so it may win.", **words
        )
    if not lead.with_the_picker and trump_out and view.picker in lead.void_after_you:
        name = lead.scene.name(view.picker)
        yield _("{name} is out of {suits}, and needs a trump to win it.", name=name, **words)
    if not lead.with_the_picker and lead.trump_held:
        yield _("You are against the picker, so lead fail and keep your trump.")
    if len(lead.held) == 1 and lead.out and lead.trump_held:
        yield _("It is your last {suit}, so you can trump {suits} later.", **words)
    if lead.with_the_picker and lead.trump_held:
        yield _("It keeps your {card} for a later trick.", card=card_name(lead.trump_held[-1]))
    if len(lead.held) > 1 and not lead.with_the_picker and trump_out and _longest(lead):
        yield _(
            "You hold {n} {suits}, so others may have to spend trump.", n=len(lead.held), **words
        )


def _longest(lead: Sided) -> bool:
    rivals = [len(other.held) for other in lead.others if other.suit is not lead.suit]
    return bool(rivals) and len(lead.held) > max(rivals)


LEAN = 10
"""A trick with fewer points than this is hardly worth a good trump."""


def to_follow(play: Sided) -> Iterator[str]:
    if play.overtakes:
        yield from _taking(play)
    else:
        yield from _giving(play)
        yield from _holding_back(play)
    if not play.is_trump and len(play.held) == 1 and play.out and play.trump_held:
        yield _("It is your last {suit}, so you can trump {suits} later.", **play.words)


def _taking(play: Sided) -> Iterator[str]:
    words, trick = play.words, play.trick
    worth, sure = trick.points + play.points, play.stands(play.card)
    rivals = [other for other in play.others if other.overtakes]
    if sure and play.banked < play.enough <= play.banked + worth:
        yield _(
            "Your side is sure of this trick, and {n} points wins the hand.", n=play.banked + worth
        )
    if sure and not play.after_you:
        yield _("You play last, and it takes the trick with {points}.", points=points(worth))
    elif sure:
        yield _(
            "It makes the trick safe for your side, with {points} so far.", points=points(worth)
        )
    elif trick.led and play.is_trump and trick.led is not Suit.TRUMP:
        led = suit_name(trick.led)
        yield _("You have no {led}, and this trump beats {winner}'s {best}.", led=led, **words)
    elif not play.above:
        yield _("No higher {suit} is still out, so only a trump can beat it.", **words)
    elif len(rivals) < len(play.others) or all(o.strength < play.strength for o in rivals):
        higher = len(play.above)
        yield _("It beats {winner}'s {best}, with {n} higher still out.", n=higher, **words)
    if stronger := [other.card for other in rivals if other.strength > play.strength]:
        yield _("It is enough to go ahead, and saves your {card}.", card=card_name(stronger[-1]))


def _giving(play: Sided) -> Iterator[str]:
    """Points, for a trick that is going the right way."""
    (seat, best), view = play.trick.winning, play.view
    if not any(other.points < play.points for other in play.others):
        return
    words = {**play.words, "points": points(play.points)}
    friends = [later for later in play.after_you if play.friend(later)]
    if play.friend(seat) and play.stands(best):
        yield _("{winner} is on your side, and the trick is safe. Give it {points}.", **words)
    elif play.friend(seat):
        yield _("{winner} is on your side, and is winning. Give it {points}.", **words)
    elif play.points < LEAN:
        return
    elif view.role is Role.PICKER and not play.foe(seat) and play.led_trump(seat):
        yield _("{winner} has led trump, as a partner would. Give it {points}.", **words)
    elif view.role is Role.OPPONENT and not play.foe(seat) and not play.led_trump(seat):
        yield _("{winner} is winning, and may well be on your side. Give it {points}.", **words)
    elif friends and not play.stands(best):
        name = play.scene.name(friends[-1])
        yield _("{name} is on your side, and may yet win it. Give it {points}.", name=name, **words)


def _holding_back(play: Sided) -> Iterator[str]:
    seat, words = play.trick.winning.seat, play.words
    winners = [other.card for other in play.others if other.overtakes]
    cheapest = min(other.points for other in play.others) >= play.points
    dearer = any(other.points > play.points for other in play.others)
    if winners and play.friend(seat):
        yield _("{winner} is on your side, so there is no need to beat {the_best}.", **words)
    elif winners and play.trick.points < LEAN:
        card, worth = (
            card_name(min(winners, key=play.view.pack.strength)),
            points(play.trick.points),
        )
        yield _("The trick has {points} so far. Save your {card}.", points=worth, card=card)
    elif not winners and cheapest and dearer and not play.friend(seat):
        yield _("You cannot beat {winner}'s {best}, so give as few points as you can.", **words)
    elif not winners and play.card == play.held[0] != play.held[-1]:
        yield _("You cannot beat {winner}'s {best}, so play your weakest {suit}.", **words)
    elif not winners and play.trump_held and play.trump_held[-1] in (o.card for o in play.others):
        yield _("It keeps your {card} for a later trick.", card=card_name(play.trump_held[-1]))
    if cheapest and dearer and play.friend(seat) and not play.stands(play.trick.winning.card):
        yield _("{winner}'s {best} can still be beaten, so risk as few points as you can.", **words)


CHEAP = 15


def in_a_leaster(play: Sided) -> Iterator[str]:
    trick, words = play.trick, play.words
    worth = trick.points + play.points
    needs_one = not play.view.board.tricks_of(play.view.seat) and worth <= CHEAP
    if needs_one and trick.plays and play.overtakes:
        so_far = points(worth)
        yield _(
            "You need one trick in a leaster, and with your card this has {points}.", points=so_far
        )
    elif needs_one and not trick.plays and len(play.below) > len(play.above):
        higher = len(play.above)
        yield _(
            "You need one trick in a leaster, and this may win it: {n} higher still out.", n=higher
        )
    if not trick.plays:
        yield from _leading(play)
    elif not play.overtakes:
        yield from _ducking(play)
    elif all(other.overtakes for other in play.others):
        if all(play.points < other.points for other in play.others):
            yield _("You cannot get under {winner}'s {best}, so add the fewest points.", **words)
        elif play.card == play.held[-1]:
            yield _(
                "You cannot get under {winner}'s {best}, so use up your highest {suit}.", **words
            )
        elif play.card == play.held[0] and play.above and play.after_you:
            yield ngettext(
                "You cannot duck, so play low: {count} higher {suit} is still out.",
                "You cannot duck, so play low: {count} higher {suits} are still out.",
                len(play.above),
                **words,
            )


def _leading(play: Sided) -> Iterator[str]:
    if len(play.above) > len(play.below):
        yield _(
            "Points are bad in a leaster, and it is likely to lose, with {n} higher still out.",
            n=len(play.above),
        )


def _ducking(play: Sided) -> Iterator[str]:
    words = play.words
    if any(other.points < play.points for other in play.others):
        worth = points(play.points)
        yield _("It loses to {winner}'s {best}, so you are rid of {points}.", points=worth, **words)
    if any(other.overtakes for other in play.others):
        yield _("It stays under {winner}'s {best}, so you cannot take this trick.", **words)
    elif play.card == play.held[-1] != play.held[0]:
        yield _("It is your highest {suit}. Save the low ones for later.", **words)
