"""Sheephead, in words."""

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.events import Dealt, Event, Scored, ThrownIn
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead import summary
from audiogame.games.sheephead.model import (
    BURY,
    PASS,
    PICK,
    BlindTaken,
    Buried,
    Declined,
    Doubler,
    JackShown,
    LeasterBegan,
    Picked,
    PickScored,
    QueensHeld,
    Role,
    RoleLearned,
    SheepheadView,
)
from audiogame.narration.cards import Badge, card_name, the_cards
from audiogame.narration.message import Line, Sound, SoundName, join, say
from audiogame.narration.narrator import Narrator
from audiogame.narration.phases import Alternative, ChooseCards, ChooseOption
from audiogame.narration.words import Phrase, _, points


class SheepheadSound(SoundName):
    PICKED = "picked", Phrase("Picked"), True
    PARTNER = "partner", Phrase("Partner revealed"), True


PICKING = ChooseOption(
    name=PICK,
    title=Phrase("Pick or pass"),
    place=Phrase("the pick"),
    how_to_type=Phrase("Type pick, or pass."),
    example="pick. pass",
    how_to_press=Phrase(
        "Press {pick} twice to pick, or {pass} twice to pass. Each has a button too."
    ),
    first=Phrase("Pick or pass first: {pick} picks, {pass} passes."),
    first_in_braille=Phrase("{pick} picks, {pass} passes"),
    first_if_typed=Phrase("Pick or pass first. Type pick, or pass."),
    alternatives=(
        Alternative(
            name=PICK,
            label=Phrase("Pick"),
            asking=Phrase("Pick?"),
            advice=Phrase("Pick."),
            did=Phrase("You picked."),
            undone=Phrase("Pick undone."),
            doing=Phrase("picking"),
            key="y",
            key_label=Phrase("Pick, pressed twice"),
        ),
        Alternative(
            name=PASS,
            label=Phrase("Pass"),
            asking=Phrase("Pass?"),
            advice=Phrase("Pass."),
            did=Phrase("You passed."),
            undone=Phrase("Pass undone."),
            doing=Phrase("passing"),
            key="x",
            key_label=Phrase("Pass on picking, pressed twice"),
        ),
    ),
)
BURYING = ChooseCards(
    name=BURY,
    title=Phrase("The bury"),
    place=Phrase("the bury"),
    how_to_type=Phrase("Type bury and two cards, such as: bury AC 10C."),
    example="bury AC TC",
    button=Phrase("Bury"),
    ready=Phrase("That is {n}: {key} buries them."),
    ready_in_braille=Phrase("{key} buries"),
    advice=Phrase("Bury {cards}."),
    did=Phrase("You buried {cards}."),
)
TRUMP = Badge("star", Phrase("Trump"))


class SheepheadNarrator(Narrator[SheepheadView]):
    notable_points = 20
    phases = (PICKING, BURYING)

    @staticmethod
    def title() -> str:
        return _("Sheephead")

    def opener(self) -> Seat:
        return self.view.terms.opener

    def badge(self, card: Card) -> Badge | None:
        return TRUMP if self.view.pack.suit(card) is Suit.TRUMP else None

    def new_cards(self) -> Cards:
        return self.view.blind

    def usual_order(self, hand: Cards) -> Cards:
        pack = self.view.pack
        return tuple(card for suit in pack.suits for card in reversed(pack.of_suit(hand, suit)))

    def event(self, event: Event) -> list[Line]:
        if isinstance(event, Dealt):
            return [self._deal(), self.hand()]
        line = self._picking(event) or self._secret(event)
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
        redeal = say(_("This hand counts double."), _("Double"))
        queens = map(_your_queens, self.view.queens)
        return join(redeal if self.view.terms.doubled_by_redeal else Line(), *queens)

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
            case JackShown(seat=seat) if self.view.picker is not None:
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
                    _("Bury {cards}", cards=" ".join(cards)),
                    self.cue(Sound.CARD, self.view.seat),
                )
            case QueensHeld(doubler=doubler):
                return _your_queens(doubler)
        return Line()

    def _role(self, role: Role) -> Line:
        assert self.view.picker is not None
        picker = self.name(self.view.picker)
        if not self.view.terms.has_partners:
            return Line()
        if role is Role.ALONE:
            return say(_("You hold the jack of diamonds, so you are alone."), _("Alone"))
        if role is Role.PARTNER:
            speech = _("You hold the jack of diamonds, so you are {name}'s partner.", name=picker)
            return say(speech, _("You partner {name}", name=picker))
        if self.style.brief:
            return Line()
        if role is Role.PICKER:
            return say(_("Your partner has the jack of diamonds."), _("Partner has JD"))
        return say(_("You are against {name}.", name=picker), _("Against {name}", name=picker))

    def question(self, phase: str) -> Line:
        return say(_("Pick or pass?")) if phase == PICK else say(_("Bury two."), _("Bury 2"))

    def sides(self) -> Line:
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
                self._known_sides(),
                self._side_points() if view.board.taken or view.buried else Line(),
                self._your_bury(),
            )
        return join(sides, self.stakes())

    def _your_bury(self) -> Line:
        if not (buried := self.view.buried):
            return Line()
        speech = _("You buried {cards}.", cards=the_cards(buried))
        return say(speech, _("Bury {cards}", cards=" ".join(buried)))

    def _known_sides(self) -> Line:
        side = self.view.picker_side
        if side is None:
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
        known = sum(view.board.points[seat] for seat in view.own_side)
        buried = view.buried
        if isinstance(ended, PickScored) and ended.picker in view.own_side:
            buried = ended.buried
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
        view = self.view
        trump = view.pack.of_suit(view.outstanding, Suit.TRUMP)
        if not trump:
            return Line()
        speech = _("Top trump out: {card}.", card=card_name(trump[-1]))
        return say(speech, _("top {card}", card=trump[-1]))

    def roles(self, seat: Seat) -> tuple[str, ...]:
        view = self.view
        side = view.picker_side or ()
        roles = {
            _("dealer"): seat == view.terms.dealer,
            _("picker"): seat == view.picker,
            _("alone"): side == (seat,),
            _("partner"): seat in side[1:],
        }
        return tuple(role for role, holds in roles.items() if holds)

    def total(self) -> Line:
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

    def won_hand(self) -> bool:
        assert isinstance(self.view.ended, Scored)
        return self.view.ended.score[self.view.seat] > 0


def _your_queens(doubler: Doubler) -> Line:
    if doubler is Doubler.BLACK_QUEENS:
        return say(_("Your black queens double this hand."), _("QC QS double"))
    return say(_("Your red queens double this hand."), _("QH QD double"))
