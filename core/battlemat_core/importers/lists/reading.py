"""A list of any kind, from its bytes or as it was pasted."""

import re

from battlemat_core.importers.lists import words
from battlemat_core.importers.lists.columns import vocabulary
from battlemat_core.importers.lists.entries import Entry, Problem, Reading, keys_by_name
from battlemat_core.importers.lists.grids import (
    check_letters,
    grid_of_text,
    grids_of_workbook,
    text_of,
    too_large,
)
from battlemat_core.importers.lists.kinds import MAX_MEGABYTES, OLD_EXCEL, ZIP, is_json
from battlemat_core.importers.lists.monsters import read_monsters
from battlemat_core.importers.lists.tables import Table, guess_fields, holds_scores, read_table, table_in
from battlemat_core.importers.rulesets import shipped_ruleset
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal

LARGEST_PARTY = 8


def open_list(rules: Ruleset, source: bytes | str) -> Reading | list[Table]:
    """Monsters are read at once. Tables, the likeliest first, wait for their columns to be chosen."""
    known = vocabulary(rules)
    if len(source) > MAX_MEGABYTES * 10**6:
        raise too_large()
    if isinstance(source, bytes) and source.startswith((ZIP, OLD_EXCEL)):
        grids = grids_of_workbook(source)
    else:
        text = source if isinstance(source, str) else text_of(source)
        if isinstance(source, bytes):
            check_letters(source, text)
        if is_json(text[:400].encode(errors="replace")):
            return read_monsters(rules, text)
        grids = {"": grid_of_text(text, known)}
    tables = [table for title, grid in grids.items() if (table := table_in(grid, known, title)).rows]
    if not tables:
        raise Refusal("bad_file", "empty_list")
    return sorted([each for each in tables if each.known] or tables, key=lambda each: -each.known)


def read_unaided(rules: Ruleset, source: bytes | str) -> Reading:
    """With nobody to choose the columns, a table needs its headings."""
    if isinstance(opened := open_list(rules, source), Reading):
        reading = opened
    else:
        table, *others = opened
        fields, problems = guess_fields(rules, table)
        if not table.known or "name" not in fields:
            raise Refusal("bad_file", "no_headings")
        reading = read_table(rules, table, fields, holds_scores(rules, table, fields))
        problems += [Problem("sheet", value=each.title) for each in others]
        reading = reading._replace(problems=problems + reading.problems)
    if not reading.entries:
        raise Refusal("bad_file", "empty_list")
    return reading


def rules_for(lists: list[bytes]) -> str:
    """The shipped rules of a campaign that is made for these lists. A bad one is refused before that."""
    name = "d20" if any(map(is_json, lists)) else "standard"
    problems = [each for source in lists for each in read_unaided(shipped_ruleset(name), source).problems]
    if any(each.kind in ("armour_class", "scores") for each in problems):
        return "d20"
    return name


def is_a_party(campaign: Campaign, table: Table, entries: list[Entry]) -> bool:
    """Only on a sign of heroes, since the players see the party even under fog."""
    names = {words.folded(each.name) for each in entries}
    heroes = {words.folded(each.name) for each in campaign.creatures.values() if each.side == "party"}
    if not entries or any(each.whole or each.side == "foe" for each in entries):
        return False
    if names <= heroes or all(each.side for each in entries):
        return names <= heroes or any(each.side == "party" for each in entries)
    headings = set(map(words.bare, table.headings))
    titles = (re.split(r"[,:(«—–]| - ", each)[0] for each in (table.title, *table.caption.splitlines()))
    has_sign = (
        2 * len(names & heroes) >= len(names)
        or any(each.side == "party" for each in entries)
        or not headings.isdisjoint(words.listed(words.PLAYERS))
        or any(words.PARTY_TITLE.fullmatch(words.bare(each)) for each in titles)
    )
    stock = keys_by_name({key: each for key, each in campaign.bestiary.items() if each.side != "party"})
    has_monsters = headings & set(words.listed(f"{words.MONSTER}, {words.CHALLENGE}")) - {"xp"}
    is_short = len(names) <= LARGEST_PARTY
    return has_sign and is_short and not has_monsters and 2 * len(names & stock.keys()) < len(names)
