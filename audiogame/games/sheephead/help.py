"""How to play Sheephead."""

from collections.abc import Iterator

from audiogame.games.sheephead.house import AllPass, House, Partner
from audiogame.narration.message import Section, section
from audiogame.narration.words import _, in_context


def how_to_play(house: House) -> tuple[Section, ...]:
    """The sections of help that teach Sheephead under these house rules."""
    return (
        section(
            _("The aim"),
            _(
                "One player picks, and with a secret partner tries to take 61 of the "
                "120 card points."
            )
            if house.partner_by
            else _("One player picks, and alone tries to take 61 of the 120 card points."),
            _("Everyone else tries to stop them."),
            _("Aces are worth 11 points, tens 10, kings 4, queens 3 and jacks 2."),
            _("The 9, 8 and 7 are worth nothing."),
        ),
        section(
            _("The cards"),
            _("The pack has 32 cards: the 7, 8, 9, 10, jack, queen, king and ace of each suit."),
            _("With four players it has 30, since the 7 and 8 of diamonds are left out."),
            _("Five usually play, with 6 cards each."),
            _("Three players get 10 cards each, four get 7, and six get 5."),
            _("After each hand, the deal moves one place to the left."),
        ),
        section(
            in_context("a heading", "Trump"),
            _("Every queen, every jack and every diamond is trump. Trump is a suit of its own."),
            _("Any trump beats any card that is not trump."),
            _("The queens are highest: clubs, spades, hearts, diamonds."),
            _("Next come the jacks, in the same order."),
            _("Then the other diamonds: ace, 10, king, 9, 8, 7."),
            _("Clubs, spades and hearts are the fail suits: ace, 10, king, 9, 8, 7."),
            _("So the 10 beats the king, and the queen of clubs is not a club."),
        ),
        section(
            _("Picking"),
            _("Two cards are left over, and lie face down. They are the blind."),
            _("From the dealer's left, each player is asked to pick, until one does."),
            _("To pass is to say no. You give no cards away."),
            _("The picker takes the blind, then buries any two cards: puts them away, face down."),
            _("Buried points count for the picker's side."),
        ),
        section(_("The partner"), *_partner(house)),
        *([_cracking()] if house.crack else []),
        section(
            _("Tricks"),
            _("A trick is one card from each player. The dealer's left leads the first card."),
            _("Play goes to the left."),
            _("You must play the suit that was led if you can. If you cannot, play anything."),
            _(
                "The highest trump takes the trick. "
                "With no trump, the highest of the led suit does."
            ),
            _("Whoever takes a trick leads to the next."),
        ),
        section(
            _("Scoring"),
            *_payouts(house),
            *_shares(house),
            *_doublers(house),
            _("A running game goes on until you end it, and the highest score wins."),
        ),
        _when_all_pass(house),
        section(
            _("Strategy"),
            _("At five players, pick with four trump that include two queens, or with five trump."),
            _("Bury aces and tens, and empty a fail suit so that you can trump it."),
            _("On the picker's side, lead trump. Against the picker, lead a fail ace."),
            _(
                "Points win, not tricks. When a friend is sure to win a trick, "
                "give it an ace or a 10."
            ),
            *_strategy(house),
        ),
        section(
            _("Why are there two numbers?"),
            _("Card points are what you take in one hand. They start again at each deal."),
            _("Game score is what you have won or paid over the game. It can go below zero."),
        ),
        section(
            _("Which house rules?"),
            _("This page follows the rules in force. Settings has the others."),
            _("The house Wisconsin calls an ace, cracks, and pays double on the bump."),
            _("Other rules can double a hand for the black queens, the red queens or a redeal."),
        ),
    )


def _partner(house: House) -> tuple[str, ...]:
    if house.partner_by is None:
        return (_("With three players there is none. At larger tables, the picker has one."),)
    if house.partner is Partner.CALLED_ACE:
        return _called_ace()
    jack = (
        _("Whoever holds the jack of diamonds is the picker's partner."),
        _("Nobody else knows who that is until the jack is played."),
    )
    if house.partner is Partner.JACK:
        return *jack, _(
            "A picker who holds or buries it is alone. With three players, the picker always is."
        )
    return (
        *jack,
        _("A picker who holds or buries it may call up, or go alone."),
        _("To call up is to name the lowest jack that you neither hold nor buried."),
        _("Its holder is then the partner. With three players, the picker is always alone."),
    )


