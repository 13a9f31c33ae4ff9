"""The odds between two ordinary fighters, by the rules as they are being typed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from battlemat.gm.rules import pages
from battlemat.widgets.plain import STRETCH, Choice, column, label, row, rule, styled
from battlemat.wording import Wording
from battlemat_core.model.rolls import Pool
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.rules.example import Fighter, action_chance, attack_example, usual_weapon


class ExamplePanel(QFrame):
    def __init__(self, wording: Wording) -> None:
        super().__init__()
        styled(self, "float")
        self.setFixedWidth(236)
        self._wording, self._terms = wording, wording.terms
        self._shown: tuple[Ruleset, str, pages.Row] | None = None
        self.weapon = Choice(self.tr("Weapon in the example"), partial(self._pick, "weapons"))
        self.armour = Choice(self.tr("Armour in the example"), partial(self._pick, "armours"))
        self._picked: dict[str, pages.Row] = {}
        self.hit, self.damage, self.drop = (label(role="strong") for _ in range(3))
        self.rolls, self.sum, self.cases = label(role="muted", wrap=True), label(wrap=True), label(wrap=True)
        figures = {
            self.tr("Chance to hit"): self.hit,
            self.tr("Mean damage"): self.damage,
            self.tr("Chance to drop"): self.drop,
        }
        for each in figures.values():
            each.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            each.setStyleSheet("font-size: 18px")
        self.setLayout(
            column(
                label(self.tr("Worked example").upper(), "heading"),
                label(self.tr("One ordinary fighter attacks another."), wrap=True),
                self.weapon,
                self.armour,
                self.rolls,
                rule(),
                *(row(label(text), STRETCH, figure) for text, figure in figures.items()),
                rule(),
                label(self.tr("Damage of the weakest hit"), "muted", wrap=True),
                self.sum,
                6,
                self.cases,
                STRETCH,
                gap=8,
                margin=(12, 12),
            )
        )

    def present(self, rules: Ruleset, section: str, chosen: pages.Row) -> None:
        """It takes up the weapon or the armour that is being edited."""
        if self._shown == (rules, section, chosen):
            return
        weapon, armour = map((self._picked | {section: chosen}).get, ("weapons", "armours"))
        self._shown = rules, section, chosen
        weapons, armours = (pages.names_in(rules, each, self._wording) for each in ("weapons", "armours"))
        self.weapon.offer(weapons, weapon if weapon in weapons else usual_weapon(rules))
        self.armour.offer(armours | {"": self.tr("No armour")}, armour)
        self._work_out()

    def _pick(self, section: str, key: str) -> None:
        self._picked[section] = key
        self._work_out()

    def _work_out(self) -> None:
        assert self._shown
        rules, terms = self._shown[0], self._terms
        try:
            attack, odds, total = attack_example(rules, self.weapon.currentData(), self.armour.currentData())
            cases = self._cases(*self._shown)
        except Refusal as refusal:
            for each in (self.hit, self.damage, self.drop, self.sum, self.cases):
                each.setText("")
            self.rolls.setText(self._wording.refusals.message(refusal))
            return
        lines = (
            (self.tr("Attack"), self._roll(attack.attack)),
            (
                terms.armour(rules) if rules.hits.against_armour else terms.defence(rules, attack.defence),
                self._roll(attack.defence_pool),
            ),
            (terms.health(rules), str(attack.health)),
        )
        self.rolls.setText("\n".join(f"{name}: {value}" for name, value in lines))
        self.hit.setText(terms.chance(odds.hit))
        self.damage.setText("≈" * (not odds.is_exact) + terms.number(odds.damage, 2))
        self.drop.setText(terms.chance(odds.drop, odds.is_exact))
        self.sum.setText(self._wording.formulas.sum(rules, total))
        self.cases.setText("\n\n".join(f"{text}: {terms.chance(chance)}" for text, chance in cases.items()))

    def _roll(self, pool: Pool) -> str:
        return self._terms.dice(pool.dice) if pool.is_rolled else str(pool.dice)

    def _cases(self, rules: Ruleset, section: str, chosen: pages.Row) -> dict[str, float]:
        """The chances that the row being edited bears on."""
        if chosen is None or section not in ("wounds", "conditions", "actions"):
            return {}
        if section == "actions":
            chance, text = action_chance(rules, str(chosen)), self.tr("“{action}” takes full effect")
            return {
                text.format(action=self._terms.action(rules, str(chosen))): 1 if chance is None else chance
            }
        if isinstance(chosen, int):
            fighter = Fighter(health=rules.wounds[chosen].at)
            texts = (
                self.tr("To hit, if the attacker is so wounded"),
                self.tr("To hit, if the target is so wounded"),
            )
        else:
            fighter = Fighter(condition=chosen)
            texts = (
                self.tr("To hit, if the attacker has this condition"),
                self.tr("To hit, if the target has this condition"),
            )
        gear = rules, self.weapon.currentData(), self.armour.currentData()
        return {
            texts[0]: attack_example(*gear, attacker=fighter).odds.hit,
            texts[1]: attack_example(*gear, target=fighter).odds.hit,
        }
