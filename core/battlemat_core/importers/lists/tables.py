"""A table of creatures: finding it among titles and totals, and reading its rows."""

import re
from collections.abc import Sequence
from contextlib import suppress
from statistics import median
from typing import NamedTuple

import msgspec

from battlemat_core.importers.lists import cells, words
from battlemat_core.importers.lists.columns import OTHER, SKIP, Vocabulary, fields_in, matched, vocabulary
from battlemat_core.importers.lists.entries import Entry, Problem, Reading, Trouble
from battlemat_core.importers.lists.grids import MAX_COLUMNS, TITLE_ROWS, Grid, too_large
from battlemat_core.importers.lists.words import bare, folded, listed
from battlemat_core.model.creature import Species, Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_NAME, MAX_NOTES, Id
from battlemat_core.refusal import Refusal
from battlemat_core.rules.outfitting import taken_to
from battlemat_core.rules.sheets import check_sheet
from battlemat_core.scores import LOWEST_SCORE, bonus_if_a_score

# A column whose middle value is beyond these was written for other rules.
LOWEST_ARMOUR_CLASS, HIGHEST_ARMOUR, HIGHEST_DICE = 6, 9, 8


class Whole(NamedTuple):
    """The last column of a bestiary that went out: what the others have no room for."""

    key: Id
    species: Species
    has_armour_class: bool
    weapons: str  # as their own column has them


class Table(NamedTuple):
    title: str  # of its sheet
    headings: list[str]
    rows: dict[int, list[str]]  # by their numbers in the file
    known: int  # how many headings were recognised
    problems: list[Problem]
    caption: str = ""  # what stands above its headings

    def numbers(self, columns: Sequence[int]) -> list[int]:
        """Those that its cells in these columns begin with."""
        starts = (re.match(r"\s*(\d{1,9})", row[at]) for row in self.rows.values() for at in columns)
        return [int(each[1]) for each in starts if each]


def table_in(grid: Grid, known: Vocabulary, title: str = "") -> Table:
    """A party is also kept with a column to a hero."""
    upright = _table_in(grid, known, title)
    if upright.known > 1 or len(grid) > MAX_COLUMNS:
        return upright
    width = max(map(len, grid), default=0)
    turned = _table_in(
        [[row[at] if at < len(row) else "" for row in grid] for at in range(width)], known, title
    )
    return turned if turned.known > 2 else upright


def _is_headings(known: Vocabulary, row: list[str]) -> bool:
    """A creature may be called Hero, and have "hp" for a note, but then it has numbers too."""
    if any(each.strip()[:1].isdigit() for each in row):
        return False
    return len(found := fields_in(known, row)) > 1 and "name" in found


def _heading_row(grid: Grid, known: Vocabulary) -> int:
    """-1 if there is none."""
    found = [fields_in(known, row) for row in grid[:TITLE_ROWS]]
    best = max(range(len(found)), key=lambda at: (len(found[at]), "name" in found[at]), default=-1)
    top = next((at for at in range(len(found)) if _is_headings(known, grid[at])), best)
    # A title may look like headings, but has no rows of its own.
    if top < best and not any(re.search(r"\d", "".join(row)) for row in grid[top + 1 : best]):
        top = best
    return (
        top
        if top >= 0 and (len(found[top]) > 1 or found[top] & {"name", "max_health", "armour", "size"})
        else -1
    )


def _joined(known: Vocabulary, head: list[str], other: list[str]) -> tuple[list[str], list[int]]:
    """The headings of both tables, and where among them each of the other's is."""

    def meanings(headings: list[str]) -> list[str | None]:
        fields = zip(matched(known, headings), headings, strict=True)
        return [f"{OTHER} {bare(heading)}" if field == OTHER else field for field, heading in fields]

    head, free, places = list(head), meanings(head), []
    for heading, meaning in zip(other, meanings(other), strict=True):
        if meaning not in free:
            head.append(heading)
            free.append(meaning)
        places.append(free.index(meaning))
        free[places[-1]] = None
    if len(head) > MAX_COLUMNS:
        raise too_large()
    return head, places


