"""How to play Sheephead."""

from audiogame.games.sheephead.model import House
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
            _("Trump"),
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
            _("With 61 points the picker's side wins, and each opponent pays 2."),
            _("With 60 or fewer it loses, and pays each opponent."),
            _("91 points is schneider, and wins double. Every trick wins triple."),
            _("A lost pick pays double. 30 points or fewer pays triple, and no trick four times."),
            _("The partner's share is a third. The picker's is the rest."),
            _("A game has no set end. It runs until you end it, and the highest score wins."),
        ),
        section(
            _("The leaster"),
            _("When everyone passes, each plays alone, and the blind goes with the last trick."),
            _("The fewest points wins 1 from every other player, but you must take a trick."),
            _("A tie goes to whoever took fewer tricks. If that is level too, nobody pays."),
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
            _("Settings offers a redeal in place of the leaster, and three doublers."),
            _("Black queens, or red queens, double a hand in which one player holds both."),
            _("The redeal doubler doubles the hand after a redeal."),
        ),
    )
