"""The levels of a battle."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battlemat_core.commands import lasting_areas
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.model.events.levels import LevelAdded, LevelChanged, LevelRemoved
from battlemat_core.model.level import FIRST_LEVEL, MAX_LEVELS, Level
from battlemat_core.model.values import MAX_NAME, Id
from battlemat_core.refusal import Refusal

LevelName = Annotated[str, Meta(max_length=MAX_NAME)]


def require_level(draft: Draft, id: str) -> None:
    if id not in draft.battle.levels:
        raise Refusal("unknown", "level", id=id)


class AddLevel(Do, frozen=True, tag="add_level"):
    """It becomes the level at hand, with that one's look, light and kind of fog."""

    id: Id | None = None
    name: LevelName = ""
    below: bool = False  # under all the others, and not above them

    def apply(self, draft: Draft) -> Reply:
        levels, like = draft.battle.levels, draft.level
        if self.id in levels:
            raise Refusal("bad_request", "id_in_use", id=self.id or "")
        if len(levels) >= MAX_LEVELS:
            raise Refusal("bad_request", "levels", limit=MAX_LEVELS)
        numbers = [each.number for each in levels.values()]
        number, id = min(numbers) - 1 if self.below else max(numbers) + 1, self.id or draft.new_id()
        level = Level(
            self.name.strip(),
            number,
            light=like.light,
            fog=like.fog,
            sight_range=like.sight_range,
            look=like.look,
        )
        draft.edit_battle(levels=levels | {id: level})
        draft.level_id = id
        draft.tell(LevelAdded())
        return {"id": id}


class EditLevel(Do, frozen=True, tag="edit_level"):
    """Of the level at hand. What is left out stays."""

    name: LevelName | None = None
    visited: bool | None = None  # whether players know of it; they do while a hero is on it

    def apply(self, draft: Draft) -> None:
        if self.name is not None:
            draft.edit_level(name=self.name.strip())
        if self.visited is not None:
            draft.edit_level(visited=self.visited)
        draft.tell(LevelChanged())


class RemoveLevel(Do, frozen=True, tag="remove_level"):
    """The level at hand, with its stairs. Whoever is on it is taken off the map."""

    def apply(self, draft: Draft) -> None:
        if (doomed := draft.level_id) == FIRST_LEVEL:
            raise Refusal("not_now", "first_level")
        draft.tell(LevelRemoved())
        for key in [key for key, area in draft.battle.areas.items() if area.level == doomed]:
            if key in draft.battle.areas:
                lasting_areas.end(draft, key)
        for id in [id for id, token in draft.tokens.items() if token.level == doomed]:
            draft.edit(id, at=None, level=FIRST_LEVEL, height=0, aloft=False)
        levels = {
            key: replace(
                level, objects={id: each for id, each in level.objects.items() if each.leads_to != doomed}
            )
            for key, level in draft.battle.levels.items()
            if key != doomed
        }
        draft.level_id = min(levels, key=lambda key: (abs(levels[key].number - draft.level.number), key))
        draft.edit_battle(levels=levels)
