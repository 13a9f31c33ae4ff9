"""Who may ride whom."""

from battlemat_core.refusal import Refusal
from battlemat_core.rules.field import Field


def check_match(field: Field, rider: str, mount: str, overrule: bool = False) -> None:
    """Refuse a pair that could not ride even side by side."""
    names = {"rider": field.name(rider), "mount": field.name(mount)}
    if field.sheet(mount).size <= field.sheet(rider).size:
        raise Refusal("cannot_mount", "size", **names)
    for id in (rider, mount):
        if field.is_down(id):
            raise Refusal("cannot_mount", "down", name=field.name(id))
        if len(field.pair(id)) > 1:
            raise Refusal("cannot_mount", "taken", name=field.name(id))
    if not overrule and field.creatures[mount].side not in (field.creatures[rider].side, "neutral"):
        raise Refusal("cannot_mount", "side", **names)


def check_reach(field: Field, rider: str, mount: str) -> None:
    if field.board.measures and not field.is_within(
        field.distance(rider, mount), field.rules.distances.mount_reach
    ):
        raise Refusal("cannot_mount", "reach", rider=field.name(rider), mount=field.name(mount))
    here, there = field.tokens[rider].at, field.tokens[mount].at
    if here and there and field.walls.part(here, there):
        raise Refusal("cannot_mount", "wall", rider=field.name(rider), mount=field.name(mount))
