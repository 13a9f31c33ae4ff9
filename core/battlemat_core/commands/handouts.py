"""Keeping handouts, and showing them."""

from msgspec.structs import replace

from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.model.events.places import HandoutPutAway, HandoutRemoved, HandoutSaved, HandoutShown
from battlemat_core.model.handouts import Handout
from battlemat_core.model.values import Id
from battlemat_core.refusal import Refusal

MAX_HANDOUTS = 1000


def _handout(draft: Draft, id: str) -> Handout:
    if id not in draft.handouts:
        raise Refusal("unknown", "handout", id=id)
    return draft.handouts[id]


class SaveHandout(Do, frozen=True, tag="save_handout"):
    """A new one, or one in place of that with this id."""

    handout: Handout
    id: Id | None = None

    def apply(self, draft: Draft) -> Reply:
        if not (self.handout.picture or self.handout.text.strip()):
            raise Refusal("bad_request", "empty_handout")
        id = self.id or draft.new_id()
        draft.handouts = draft.handouts | {id: self.handout}
        if len(draft.handouts) > MAX_HANDOUTS:
            raise Refusal("bad_request", "handouts", limit=MAX_HANDOUTS)
        draft.tell(HandoutSaved())
        return {"id": id}


class RemoveHandout(Do, frozen=True, tag="remove_handout"):
    id: Id

    def apply(self, draft: Draft) -> None:
        _handout(draft, self.id)
        draft.handouts = {id: each for id, each in draft.handouts.items() if id != self.id}
        draft.tell(HandoutRemoved())


class ShowHandout(Do, frozen=True, tag="show_handout"):
    """Over this battle's map. With no id, the one that is up is put away."""

    id: Id | None = None

    def apply(self, draft: Draft) -> None:
        handout = replace(_handout(draft, self.id), name="") if self.id else None
        draft.edit_battle(handout=handout)
        draft.tell(HandoutShown(handout) if handout else HandoutPutAway())
