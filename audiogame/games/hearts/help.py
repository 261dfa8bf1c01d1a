"""How to play Hearts."""

from audiogame.games.hearts.model import House, Moon, Passing
from audiogame.narration.message import Section, section
from audiogame.narration.words import _


def how_to_play(house: House) -> tuple[Section, ...]:
    """The sections of help that teach Hearts under these house rules."""
    queen = (
        _("The queen of spades breaks hearts.")
        if house.queen_breaks_hearts
        else _("The queen of spades does not break hearts.")
    )
    jack = (
        _("The jack of diamonds is minus 10.")
        if house.jack_of_diamonds
        else _("The jack of diamonds has no bonus.")
    )
    return (
        section(
            _("The aim"),
            _("Four play, each for themselves. Take as few points as you can."),
            _("Each heart that you take is 1 point. The queen of spades is 13."),
            _("That makes 26 points in each hand. What you take is added to your game score."),
            _("Whoever takes the jack of diamonds scores minus 10.")
            if house.jack_of_diamonds
            else "",
            _("A match ends when someone reaches {n}, and the lowest total wins.", n=house.target),
            _("A quick hand is just one deal."),
        ),
        section(
            _("The cards"),
            _("The pack has 52 cards, 13 in each suit. No suit beats another."),
            _("From low to high, each suit runs 2 to 10, then jack, queen, king, ace."),
            _("You are dealt 13 cards, so a hand has 13 tricks."),
        ),
        _passing(house),
        section(
            _("Tricks"),
            _("A trick is one card from each player. The first card played is the lead."),
            _("Whoever holds the 2 of clubs leads it to the first trick. Play goes to the left."),
            _("You must play the suit that was led if you can. If you cannot, play anything."),
            _("The highest card of the led suit takes the trick. Aces are high."),
            _("A card of another suit never takes it, however high it is."),
            _("Whoever takes a trick leads to the next."),
        ),
        _limits(house),
        section(
            _("Strategy"),
            _("Play the highest card that still loses the trick. Save your low cards for later."),
            _("Without the queen of spades, pass the ace and king of spades. They catch her.")
            if house.passing is Passing.ROTATING
            else _(
                "Without the queen of spades, throw the ace and king of spades. They catch her."
            ),
            _("With the queen, keep two or three low spades to hide her behind."),
            _("Run out of a suit early. That is a void, and it lets you throw points on others."),
            _("When a player fails to follow a suit, leading it again invites the queen."),
            _("When one player has every point so far, take a heart yourself to stop the moon."),
            _("Keep the jack of diamonds until it can win. Keep higher diamonds to take it.")
            if house.jack_of_diamonds
            else "",
        ),
        section(
            _("Why am I trying to lose tricks?"),
            _("Tricks carry the points, and points are bad. A trick with no points does no harm."),
        ),
        section(
            _("What is the moon?"),
            _("Taking all 13 hearts and the queen of spades is shooting the moon."),
            _("The shooter scores 0, and everyone else scores 26.")
            if house.moon is Moon.ADD
            else _("The shooter scores minus 26, and everyone else scores 0."),
            _("The moon does not need the jack of diamonds. Its minus 10 counts afterwards.")
            if house.jack_of_diamonds
            else "",
            _("Miss by one heart, and all 25 points that you took count against you."),
        ),
        section(
            _("Which house rules?"),
            f"{queen} {jack}",
            _("A tie for the lowest total is a shared win."),
        ),
    )


def _passing(house: House) -> Section:
    if house.passing is Passing.NONE:
        return section(_("Passing"), _("This table plays without passing."))
    return section(
        _("Passing"),
        _("Before the first trick, you mark three cards, and give them to another player."),
        _("That is the pass. Only then do you get the three that were passed to you."),
        _("The first hand passes left, the second right and the third across."),
        _("The fourth has no pass. Then the cycle starts again."),
    )


def _limits(house: House) -> Section:
    leads = (
        _("You may not lead a heart until one has been played. That is called breaking hearts."),
        _("Playing the queen of spades breaks hearts too.") if house.queen_breaks_hearts else "",
        _("If you hold only hearts, you may lead one anyway."),
    )
    if house.first_trick_points:
        first = _("With no club, you may throw a heart or the queen of spades on the first trick.")
        return section(_("One limit"), *leads, first)
    first = _("On the first trick, no heart and no queen of spades, unless you hold nothing else.")
    return section(_("Two limits"), first, *leads)
