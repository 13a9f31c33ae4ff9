"""The manual's transcripts are what the program really answers, and its list of requests is whole."""

import io
import json
import re
from pathlib import Path
from typing import get_args

import pytest

from battlemat.script import protocol
from battlemat.wording import TRANSLATIONS, Wording

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def transcript(name):
    """A page's requests and replies. All its transcripts are one run, in a new campaign."""
    blocks = re.findall(r"^```transcript\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)
    lines = re.sub(r"\n +", " ", "".join(blocks)).splitlines()
    assert lines
    assert "".join(line[0] for line in lines) == "><" * (len(lines) // 2)
    return [line[2:] for line in lines[::2]], [line[2:] for line in lines[1::2]]


def parsed(replies):
    return [json.loads(reply, parse_float=lambda text: round(float(text), 9)) for reply in replies]


@pytest.mark.parametrize("name", ["rules.md", "scripting.md"])
def test_a_transcript_gets_the_replies_that_it_shows(game, name):
    requests, replies = transcript(name)
    sink = io.BytesIO()
    protocol.run(game, Wording(), io.BytesIO("\n".join(requests).encode()), sink)
    assert parsed(sink.getvalue().splitlines()) == parsed(replies)


@pytest.mark.parametrize("verb", protocol.DECODERS)
def test_the_tables_list_every_request_and_no_other(verb):
    tables = re.findall(rf"^\| `{verb}` \|.*\n((?:\|.*\n)+)", page("scripting.md"), re.MULTILINE)
    first_cells = "".join(row.split("|")[1] for row in "".join(tables).splitlines())
    tags = {request.__struct_config__.tag for request in get_args(protocol.DECODERS[verb].type)}
    assert set(re.findall(r"`(\w+)`", first_cells)) == tags


def test_the_russian_rules_mark_the_same_rules_with_the_same_keys():
    def marks(name, book, house):
        rows = re.findall(rf"^\| ({book}|{house}) \|.*\|(.*)\|$", page(name), re.MULTILINE)
        return [(mark == book, key.strip()) for mark, key in rows]

    english = marks("rules.md", "Book", "House")
    assert len(english) > 90
    assert marks("ru/rules.md", "Книга", "Домашнее правило") == english


def test_the_quick_start_names_controls_as_the_window_does():
    catalogue = (TRANSLATIONS / "battlemat_ru.ts").read_text(encoding="utf-8").replace("&amp;", "")
    named = re.findall(r"\*\*(.+?)\*\*", page("ru/quick-start.md"))
    assert named
    assert [name for name in named if f"<translation>{name}</translation>" not in catalogue] == []


def test_every_link_and_picture_leads_somewhere():
    broken = []
    for path in (DOCS.parent / "README.md", *DOCS.rglob("*.md")):
        for name, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", path.read_text(encoding="utf-8")):
            target = path.parent / name if name else path
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((path.name, name, anchor))
    assert broken == []


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
