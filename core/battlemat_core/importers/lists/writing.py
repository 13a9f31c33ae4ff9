"""The bestiary as a spreadsheet, which comes back in unchanged."""

import io
from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from battlemat_core.importers.lists.columns import known_as, vocabulary
from battlemat_core.importers.lists.tables import Whole
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Species
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import in_language
from battlemat_core.refusal import Refusal


def _values(rules: Ruleset, key: str, species: Species, language: str) -> dict[str, str | float | None]:
    sheet = species.sheet
    weapons = ", ".join(
        in_language(rules.weapons[each.name].name, language) if each.name in rules.weapons else each.name
        for each in sheet.weapons
    )
    # Pictures stay in their campaign.
    rest = replace(species, notes="", sheet=replace(sheet, portrait=None, crop=None, stands_free=False))
    speed, sight = (
        length * rules.unit.length
        if length
        and round(length, 2) == length
        and round(length * rules.unit.length, 2) == length * rules.unit.length
        else None
        for length in (sheet.speed, sheet.dark_sight)
    )
    return {
        "name": in_language(species.name, language),
        "size": sheet.size,
        "max_health": sheet.max_health,
        "armour": sheet.armour,
        "speed": speed,
        "initiative": sheet.initiative,
        "dark_sight": sight,
        **{
            f"{table}:{key}": each
            for table in ("attributes", "skills", "saves")
            for key, each in getattr(sheet, table).items()
        },
        "weapons": weapons,
        "notes": species.notes,
        "whole": msgspec.json.encode(Whole(key, rest, rules.hits.against_armour, weapons)).decode(),
    }


def as_workbook(
    campaign: Campaign, language: str, headings: Mapping[str, str], sides: Mapping[str, str]
) -> bytes:
    """`headings` are by field. Text is written as text, so that "=1+1" is no formula and "007" no number."""
    import xlsxwriter

    rules, known = campaign.ruleset, vocabulary(campaign.ruleset)
    rows = [
        _values(rules, key, each, language) | {"side": sides[each.side]}
        for key, each in campaign.bestiary.items()
    ]
    fields = [
        field
        for field, heading in headings.items()
        if known.get(known_as(known, heading) or "") == field
        and (":" not in field or any(field in row for row in rows))
    ]
    with xlsxwriter.Workbook(out := io.BytesIO(), {"in_memory": True}) as book:
        page, bold, text = (
            book.add_worksheet(),
            book.add_format({"bold": True}),
            book.add_format({"num_format": "@"}),
        )
        page.freeze_panes(1, 1)
        for column, field in enumerate(fields):
            width = 28 if field in ("name", "weapons", "notes") else max(9, len(headings[field]) + 2)
            page.set_column(column, column, width, text if field == "name" else None)
            page.write_string(0, column, headings[field], bold)
            for number, row in enumerate(sorted(rows, key=lambda row: str(row["name"]).casefold()), 1):
                if isinstance(value := row.get(field), int | float):
                    page.write_number(number, column, value)
                elif value and page.write_string(number, column, value, text if field == "name" else None):
                    raise Refusal("bad_request", "long_entry", name=str(row["name"]))
    return out.getvalue()
