"""How to play Spades."""

from audiogame.games.spades.model import House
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
            _("In each suit, the 2 is lowest and the ace is highest."),
        ),
        section(
            _("Bidding"),
            _("Each player bids once, starting on the dealer's left."),
            _("Your bid is the number of tricks that you expect to take, from 0 to 13."),
            _("Your side's contract is its two bids added. It may not pass 13."),
            _("A bid of 0 is called nil. It is a promise to take no trick at all."),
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
            _("Bags carry from hand to hand, except in quick hands. Every tenth bag costs 100."),
            _("A nil scores 100 if its bidder takes no trick, and minus 100 if not."),
            _("A failed nil's tricks count toward the contract, as the partner's do.")
            if house.nil_tricks_help
            else _("A failed nil's tricks are bags. They do not help the contract."),
        ),
        section(
            _("Strategy"),
            _("Count a trick for each ace, and most of one for each king with a card beside it."),
            _("Add one for each spade after your third, and for a short suit that you can trump."),
            _("Bid nil with low cards in every suit, and no more than three small spades."),
            _("When your partner has bid nil, lead high, and beat any card of theirs that wins."),
            _("Against a nil, lead low, and stay under the nil bidder's card."),
            _("When your partner is winning a trick, save your high cards and your spades."),
            _("Once your contract is made, either set the other side, or lose tricks on purpose."),
        ),
        section(
            _("Is there a blind nil?"),
            _("No. Everyone sees their cards before bidding, and no cards are passed."),
            _("There are no jokers either."),
        ),
    )
