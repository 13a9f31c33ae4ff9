"""A plan as the few lines that the GM reads."""

from collections.abc import Sequence
from typing import NamedTuple

from battlemat.wording import Wording
from battlemat.wording.plans import PlanWords
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.tactics.forecast import Part, Plan

NOTABLE = ("opens_door", "takes_stairs", "gets_away")


class Line(NamedTuple):
    what: str
    odds: str
    why: str


def _worth_telling(plan: Plan) -> list[Part]:
    """Without a move that only leads up to an action, or a last word that there is nothing more to do."""
    parts = [part for part in plan.parts if part.intent.deeds] or plan.parts[-1:]
    return [
        part
        for part, after in zip(parts, [*parts[1:], None], strict=True)
        if part.weapon or part.action or not (after and after.intent.why == part.intent.why)
    ]


def _names(known: Knowledge, ids: Sequence[str]) -> str:
    """Such as "Bandit 1, 2, 5"."""
    figures = sorted((known.figures[id] for id in ids), key=lambda each: (each.stem, each.number or 0))
    return ", ".join(
        str(each.number) if each.number and before and before.stem == each.stem else each.name
        for before, each in zip([None, *figures], figures, strict=False)
    )


def lines_of(plans: Sequence[Plan], known: Knowledge, wording: Wording) -> list[Line]:
    """Every part of one creature's turn. Of a group's, the chief part of each, with those alike together."""
    words, alike = PlanWords(wording.tongue, wording.terms), dict[object, list[tuple[str, Part]]]()
    for plan in plans:
        parts = _worth_telling(plan)
        chief = [part for part in parts if part.weapon or part.action or part.intent.why in NOTABLE] or parts[
            -1:
        ]
        for index, part in enumerate(chief if plans[1:] else parts):
            means = words.means(known.rules, part)
            key = (means or part.intent.why, part.intent.target) if plans[1:] else index
            alike.setdefault(key, []).append((plan.id, part))
    lines = list[Line]()
    for ids, parts_alike in (zip(*each, strict=True) for each in alike.values()):
        intent, means = parts_alike[0].intent, words.means(known.rules, parts_alike[0])
        is_aimed = intent.target not in (None, *ids) and (
            means or intent.why in ("closes_in", "heals", "revives")
        )
        what = _names(known, list(dict.fromkeys(ids))) + (
            f" → {known.figures[intent.target].name}" if is_aimed else ""
        )
        line = Line(
            f"{what}: {means}" if means else what, words.odds(known.rules, parts_alike), words.why(intent.why)
        )
        lines.append(line._replace(what="") if lines and not (plans[1:] or means or is_aimed) else line)
    return lines
