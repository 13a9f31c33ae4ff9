"""Changing a creature's sheet, and the bestiary."""

from battlemat_core.commands import numbering, placement
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.model.creature import Sheet, Side, Species
from battlemat_core.model.events.actions import Given
from battlemat_core.model.events.creatures import Edited
from battlemat_core.model.events.preparation import ArtGiven, SpeciesRemoved, SpeciesSaved
from battlemat_core.model.values import Id, Ids, Name, Notes
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets


class EditCreature(Do, frozen=True, tag="edit"):
    """What is left out stays as it is."""

    id: Id
    name: Name | None = None
    side: Side | None = None
    sheet: Sheet | None = None
    notes: Notes | None = None

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        id, old = self.id, draft.creatures[self.id]
        sheet = self.sheet or old.sheet
        sheets.check_sheet(draft.rules, sheet, since=old.sheet)
        health = sheets.with_same_wounds(
            old.health, *(sheets.max_health(draft.rules, each) for each in (old.sheet, sheet))
        )
        notes = old.notes if self.notes is None else self.notes
        for _ in draft.each_battle_of(id):
            if self.name not in (None, old.name):
                numbering.drop_number(draft, id)
        draft.edit_creature(
            id,
            name=self.name or old.name,
            side=self.side or old.side,
            sheet=sheet,
            health=health,
            notes=notes,
            player=old.player if self.side in (None, old.side) else None,
        )
        for _ in draft.each_battle_of(id) if sheet.size != old.sheet.size else ():
            mount, *rider = draft.pair(id)
            if rider and draft.sheet(mount).size <= draft.sheet(rider[0]).size:
                draft.edit(rider[0], rides=None)
            placement.relocate(draft, {mount, *rider})
        draft.tell(Edited(draft.mention(id)))


class GiveArt(Do, frozen=True, tag="give_art"):
    """To creatures of the campaign, in whichever battle they are."""

    ids: Ids
    picture: Id
    stands_free: bool = False

    def apply(self, draft: Draft) -> None:
        for id in self.ids:
            if id not in draft.creatures:
                raise Refusal("unknown", "creature", id=id)
            draft.edit_creature(id, sheet=draft.creatures[id].sheet.with_art(self.picture, self.stands_free))
        draft.tell(ArtGiven())


class GiveAlly(Do, frozen=True, tag="give_ally"):
    """To the player of a hero, or without `to` back to the GM."""

    id: Id
    to: Id | None = None

    def apply(self, draft: Draft) -> None:
        draft.require(self.id, self.to or self.id)
        if self.to and (draft.creatures[self.id].side, draft.creatures[self.to].side) != ("ally", "party"):
            raise Refusal("bad_request", "give_ally")
        draft.edit_creature(self.id, player=self.to)
        draft.tell(Given(draft.mention(self.id), draft.mention(self.to) if self.to else None))


class SaveSpecies(Do, frozen=True, tag="save_species"):
    key: Id
    species: Species

    def apply(self, draft: Draft) -> None:
        sheets.check_sheet(draft.rules, self.species.sheet, since=self.species.sheet)
        draft.bestiary[self.key] = self.species
        draft.tell(SpeciesSaved())


class RemoveSpecies(Do, frozen=True, tag="remove_species"):
    key: Id

    def apply(self, draft: Draft) -> None:
        if draft.bestiary.pop(self.key, None) is None:
            raise Refusal("unknown", "species", id=self.key)
        draft.tell(SpeciesRemoved())
