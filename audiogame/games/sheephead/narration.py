"""Sheephead, in words."""

from collections.abc import Callable

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.events import Dealt, Event, Scored, ThrownIn
from audiogame.engine.prompts import Refusal
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead import call_talk, summary
from audiogame.games.sheephead.model import (
    ALL_POINTS,
    BURY,
    PASS,
    PICK,
    BlindTaken,
    Buried,
    Cracked,
    Declined,
    Doubler,
    LeasterBegan,
    Picked,
    PickScored,
    QueensHeld,
    Role,
    RoleLearned,
    SheepheadView,
    SidesShown,
)
from audiogame.games.sheephead.phases import PHASES, phases_under
from audiogame.narration.cards import Badge, card_name, in_braille, suit_name, the_card, the_cards
from audiogame.narration.message import Line, Sound, SoundName, join, say
from audiogame.narration.narrator import Narrator
from audiogame.narration.phases import Phase
from audiogame.narration.tricks import uncounted
from audiogame.narration.words import Phrase, _, points


class SheepheadSound(SoundName):
    """The sound cues that only Sheephead has."""

    PICKED = "picked", Phrase("Picked"), True
    PARTNER = "partner", Phrase("Partner revealed"), True


TRUMP = Badge("star", Phrase("Trump"))
LAID_UNDER = Badge("crown", Phrase("Under"))


