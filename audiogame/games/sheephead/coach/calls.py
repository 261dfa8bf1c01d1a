"""Why to call, go under or crack, and how to play the called suit. Also the rules of each."""

from collections.abc import Iterator

from audiogame.coach.contract import Rule
from audiogame.engine.cards import Card, Suit
from audiogame.engine.events import Asked, Event
from audiogame.games.sheephead.bots.calling import rank_cracks
from audiogame.games.sheephead.coach.reasons import Sided
from audiogame.games.sheephead.house import Partner
from audiogame.games.sheephead.model import (
    ALONE,
    BURY,
    CALL,
    CRACK,
    FAIL_ACES,
    PASS,
    RECRACK,
    Called,
    Cracked,
    HeldBack,
    Role,
    SheepheadView,
)
from audiogame.narration.cards import suit_name, the_card
from audiogame.narration.words import _, ngettext, points


def rules(view: SheepheadView, event: Event) -> Iterator[Rule]:
    phase = event.prompt.phase if isinstance(event, Asked) else ""
    by_ace = view.terms.house.partner_by is Partner.CALLED_ACE
    if phase == BURY and by_ace and set(FAIL_ACES) <= set(view.hand):
        yield Rule("hold_ace", _("You hold every fail ace. To call a 10, keep its ace."))
    elif phase == BURY and by_ace:
        yield Rule("hold", _("To call an ace, keep a fail card of its suit."))
    if phase == CALL or (isinstance(event, Called) and event.card):
        yield Rule("call", _("Whoever holds the called card is the picker's secret partner."))
    if isinstance(event, Called) and event.under:
        yield Rule("under", _("A card under lies face down for the called suit, and cannot win."))
    if isinstance(event, Called) and view.awaited:
        yield Rule("called_suit", _("The called card must be played when its suit is first led."))
    if phase in (CRACK, RECRACK) or isinstance(event, Cracked | HeldBack):
        doubles = _("An opponent who had no chance to pick may crack, which doubles the stake.")
        yield Rule("crack", doubles)
    if phase == RECRACK:
        yield Rule("recrack", _("A recrack doubles it again."))


def _strength(view: SheepheadView) -> str:
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    if not (queens := sum(card.rank == "Q" for card in trump)):
        return _("You have {n} trump, and no queen.", n=len(trump))
    return ngettext(
        "You have {n} trump, with {count} queen.",
        "You have {n} trump, with {count} queens.",
        queens,
        n=len(trump),
    )


def to_call(view: SheepheadView, entry: str) -> Iterator[str]:
    assert view.prompt
    if entry == ALONE:
        yield _strength(view)
        yield _("Alone, you share no winnings.")
        return
    suits = [view.pack.suit(Card(each)) for each in view.prompt.legal if each != ALONE]
    held = {suit: len(view.pack.of_suit(view.hand, suit)) for suit in suits}
    suit = view.pack.suit(Card(entry))
    if held[suit] == min(held.values()) < max(held.values()):
        yield _(
            "You hold fewer {suits}, so the others are likelier to follow, and not to trump.",
            suits=suit_name(suit),
        )
    yield _("A partner's points count with yours.")


def to_lay_under(view: SheepheadView, card: Card) -> Iterator[str]:
    pack = view.pack
    trump = pack.of_suit(view.hand, Suit.TRUMP)
    if trump and card not in trump:
        yield _("A card under cannot win, and this keeps your {n} trump.", n=len(trump))
    elif trump and card == trump[0]:
        yield _("A card under cannot win, and this is your weakest trump.")
    if worth := pack.points([card]):
        yield _("Your partner's ace may bring its {points} home.", points=points(worth))


def to_crack(view: SheepheadView, entry: str) -> Iterator[str]:
    """And to recrack, or to pass. The cards are a reason only for the move that they favour."""
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    if entry == PASS and view.went_alone and view.role is Role.OPPONENT:
        yield _("The picker is going alone, and so probably has the top trump.")
    elif rank_cracks(view)[0].choice == (entry,):
        yield _strength(view)
    if entry == CRACK and trump and view.awaited and not view.pack.of_suit(view.hand, view.awaited):
        yield _("You have none of the called suit, so you can trump it.")
    if entry == PASS:
        yield _("Doubling would double a loss too.")
    elif entry == CRACK and view.terms.house.loss_doubles:
        yield _("A picker who loses pays double already, so a crack gains more than it risks.")


def to_lead(lead: Sided) -> Iterator[str]:
    view = lead.view
    if view.called is None or lead.suit is not view.awaited:
        return
    if view.role is Role.OPPONENT and lead.memory.out[Suit.TRUMP]:
        yield _(
            "The picker and the partner must both follow {suits}, so a friend may trump {card}.",
            card=the_card(view.called),
            **lead.words,
        )
    elif view.role is Role.PICKER:
        yield _("It brings out {card}, and shows your partner.", card=the_card(view.called))


def to_follow(play: Sided) -> Iterator[str]:
    view, best = play.view, play.trick.winning.card
    if view.called is None or play.trick.led is not view.awaited:
        return
    words = {**play.words, "card": the_card(view.called), "points": points(play.points)}
    trumped = view.pack.suit(best) is Suit.TRUMP
    richer = any(other.points < play.points for other in play.others)
    cheapest = not richer and any(other.points > play.points for other in play.others)
    if play.is_trump and not trumped:
        yield _("The picker and the partner must both follow, so a trump beats {card}.", **words)
    elif play.is_trump:
        return
    elif view.role is Role.OPPONENT and trumped and richer:
        yield _("A friend has trumped the called suit. Give it {points}.", **words)
    elif view.role is Role.PICKER and not trumped and richer:
        yield _("Unless it is trumped, your partner's card wins. Give it {points}.", **words)
    elif cheapest and trumped == (view.role is Role.PICKER):
        yield _("The other side has the best card, so give as few points as you can.")
