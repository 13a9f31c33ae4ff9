"""A new battle in a generated place."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battlemat_core.boards import BoardKind
from battlemat_core.commands.battles import open_battle
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.model.battle import Battle
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.model.surfaces import Look
from battlemat_core.model.values import Name
from battlemat_core.places import PlaceKind, PlaceSize, make_place
from battlemat_core.refusal import Refusal


class Generate(Do, frozen=True, tag="generate"):
    place: PlaceKind
    seed: Annotated[int, Meta(ge=-(2**62), le=2**62)] | None = None
    board: BoardKind = "square"
    size: PlaceSize = "medium"
    look: Look = "painted"
    name: Name | None = None
    instead: bool = False  # of the current battle, which must have no creatures

    def apply(self, draft: Draft) -> Reply:
        old = draft.battle
        if self.instead and old.tokens:
            raise Refusal("not_now", "has_creatures")
        place = make_place(self.place, draft.new_seed() if self.seed is None else self.seed, self.size)
        levels = {FIRST_LEVEL: replace(place.level, look=self.look)}
        reply = open_battle(draft, Battle("", 0, self.name or "", board=self.board, levels=levels))
        if self.instead:
            del draft.battles[old.id]
            draft.edit_battle(number=old.number)
        return reply | {"party": draft.board.snap(place.party, 1), "foes": draft.board.snap(place.foes, 1)}
