"""What a page is told, and in what order. No browser is needed."""

import random
import re

import pytest

from audiogame.cli import GAMES, HEARTS, SPADES
from audiogame.coach.lessons import load
from audiogame.frontends.browser import inputs, updates
from audiogame.frontends.browser.announcing import Announcer
from audiogame.frontends.browser.caption import caption, tab_title
from audiogame.frontends.browser.files import PAGE
from audiogame.frontends.browser.server import Closing
from audiogame.narration.message import AboutFocus, join, news, of_focus, reply, say
from audiogame.storage.settings import Confirm, Settings
from audiogame.ui.controls import Button
from audiogame.ui.requests import StartLesson
from audiogame.ui.table.tools import way_to
from tests.frontends.browser.served import Client, Kept, some_input


def at_the_first_trick(game, **hello):
    (client := Client(game, **hello)).next()
    for control in (*game.view.hand[:3], "confirm"):
        client.ask("press", id=control, pointed=True)
    return client


def test_news_that_moves_the_focus_is_in_the_name_of_the_control_that_takes_it(serve):
    game = serve(HEARTS)
    update = at_the_first_trick(game).ask("key", name="enter")
    spoken = " ".join(told["speech"] for told in update["told"])
    assert re.fullmatch(r"You .* Your lead. On \w+ of \w+\.", spoken)
    assert (update["moves_focus"], update["name"], update.get("live")) == (True, spoken[:-1], None)


def test_an_answer_goes_to_the_live_region_and_a_bare_move_of_the_focus_does_not(serve):
    game = serve(HEARTS)
    (client := Client(game)).next()
    assert client.ask("key", name="t")["live"] == "Play has not begun."
    arrow = client.ask("key", name="right")
    assert (arrow["moves_focus"], arrow.get("name"), arrow.get("live")) == (True, None, None)
    tab = client.ask("focus", id=game.view.hand[5])
    assert not {"moves_focus", "name", "live"} & set(tab)
    assert tab["told"][0]["speech"].endswith("6 of 13")


@pytest.mark.parametrize(("wait", "told_again"), [(0.2, "Ben leads the 4. "), (9, "")])
def test_news_that_a_move_of_the_focus_may_cut_short_is_told_again(wait, told_again):
    announcer = Announcer(Settings())
    announcer.in_place([news(say("Old news."))], 0, None)
    announcer.in_place([reply(say("Ben leads the 4."))], 0, None)
    turn = news(join(say("Your turn."), of_focus(say("On ace."), AboutFocus.LEAD_IN)))
    ace = Button(id="AS", label="ace")
    assert announcer.with_focus([turn], wait, ace).name == f"{told_again}Your turn. On ace"


@pytest.mark.parametrize("confirm", Confirm)
@pytest.mark.parametrize("touch", [True, False])
def test_a_move_takes_two_taps_whatever_the_setting(serve, touch, confirm):
    for kind in (HEARTS, SPADES):
        game = serve(kind)
        game.settings.confirm = confirm
        if kind is HEARTS:
            client = at_the_first_trick(game, touch=touch)
        else:
            (client := Client(game, touch=touch)).next()
        prompt = game.view.prompt
        view = client.ask("press", id=prompt.legal[0], pointed=True)["view"]
        chosen = [item["id"] for item in view["hand"] + view["actions"] if item.get("chosen")]
        assert (game.view.prompt, chosen) == (prompt, [prompt.legal[0]])
        client.ask("press", id=prompt.legal[0], pointed=True)
        assert game.view.prompt != prompt


def test_a_blind_nil_is_sent_no_card_until_it_is_bid_and_then_exchanges_by_touch(serve):
    rules = ["trumps=jokers_deuces", "blind_nil=always", "nil_exchange=blind"]
    game = serve(SPADES, rule=rules)
    view = (client := Client(game, touch=True)).next()["view"]
    assert (view.get("hand", []), game.view.prompt.phase) == ([], "blind")
    while game.view.prompt.phase == "blind":
        view = client.ask("press", id="blind", pointed=True)["view"]
    assert [item["id"] for item in view["hand"]] == list(game.screen.cards)
    gift = game.view.hand[-2:]
    for control in (*gift, "confirm"):
        client.ask("press", id=control, pointed=True)
    assert (game.view.gave, game.view.playing) == (gift, True)


def test_a_press_on_a_screen_that_has_gone_is_dropped(serve):
    game = serve()
    menu = (client := Client(game)).next()["screen"]
    client.ask("press", id="help")
    client.send("press", id="hearts", screen=menu)
    assert client.ask("key", name="down")["view"]["title"] == "Help"


