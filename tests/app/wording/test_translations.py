"""The catalogues and the shipped data: nothing is missing in Russian, and no name needs declining."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from battlemat.settings import LANGUAGES
from battlemat.wording import TRANSLATIONS, Wording
from battlemat_core.importers.shipped import ASSETS

NAMES = "who|whom|name|names|other|attacker|target|rider|mount"
THE_SAME_IN_RUSSIAN = {"A4", "Letter"}


def russian():
    """Each English text with each form of its translation."""
    for message in ElementTree.parse(TRANSLATIONS / "battlemat_ru.ts").iter("message"):
        for form in message.findall(".//numerusform") or [message.find("translation")]:
            yield message.findtext("source"), form.text or ""


def blanks(text):
    return sorted(re.findall(r"\{\w+\}|%n", text))


def test_the_catalogues_are_up_to_date_and_complete(tmp_path):
    fresh = shutil.copytree(str(TRANSLATIONS), tmp_path / "translations")
    subprocess.run([sys.executable, Path(__file__).parents[3] / "packaging/translate.py", fresh], check=True)
    for code in LANGUAGES:
        for name in (f"battlemat_{code}.ts", f"battlemat_{code}.qm"):
            is_fresh = (fresh / name).read_bytes() == (TRANSLATIONS / name).read_bytes()
            assert is_fresh, "run packaging/translate.py"
        assert b"<name></name>" not in (fresh / f"battlemat_{code}.ts").read_bytes(), "a text has no class"
        assert b'type="unfinished"' not in (fresh / f"battlemat_{code}.ts").read_bytes()


def test_each_russian_text_is_russian_and_has_the_same_blanks():
    assert [(source, text) for source, text in russian() if blanks(source) != blanks(text)] == []
    worded = {
        text for _, text in russian() if not text or re.search("[a-zA-Z]", re.sub(r"\{\w+\}", "", text))
    }
    assert {text for text in worded if not re.search("[а-яА-Я]", text)} == THE_SAME_IN_RUSSIAN


def test_a_name_stands_only_where_the_nominative_does():
    """At the start, after a mark, or after one of the few words that take it."""
    leads = {lead for _, text in russian() for lead in re.findall(rf"(\w+) \{{(?:{NAMES})\}}", text)}
    assert leads == {"и", "Ходит", "ходит", "Отвечает", "стоит", "пути"}


@pytest.mark.parametrize(
    "file", ["rulesets/standard.toml", "rulesets/d10.toml", "bestiary.toml", "../../packaging/sample.toml"]
)
def test_shipped_names_are_in_every_language(file):
    def names(value):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if key in ("name", "text"):
                yield each
            elif isinstance(each, dict | list):
                yield from names(each)

    found = list(names(tomllib.loads((ASSETS / file).read_text(encoding="utf-8"))))
    assert found
    assert [name for name in found if set(name) != set(LANGUAGES)] == []


def test_plurals():
    assert [Wording().terms.dice(count) for count in (0, 1, 2)] == ["0 dice", "1 die", "2 dice"]
    assert [Wording("ru").log.successes(count) for count in (0, 1, 3, 11, 21)] == [
        "0 успехов", "1 успех", "3 успеха", "11 успехов", "21 успех",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("language", "typed", "metres"),
    [
        ("ru", "7,5", 7.5), ("ru", "7.5", 7.5), ("ru", "1,524", 1.524), ("ru", ",5 м", 0.5), ("ru", "3m", 3),
        ("en", "7,5", 7.5), ("en", "1,500", None), ("ru", "1,2,3", None),
    ],
)  # fmt: skip
def test_a_decimal_comma(game, language, typed, metres):
    wording = Wording(language)
    wording.measure_by(game)
    assert wording.terms.read_metres(typed) == metres
