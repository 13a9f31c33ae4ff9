"""The commands that give pictures to their owners."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from battlemat_core.commands import Part, Together
from battlemat_core.commands.sheets import GiveArt, SaveSpecies
from battlemat_core.importers.art_names import Owner
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Sheet, Species
from battlemat_core.rules.outfitting import unarmoured


class Gift(NamedTuple):
    to: Owner | str  # or the name of a new entry
    picture: str
    stands_free: bool


def takers(campaign: Campaign, owner: Owner) -> tuple[str, ...]:
    """An entry's creatures take its new picture, unless they have one of their own."""
    sheets = {id: campaign.creatures[id].sheet for id in owner.creatures if id in campaign.creatures}
    species = campaign.bestiary.get(owner.species or "")
    return tuple(
        id for id, sheet in sheets.items() if not species or sheet.portrait in (None, species.sheet.portrait)
    )


def giving(campaign: Campaign, gifts: Iterable[Gift]) -> Together:
    rules, keys = campaign.ruleset, set(campaign.bestiary)
    commands: list[Part] = []
    for to, picture, stands_free in gifts:
        if isinstance(to, str):
            key = next(key for count in range(len(keys) + 1) if (key := f"art-{count + 1}") not in keys)
            keys.add(key)
            species: Species | None = Species(to, "foe", Sheet(rules.ordinary.size, armour=unarmoured(rules)))
        else:
            key = to.species or ""
            species = campaign.bestiary.get(key)
            if ids := takers(campaign, to):
                commands.append(GiveArt(ids, picture, stands_free))
        if species:
            commands.append(
                SaveSpecies(key, replace(species, sheet=species.sheet.with_art(picture, stands_free)))
            )
    return Together(tuple(commands))
