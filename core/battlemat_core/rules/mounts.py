"""Who may ride whom. Each function lists what stands against it."""

from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.gaps import keeps_apart


def unless_matched(field: Battlefield, rider: str, mount: str) -> list[Refusal]:
    """Why a pair could not ride even side by side."""
    names, found = {"rider": field.name(rider), "mount": field.name(mount)}, []
    if field.sheet(mount).size <= field.sheet(rider).size:
        found.append(Refusal("cannot_mount", "size", **names))
    for id in (rider, mount):
        if field.is_down(id):
            found.append(Refusal("cannot_mount", "down", name=field.name(id)))
        if len(field.pair(id)) > 1:
            found.append(Refusal("cannot_mount", "taken", name=field.name(id)))
    if field.creatures[mount].side not in (field.creatures[rider].side, "neutral"):
        found.append(Refusal("cannot_mount", "side", **names))
    return found


def unless_in_reach(field: Battlefield, rider: str, mount: str) -> list[Refusal]:
    names, found = {"rider": field.name(rider), "mount": field.name(mount)}, []
    reach = field.rules.distances.mount_reach
    if field.board.measures and not field.is_within(field.distance(rider, mount), reach):
        found.append(Refusal("cannot_mount", "reach", **names))
    here, there, walls = field.tokens[rider].at, field.tokens[mount].at, field.around(rider).walls
    if (
        here
        and there
        and (
            field.are_apart(rider, mount) or keeps_apart(field.board, walls, here, there, field.width(rider))
        )
    ):
        found.append(Refusal("cannot_mount", "wall", **names))
    return found
