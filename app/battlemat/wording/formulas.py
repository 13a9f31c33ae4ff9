"""Formulas in the reader's words. They are kept with keys, so that they mean the same in every language."""

import re

from battlemat.wording.phrases import Phrases
from battlemat_core.formulas.reading import reworded
from battlemat_core.formulas.rolling import Piece, Sum
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import in_language
from battlemat_core.refusal import Refusal

SIGNS = {"-": "−", "*": "×", ">=": "≥", "<=": "≤"}
MOST_FACES = 30


class Formulas(Phrases):
    def words(self, rules: Ruleset) -> dict[str, str]:
        """By key. A rating whose name would not read as one name of its own goes by its key."""
        words = {
            "pool": self.tr("pool"),
            "min": self.tr("min"),
            "max": self.tr("max"),
            "weapon": self.tr("weapon"),
            "margin": self.tr("margin"),
            "armour": self.tr("armour"),
            "critical": self.tr("critical"),
            "successes": self.tr("successes"),
            "natural": self.tr("natural"),
            "damage": self.tr("damage"),
        }
        for key, rating in (rules.attributes | rules.skills).items():
            word = "_".join(in_language(rating.name, self.language.code).split())
            is_free = word.lower() not in {each.lower() for each in words.values()}
            words.setdefault(key.lower(), word if is_free and re.fullmatch(r"[^\W\d]{2}\w*", word) else key)
        return words

    def shown(self, rules: Ruleset, amount: int | str) -> str:
        return self._with_own_dice(reworded(str(amount), self.words(rules)))

    def _with_own_dice(self, text: str) -> str:
        return re.sub(
            r"\b(\d*)d(\d+)(?=\b|k[hl])",
            lambda dice: dice[1] + self.tr("d{sides}").format(sides=dice[2]),
            text,
        )

    def typed(self, rules: Ruleset, text: str) -> int | str:
        """With keys for words. It is not checked here."""
        text = reworded(text.strip(), {word.lower(): key for key, word in self.words(rules).items()})
        return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else text

    def in_words(self, rules: Ruleset, refusal: Refusal) -> Refusal:
        """A fault in a formula, as it was typed."""
        if not refusal.case.startswith("formula_"):
            return refusal
        quoted = {"formula", "before", "known"} & refusal.facts.keys()
        facts = refusal.facts | {key: self.shown(rules, str(refusal.facts[key])) for key in quoted}
        return Refusal(refusal.reason, refusal.case, **facts)

    def sum(self, rules: Ruleset, pieces: Sum) -> str:
        """Such as "weapon 10 (2d6 [4, 3 → 7] + 3) + margin 2"."""
        words, text = self.words(rules), ""
        for piece in pieces:
            word = self._piece(piece, words)
            is_sign = text.rstrip("−").endswith(("(", ", ")) or not text.strip("−")
            is_tight = word in (")", ",") or text.endswith("(") or (text.endswith("−") and is_sign)
            text += word if is_tight or not text else f" {word}"
        return text

    def _piece(self, piece: Piece, words: dict[str, str]) -> str:
        value = "" if piece.value is None else self.number(piece.value)
        match piece.kind:
            case "function":
                return f"{words[piece.text]}("
            case "pool":
                return self.tr("%n dice", None, piece.value or 0)
            case "name":
                return f"{words.get(piece.text, piece.text)} {value}".strip()
            case "faces":
                faces = ", ".join(map(str, piece.faces))
                return (
                    f"[{faces} → {value}]"
                    if faces not in ("", value) and len(piece.faces) <= MOST_FACES
                    else f"[{value}]"
                )
        return SIGNS.get(piece.text) or self._with_own_dice(piece.text)
