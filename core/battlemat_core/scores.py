"""Ability scores, which d20 character sheets print beside the bonuses that the rules here take."""

from battlemat_core.model.ruleset import Ruleset

# A hero's bonus is rarely above +5, and a score rarely below 6.
LOWEST_SCORE = 6


def bonus_if_a_score(rules: Ruleset, number: int) -> int | None:
    """None unless an attribute given as this bare number is more likely a score than a bonus."""
    is_d20 = rules.die.adds and len(rules.die.faces) == 20
    return (number - 10) // 2 if is_d20 and number >= LOWEST_SCORE else None