def _table_in(grid: Grid, known: Vocabulary, title: str) -> Table:
    top = _heading_row(grid, known)
    head = grid[top] if top >= 0 else []
    found, rows, problems = fields_in(known, head), dict[int, list[str]](), []
    filled_in = [[each.strip() for each in row if each.strip()] for row in grid]
    last_full = max((at for at, filled in enumerate(filled_in) if len(filled) > 1), default=-1)
    places, is_past_the_end = list[int](), False
    for at, row in enumerate(grid[top + 1 :], top + 1):
        filled = filled_in[at]
        is_past_the_end |= not filled and at > last_full > top
        if not any(map(bare, filled)):
            continue
        if head and (row == head or _is_headings(known, row)):
            # Another table follows, perhaps under a title, and with its columns in another order.
            if rows and sum(bool(each.strip()) for each in rows[max(rows)]) == 1 < len(filled):
                problems.append(Problem("stray", max(rows), value="".join(rows.pop(max(rows))).strip()))
            head, places = _joined(known, head, row)
        elif words.TOTAL.match(folded(filled[0])) and not ("whole" in found and len(filled) > 3):
            continue
        elif is_past_the_end or (len(filled) == 1 and filled[0].startswith("#")):
            problems.append(Problem("stray", at + 1, value=filled[0]))
        else:
            if head and any(each.strip() for each in row[len(places or head) :]):
                problems.append(Problem("overlong", at + 1, value=filled[0]))
            moved = dict(zip(places, row, strict=False))
            rows[at + 1] = [moved.get(place, "") for place in range(len(head))] if places else row
    width = max(map(len, (head, *rows.values())))
    head, *padded = (row + [""] * (width - len(row)) for row in (head, *rows.values()))
    used = [at for at in range(width) if head[at].strip() or any(row[at].strip() for row in padded)]
    return Table(
        title,
        [" ".join(head[at].split()) for at in used],
        {number: [row[at] for at in used] for number, row in zip(rows, padded, strict=True)},
        len(found),
        problems,
        "\n".join(cell for filled in filled_in[: max(0, top)] for cell in filled),
    )


def guess_fields(rules: Ruleset, table: Table) -> tuple[list[str], list[Problem]]:
    """A column that other rules would read otherwise goes to the notes, and that is told."""
    fields, problems = matched(vocabulary(rules), table.headings), []
    if "name" not in fields:
        for at in (at for at, field in enumerate(fields) if field == OTHER):
            if any(re.search(r"[^\W\d]", row[at]) for row in table.rows.values()):
                fields[at] = "name"
                break

    def set_aside(kind: Trouble, columns: list[int]) -> None:
        for at in columns:
            fields[at] = OTHER
        problems.append(Problem(kind, heading=", ".join(table.headings[at] for at in columns)))

    is_ours, has_class = "whole" in fields, rules.hits.against_armour
    if "armour" in fields:
        at = fields.index("armour")
        is_called_class = bare(cells.before_brackets(table.headings[at])) in listed(words.ARMOUR_CLASS)
        numbers = table.numbers([at])
        if not has_class and (is_called_class or (not is_ours and median(numbers or [0]) > HIGHEST_ARMOUR)):
            set_aside("armour_class", [at])
            plain = [
                "" if field != OTHER or bare(each) in listed(words.ARMOUR_CLASS) or other == at else each
                for other, (field, each) in enumerate(zip(fields, table.headings, strict=True))
            ]
            if "armour" in (again := matched(vocabulary(rules), plain)):
                fields[again.index("armour")] = "armour"
        elif has_class and not is_called_class and numbers and median(numbers) < LOWEST_ARMOUR_CLASS:
            set_aside("low_armour", [at])
    attributes = _attribute_columns(fields)
    if not (rules.die.adds or is_ours) and median(table.numbers(attributes) or [0]) > HIGHEST_DICE:
        set_aside("scores", attributes)
    return fields, problems


