"""Setting "play begins here" again, when the GM has undone to before it and plays on."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from battlemat_core.knowledge.battle import Knowledge, knowledge_of
from battlemat_core.masks import bits_of
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import FIGHTING, OPENING, Event
from battlemat_core.model.events.creatures import Moved
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.journal import Mark, Way


class Undone(NamedTuple):
    step: int  # of the mark
    marked: Campaign  # as it was after that step
    returned_to: Campaign


class UndoneMarks:
    """Only those of this sitting, since a stretch ends with its sitting."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self._waiting: dict[str, Undone] = {}

    def follow(self, way: Way) -> None:
        """After the file has travelled along it."""
        file = self._file
        for battle, undone in list(self._waiting.items()):
            to_mark = file.journal.way(file.head, undone.step)
            if to_mark.forward and not to_mark.back:
                self._waiting[battle] = undone._replace(returned_to=file.campaign)
            elif way.forward:
                del self._waiting[battle]
        for battle, step in file.journal.play_marks(file.sitting):
            if step in way.back and (battle not in self._waiting or step < self._waiting[battle].step):
                self._waiting[battle] = Undone(step, file.campaign_at(step), file.campaign)

    def forget(self, battle: str) -> None:
        self._waiting.pop(battle, None)

    def play_on(self, battle: str, before: Campaign, parent: int, events: Sequence[Event]) -> None:
        """After a step. The mark goes before the first that is play, and shows no undone preparation."""
        file, undone = self._file, self._waiting.get(battle)
        if undone is None or battle not in before.battles or battle not in undone.marked.battles:
            return
        if before.battles[battle].fight and not file.campaign.battles[battle].fight:
            self.forget(battle)
        elif any(isinstance(each, (FIGHTING, OPENING, Moved)) and each.is_in_sight for each in events):
            marked, *since = (
                Battlefield(each, battle)
                for each in (undone.marked, undone.returned_to, before)
                if battle in each.battles
            )
            # Either undo uncovered nothing, or the GM has covered it again.
            if not all(_shows_more_anywhere(each, marked) for each in since):
                self.forget(battle)
                # The step itself is saved, and trouble with the file is told anyway.
                with suppress(Refusal):
                    file.mark(battle, [Mark("play", parent, file.sitting, file.head - 1)])


def _shows_more_anywhere(field: Battlefield, marked: Battlefield) -> bool:
    levels = field.levels_known_to("players")
    return not set(levels) <= set(marked.levels_known_to("players")) or any(
        _shows_more(*(knowledge_of(each.on(level), "players") for each in (field, marked)))
        for level in levels
    )


def _shows_more(known: Knowledge, marked: Knowledge) -> bool:
    if marked.fog is not None:
        seen = marked.fog.tiles
        if known.fog is None or any(
            key not in seen or (bits_of(tile) & ~bits_of(seen[key])).any()
            for key, tile in known.fog.tiles.items()
        ):
            return True
    if replace(known, fog=marked.fog).reveals_more_than(marked):
        return True
    return any(each != marked.drawings[id] for id, each in known.drawings.items()) or any(
        (each.side, each.icon, each.portrait, each.crop, each.stands_free)
        != (then.side, then.icon, then.portrait, then.crop, then.stands_free)
        for each, then in ((each, marked.figures[id]) for id, each in known.figures.items())
    )
