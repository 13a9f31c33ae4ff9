"""The numbers in "Goblin 1" and "Goblin 2".

A gap would betray a goblin hidden or under fog, so the numbers that players see never depend on
those: they come after all the others, and are renumbered freely.
"""

from msgspec.structs import replace

from battlemat_core.commands.draft import Draft
from battlemat_core.model.events.creatures import Hidden


def _namesakes(draft: Draft, name: str) -> tuple[dict[str, int], dict[str, int]]:
    """The numbers of those whom players know of, and of those whom they do not."""
    tokens, creatures = draft.tokens, draft.creatures
    known = {
        id: token.number
        for id, token in tokens.items()
        if token.number is not None and creatures[id].name == name
    }
    secret = {id: known.pop(id) for id in draft.unknown_to("players") if id in known and not tokens[id].seen}
    return known, secret


def _in_order(numbers: dict[str, int]) -> list[str]:
    return sorted(numbers, key=lambda id: (numbers[id], id))


def number_last(draft: Draft, ids: list[str]) -> None:
    """Give these namesakes the next numbers: after those known if they are in sight, else after all."""
    known, secret = _namesakes(draft, draft.creatures[ids[0]].name)
    for id in ids:
        known.pop(id, None)
        secret.pop(id, None)
    last = max(known.values(), default=0)
    shown = [id for id in ids if draft.is_in_sight(id)]
    hidden = _in_order(secret) + [id for id in ids if not draft.is_in_sight(id)]
    for number, id in enumerate(shown + hidden, last + 1):
        if draft.tokens[id].number != number:
            draft.edit(id, number=number)


def follow_sight(draft: Draft, ids: list[str]) -> None:
    """Renumber those who came into sight or left it. One that players have `seen` keeps its number."""
    by_name: dict[str, list[str]] = {}
    for id in ids:
        if draft.tokens[id].number and not draft.tokens[id].seen:
            by_name.setdefault(draft.creatures[id].name, []).append(id)
    for namesakes in by_name.values():
        freed = [draft.tokens[id].number or 0 for id in namesakes if not draft.is_in_sight(id)]
        for free in sorted(freed, reverse=True):
            _move_up(draft, namesakes[0], free)
        number_last(draft, namesakes)


def drop_number(draft: Draft, id: str) -> None:
    """For a creature that is about to get a name of its own."""
    token = draft.tokens[id]
    draft.edit(id, number=None)
    if token.number is not None and draft.is_in_sight(id) and not token.seen:
        _move_up(draft, id, token.number)


def _move_up(draft: Draft, id: str, free: int) -> None:
    for other in _in_order(_namesakes(draft, draft.creatures[id].name)[0]):
        if (number := draft.tokens[other].number or 0) > free:
            draft.edit(other, number=free)
            free = number


def retell_hiding(draft: Draft) -> None:
    """Hiding one renumbers its namesakes, so the log names each by the number that it ends up with."""
    for index, event in enumerate(draft.events):
        if isinstance(event, Hidden) and event.who.id in draft.tokens:
            draft.events[index] = replace(event, who=replace(event.who, name=draft.name(event.who.id)))
