"""A creature that comes from a campaign with other rules."""

from battlemat.stage.stage import Stage
from battlemat_core.model.creature import Sheet
from battlemat_core.model.values import MAX_NOTES
from battlemat_core.rules.outfitting import counts_otherwise, taken_to, without_ratings


def fitted(stage: Stage, sheet: Sheet, notes: str, had_armour_class: bool) -> tuple[Sheet, str]:
    """Its sheet, and its notes with the numbers that were meant for those rules."""
    rules = stage.knowledge.rules
    taken = taken_to(rules, sheet, had_armour_class)
    if not counts_otherwise(rules, had_armour_class):
        return taken, notes
    from battlemat.wording.lists import ListWords  # not at the start, which it would slow

    taken = without_ratings(rules, taken)
    aside = ListWords(stage.wording.terms.language).set_aside(rules, sheet, taken)
    return taken, f"{notes}\n{aside}".strip()[:MAX_NOTES]