def _attribute_columns(fields: Sequence[str]) -> list[int]:
    return [at for at, field in enumerate(fields) if field.startswith("attributes:")]


def may_hold_scores(rules: Ruleset, fields: Sequence[str]) -> bool:
    return bonus_if_a_score(rules, LOWEST_SCORE) is not None and bool(_attribute_columns(fields))


def holds_scores(rules: Ruleset, table: Table, fields: Sequence[str]) -> bool:
    """Judged by the whole table, since a rat's Strength of 2 is a score among other scores."""
    numbers = table.numbers(_attribute_columns(fields))
    return may_hold_scores(rules, fields) and "whole" not in fields and median(numbers or [0]) >= LOWEST_SCORE


def read_table(rules: Ruleset, table: Table, fields: Sequence[str], as_scores: bool) -> Reading:
    if "name" not in fields:
        return Reading([], [])
    named, problems = fields.index("name"), list(table.problems)
    entries: dict[tuple[str, str | None], Entry] = {}
    attack = _attack_columns(rules, table, fields)
    for number, row in table.rows.items():
        entry, troubles = Entry(" ".join(row[named].split())), []
        if not 0 < len(entry.name) <= MAX_NAME:
            problems.append(Problem("nameless", number, named, value=" ".join(" ".join(row).split())))
            continue
        given = dict(enumerate(row))
        if "whole" in fields and (text := given.pop(at := fields.index("whole"))).strip():
            try:
                whole = _take_whole(rules, entry, text, row[named])
                given = {
                    at: each for at, each in given.items() if (fields[at], each) != ("weapons", whole.weapons)
                }
            except (msgspec.MsgspecError, Refusal, RecursionError):
                troubles.append(Problem("cell", number, at, table.headings[at], text, entry.name))
        for at, text in given.items():
            if not text.strip() or fields[at] in ("name", SKIP):
                continue
            heading, kind, unread = table.headings[at], "weapon", []
            try:
                unread = _take(rules, entry, fields[at], heading, text, as_scores)
            except ValueError:
                kind, unread = "cell", [" ".join(text.split())]
            if unread:
                value = ", ".join(unread)
                entry.remarks += [] if fields[at] == "notes" else [(heading, value)]
                problem = Problem("cell", number, at, heading, value, entry.name)
                troubles += [problem] if kind == "cell" else _take_akin(rules, entry, unread, problem)
        if attack:
            troubles += _take_attack(rules, entry, table, number, *attack)
        if entries.setdefault((folded(entry.name), entry.key), entry) is entry:
            problems += troubles
        else:
            problems.append(Problem("twice", number, named, name=entry.name))
    return Reading(list(entries.values()), sorted(problems, key=lambda each: each.row), as_scores)


def _take_akin(rules: Ruleset, entry: Entry, names: list[str], cell: Problem) -> list[Problem]:
    """Weapons that the armoury lacks by name may be like one that it has."""
    keys, problems = {name: cells.weapon_like(rules, name) for name in names}, []
    for name, key in keys.items():
        if key:
            weapons = {each.name: each for each in entry.weapons or ()}
            weapons.setdefault(key, rules.weapons[key].as_weapon(key))
            entry.weapons = list(weapons.values())[:50]
            problems.append(cell._replace(kind="akin", value=name, taken_for=rules.weapons[key].name))
    if unknown := [name for name, key in keys.items() if not key]:
        problems.append(cell._replace(kind="weapon", value=", ".join(unknown)))
    return problems


