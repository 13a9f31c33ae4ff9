"""A creature as the tactician weighs it."""

from battlemat_core.rules import sheets
from battlemat_core.rules.attack_pools import form_of
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.tactics.blows import Kind, kind_of

TEAMS = {"party": "party", "ally": "party", "foe": "foe", "neutral": "neutral"}
ROUT = 0.5  # of its health, at which one who flees does so


class Fighter:
    """It holds while its token and its creature are the very same records."""

    def __init__(self, field: Battlefield, id: str, before: "Fighter | None" = None) -> None:
        self.id, self.token, self.creature = (
            id,
            (token := field.tokens[id]),
            (creature := field.creatures[id]),
        )
        self.at, self.level, self.height = token.at, token.level, token.height
        is_alike = before and before.creature is creature and before.token.conditions == token.conditions
        self.kind: Kind = (
            before.kind if before and is_alike else kind_of(field.rules, creature.sheet, form_of(field, id))
        )
        self.width = field.width(id) if token.rides else self.kind.width
        self.team, self.stands = TEAMS[creature.side], creature.health > 0
        self.fights = self.stands and not (token.bystander or (token.conditions and field.is_out(id)))
        self.vigour = self.kind.level_of(creature.health + creature.temporary)
        near, far = self.kind.powers
        self.power, self.keeps_back = max(near, far), far >= near


def is_routed(field: Battlefield, id: str) -> bool:
    creature = field.creatures[id]
    return creature.sheet.temper == "flees" and creature.health <= ROUT * sheets.max_health(
        field.rules, creature.sheet
    )


class Roster:
    """Most steps change a creature or two, so the other fighters are kept."""

    def __init__(self) -> None:
        self._fighters: dict[str, Fighter] = {}
        self._rules: object = None

    def of(self, field: Battlefield) -> dict[str, Fighter]:
        fighters, creatures, tokens = self._fighters, field.creatures, field.tokens
        if self._rules is not field.rules or len(fighters) != len(tokens):
            self._rules, self._fighters = field.rules, (fighters := {})
        for id, token in tokens.items():
            known = fighters.get(id)
            if known is None or known.token is not token or known.creature is not creatures[id]:
                fighters[id] = Fighter(field, id, known)
        return fighters if len(fighters) == len(tokens) else Roster().of(field)
