"""Carrying what a creature has spent over to a copy of it."""

from battlemat_core.commands.supplies import SetResource, SetTemporary
from battlemat_core.model.creature import Creature


def as_spent(original: Creature, id: str) -> list[SetResource | SetTemporary]:
    """What leaves the new creature `id` with the resources and the temporary health of its original."""
    resources = (
        SetResource(id, key, max(0, full - original.spent[key]))
        for key, full in original.sheet.resources.items()
        if original.spent.get(key)
    )
    return [*resources, *([SetTemporary(id, original.temporary)] if original.temporary else [])]
