"""Phone lines of the settings file that are cut short or garbled give their defaults."""

import re

import pytest
from PySide6.QtCore import QSettings

from battlemat.canvas.pictures import Pictures
from battlemat.phones.hub import Phones
from support.phones import get, hosting, skirmish

GARBLED = [
    "",
    '"{\\"a\\":{\\"b\\":{\\"creat',
    "a, b, c, and enough more to be as long as a secret",
    "slashes/and spaces?in#a/secret",
    "\\xd800" * 22,
    "{\\xd800}",
    "9" * 5000,
    "0",
    "192.168.",
    "@ByteArray(\\xff\\0",
    "@Variant(\\0\\0\\0\\x7f\\0\\0\\0\\x18PySide::PyObjectWrapper\\0\\0\\0\\0\\x2\\x80\\x4)",
    "@Rect(1 2 3 4)",
]


@pytest.mark.parametrize("line", GARBLED, ids=range(len(GARBLED)))
def test_garbled_lines_give_defaults(wording, table, tmp_path, line):
    skirmish(table)
    path = tmp_path / "phones.ini"
    path.write_text("[phones]\n" + "".join(f"{key}={line}\n" for key in ("host", "port", "seats", "secret")))
    phones = Phones(
        table.game, Pictures(table.game.file.picture), QSettings(str(path), QSettings.Format.IniFormat)
    )
    assert (phones.address, phones.entries()) == (("", 8642), [])
    with hosting(table.game, tmp_path) as host:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{22}/", host.url)
        assert get(host.url).status == 200
