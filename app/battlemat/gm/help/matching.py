"""Which rows of the menus some typed words mean, in any of the program's languages and on either layout."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from battlemat.gm.help.menu_rows import MenuRow
from battlemat.gm.objects.searching import for_search
from battlemat.wording import TRANSLATIONS

LATIN, RUSSIAN = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.", "ёйцукенгшщзхъфывапролджэячсмитьбю"
OTHER_LAYOUT = str.maketrans(LATIN + RUSSIAN, RUSSIAN + LATIN)


@cache
def _translations() -> dict[str, set[str]]:
    """Both ways. A compiled catalogue cannot be listed, so its source is read."""
    found = defaultdict(set)
    for path in Path(str(TRANSLATIONS)).glob("*.ts"):
        for message in ElementTree.parse(path).iter("message"):
            source, text = (message.findtext(tag, "").replace("&", "") for tag in ("source", "translation"))
            found[source].add(text)
            found[text].add(source)
    return dict(found)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", for_search(text))


def _others(name: str) -> set[str]:
    """In the other languages. "Undo: Ann moves" is known by its first part."""
    return _translations().get(name) or _translations().get(name.partition(": ")[0], set())


def _rank(words: list[str], row: MenuRow) -> tuple[bool, int, bool, int] | None:
    """Best is the whole name, then the starts of its words, then of its menus' words, then any part."""
    names = [_words(each) for each in (row.name, *_others(row.name))]
    own = [word for name in names for word in name]
    menus = [word for menu in row.path for each in (menu, *_others(menu)) for word in _words(each)]
    distance = 0
    for word in words:
        tests = (
            any(each.startswith(word) for each in own),
            any(each.startswith(word) for each in menus),
            any(word in each for each in own),
        )
        if not any(tests):
            return None
        distance += tests.index(True)
    return words not in names, distance, not row.action.isEnabled(), len(row.name)


def matching(typed: str, rows: Sequence[MenuRow]) -> list[MenuRow]:
    """The best first. With nothing typed, all of them in the menus' order."""
    if not typed.strip():
        return list(rows)
    readings = [words for each in (typed, typed.lower().translate(OTHER_LAYOUT)) if (words := _words(each))]
    ranked = []
    for row in rows:
        if ranks := [(*rank, at) for at, words in enumerate(readings) if (rank := _rank(words, row))]:
            ranked.append((min(ranks), row))
    return [row for _, row in sorted(ranked, key=lambda each: each[0])]
