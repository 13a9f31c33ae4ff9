"""Changing the rules of a campaign that is under way."""

from msgspec import field
from msgspec.structs import replace

from battlemat_core.commands import placement
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.commands.sheets import SaveSpecies
from battlemat_core.model.creature import Sheet, Species
from battlemat_core.model.events.preparation import RulesSet
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import Id
from battlemat_core.rules import outfitting, sheets
from battlemat_core.rules.coherence import check_ruleset


class SetRules(Do, frozen=True, tag="set_rules"):
    rules: Ruleset
    bestiary: dict[Id, Species | None] = field(
        default_factory=dict
    )  # entries to put in, or with None to remove

    def apply(self, draft: Draft) -> None:
        old, new = draft.rules, self.rules
        check_ruleset(new)
        draft.rules = new
        draft.tell(RulesSet())

        def follow(sheet: Sheet) -> Sheet:
            """Weapons and actions from the rules' lists follow them, unless they were altered since."""
            weapons, actions = (
                old.weapons.keys() & new.weapons.keys(),
                old.actions.keys() & new.actions.keys(),
            )
            followed = replace(
                sheet,
                weapons=tuple(
                    new.weapons[key].as_weapon(key)
                    if (key := each.name) in weapons and each == old.weapons[key].as_weapon(key)
                    else each
                    for each in sheet.weapons
                ),
                actions=tuple(
                    new.actions[key].as_action(key)
                    if (key := each.name) in actions and each == old.actions[key].as_action(key)
                    else each
                    for each in sheet.actions
                ),
            )
            supplied = outfitting.with_new_supplies(new, followed, sheet)
            return outfitting.converted(new, supplied, old.hits.against_armour)

        for key, species in draft.bestiary.items():
            draft.bestiary[key] = replace(species, sheet=follow(species.sheet))
        for key, entry in self.bestiary.items():
            if entry:
                SaveSpecies(key, entry).apply(draft)
            else:
                draft.bestiary.pop(key, None)
        for id, creature in draft.creatures.items():
            most = (sheets.max_health(rules, creature.sheet) for rules in (old, new))
            draft.edit_creature(
                id, sheet=follow(creature.sheet), health=sheets.with_same_wounds(creature.health, *most)
            )
        for _ in draft.each_battle_of(None):
            placement.relocate(draft, set(draft.tokens))
            if old.die != new.die:
                draft.edit_battle(wanted_rolls=())
            for id, token in draft.tokens.items():
                draft.edit(
                    id,
                    conditions={key: each for key, each in token.conditions.items() if key in new.conditions},
                )
