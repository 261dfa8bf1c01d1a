"""The words of Spades."""

from audiogame.coach.glossary import COST, Term
from audiogame.games.spades.house import House
from audiogame.narration.words import Phrase, phrase_in

GLOSSARY = (
    Term(
        "points",
        Phrase("points|point"),
        Phrase("In Spades, no card is worth points. You score by the number of tricks you take."),
    ),
    Term(
        "partner",
        Phrase("partner|partners|side|sides"),
        Phrase(
            "The player across from you is your partner. "
            "The two of you are a side, and share one score."
        ),
    ),
    Term(
        "trump",
        phrase_in("Spades", "trump|trumps|trumped|trumping"),
        Phrase(
            "Spades are trump: any spade beats any card of another suit. "
            "To trump is to play a spade when you cannot follow suit."
        ),
    ),
    Term(
        "broken",
        Phrase("spades broken|spades are broken|spades are not broken"),
        Phrase(
            "Nobody may lead a spade until one has been played, unless they hold nothing else. "
            "From then on, spades are broken."
        ),
    ),
    Term(
        "bid",
        Phrase("bid|bids|bidding|bidder"),
        Phrase(
            "Before the first trick, each player says how many tricks they expect to take. "
            "That number is their bid."
        ),
    ),
    Term(
        "contract",
        Phrase("contract|contracts"),
        Phrase(
            "Your bid and your partner's, added together, are your contract. "
            "It does not matter which of you takes those tricks."
        ),
    ),
    Term(
        "nil",
        Phrase("nil|nils"),
        Phrase(
            "A bid of 0 is called nil. It scores 100 if you take no trick. "
            "Take one, and the nil is broken, which costs 100."
        ),
    ),
    Term(
        "blind",
        Phrase("blind nil|going blind|go blind"),
        Phrase(
            "Under a house rule, you may bid nil before you are told your cards. "
            "That is a blind nil. It wins 200, or loses 200."
        ),
    ),
    Term(
        "exchange",
        Phrase("exchange|exchanges|exchanged"),
        Phrase(
            "Under a house rule, a nil bidder gives their partner two cards, face down, "
            "and gets any two back. That is the exchange."
        ),
    ),
    Term(
        "joker",
        Phrase("joker|jokers"),
        Phrase(
            "Under a house rule, two extra cards called jokers are the highest spades. "
            "The big joker beats the little joker."
        ),
    ),
    Term(
        "deuce",
        Phrase("high deuce|deuce|deuces"),
        Phrase(
            "A deuce is a 2. Under a house rule, the 2 of diamonds is a spade, "
            "just below the jokers. It is then called the high deuce."
        ),
    ),
    Term(
        "guarded",
        Phrase("guarded"),
        Phrase(
            "A king is guarded if you hold another card of its suit. "
            "When the ace is played, you give up that card and keep the king."
        ),
        in_hints=True,
    ),
    Term(
        "count",
        Phrase("usual count"),
        Phrase(
            "The usual count of a hand is one trick for each ace, "
            "each guarded king, and each spade after the third."
        ),
        in_hints=True,
    ),
    Term(
        "set",
        Phrase("being set|is set|are set|be set|set them|sets them|setting"),
        Phrase(
            "A side that takes fewer tricks than its contract is set. "
            "It loses 10 points for each trick that it bid."
        ),
        in_hints=True,
    ),
    Term(
        "bag",
        Phrase("bag|bags"),
        Phrase(
            "Each trick over your contract is a bag. It scores 1, "
            "but bags add up from hand to hand, and every tenth costs 100."
        ),
        in_hints=True,
    ),
    Term(
        "cover",
        Phrase("cover|covers|covering"),
        Phrase(
            "To cover a partner who bid nil is to play higher than they do, "
            "so that they take no trick."
        ),
        in_hints=True,
    ),
    Term(
        "draw",
        Phrase("draw spades|draws spades|draw out|draws out"),
        Phrase(
            "To draw spades is to lead them, so that the others must play theirs, "
            "and have fewer left to trump with."
        ),
        in_hints=True,
    ),
    Term(
        "cost",
        COST,
        Phrase(
            "A gain or a cost is an average over many possible deals, "
            "in points against the other side. A bag counts for its likely share of the penalty."
        ),
        in_hints=True,
    ),
)

_WITH_JOKERS = {
    "count": Phrase(
        "The usual count is one trick for each of the top three spades, each spade "
        "after the fourth, and each ace or guarded king of another suit."
    )
}
_WITH_NO_PENALTY = {
    "bag": Phrase("Each trick over your contract is a bag. It scores 1, and here costs nothing."),
    "cost": Phrase(
        "A gain or a cost is an average over many possible deals, in points against the other side."
    ),
}


def house_words(house: House) -> tuple[Term, ...]:
    """The words of the glossary that mean something else under these house rules."""
    other = (_WITH_JOKERS if house.has_jokers else {}) | (
        {} if house.bag_penalty else _WITH_NO_PENALTY
    )
    return tuple(term._replace(meaning=other[term.name]) for term in GLOSSARY if term.name in other)