class SheepheadNarrator(Narrator[SheepheadView], frozen=True):
    """Puts one moment of a game of Sheephead into words, for one seat."""

    notable_points = 20
    phases = PHASES

    @staticmethod
    def title() -> str:
        return _("Sheephead")

    def phases_in_force(self) -> tuple[Phase, ...]:
        """The phases before play that these house rules allow."""
        return phases_under(self.view.terms.house)

    def opener(self) -> Seat:
        return self.view.terms.opener

    def badge(self, card: Card) -> Badge | None:
        """The mark of the card that you laid under, or of a trump. Other cards have none."""
        if card == self.view.under:
            return LAID_UNDER
        return TRUMP if self.view.pack.suit(card) is Suit.TRUMP else None

    def new_cards(self) -> Cards:
        """The cards of the blind, if you took it."""
        return self.view.blind

    def usual_order(self, hand: Cards) -> Cards:
        """A hand in Sheephead's reading order: trump first, and each suit strongest first."""
        pack = self.view.pack
        return tuple(card for suit in pack.suits for card in reversed(pack.of_suit(hand, suit)))

    def card_label(self, card: Card, name: Callable[[Card], str] = card_name) -> str:
        """A card's name in your hand. The card laid under adds the suit that it stands for."""
        if card == self.view.under and self.view.called:
            suit = suit_name(self.view.called.printed_suit)
            return _("{card}, under, for {suit}", card=name(card), suit=suit)
        return super().card_label(card, name)

    def hand(self) -> Line:
        """The line that reads your hand, and then any card that you laid under."""
        return join(super().hand(), call_talk.your_under(self.view))

    def holding(self, suit: Suit) -> Line:
        """The line that reads one suit of yours, and your card under if it bears on that suit."""
        view = self.view
        concerns = view.under and suit in (view.awaited, view.pack.suit(view.under))
        return join(super().holding(suit), call_talk.your_under(view) if concerns else Line())

    def event(self, event: Event) -> list[Line]:
        """The lines that tell one event, with Sheephead's own words for picks, calls and cracks."""
        if isinstance(event, Dealt):
            return [self._deal(), self.hand()]
        line = self._picking(event) or self._secret(event) or call_talk.news(self, event)
        if isinstance(event, Cracked):
            line = join(line, Line(cues=(self.cue(SheepheadSound.PICKED, event.seat),)))
        return [line] if line else super().event(event)

    def _deal(self) -> Line:
        terms = self.view.terms
        dealer = self.about(terms.dealer, Phrase("You deal."), Phrase("{name} deals."))
        return join(
            Line() if terms.after_redeal else self.heading(),
            say(dealer, None, self.cue(Sound.DEAL, terms.dealer)),
            self.stakes(),
        )

    def stakes(self) -> Line:
        """The line that tells what raises the stakes: a redeal, your queens, or a crack."""
        redeal = say(_("This hand counts double."), _("Double"))
        queens = map(_your_queens, self.view.queens)
        redealt = self.view.terms.doubled_by_redeal
        return join(redeal if redealt else Line(), *queens, call_talk.cracks(self))

    def _picking(self, event: Event) -> Line:
        match event:
            case Declined(seat=seat):
                speech = self.about(seat, Phrase("You pass."), Phrase("{name} passes."))
                return say(speech, _("{seat}:pass", seat=self.initial(seat)))
            case Picked(seat=seat):
                speech = self.about(seat, Phrase("You pick."), Phrase("{name} picks."))
                braille = _("{seat}:pick", seat=self.initial(seat))
                return say(speech, braille, self.cue(SheepheadSound.PICKED, seat))
            case LeasterBegan():
                speech = _("Leaster: the fewest points wins, but you must take a trick.")
                return say(_("Leaster.") if self.style.brief else speech, _("Leaster"))
            case ThrownIn():
                return say(_("Nobody picks, so the hand is thrown in."), _("Redeal"))
            case SidesShown(seat=seat) if self.view.picker is not None:
                shown = say(_("Now everyone knows the sides."), _("Sides known"))
                cue = Line(cues=(self.cue(SheepheadSound.PARTNER, seat),))
                return join(shown if self.is_you(seat) else self._known_sides(), cue)
        return Line()

    def _secret(self, event: Event) -> Line:
        """What this seat alone is told."""
        match event:
            case BlindTaken(cards=cards):
                return summary.blind(cards)
            case RoleLearned(role=role):
                return self._role(role)
            case Buried(cards=cards):
                worth = points(self.view.pack.points(cards))
                return say(
                    _("You bury {cards}, {points}.", cards=the_cards(cards), points=worth),
                    _("Bury {cards}", cards=in_braille(*cards)),
                    self.cue(Sound.CARD, self.view.seat),
                )
            case QueensHeld(doubler=doubler):
                return _your_queens(doubler)
        return Line()

    def _role(self, role: Role) -> Line:
        assert self.view.picker is not None
        picker = self.name(self.view.picker)
        if (card := self.view.partner_card) is None:
            return Line()
        if role is Role.ALONE:
            return say(_("You hold the jack of diamonds, so you are alone."), _("Alone"))
        if role is Role.PARTNER:
            speech = _(
                "You hold {card}, so you are {name}'s partner.", card=the_card(card), name=picker
            )
            return say(speech, _("You partner {name}", name=picker))
        if self.style.brief:
            return Line()
        if role is Role.PICKER:
            speech = _("Your partner has {card}.", card=the_card(card))
            return say(speech, _("Partner has {card}", card=card))
        return say(_("You are against {name}.", name=picker), _("Against {name}", name=picker))

    def question(self, phase: str) -> Line:
        """The line that asks you to pick, bury, call or crack, or says that you must pick."""
        if phase == PICK:
            prompt = self.view.prompt
            return _must_pick() if prompt and prompt.forced else say(_("Pick or pass?"))
        if phase == BURY:
            return say(_("Bury two."), _("Bury 2"))
        return call_talk.question(self.view, phase)

    def own_refusal(self, card: Card, refusal: Refusal) -> Line:
        """The line that tells why the call forbids this card."""
        return call_talk.bound(self.view, refusal)

    def barred(self, option: str, refusal: Refusal) -> Line:
        """The line that tells why you may not pass, or may not make this call or crack."""
        return _must_pick() if option == PASS else call_talk.barred(self.view, refusal)

    def sides(self) -> Line:
        """The line that tells the sides and the stakes, and any card that you laid under."""
        return join(self.at_stake(), call_talk.your_under(self.view))

    def at_stake(self) -> Line:
        """The line that tells who picked, the call, the known sides, your points and the stakes."""
        view = self.view
        if view.leaster:
            sides = say(_("Leaster: no picker and no sides."), _("Leaster"))
        elif view.picker is None:
            sides = say(_("Nobody has picked."))
        else:
            picked = _("{name} picked.", name=self.name(view.picker))
            braille = _("{seat}:pick", seat=self.initial(view.picker))
            sides = join(
                say(_("You picked.") if self.is_you(view.picker) else picked, braille),
                call_talk.the_call(view),
                self._known_sides(),
                self._side_points() if view.board.taken or view.buried else Line(),
                uncounted(*view.board.taken),
                self._your_bury(),
            )
        return join(sides, self.stakes())

    @property
    def is_under_way(self) -> bool:
        """Whether play has begun, or you have learned your role."""
        return self.view.playing or self.view.role is not None

    def _your_bury(self) -> Line:
        if not (buried := self.view.buried):
            return Line()
        speech = _("You buried {cards}.", cards=the_cards(buried))
        return say(speech, _("Bury {cards}", cards=" ".join(buried)))

    def _known_sides(self) -> Line:
        side = self.view.picker_side
        if side is None:
            if self.view.role is None:
                return say(_("The partner is not settled yet."), _("partner ?"))
            if self.is_you(self.view.picker):
                return say(_("Your partner has not shown yet."), _("partner ?"))
            return say(_("You are not the partner, and none has shown yet."), _("partner ?"))
        picker, partner = side[0], side[-1]
        if picker == partner:
            alone = _("{name} is alone.", name=self.name(picker))
            braille = _("{seat} alone", seat=self.initial(picker))
            return say(_("You are alone.") if self.is_you(picker) else alone, braille)
        if self.is_you(partner):
            speech = _("You are {name}'s partner.", name=self.name(picker))
        elif self.is_you(picker):
            speech = _("{name} is your partner.", name=self.name(partner))
        else:
            speech = _(
                "{partner} is {picker}'s partner.",
                partner=self.name(partner),
                picker=self.name(picker),
            )
        return say(speech, _("{seat}:partner", seat=self.initial(partner)))

    def _side_points(self) -> Line:
        view, ended = self.view, self.view.ended
        side = view.own_side if view.picker_side else (view.seat,)
        known = sum(view.board.points[seat] for seat in side)
        buried = view.buried
        if isinstance(ended, PickScored):
            buried = ended.buried if ended.picker in side else ()
            if summary.bury_is_lost(view.terms, ended):
                known = ended.side_points if buried else ALL_POINTS
                return say(
                    _("Your side has {points}.", points=points(known)), _("side {n}", n=known)
                )
        known += view.pack.points(buried)
        worth, braille = points(known), _("side {n}", n=known)
        if view.picker_side is None:
            if buried:
                return say(_("You have {points}, with the bury.", points=worth), braille)
            return say(_("You have {points}.", points=worth), braille)
        if buried:
            return say(_("Your side has {points}, with the bury.", points=worth), braille)
        if view.picker in view.own_side:
            return say(_("Your side has {points}, plus the bury.", points=worth), braille)
        return say(_("Your side has {points}.", points=worth), braille)

    def key_cards(self) -> Line:
        """The line that names the highest trump still out. Empty if none is."""
        view = self.view
        trump = view.pack.of_suit(view.outstanding, Suit.TRUMP)
        if not trump:
            return Line()
        speech = _("Top trump out: {card}.", card=card_name(trump[-1]))
        return say(speech, _("top {card}", card=trump[-1]))

    def roles(self, seat: Seat) -> tuple[str, ...]:
        """The words for what you know a seat to be or to have done, such as "picker"."""
        view = self.view
        side = view.picker_side or ()
        roles = {
            _("dealer"): seat == view.terms.dealer,
            _("picker"): seat == view.picker,
            _("alone"): side == (seat,),
            _("partner"): seat in side[1:],
            _("cracked"): seat == view.cracker,
            _("recracked"): seat in view.cracks[1:],
        }
        if view.called and view.picker_side is None:
            roles[_("called {card}", card=card_name(view.called))] = seat == view.picker
        return tuple(role for role, holds in roles.items() if holds)

    def chief_role(self, seat: Seat) -> str:
        """Whether a seat is the picker or the partner, which matters most in play."""
        return next((role for role in (_("picker"), _("partner")) if role in self.roles(seat)), "")

    def shown_points(self, seat: Seat) -> str:
        """A seat's card points. Once the hand is over, the picker's have the bury, if it counts."""
        view, ended = self.view, self.view.ended
        if isinstance(ended, PickScored) and seat == ended.picker:
            buried = view.pack.points(ended.buried)
            if buried and not summary.bury_is_lost(view.terms, ended):
                return _("{points} with the bury", points=points(ended.points[seat] + buried))
        return super().shown_points(seat)

    def total(self) -> Line:
        """The line that totals the points taken. Once a picked hand is over, it adds the bury."""
        ended = self.view.ended
        if not isinstance(ended, PickScored):
            return super().total()
        taken, buried = sum(ended.points), self.view.pack.points(ended.buried)
        speech = _(
            "Total: {taken} taken and {buried} buried make {all}.",
            taken=taken,
            buried=buried,
            all=taken + buried,
        )
        return say(speech, f"{taken}+{buried}={taken + buried}")

    def result(self) -> list[Line]:
        return summary.of_hand(self)

    def hand_winners(self) -> tuple[Seat, ...]:
        """The seats that gained game score in the hand that has just been scored."""
        assert isinstance(self.view.ended, Scored)
        return tuple(seat for seat, score in enumerate(self.view.ended.score) if score > 0)


def _must_pick() -> Line:
    return say(_("The others have passed, so you must pick."), _("You must pick"))


def _your_queens(doubler: Doubler) -> Line:
    if doubler is Doubler.BLACK_QUEENS:
        return say(_("Your black queens double this hand."), _("QC QS double"))
    return say(_("Your red queens double this hand."), _("QH QD double"))
