"""Bringing things from the library into the campaign, which gets its own copy of each."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject

from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.gm.creatures.fitting import fitted
from battlemat.gm.files.campaign_files import working
from battlemat.gm.objects.own_pictures import put_picture, read_prop
from battlemat.widgets.job import Progress
from battlemat.wording.lists import ListWords
from battlemat_core.commands import Part, Together
from battlemat_core.commands.creatures import Bring, Create, Summon
from battlemat_core.commands.objects import AddProp
from battlemat_core.commands.ready_maps import AddReadyBattle
from battlemat_core.commands.sheets import SaveSpecies
from battlemat_core.geometry import Point, to_millimetres
from battlemat_core.importers.art_files import MAX_ART_MEGABYTES
from battlemat_core.importers.art_gifts import Gift, giving
from battlemat_core.importers.art_names import match_files, owners_in
from battlemat_core.importers.files import read_file
from battlemat_core.importers.portraits import Art, read_art
from battlemat_core.model.creature import Species
from battlemat_core.model.drawing import picture_hash
from battlemat_core.model.library import Kept, KeptCreature, KeptMap, KeptProp, Kind, pictures_of
from battlemat_core.model.values import MAX_CROWD, MAX_NAME
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.outfitting import counts_otherwise
from battlemat_core.storage.library import Entry, Library

if TYPE_CHECKING:
    from battlemat.gm.desk import Desk


def _read_art(path: Path, progress: Progress) -> Art:
    return read_art(read_file(path, MAX_ART_MEGABYTES))[0]


class Using(QObject):
    def __init__(self, desk: "Desk", library: Library) -> None:
        super().__init__(desk)
        self._desk, self._game, self._stage, self._library = desk, desk.game, desk.stage, library

    def _fetch(self, entry: Entry) -> Kept:
        kept, file = self._library.read(entry.id), self._game.file
        for hash in pictures_of(kept):
            if not file.has_picture(hash):
                file.keep_picture(self._library.picture(hash))
        return kept

    def entries(self, entries: list[Entry], at: Point | None, on_map: bool = True) -> None:
        stage, creatures = self._stage, []
        with working(stage):
            if on_map and len(entries) > MAX_CROWD:
                raise Refusal(
                    "bad_request", problem=self.tr("Choose {limit} at most.").format(limit=MAX_CROWD)
                )
            for entry in entries:
                match self._fetch(entry):
                    case KeptMap(board, levels):
                        stage.seat.submit(AddReadyBattle(levels, board, entry.name[:MAX_NAME]))
                        stage.fit()
                    case KeptProp() as kept:
                        self._put_down(kept, at or stage.camera.centre)
                    case KeptCreature() as kept:
                        creatures.append((entry, kept))
            if creatures:
                self._bring_in(creatures, at, on_map)

    def _put_down(self, kept: KeptProp, at: Point) -> None:
        thing = kept.thing
        command = AddProp(
            to_millimetres(at), picture=thing.picture, size=thing.size,
            hindrance=thing.hindrance, carries=thing.carries, light=thing.light,
        )  # fmt: skip
        self._stage.selection.set((), [str(self._stage.seat.submit(command)["id"])])

    def _fitted(self, kept: KeptCreature) -> Species:
        species = kept.species
        sheet, notes = fitted(self._stage, species.sheet, species.notes, kept.had_armour_class)
        return replace(species, sheet=sheet, notes=notes)

    def _commands(self, entry: Entry, kept: KeptCreature, on_map: bool) -> list[Part]:
        """Nothing that the campaign has is replaced, and nothing is added to it twice."""
        campaign, name, species = self._game.campaign, self._stage.wording.terms.name, self._fitted(kept)
        if name(species.name) != entry.name:
            species = replace(species, name=entry.name)
        if kept.is_hero:
            for id, each in campaign.creatures.items():
                if (each.side, each.name) == ("party", entry.name):
                    return [] if id in self._stage.knowledge.figures or not on_map else [Bring(id)]
            return [Create(entry.name, species.side, species.sheet, notes=species.notes, as_is=True)]
        own_key = f"{entry.digest[:12]} {entry.name}"[:MAX_NAME]
        key = next((key for key, each in campaign.bestiary.items() if each == species), own_key)
        saving: list[Part] = [] if key in campaign.bestiary else [SaveSpecies(key, species)]
        return [*saving, Summon(key, entry.name)] if on_map else saving

    def _bring_in(self, creatures: list[tuple[Entry, KeptCreature]], at: Point | None, on_map: bool) -> None:
        stage, rules = self._stage, self._game.campaign.ruleset
        commands = [each for entry, kept in creatures for each in self._commands(entry, kept, on_map)]
        notes = []
        if any(kept.had_armour_class != rules.hits.against_armour for _, kept in creatures):
            notes.append(self.tr("Armour worked differently where they were made, so they come unarmoured."))
        if any(counts_otherwise(rules, kept.had_armour_class) for _, kept in creatures):
            notes.append(self.tr("Numbers meant for other rules are in their notes."))
        keys = {key for _, kept in creatures for key in sheets.unknown_to(rules, self._fitted(kept).sheet)}
        if strange := {ListWords(stage.wording.terms.language).name_of(rules, key) for key in keys}:
            words = self.tr("These are kept on the sheets, but your rules do not use them: {keys}.")
            notes.append(words.format(keys=", ".join(sorted(strange))))
        if not commands:
            stage.say(self.tr("They are here already."))
        elif on_map:
            Arrivals(stage).bring_in(
                lambda at: [
                    each if isinstance(each, SaveSpecies) else replace(each, at=at) for each in commands
                ],
                at,
                True,
                lambda: stage.say(" ".join(notes)) if notes else None,
            )
        else:
            stage.seat.submit(Together(tuple(commands)))
            stage.say(" ".join([self.tr("They are in this campaign now."), *notes]))

    def files(self, kind: Kind, paths: list[Path], at: Point | None, on_map: bool) -> None:
        imports, path, place = self._desk.map_import, paths[0], (self._game.current, self._game.level)

        def have_read(result: object) -> None:
            with self._stage.commands.explaining():
                if isinstance(result, Refusal):
                    raise result
                if place != (self._game.current, self._game.level):
                    self._stage.say(self.tr("It was not put down, because you went to another map."))
                elif isinstance(result, Art):
                    self._summon(path, result, at)
                elif isinstance(result, tuple):
                    put_picture(
                        self._game, self._stage, result[0], at or self._stage.camera.centre, result[1]
                    )

        if kind == "map":
            imports.take_as_battles(paths)
        elif kind == "creature" and (len(paths) > 1 or not on_map):
            imports.art.take(paths)
        else:
            read = read_prop if kind == "prop" else _read_art
            imports.jobs.run(self.tr("Reading the picture…"), partial(read, path), have_read)

    def _summon(self, path: Path, art: Art, at: Point | None) -> None:
        """Where it would take another picture's place, or its owner is in doubt, the GM is asked."""
        campaign, hash = self._game.campaign, picture_hash(art.data)
        (match,) = match_files([path], owners_in(campaign))
        key = match.owner and match.owner.species
        species = campaign.bestiary.get(key or "")
        if match.doubt or (match.owner and not (species and species.sheet.portrait in (None, hash))):
            self._desk.map_import.art.take([path])
            return
        gifts: tuple[Part, ...] = ()
        if not (species and species.sheet.portrait):
            gift = Gift(match.owner or match.name, self._game.file.keep_picture(art.data), art.stands_free)
            gifts = giving(campaign, [gift]).commands
        name = self._stage.wording.terms.name(species.name) if species else match.name
        summon = Summon(key or next(each.key for each in gifts if isinstance(each, SaveSpecies)), name)
        Arrivals(self._stage).bring_in(lambda at: [*gifts, replace(summon, at=at)], at, True)
