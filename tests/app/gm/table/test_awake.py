"""The computer is kept awake while the projector or the phones are on."""

from contextlib import contextmanager
from threading import Event

import wakepy


def test_it_is_awake_from_the_first_screen_on_to_the_last_one_off(gm, qtbot, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")

    def wait_for(*modes):
        qtbot.waitUntil(lambda: tuple(each.name for each in wakepy.global_modes()) == modes)

    wait_for()
    gm.keys("F5")
    wait_for("keep.presenting")
    gm.keys("F5")
    wait_for()
    gm.window.desk.phones.start("127.0.0.1", 0)
    wait_for("keep.presenting")
    gm.window.close()
    wait_for()


def test_a_system_that_is_slow_to_refuse_does_not_hold_the_projector_up(gm, monkeypatch):
    asked, may_answer = Event(), Event()

    @contextmanager
    def refuse(on_fail):
        asked.set()
        may_answer.wait()
        raise OSError
        yield

    monkeypatch.setattr(wakepy.keep, "presenting", refuse)
    gm.keys("F5")
    assert asked.wait(30) and gm.window.desk.projection.window.isVisible()
    may_answer.set()
