"""Typed moves, and the answers that take several lines."""

from collections.abc import Iterable

from audiogame.engine.cards import Card
from audiogame.engine.prompts import Ask, Prompt
from audiogame.engine.standing import Mode
from audiogame.narration.cards import card_name
from audiogame.narration.message import Line, Message, reply, say
from audiogame.narration.words import _, ngettext
from audiogame.ui.controls import CardControl
from audiogame.ui.screen import Effect, refuse
from audiogame.ui.table.screen import TableScreen
from audiogame.ui.typed.cards import read_entries

VERBS = {"play": Ask.PLAY, "lead": Ask.PLAY, "pass": Ask.PASS, "bury": Ask.BURY}


def listing(screen: TableScreen, word: str) -> Message | None:
    narrator = screen.table.narrator
    if word == "log":
        return _lines(line.speech for line in screen.table.log_of_hand)
    if word == "players":
        rows = [*(row.line for row in narrator.players()), narrator.total()]
        return _lines(line.speech for line in rows)
    if (
        word in ("copy", "share")
        and screen.table.standing.winners
        and screen.table.setup.mode is Mode.DAILY
    ):
        return screen.share()
    if word == "cards":
        cards = [control for control in screen.controls() if isinstance(control, CardControl)]
        numbered = [f"{n}. {card.named().speech}" for n, card in enumerate(cards, 1)]
        return _lines(numbered or [narrator.hand().speech])
    return None


def _lines(lines: Iterable[str]) -> Message:
    return reply(say("\n".join(lines)))


def not_cards(text: str) -> Message:
    words = text.replace(",", " ").split()
    fault = next((word for word in words if read_entries(word) is None), text)
    return refuse(say(_("{text} is not a card. Type one like QS or 10H.", text=fault[:20])))


def move(screen: TableScreen, ask: Ask | None, entries: list[Card | int]) -> list[Effect]:
    """`ask` is what the player's verb said, if there was one."""
    prompt, hand = screen.table.view.prompt, screen.table.narrator.arranged()
    if prompt is None:
        return [screen.not_your_turn()]
    if prompt.ask is Ask.PICK:
        return [refuse(say(_("Pick or pass first. Type pick, or pass.")))]
    if ask not in (None, prompt.ask) or len(entries) != prompt.count:
        return [refuse(screen.wanted(), _example(prompt))]
    chosen: list[Card] = []
    for entry in entries:
        if isinstance(entry, int) and entry not in range(1, len(hand) + 1):
            held = ngettext("You hold {count} card.", "You hold {count} cards.", len(hand))
            return [refuse(say(_("There is no card {n}.", n=entry)), say(held))]
        card = hand[entry - 1] if isinstance(entry, int) else entry
        if card not in hand:
            return [refuse(say(_("You do not hold the {card}.", card=card_name(card))))]
        if card in chosen:
            return [refuse(say(_("You named the {card} twice.", card=card_name(card))))]
        chosen.append(card)
    if prompt.ask is Ask.PLAY and (reason := screen.table.refusal(chosen[0])):
        return [refuse(reason)]
    return [*screen.choose(tuple(chosen))]


def _example(prompt: Prompt) -> Line:
    cards = " ".join(prompt.legal[: prompt.count])
    return say(_("For example: {verb} {cards}", verb=prompt.ask.value, cards=cards))
