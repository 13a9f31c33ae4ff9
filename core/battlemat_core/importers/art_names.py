"""Finding whose picture a file is, by its name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Literal, NamedTuple

from battlemat_core.model.campaign import Campaign
from battlemat_core.model.values import MAX_NAME

LABELS = re.compile(r"tokens?|portrait|avatar|topdown|art|copy|токен|портрет|аватар|арт|копия")
NUMBERS = re.compile(r"v?\d+([xх×]\d+)?(px|x|ft)?|scale\d+")
SIZES = re.compile(r"tiny|small|medium|large|huge|gargantuan|sm|md|lg|xl|hd")
WORD = re.compile(r"\b\d+(?:[xх×]\d+|px|x|ft)\b|\b(?:v|scale)\d+\b|\d+|[^\W\d]+(?:['’][^\W\d]+)*", re.I)


class Owner(NamedTuple):
    """All who go by one name: an entry of the bestiary, creatures of the campaign, or both."""

    names: tuple[str, ...]  # in every language
    species: str | None
    creatures: tuple[str, ...]


class Match(NamedTuple):
    name: str  # for a new entry
    owner: Owner | None
    doubt: Literal["ambiguous", "repeated"] | None = None  # why it is best left out


def owners_in(campaign: Campaign) -> list[Owner]:
    named: dict[str, list[str]] = defaultdict(list)
    for id, creature in campaign.creatures.items():
        named[creature.name].append(id)
    owners = []
    for key, species in campaign.bestiary.items():
        names = (species.name,) if isinstance(species.name, str) else tuple(species.name.values())
        ids = [id for name in dict.fromkeys(names) for id in named.get(name, ())]
        owners.append(Owner(names, key, tuple(ids)))
    listed = {name for owner in owners for name in owner.names}
    return owners + [Owner((name,), None, tuple(ids)) for name, ids in named.items() if name not in listed]


def _words(name: str) -> list[str]:
    # A Mac writes й and ё in file names as two characters.
    name = unicodedata.normalize("NFC", name).replace("_", " ")
    return WORD.findall(re.sub(r"(?<=[a-zа-яё]{2})(?=[A-ZА-ЯЁ][a-zа-яё])", " ", name))


def _keys(words: Sequence[str]) -> set[str]:
    """In any order, or run together."""
    folded = [re.sub("['’]", "", each.casefold().replace("ё", "е")) for each in words]
    return {" ".join(sorted(folded)), "".join(folded)} - {""}


def _readings(name: str) -> list[list[str]]:
    """From the whole name to its barest, so that "Large rat" is tried before "Rat"."""
    readings = [_words(name)]
    for noise in (LABELS, NUMBERS, SIZES):
        readings.append([each for each in readings[-1] if not noise.fullmatch(each.casefold())])
    return readings


def _by_first_name(owners: Sequence[Owner]) -> dict[str, set[Owner]]:
    """Of individuals only: not of the bestiary's entries, of namesakes, or of the numbered."""
    index: dict[str, set[Owner]] = defaultdict(set)
    for owner in owners:
        name = owner.names[0]
        if not owner.species and len(owner.creatures) == 1 and not re.search(r"\d", name):
            for key in _keys(_words(name.strip().partition(" ")[0])):
                index[key].add(owner)
    return index


def match_files(paths: Sequence[Path], owners: Sequence[Owner]) -> list[Match]:
    """By a whole name, or else a first name. Of several files for one owner, the plainest has it."""
    index: dict[str, set[Owner]] = defaultdict(set)
    for owner in owners:
        for key in (key for name in owner.names for key in _keys(_words(name))):
            index[key].add(owner)
    first_names = _by_first_name(owners)
    ranked = [_match(path, index, first_names) for path in paths]
    matches, taken = [match for _, match in ranked], set[object]()
    for at in sorted(range(len(paths)), key=lambda at: ranked[at][0]):
        match = matches[at]
        whose = match.owner or min(_keys(_words(match.name)), default=match.name)
        if whose in taken and not match.doubt:
            matches[at] = match._replace(doubt="repeated")
        taken.add(whose)
    return matches


def _match(path: Path, *indexes: dict[str, set[Owner]]) -> tuple[int, Match]:
    readings = _readings(path.stem)
    if not readings[-1]:  # such as Goblin/token.png
        readings += _readings(path.parent.name)
    bare = " ".join(readings[-1]) or "?"
    name = (bare[0].upper() + bare[1:])[:MAX_NAME]
    for rank, (index, words) in enumerate(product(indexes, readings)):
        found = {owner for key in _keys(words) for owner in index.get(key, ())}
        if found:
            return rank, Match(name, found.pop()) if len(found) == 1 else Match(name, None, "ambiguous")
    return len(indexes) * len(readings), Match(name, None)
