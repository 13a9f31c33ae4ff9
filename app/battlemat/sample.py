"""The sample campaign. It comes ready built, since playing its recipe would slow the first start."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from battlemat_core.importers.shipped import ASSETS, new_campaign
from battlemat_core.model.battle import Battle
from battlemat_core.model.creature import Creature
from battlemat_core.model.values import Record
from battlemat_core.storage.file import CampaignFile


class Sample(Record, frozen=True):
    creatures: dict[str, Creature]
    battles: dict[str, Battle]


def read_sample(language: str) -> Sample:
    return msgspec.json.decode((ASSETS / "sample" / f"{language}.json").read_bytes(), type=Sample)


def write_sample(path: Path, language: str) -> CampaignFile:
    sample = read_sample(language)
    return CampaignFile.create(
        path, replace(new_campaign(), creatures=sample.creatures, battles=sample.battles)
    )
