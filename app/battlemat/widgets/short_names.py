"""Shorter ways to write the names of one battle, none of which could be another creature's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, count

from battlemat.widgets.emblem import initials, monogram
from battlemat_core.knowledge.figures import Figure

# Left out of a code, so that it does not spell a word.
VOWELS = set("AEIOUYАЕЁИОУЫЭЮЯЙЪЬ")
CUTS = (7, 4)  # letters kept before an ellipsis


def _parts(name: str) -> tuple[str, str]:
    """A name without its number, and the number."""
    *words, last = name.split() or [""]
    return (" ".join(words), last) if words and last.isdecimal() else (" ".join((*words, last)), "")


def _face(figure: Figure) -> tuple[str, str] | None:
    """Its picture and its rim."""
    return (picture, figure.side) if (picture := figure.portrait or figure.icon) else None


def _codes(stem: str) -> Iterator[str]:
    first, rest = (
        initials(stem)[0],
        [each for each in stem.upper()[1:24] if each.isalnum() and each not in VOWELS],
    )
    if len(stem) <= 3 and not stem[-1:].isdecimal():
        yield stem
    if len(initials(stem)) > 1 or not rest:
        yield initials(stem)
    for length in (1, 2):
        yield from (first + "".join(each) for each in combinations(rest, length))
    yield from (first + _letters(number) for number in count())


def _letters(number: int) -> str:
    return (_letters(number // 20 - 1) if number >= 20 else "") + "BCDFGHJKLMNPQRSTVWXZ"[number % 20]


def _cuts(stem: str) -> Iterator[str]:
    """The longest first: whole words, or the start of one with an ellipsis."""
    first, *others = stem.split() or [""]
    if others and len(first) > CUTS[-1]:
        yield f"{first}…"
    for kept in CUTS:
        if len(stem) > kept + 2 and not (others and kept >= len(first) > CUTS[-1]):
            yield f"{stem[:kept].rstrip()}…"


class ShortNames:
    def __init__(self, figures: Iterable[Figure]) -> None:
        self._counts: Counter[str] = Counter()
        self._faces: dict[tuple[str, str] | None, set[str]] = defaultdict(set)  # the stems that have each
        for figure in figures:
            stem = _parts(figure.name)[0]
            self._counts[stem] += 1
            self._faces[_face(figure)].add(stem)
        self._firsts = Counter(initials(stem)[0] for stem in self._faces[None])
        self._cuts = Counter(cut for stem in self._counts for cut in set(_cuts(stem)))
        self._codes: dict[str, str] = {}
        taken = set()
        for stem in sorted(self._counts):
            self._codes[stem] = code = next(each for each in _codes(stem) if each not in taken)
            taken.add(code)

    def _telling(self, figure: Figure) -> tuple[str, str]:
        """Its stem, and its number if it has namesakes."""
        stem, number = _parts(figure.name)
        return stem, number if self._counts[stem] > 1 else ""

    def names(self, figure: Figure) -> list[str]:
        """Its name, and then shorter ones that are still read as that name."""
        stem, number = self._telling(figure)
        cuts = (cut for cut in _cuts(stem) if self._cuts[cut] == 1)
        return [*dict.fromkeys((figure.name, *(f"{each} {number}".rstrip() for each in (stem, *cuts))))]

    def code(self, figure: Figure) -> str:
        """Such as GB3 for Goblin 3."""
        stem, number = self._telling(figure)
        return self._codes[stem] + number

    def face(self, figure: Figure) -> str:
        """What is written on a token that has no picture."""
        is_shared = self._firsts[initials(figure.name)[0]] > 1
        return self.code(figure) if is_shared else monogram(figure.name)

    def tag(self, figure: Figure) -> str:
        """The least that tells it from all others, together with its face. That may be nothing."""
        if (face := _face(figure)) is None:
            return ""
        return self.code(figure) if len(self._faces[face]) > 1 else self._telling(figure)[1]
