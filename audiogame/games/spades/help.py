"""How to play Spades."""

from collections.abc import Iterator

from audiogame.games.spades.house import BlindNil, House, NilExchange, Trumps
from audiogame.narration.message import Section, section
from audiogame.narration.words import _


def how_to_play(house: House) -> tuple[Section, ...]:
    """The sections of help that teach Spades under these house rules."""
    return (
        section(
            _("The aim"),
            _("You and the player across from you are partners, against the other two."),
            _("Say how many tricks you will take, and then take them."),
            _(
                "A match ends when a side has {target}, or falls to minus 200.",
                target=house.target,
            ),
            _("The higher score wins. If the scores are level, you play on."),
        ),
        section(
            _("The cards"),
            _("The pack has 52 cards, and each of the four players is dealt 13."),
            *_order_of_cards(house),
        ),
        section(
            _("Bidding"),
            _("Each player bids once, starting on the dealer's left."),
            _("Your bid is the number of tricks that you expect to take, from 0 to 13."),
            _("Your side's contract is its two bids added. It may not pass 13."),
            _("A bid of 0 is called nil. It is a promise to take no trick at all."),
            *_more_bidding(house),
        ),
        section(
            _("Tricks"),
            _("A trick is one card from each player. The first card played is the lead."),
            _("The first to bid leads first. After that, whoever takes a trick leads."),
            _("You must play the suit that was led if you can. If you cannot, play anything."),
            _("Spades are trump: the highest spade takes the trick."),
            _("With no spade in it, the highest card of the led suit takes it."),
            _("You may not lead a spade until one has been played, unless you hold nothing else."),
        ),
        section(
            _("Scoring"),
            _("Make your contract, and your side scores 10 for each trick that it bid."),
            _("Fall short, and you are set: you lose 10 for each trick bid."),
            _("Each trick over the contract scores 1, and is called a bag."),
            _("Bags carry from hand to hand, except in quick hands. Every tenth bag costs 100.")
            if house.bag_penalty
            else _("There is no bag penalty, and bags are not carried to the next hand."),
            _("A nil scores 100 if its bidder takes no trick, and minus 100 if not."),
            _("A failed nil's tricks count toward the contract, as the partner's do.")
            if house.nil_tricks_help
            else _("A failed nil's tricks are bags. They do not help the contract."),
        ),
        section(
            _("Strategy"),
            *_counting(house),
            _("When your partner has bid nil, lead high, and beat any card of theirs that wins."),
            _("Of touching high cards, lead the highest. In following, win with the lowest."),
            _("Against a nil, lead low, and stay under the nil bidder's card."),
            _("When your partner is winning a trick, save your high cards and your spades."),
            _("Once your contract is made, either set the other side, or lose tricks on purpose.")
            if house.bag_penalty
            else _("Bags cost nothing, so go on taking tricks once your contract is made."),
        ),
        section(
            _("Can I play with jokers, or a blind nil?"),
            _("Yes. Settings has these and other house rules, under Spades."),
            _("The house online has a blind nil, and the house cookout has jokers and deuces."),
        ),
    )


def _order_of_cards(house: House) -> Iterator[str]:
    if house.trumps is Trumps.ACE:
        yield _("In each suit, the 2 is lowest and the ace is highest.")
        return
    yield _("Outside spades, the ace is highest.")
    if house.trumps is Trumps.JOKERS:
        yield _("The highest spade is the big joker. Then come the little joker, and the ace.")
        yield _("A joker is a spade in every way: it follows spades, and breaks them.")
        yield _("The 2 of clubs and the 2 of diamonds are left out.")
    else:
        yield _("The highest spade is the big joker, and then the little joker.")
        yield _("Next is the 2 of diamonds, called the high deuce. It is a spade, not a diamond.")
        yield _("Then come the 2 of spades, and the ace down to the 3.")
        yield _("A joker or the high deuce follows spades, and breaks them.")
        yield _("The 2 of clubs and the 2 of hearts are left out.")


def _more_bidding(house: House) -> Iterator[str]:
    if house.minimum_bid:
        yield _("A contract must be at least 4, so the second partner must bring it to that.")
        yield _("A nil adds nothing, so the partner of a nil must bid at least 4.")
    if house.blind_nil is BlindNil.BEHIND:
        yield _("If your side is at least 100 behind in a match, you may bid blind nil.")
    if house.blind_nil is BlindNil.ALWAYS:
        yield _("In any hand, you may bid blind nil.")
    if has_blind := house.blind_nil is not BlindNil.OFF:
        yield _("You choose before anyone bids, and before you are told your cards.")
        yield _("A blind nil wins 200, or loses 200. Only one partner may bid it.")
    if house.nil_exchange is NilExchange.ALL:
        yield _("After the bids, a nil bidder gives their partner two cards, and gets two back.")
    elif house.has_exchange(has_blind):
        yield _("After the bids, a blind nil gives their partner two cards, and gets two back.")
    if house.has_exchange(has_blind):
        yield _("There is no exchange if both partners bid nil.")


def _counting(house: House) -> Iterator[str]:
    if house.has_jokers:
        yield _("Count a trick for each of the top three spades, and each spade after your fourth.")
        yield _("Outside spades, count each ace, and each king with a card beside it.")
        yield _("Bid nil with low cards in every suit, and no more than four small spades.")
    else:
        yield _("Count a trick for each ace, and most of one for each king with a card beside it.")
        yield _("Add one for each spade after your third, and for a short suit that you can trump.")
        yield _("Bid nil with low cards in every suit, and no more than three small spades.")
