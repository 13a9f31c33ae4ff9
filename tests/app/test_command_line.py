import errno
import json
import os
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from PIL import Image

from battlemat import cli
from battlemat.script import protocol
from battlemat.settings import choose_language


@pytest.fixture
def battlemat(tmp_path):
    """The real program, on a machine with no display."""

    def run(*words, input="", **environment):
        bare = {
            k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        }
        return subprocess.run(
            [sys.executable, "-m", "battlemat", *map(str, words)],
            input=input, capture_output=True, encoding="utf-8", cwd=tmp_path, env=bare | environment,
            timeout=120,
        )  # fmt: skip

    return run


def fails_in_one_line(done, code=1):
    return (done.returncode, len(done.stderr.splitlines()), done.stdout) == (code, 1, "")


def test_the_sample_has_each_method_and_exports_without_its_secrets(battlemat, tmp_path):
    assert battlemat("demo", "a.battlemat").returncode == 0
    battles = json.loads(battlemat("script", "a.battlemat", input='{"ask": "battles"}').stdout)["battles"]
    asks = [{"do": "switch_battle", "battle": each["id"]} for each in battles[::-1]]
    lines = "".join(f'{json.dumps(ask)}\n{{"ask": "state"}}\n' for ask in asks)
    states = [
        json.loads(line) for line in battlemat("script", "a.battlemat", input=lines).stdout.splitlines()[1::2]
    ]
    assert [state["board"] for state in states] == ["square", "sketch", "scale", "hex"]

    done = battlemat("export", "a.battlemat", "players.png")
    assert (done.returncode, done.stderr) == (0, "")
    battlemat("export", "a.battlemat", "gm.JPG", "--gm")
    (hidden,) = (id for id, each in states[-1]["creatures"].items() if each["hidden"])
    battlemat("script", "a.battlemat", input=json.dumps({"do": "remove", "id": hidden}))
    battlemat("export", "a.battlemat", "without.png")
    assert (tmp_path / "players.png").read_bytes() == (tmp_path / "without.png").read_bytes()
    with Image.open(tmp_path / "gm.JPG") as picture:
        assert picture.format == "JPEG"


def test_a_seed_makes_the_dice_repeatable(battlemat):
    lines = (
        '{"do": "add", "id": "a"}\n{"do": "add", "id": "b", "armour": 0, "attributes": {"endurance": 50}}\n'
    )
    lines += '{"do": "attack", "id": "a", "target": "b", "weapon": "fists"}\n' * 20
    first, same, other = (
        battlemat("script", name, "--seed", seed, input=lines).stdout for name, seed in ("a1", "b1", "c2")
    )
    assert first == same != other


def test_export_works_on_a_campaign_that_is_open_and_script_does_not(battlemat, game, tmp_path):
    assert battlemat("export", game.file.path, "out.png").returncode == 0
    assert fails_in_one_line(battlemat("script", game.file.path))


@pytest.mark.parametrize(
    "words",
    [
        ("demo", "test.battlemat"),
        ("demo", "no/such/folder.battlemat"),
        ("export", "missing.battlemat", "out.png"),
        ("export", "test.battlemat", "out.bmp"),
        ("export", "test.battlemat", "no/such/folder.png"),
        ("export", "test.battlemat", "test.battlemat"),
        ("missing.battlemat",),
    ],
)
def test_a_failure_is_one_line_and_writes_nothing(battlemat, game, tmp_path, words):
    before = game.file.path.read_bytes()
    assert fails_in_one_line(battlemat(*words))
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()} == {
        "test.battlemat": before
    }


def test_wrong_usage_exits_2(battlemat):
    assert fails_in_one_line(battlemat("export", "only-one"), 2)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("environment", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_without_a_display_the_program_says_so(battlemat, environment):
    done = battlemat(**environment)
    assert fails_in_one_line(done)
    assert "no display" in done.stderr


def test_phones_are_served_at_the_address_that_it_prints(battlemat, tmp_path):
    battlemat("demo", "a.battlemat")
    words = [sys.executable, "-m", "battlemat", tmp_path / "a.battlemat", "--phones", "127.0.0.1:0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as program:
        try:
            url = urlsplit(program.stdout.readline().strip())
            with closing(HTTPConnection(url.netloc, timeout=30)) as connection:
                connection.request("GET", url.path)
                assert (url.hostname, connection.getresponse().status) == ("127.0.0.1", 200)
        finally:
            program.kill()


def test_a_refusal_reaches_a_pipe_in_utf_8_whatever_the_code_page(battlemat):
    choose_language("ru")
    done = battlemat("export", "Брод.battlemat", "out.png", PYTHONIOENCODING="cp1252")
    assert "Нет файла" in done.stderr and "Брод" in done.stderr


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL], ids=["posix", "windows"])
def test_a_closed_pipe_is_one_line(tmp_path, monkeypatch, capsys, code):
    def run(*arguments):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(protocol, "run", run)
    with (tmp_path / "replies").open("w") as replies, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", replies)
        patch.setattr(sys, "stdin", replies)
        assert cli.main(["script", str(tmp_path / "a.battlemat")]) == 1
    assert capsys.readouterr().err == "battlemat: Nobody is reading the replies.\n"


def test_the_language_is_the_systems_until_one_is_chosen(battlemat):
    def refusal(system):
        return battlemat("export", "missing.battlemat", "out.png", LANGUAGE=system).stderr

    assert "Нет файла" in refusal("de:ru")
    assert "There is no file" in refusal("de")
    choose_language("ru")
    assert "Нет файла" in refusal("en")
