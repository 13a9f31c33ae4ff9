"""What runs out and comes back: resources, temporary health, and a rest."""

from battlemat_core.commands.conditions import set_condition
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.commands.health import change_health
from battlemat_core.model.events.actions import ResourceSet, Rested, TemporarySet
from battlemat_core.model.values import Health, Id, Ids
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets


class SetResource(Do, frozen=True, tag="set_resource"):
    id: Id
    resource: Id
    left: Health

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        creature = draft.creatures[self.id]
        full = creature.sheet.resources.get(self.resource, 0)
        if self.left > full or self.resource not in creature.sheet.resources:
            raise Refusal(
                "bad_request", "resource", name=draft.name(self.id), resource=self.resource, limit=full
            )
        draft.edit_creature(self.id, spent=creature.spent | {self.resource: full - self.left})
        draft.tell(ResourceSet(draft.mention(self.id), self.resource, self.left))


class SetTemporary(Do, frozen=True, tag="set_temporary"):
    id: Id
    health: Health

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        draft.edit_creature(self.id, temporary=self.health)
        draft.tell(TemporarySet(draft.mention(self.id), self.health))


class Rest(Do, frozen=True, tag="rest"):
    ids: Ids

    def apply(self, draft: Draft) -> None:
        draft.require(*self.ids)
        for id in dict.fromkeys(self.ids):
            draft.tell(Rested(draft.mention(id)))
            draft.edit_creature(id, spent={}, temporary=0)
            draft.edit(id, penalties=0)
            change_health(draft, id, sheets.max_health(draft.rules, draft.sheet(id)))
            for key in draft.tokens[id].conditions:
                set_condition(draft, id, key, on=False)
