import threading

import pytest

from audiogame.frontends.window import events, loop
from audiogame.output.mixer import pygame


@pytest.fixture(params=["SDL", "pygame"])
def window(request, monkeypatch):
    assert loop.open_window()
    pygame.event.clear()
    if request.param == "SDL":
        assert events._sdl_wait(), "an idle game would wake 1,000 times a second"
    else:
        monkeypatch.setattr(events, "_sdl_wait", lambda: None)


def test_waiting_takes_each_event_once_and_in_order(window):
    for n in range(2):
        pygame.event.post(pygame.Event(pygame.USEREVENT, n=n))
    assert [events.next_event(60).n for _ in range(2)] == [0, 1]
    assert events.next_event(0).type == pygame.NOEVENT


def test_another_thread_ends_the_wait(window):
    threading.Timer(0.05, pygame.event.post, [pygame.Event(pygame.USEREVENT)]).start()
    assert events.next_event(600).type == pygame.USEREVENT
