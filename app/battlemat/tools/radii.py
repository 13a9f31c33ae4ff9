"""Asking for a light's two radii."""

from collections.abc import Callable

from PySide6.QtCore import QPoint

from battlemat.stage.stage import Stage
from battlemat_core.model.light import MAX_RADIUS, Light
from battlemat_core.refusal import Refusal


def ask_radii(stage: Stage, now: Light, near: QPoint, then: Callable[[float, float], object]) -> None:
    """One number stands for both, and of two the smaller is the bright one."""
    terms, words = stage.wording.terms, stage.wording.light

    def read(typed: str) -> float:
        if (metres := terms.read_metres(typed)) is None or not 0 <= metres <= MAX_RADIUS:
            low, high = terms.length(0, 2), terms.length(MAX_RADIUS, 2)
            raise Refusal("bad_request", "typed_length", field=words.radii(), typed=typed, low=low, high=high)
        return metres

    def answered(typed: str) -> None:
        radii = [read(each) for each in typed.split(maxsplit=1) or [""]]
        then(min(radii), max(radii))

    typed = " ".join("".join(terms.length(each, 2).split()) for each in (now.bright, now.dim))
    stage.commands.ask(words.radii_question(terms.unit), near, answered, typed)