def _attack_columns(rules: Ruleset, table: Table, fields: Sequence[str]) -> tuple[int, int] | None:
    """Those of the bonus to hit and of the damage, under rules that have such a bonus."""
    free = {bare(each): at for at, each in enumerate(table.headings) if fields[at] == OTHER}
    to_hit, damage = (
        [free[each] for each in listed(names) if each in free] for names in (words.TO_HIT, words.DAMAGE)
    )
    fits = rules.die.adds and rules.hits.against_armour and "melee" in rules.attacks
    return (to_hit[0], damage[0]) if fits and to_hit and damage else None


def _take_attack(
    rules: Ruleset, entry: Entry, table: Table, number: int, to_hit: int, damage: int
) -> list[Problem]:
    row, at = table.rows[number], to_hit
    if any(folded(row[each]) in ("", *cells.NOTHING) for each in (to_hit, damage)):
        return []
    try:
        bonus, at = cells.rating(rules, row[to_hit]), damage
        name = table.headings[to_hit][:MAX_NAME]
        entry.attack = Weapon(name, "melee", damage=cells.damage(row[damage][:100]), bonus=bonus)
    except ValueError:
        return [Problem("cell", number, at, table.headings[at], row[at], entry.name)]
    return []


def _take_whole(rules: Ruleset, entry: Entry, text: str, name: str) -> Whole:
    whole = msgspec.json.decode(text, type=Whole)
    check_sheet(rules, whole.species.sheet, since=whole.species.sheet)
    sheet = taken_to(rules, whole.species.sheet, whole.has_armour_class)
    entry.whole, entry.key, entry.notes = msgspec.structs.replace(whole.species, sheet=sheet), whole.key, ""
    if name in words.spellings(whole.species.name):
        entry.name = name
    return whole


def _take(rules: Ruleset, entry: Entry, field: str, heading: str, text: str, as_scores: bool) -> list[str]:
    """Put one cell into the entry. Gives the weapons that are not known."""
    table, _, key = field.partition(":")
    if field == "notes":
        notes = "\n".join(filter(None, [entry.notes, text if entry.whole else text.strip()]))
        entry.notes = notes[:MAX_NOTES]
        if len(notes) > MAX_NOTES:
            raise ValueError(text)
    elif folded(text) in cells.NOTHING:
        if field == "weapons":
            entry.weapons = entry.weapons or []
    elif len(text) > 1000 and field != OTHER:
        raise ValueError(text)
    elif field == "weapons":
        found, unknown = cells.weapons(rules, text)
        own = {folded(each.name): each for each in (entry.whole.sheet.weapons if entry.whole else ())}
        found += [own[folded(name)] for name in unknown if folded(name) in own]
        if found:
            entry.weapons = list({each.name: each for each in (*(entry.weapons or ()), *found)}.values())[:50]
        return [name for name in unknown if folded(name) not in own]
    elif key:
        value = (
            cells.attribute(rules, text, as_scores) if table == "attributes" else cells.rating(rules, text)
        )
        entry.ratings.setdefault(table, {})[key] = value
    elif field == "side":
        entry.side = cells.side(text)
    elif field in ("speed", "dark_sight"):
        entry.fields[field] = cells.length(rules, text, heading)
        if field == "speed" and len(re.findall(r"\d+(?:[.,]\d+)?", text)) > 1:
            entry.remarks.append((heading, " ".join(text.split())))
        if field == "speed" and (flight := re.search(rf"(?:{cells.FLIGHT})\w* ?(.*)", folded(text))):
            entry.fields["flies"] = True
            with suppress(ValueError):
                entry.fields[field] = entry.fields[field] or cells.length(rules, flight[1], heading)
    elif field == "max_health":
        entry.fields[field] = cells.health(text)
    elif field == "armour":
        # A formula that went out may name what only other rules have.
        is_same = entry.whole and entry.whole.sheet.armour == text
        entry.fields[field] = text if is_same else cells.armour(rules, text)
    elif field == "size":
        entry.fields[field] = cells.size(rules, text)
    elif field == "initiative":
        entry.fields[field] = cells.rating(rules, text)
    else:
        entry.remarks.append((heading, " ".join(text.split())))
    return []
