"""Play `sample.toml` through the ordinary commands, and ship the result: python packaging/sample.py"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from battlemat.sample import Sample
from battlemat.settings import LANGUAGES
from battlemat_core import commands
from battlemat_core.commands import AnyCommand, Together
from battlemat_core.commands.objects import AddProp
from battlemat_core.importers.shipped import from_armoury, new_campaign
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.props import PROPS
from battlemat_core.model.values import in_language

RECIPE = Path(__file__).with_suffix(".toml")
TARGET = RECIPE.parents[1] / "assets" / "battlemat_assets" / "sample"
SCENERY = ("paint_surface", "add_room", "add_wall", "add_opening", "add_prop", "set_place", "draw")


def played(language: str) -> Sample:
    campaign = new_campaign()
    battle, level = next(iter(campaign.battles)), None
    # The scenery has dice of its own, so that one more bush does not change the turn order.
    dice = {False: Random(3), True: Random(4)}
    steps = msgspec.toml.decode(RECIPE.read_bytes())["steps"]
    for is_scenery, group in groupby(steps, lambda step: step["do"] in SCENERY):
        made = [
            each for step in group for each in _commands(_in_language(step, language), campaign, language)
        ]
        for command in [Together(tuple(made))] if is_scenery else made:
            campaign, battle, *_, level = commands.apply(
                campaign, battle, command, "gm", dice[is_scenery], level
            )
    return Sample(campaign.creatures, campaign.battles)


def _commands(step: dict[str, Any], campaign: Campaign, language: str) -> Iterator[Any]:
    if step["do"] == "summon":
        step["name"] = in_language(campaign.bestiary[step["species"]].name, language)
    elif step["do"] == "add":
        step["weapons"] = from_armoury(campaign.ruleset, step["weapons"])
    if "each" not in step:
        yield msgspec.convert(step, AnyCommand)
    for x, y, *width in step.get("each", ()):
        usual = PROPS[step["prop"]].size
        size = (width[0], round(width[0] * usual[1] / usual[0], 2)) if width else usual
        yield AddProp((float(x), float(y)), step["prop"], size=size, variant=step["variant"])


def _in_language(table: dict[str, Any], language: str) -> dict[str, Any]:
    def chosen(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return in_language(value, language) if "en" in value else _in_language(value, language)

    return {key: chosen(value) for key, value in table.items()}


if __name__ == "__main__":
    for code in LANGUAGES:
        (TARGET / f"{code}.json").write_bytes(msgspec.json.encode(played(code)) + b"\n")
