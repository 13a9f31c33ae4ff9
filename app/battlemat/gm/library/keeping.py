"""Copying things from the campaign into the library."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from battlemat.gm.files.campaign_files import working
from battlemat.sample import read_sample
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import menu_item
from battlemat_core.game import Game
from battlemat_core.importers.rulesets import SHIPPED
from battlemat_core.importers.shipped import new_campaign
from battlemat_core.model.battle import Battle
from battlemat_core.model.creature import Creature, Species
from battlemat_core.model.level import Level
from battlemat_core.model.library import Kept, KeptCreature, KeptMap, KeptProp
from battlemat_core.model.objects import MapObject
from battlemat_core.storage.library import Library, Newcomer
from battlemat_core.storage.places import key_of

MOST_NAMES = 8


def _has_map(level: Level) -> bool:
    return any((level.background, level.base, level.surfaces, level.walls, level.objects, level.drawings))


class Keeper(QObject):
    kept = Signal()

    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._stage, self._terms = game, stage, stage.wording.terms

    def _newcomer(self, name: str, kept: Kept, id: str) -> Newcomer:
        return Newcomer(name, kept, f"{key_of(self._game.file.path)} {type(kept).__name__} {id} {name}")

    def _species(self, species: Species, id: str, is_hero: bool = False) -> Newcomer:
        sheet, file = species.sheet, self._game.file
        if sheet.portrait and not file.has_picture(sheet.portrait):
            species = replace(species, sheet=replace(sheet, portrait=None))
        kept = KeptCreature(species, self._game.campaign.ruleset.hits.against_armour, is_hero)
        return self._newcomer(self._terms.name(species.name), kept, id)

    def _creatures(self, creatures: Iterable[Creature]) -> list[Newcomer]:
        return [
            self._species(
                Species(each.name, each.side, each.sheet, each.notes), each.id, each.side == "party"
            )
            for each in creatures
        ]

    def _props(self, things: Iterable[MapObject]) -> list[Newcomer]:
        by_picture = {each.picture: KeptProp.of(each) for each in things if each.picture}
        return [self._newcomer(self.tr("Prop"), kept, hash) for hash, kept in by_picture.items()]

    def _maps(self, battles: Iterable[Battle]) -> list[Newcomer]:
        return [
            self._newcomer(self._terms.battle(each.gms_name, each.number), KeptMap.of(each), each.id)
            for each in battles
            if any(map(_has_map, each.levels.values()))
        ]

    def entries(self, keys: Iterable[str]) -> list[Newcomer]:
        return [self._species(self._game.campaign.bestiary[key], key) for key in keys]

    def selected(self) -> list[Newcomer]:
        selection, creatures = self._stage.selection, self._game.campaign.creatures
        return self._creatures(creatures[id] for id in selection.creatures) + self._props(
            selection.objects.values()
        )

    def party(self) -> list[Newcomer]:
        return self._creatures(
            each for each in self._game.campaign.creatures.values() if each.side == "party"
        )

    def own_entries(self) -> list[Newcomer]:
        shipped = [new_campaign(each).bestiary for each in SHIPPED]
        ours = self._game.campaign.bestiary
        return self.entries(key for key in ours if all(each.get(key) != ours[key] for each in shipped))

    def everything(self) -> list[Newcomer]:
        """But for what came with the program."""
        campaign, sample = self._game.campaign, read_sample(self._terms.language.code)
        heroes = (
            each
            for id, each in campaign.creatures.items()
            if each.side == "party"
            and (id not in sample.creatures or sample.creatures[id].sheet != each.sheet)
        )
        levels = [level for battle in campaign.battles.values() for level in battle.levels.values()]
        battles = (
            each
            for each in campaign.battles_in_order()
            if each.id not in sample.battles or _ground(sample.battles[each.id]) != _ground(each)
        )
        props = self._props(each for level in levels for each in level.objects.values())
        return [*self._creatures(heroes), *self.own_entries(), *props, *self._maps(battles)]

    def store(self, newcomers: list[Newcomer]) -> None:
        if newcomers:
            Library().keep(newcomers, self._game.file.picture)
            self.kept.emit()

    def keep(self, find: Callable[[], list[Newcomer]]) -> None:
        with working(self._stage):
            self.store(newcomers := find())
            names = list(dict.fromkeys(each.name for each in newcomers))
            listed = ", ".join(names[:MOST_NAMES]) + ("…" if len(names) > MOST_NAMES else "")
            words = (
                self.tr("In the library now: {names}")
                if names
                else self.tr("There is nothing of the kind to keep.")
            )
            self._stage.say(words.format(names=listed))

    def fill(self, menu: QMenu) -> None:
        game = self._game
        choices: dict[str, Callable[[], list[Newcomer]]] = {
            self.tr("All that I have added to this campaign"): self.everything,
            self.tr("This battle's map"): lambda: self._maps([game.campaign.battles[game.current]]),
            self.tr("The party"): self.party,
            self.tr("My entries of the bestiary"): self.own_entries,
            self.tr("The whole bestiary"): lambda: self.entries(game.campaign.bestiary),
            self.tr("The selected creatures and pictures"): self.selected,
        }
        for text, find in choices.items():
            menu_item(menu, text, partial(self.keep, find))


def _ground(battle: Battle) -> list[object]:
    """The part of its map that play does not change."""
    return [(level.background, level.surfaces) for _, level in sorted(battle.levels.items())]


def keeper_of(game: Game, stage: Stage) -> Keeper:
    """A window has one, so that its library hears of all that is kept."""
    return stage.findChild(Keeper) or Keeper(game, stage)
