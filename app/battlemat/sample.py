"""The sample campaign: the assets' recipe, played through the same commands as any other."""

from pathlib import Path
from random import Random
from typing import Any, get_args

import msgspec

from battlemat_core import commands
from battlemat_core.commands import AnyCommand
from battlemat_core.importers.shipped import ASSETS, from_armoury, new_campaign
from battlemat_core.model.drawing import picture_hash
from battlemat_core.model.values import in_language
from battlemat_core.storage.file import CampaignFile

SAMPLE = ASSETS / "sample"


def write_sample(path: Path, language: str) -> CampaignFile:
    campaign, random, pictures = new_campaign(), Random(3), []
    battle = next(iter(campaign.battles))
    # For the whole union, msgspec would prepare every type of command, and that slows the first start.
    kinds = {kind.__struct_config__.tag: kind for kind in get_args(AnyCommand)}
    for step in msgspec.toml.decode((SAMPLE / "sample.toml").read_bytes())["steps"]:
        step = _in_language(step, language)
        if step["do"] == "set_map":
            pictures.append((SAMPLE / step["background"]["picture"]).read_bytes())
            step["background"]["picture"] = picture_hash(pictures[-1])
        elif step["do"] == "summon":
            step["name"] = in_language(campaign.bestiary[step["species"]].name, language)
        elif step["do"] == "add":
            step["weapons"] = from_armoury(campaign.ruleset, step["weapons"])
        command = msgspec.convert(step, kinds[step["do"]])
        campaign, battle, _, _ = commands.apply(campaign, battle, command, "gm", random)
    return CampaignFile.create(path, campaign, pictures)


def _in_language(table: dict[str, Any], language: str) -> dict[str, Any]:
    def chosen(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return in_language(value, language) if "en" in value else _in_language(value, language)

    return {key: chosen(value) for key, value in table.items()}
