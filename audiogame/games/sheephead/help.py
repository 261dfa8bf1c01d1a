"""How to play Sheephead."""

from audiogame.games.sheephead.house import House
from audiogame.narration.message import Section, section
from audiogame.narration.words import _


def how_to_play(_house: House) -> tuple[Section, ...]:
    return (
        section(
            _("The aim"),
            _(
                "One player picks, and with a secret partner tries to take 61 of the "
                "120 card points."
            ),
            _("Everyone else tries to stop them."),
            _("Aces are worth 11 points, tens 10, kings 4, queens 3 and jacks 2."),
        ),
        section(
            _("Trump"),
            _("Every queen, every jack and every diamond is trump. Trump is a suit of its own."),
            _("The queens are highest: clubs, spades, hearts, diamonds."),
            _("Next come the jacks, in the same order."),
            _("Then the other diamonds: ace, 10, king, 9, 8, 7."),
            _("Clubs, spades and hearts are the fail suits: ace, 10, king, 9, 8, 7."),
            _("So the 10 beats the king, and the queen of clubs is not a club."),
        ),
        section(
            _("Picking"),
            _("Two cards lie face down. They are the blind."),
            _("From the dealer's left, each player picks or passes."),
            _("The picker takes the blind, then buries any two cards."),
            _("Buried points count for the picker's side."),
        ),
        section(
            _("The partner"),
            _("Whoever holds the jack of diamonds is the picker's partner."),
            _("Nobody else knows who that is until the jack is played."),
            _(
                "A picker who holds or buries it is alone. "
                "With three players, the picker always is."
            ),
        ),
        section(
            _("Tricks"),
            _("A trick is one card from each player. The dealer's left leads the first card."),
            _("You must play the suit that was led if you can. If you cannot, play anything."),
            _(
                "The highest trump takes the trick. "
                "With no trump, the highest of the led suit does."
            ),
            _("Whoever takes a trick leads to the next."),
        ),
        section(
            _("Scoring"),
            _("With 61 points the picker's side wins, and each opponent pays 2."),
            _("91 points is schneider, and wins double. Every trick wins triple."),
            _("A lost pick pays double. 30 points or fewer pays triple, and no trick four times."),
            _("The partner's share is a third. The picker's is the rest."),
        ),
        section(
            _("The leaster"),
            _("When everyone passes, each plays alone, and the blind goes with the last trick."),
            _("The fewest points wins 1 from every other player, but you must take a trick."),
        ),
        section(
            _("Strategy"),
            _("At five players, pick with four trump that include two queens, or with five trump."),
            _("Bury aces and tens, and empty a fail suit so that you can trump it."),
            _("On the picker's side, lead trump. Against the picker, lead a fail ace."),
            _(
                "Points win, not tricks. When a friend is sure to win a trick, "
                "give it an ace or a 10."
            ),
            _("Someone who leads trump, or gives the picker points, is probably the partner."),
        ),
        section(
            _("Why are there two numbers?"),
            _("Card points are what you take in one hand. They start again at each deal."),
            _("Game score is what you have won or paid over the game. It can go below zero."),
        ),
        section(
            _("Which house rules?"),
            _("The jack of diamonds is the partner. The picker cannot call a card."),
            _("With four players, the 7 and 8 of diamonds are left out."),
            _("Settings offers a redeal in place of the leaster, and three doublers."),
            _("Black queens, or red queens, double a hand in which one player holds both."),
            _("The redeal doubler doubles the hand after a redeal."),
        ),
    )
