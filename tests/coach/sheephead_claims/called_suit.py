"""Checks of what the Sheephead coach says about the called suit."""

from tests.coach.sheephead_claims.card_facts import (
    both_ours,
    gives,
    is_trumped,
    overtakes,
    saves,
    starves,
)

CALLED_SUIT = {
    "The picker and the partner must follow suit, so any trump beats them.": lambda t: (
        t.on_the_call and t.is_trump() and overtakes(t) and t.is_ours
    ),
    "Any trump beats the called card, so bring home this one's {points}.": lambda t, points: (
        t.on_the_call and t.is_trump() and both_ours(t) and gives(t, points)
    ),
    "Any trump beats the called card, so save your {rival}.": lambda t, rival: (
        t.on_the_call and t.is_trump() and both_ours(t) and saves(t, rival)
    ),
    "A friend has trumped the called suit, so add your {points}.": lambda t, points: (
        t.on_the_call and is_trumped(t) and t.holder in t.side() and gives(t, points)
    ),
    "An opponent has trumped the called suit, so give it fewer points.": lambda t: (
        t.on_the_call and is_trumped(t) and t.picked and t.holder in t.foes and starves(t)
    ),
    "Your partner wins this unless it is trumped, so add {points}.": lambda t, points: (
        t.on_the_call and t.picker == 0 and not is_trumped(t) and gives(t, points)
    ),
    "An opponent may yet trump the called suit, so risk fewer points.": lambda t: (
        t.on_the_call
        and t.picked
        and starves(t)
        and any(t.could_hold(s, "T") and not t.is_friend(s) for s in t.after)
    ),
    "Unless a friend trumps, the called card wins, so give fewer points.": lambda t: (
        t.on_the_call and not t.picked and not is_trumped(t) and starves(t)
    ),
    "A friend may yet trump the called suit, and take your {points}.": lambda t, points: (
        t.on_the_call and not t.picked and t.friend_could_trump() and gives(t, points)
    ),
    "The picker and the partner must follow {suits}, so a friend may trump.": lambda t, suits: (
        t.on_the_call
        and suits.suit == t.awaited != t.suit(t.other)
        and not t.picked
        and t.friend_could_trump()
    ),
    "It brings out your partner's card, which wins unless it is trumped.": lambda t: (
        t.on_the_call and t.picker == 0 and t.suit(t.other) != t.awaited
    ),
    "Hold back the called suit, since an opponent may still trump it.": lambda t: (
        t.picked and t.suit(t.other) == t.awaited != t.suit(t.card) and t.foe_could_trump()
    ),
}