def test_a_page_that_comes_back_hears_what_it_missed_and_then_where_it_is(serve):
    game = serve(HEARTS)
    first = at_the_first_trick(game)
    heard = first.updates[-1]["number"]
    missed = first.ask("key", name="enter")["told"][0]["speech"]
    back = Client(game, heard=heard).next()
    assert back["name"].startswith(missed)
    assert "Trick 2 of 13" in back["name"]
    assert first.closing()[0] == Closing.ELSEWHERE
    again = Client(game, heard=back["number"]).next()["name"]
    assert missed not in again
    assert again.count("Trick 2 of 13") == 1


def test_a_phone_is_told_of_no_key(serve):
    game = serve(HEARTS, mode="teaching")
    client = at_the_first_trick(game, touch=True)
    while game.view.prompt:
        client.ask("press", id=game.view.prompt.legal[0])
    spoken = " ".join(told["speech"] for update in client.updates for told in update["told"])
    assert "Choose Review this hand" in spoken
    assert "That is 3: the button Pass these cards passes them." in spoken
    assert not re.search(r"\b(Tab|Enter|Shift|[Pp]ress|N)\b", spoken)


def in_a_page(game, touch=False):
    """A page with no socket, and a function that presses its controls."""
    page, session = Kept(), game.browser.session
    session.attach(page, inputs.Hello("", touch=touch))

    def press(*controls):
        for control in controls:
            session.take(inputs.Pressed(page.update["screen"], control))
        return page.update

    return page, press


@pytest.mark.parametrize(
    ("touch", "path", "told", "untrue"),
    [
        (False, ["advice"], "focus mode", "keeps the game's speech|short form|Text mode|goes back"),
        (True, [], "swipe", "F2|JAWS|NVDA|Text mode|Tab|[Pp]ress|focus mode"),
    ],
)
def test_the_advice_is_about_a_page(serve, touch, path, told, untrue):
    _page, press = in_a_page(serve(), touch)
    advice = " ".join(press("help", "hints", *path)["view"]["items"][0]["lines"])
    assert told in advice
    assert not re.search(untrue, advice)


def test_a_page_is_told_of_its_own_tab_order(serve):
    page, _press = in_a_page(serve(SPADES, mode="teaching"))
    assert "Tab goes higher, and Shift Tab lower." in page.heard
    assert [int(each) for each in page.ids if each.isdigit()] == [*range(14)]
    front_end, keymap = (listener := serve().app.listener).front_end, listener.keymap
    ways = [front_end.to_get_a_hint(keymap), *(way_to(each, listener) for each in keymap.binding)]
    assert all("at the top of the page" in way for way in ways if way)


def test_the_lesson_on_keys_starts_with_focus_mode_and_no_name_starts_with_a_stop(serve):
    game = serve()
    (page, _press), session = in_a_page(game), game.browser.session
    lesson = next(each for each in load(HEARTS.lessons) if each.name == "keys")
    session.tell(game.app.act(lambda: [StartLesson(HEARTS, lesson)]))
    assert "The keys. With a screen reader, turn on its focus mode" in page.heard
    for key in ("h", "right", "down"):
        session.take(inputs.KeyPressed(key))
    assert page.update["name"].startswith("Diamonds")


def test_a_text_that_takes_the_focus_is_read_from_its_cursor(serve):
    game = serve()
    page, press = in_a_page(game)
    assert press("record")["name"].endswith("Record. Hearts. No hands recorded yet.")
    step = press("back", "help", "check", "start")
    assert step["name"].endswith("Instructions. Which screen reader is running now?")
    for control in ("answer_0", "page"):
        game.browser.session.take(inputs.Focused(step["screen"], control, -1))
    assert page.update["live"] == "Which screen reader is running now?"


def test_the_strip_leaves_out_what_the_page_shows_and_a_tab_has_a_whole_title():
    view = updates.MenuView("The deal", [updates.TextItem("part", "", ["To Ann. Clubs: 7."])])
    told = [reply(say("Go on. The deal. To Ann. Clubs: 7."))]
    assert (caption(told, view, "Old."), caption([], view, "Old.")) == ("Go on.", "Old.")
    assert tab_title("jack, queen and king") == "Jack, queen and king"
    assert tab_title("Leave the check? Your answers would be lost.") == "Leave the check"


@pytest.mark.parametrize("kind", [None, *GAMES], ids=lambda game: game and game.name)
def test_whatever_is_pressed_the_focus_is_on_a_control_that_the_page_has(serve, kind):
    game, page, luck = serve(kind, mode="teaching"), Kept(), random.Random(1)
    game.browser.session.attach(page, inputs.Hello(""))
    for _ in range(400):
        game.browser.session.take(some_input(page, luck))


def test_the_pages_types_name_every_field_of_every_message():
    declared = set(re.findall(r"(\w+)\??:", (PAGE / "wire.d.ts").read_text()))
    structs = [each for module in (inputs, updates) for each in vars(module).values()]
    fields = {name for each in structs for name in getattr(each, "__struct_fields__", ())}
    assert fields == declared - {"kind", "type"}
