"""What a page is told, and in what order. No browser is needed."""

import random
import re

import pytest

from audiogame.cli import GAMES, HEARTS, SPADES
from audiogame.frontends.browser import inputs, updates
from audiogame.frontends.browser.announcing import Announcer
from audiogame.frontends.browser.files import PAGE
from audiogame.frontends.browser.server import Closing
from audiogame.narration.message import AboutFocus, join, news, of_focus, reply, say
from audiogame.storage.settings import Confirm, Settings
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
    announcer.in_place([news(say("Old news."))], 0, is_read=False)
    announcer.in_place([reply(say("Ben leads the 4."))], 0, is_read=False)
    turn = news(join(say("Your turn."), of_focus(say("On ace."), AboutFocus.LEAD_IN)))
    assert announcer.with_focus([turn], wait, "ace").name == f"{told_again}Your turn. On ace"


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
    assert missed not in Client(game, heard=back["number"]).next()["told"][0]["speech"]


def test_a_phone_is_told_of_no_key(serve):
    game = serve(HEARTS, mode="teaching")
    client = at_the_first_trick(game, touch=True)
    while game.view.prompt:
        client.ask("press", id=game.view.prompt.legal[0])
    spoken = " ".join(told["speech"] for update in client.updates for told in update["told"])
    assert "Choose Review this hand" in spoken
    assert not re.search(r"\b(Tab|Enter|Shift|[Pp]ress|N)\b", spoken)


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
