"""How much a condition matters in a fight. No odds tell that, so these are rules of thumb."""

from battlemat_core.model.ruleset import Condition, Ruleset

FIGHT = 3  # rounds that a creature has left, so that one lost turn is a third of its worth
DIE = 0.15  # of a turn, for each die of a pool
POINT = 0.06  # likewise for each point that is added to a die
EDGE = 0.25


def harm_of(rules: Ruleset, condition: Condition) -> float:
    """The share of its bearer's worth that it takes. It is below 0 for one that helps."""
    if condition.out:
        return 1
    dice = condition.attacked - condition.attack - condition.defence / 2
    turn = (
        dice * (POINT if rules.die.adds else DIE)
        + EDGE * (condition.attacked_edge - condition.edge) * rules.die.adds
    )
    turn += 0.2 * (1 - min(2, condition.speed)) + 0.3 * (bool(condition.damage) - bool(condition.heal))
    rounds = min(FIGHT, condition.rounds or (2 if condition.roll == "ends" else FIGHT))
    return max(-1, min(1, turn)) * rounds / FIGHT