def _called_ace() -> tuple[str, ...]:
    return (
        _("After the bury, the picker calls a card, or goes alone."),
        _("Whoever holds the called card is the partner. That is a secret until it is played."),
        _("Call the ace of a fail suit that you still hold. You may not hold or have buried it."),
        _("With no such suit, call any fail ace that you lack, and lay one card under, face down."),
        _("The card under stands for that suit. It keeps its points, but cannot win."),
        _("Only the taker of its trick sees it."),
        _("If you hold or buried all three fail aces, call the 10 of one that you still hold."),
        _("That 10 beats your ace, which you must play when the suit is first led."),
        _("With nothing to call, you are alone. With three players, the picker always is."),
        _("Until the called suit is led, the picker must keep a card of it."),
        _("The partner must keep the called card, and may lead that suit only with it."),
        _("When the suit is first led, the partner must play the called card."),
        _("Your last card may always be played."),
    )


def _cracking() -> Section:
    return section(
        _("Cracking"),
        _("Before the first lead, each player who had no chance to pick is asked to crack."),
        _("A crack doubles the stake. Only one player can crack."),
        _("The partner is asked too, to keep the secret, and must pass."),
        _("After a crack, the picker may recrack, which doubles it again."),
    )


def _payouts(house: House) -> tuple[str, ...]:
    loses = _("With 60 or fewer it loses, and pays each opponent.")
    wins = _("91 points is schneider, and wins double. Every trick wins triple.")
    if not house.pays_standard:
        return (
            _("With 61 points the picker's side wins, and each opponent pays 2."),
            loses,
            wins,
            _("A lost pick pays double. 30 points or fewer pays triple, and no trick four times."),
        )
    return (
        _("With 61 points the picker's side wins, and each opponent pays 1."),
        loses,
        wins,
        _(
            "A lost pick is a bump, and pays double. "
            "30 points or fewer pays four times, and no trick six times."
        )
        if house.double_on_bump
        else _("A lost pick pays single. 30 points or fewer pays double, and no trick triple."),
        _("The bury counts for the picker's side only if that side takes a trick."),
    )


def _shares(house: House) -> tuple[str, ...]:
    if house.partner_by is None:
        return ()
    if house.pays_standard:
        return (_("The partner's share is the same as one opponent's. The picker's is the rest."),)
    return (_("The partner's share is a third. The picker's is the rest."),)


def _doublers(house: House) -> Iterator[str]:
    if house.double_black_queens:
        yield _("A hand counts double if one player holds both black queens after the bury.")
    if house.double_red_queens:
        yield _("A hand counts double if one player holds both red queens after the bury.")
    if house.double_redeal and house.all_pass is AllPass.REDEAL:
        yield _("The hand after a redeal counts double.")


def _when_all_pass(house: House) -> Section:
    if house.all_pass is AllPass.FORCED:
        return section(_("A forced pick"), _("When all the others pass, the dealer must pick."))
    if house.all_pass is AllPass.REDEAL:
        return section(_("The redeal"), _("When everyone passes, the next dealer deals again."))
    return section(
        _("The leaster"),
        _("When everyone passes, each plays alone, and the blind goes with the last trick."),
        _("The fewest points wins 1 from every other player, but you must take a trick."),
        _("A tie goes to whoever took fewer tricks. If that is level too, nobody pays."),
    )


def _strategy(house: House) -> Iterator[str]:
    if house.partner_by:
        yield _("Someone who leads trump, or gives the picker points, is probably the partner.")
    if house.partner_by is Partner.CALLED_ACE:
        yield _("Keep one fail card to call with, and call your shortest suit.")
        yield _("Against the picker, lead the called suit, so that a friend can trump the ace.")
    if house.crack:
        yield _("Crack with a hand that you would have picked on.")
