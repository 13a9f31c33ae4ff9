"""The attack being lined up: both pools, the odds, and the roll."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from battlemat import theme
from battlemat.gm.fight.pool_view import PoolView
from battlemat.gm.fight.spread_chart import SpreadChart
from battlemat.stage.stage import Stage
from battlemat.tools.aiming import Aiming
from battlemat.widgets.names import shortened
from battlemat.widgets.numbers import NumberBox
from battlemat.widgets.plain import (
    STRETCH,
    Choice,
    Elided,
    action_button,
    button,
    column,
    frame,
    label,
    row,
    rule,
    styled,
)
from battlemat_core.model.aim import Aim
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.attack import Assessment
from battlemat_core.rules.odds import odds_of

LONGEST_NAME = 96  # pixels


class AttackPanel(QWidget):
    def __init__(self, stage: Stage, aiming: Aiming) -> None:
        super().__init__()
        self._stage, self._aiming = stage, aiming
        wording, adjust = stage.wording, aiming.adjust
        self._title, self._distance = Elided(role="heading"), label(role="muted")
        cancel = QAction(theme.icon("close", theme.MUTED), self.tr("Cancel the attack"), self)
        cancel.triggered.connect(aiming.drop)
        self.weapon = Choice(self.tr("Weapon"), lambda key: adjust(weapon=key, defence=None))
        self.defence = Choice(self.tr("Defence"), lambda key: adjust(defence=key or None))
        self.band = Choice(self.tr("Range"), lambda key: adjust(band=int(key)))
        self.band.widen()
        self.edge = Choice(self.tr("Roll"), lambda key: adjust(edge=int(key)))
        self.edge.widen()
        self.tape = NumberBox(
            self.tr("Distance, as the tape reads it"), wording.terms, 0, 10_000, is_length=True
        )
        self.tape.textEdited.connect(self._measure)
        self.attack_pool = PoolView("attack", self.tr("Attack"), self.weapon, wording, adjust)
        self.defence_pool = PoolView("defence", self.tr("Defence"), self.defence, wording, adjust)
        self.hit, self.drop = label(), label(role="warning")
        for figure in (self.hit, self.drop):
            figure.setFont(theme.font(23, 700))
        self._chart = SpreadChart()
        self.note = label(wrap=True)
        self.note.setFont(theme.font(12))
        self.leave = QCheckBox()
        self.leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.leave.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.leave.clicked.connect(lambda ticked: adjust(**{self.leave.property("field"): ticked}))
        self.roll = button("", aiming.roll, "primary")
        self.real = button(self.tr("Enter real dice"), lambda: aiming.roll(real=True))
        pools = row(self.attack_pool, self.defence_pool, gap=14)
        for index in range(2):
            pools.setStretch(index, 1)
        chances = row(
            column(self.hit, label(self.tr("to hit"), "muted"), gap=0),
            column(self.drop, label(self.tr("to drop"), "muted"), gap=0),
            self._chart,
            gap=12,
        )
        self._chances, self.caught = frame(chances), label(wrap=True)
        self._range = frame(row(label(self.band.accessibleName(), "muted"), self.band, STRETCH))
        self._edge = frame(row(label(self.edge.accessibleName(), "muted"), self.edge, STRETCH))
        top = row(self._title, self.tape, self._distance, action_button(cancel, icon=14))
        inner = column(
            top,
            self._range,
            self._edge,
            pools,
            self._chances,
            self.caught,
            row(self.note, self.leave),
            row(self.roll, self.real),
            gap=4,
            margin=(12, 4),
        )
        self.setLayout(column(rule(), inner, 4, gap=0))
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the tape's box stops here, or it would go on to answer the question that it raises."""
        if not (self.tape.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            event.ignore()
        else:
            self._aiming.roll()

    def _measure(self) -> None:
        try:
            self._aiming.unreadable = None
            self._aiming.adjust(distance=self.tape.number())
        except Refusal as refusal:
            self._aiming.unreadable = refusal

    def follow(self) -> None:
        if (volley := self._aiming.volley) is None:
            if self.isAncestorOf(self.window().focusWidget() or self._stage):
                self._stage.setFocus()
            self.tape.clear()
            self.hide()
            return
        (aim, attack), known, terms = volley.shots[0], self._stage.knowledge, self._stage.wording.terms
        rules, sheet, target = known.rules, known.figures[aim.id].sheet, known.figures.get(aim.target or "")
        blast, asks, odds = volley.blast, volley.defender_chooses, volley.odds
        attackers = terms.row([known.figures[each.id] for each, _ in volley.shots])
        names = (attackers, target.name if target else self.tr("the ground"))
        attacker, aimed_at = (shortened(name.upper(), theme.font(11, 700), LONGEST_NAME) for name in names)
        self._title.setText(
            self.tr("{attacker} attacks {target}").format(attacker=attacker, target=aimed_at).upper()
        )
        self._distance.setText(
            "" if attack.distance is None else f"{terms.length_up(attack.distance)} {terms.unit}"
        )
        figures = [known.figures[id] for id in (aim.id, aim.target) if id and known.is_a_miniature(id)]
        self.tape.setVisible(bool(figures))
        if figures:
            self._distance.setText(terms.unit)
        if known.miniatures or any(each.place is None for each in figures):
            self._ask_for_tape(aim)
        elif figures and aim.distance is None and not self.tape.hasFocus():
            # What the tokens say stands until the tape says otherwise.
            self.tape.setModified(False)
            self.tape.present(None, attack.distance or 1)
        assert sheet
        self.weapon.offer(
            {
                key: terms.weapon(rules, key)
                for key, each in sheets.weapons(rules, sheet).items()
                if target or each.blast
            },
            aim.weapon,
        )
        defences = {key: terms.defence(rules, key) for key in attack.defences}
        if rules.hits.against_armour:
            defences = dict.fromkeys(defences, target.name if target else "")
        self.defence.setEnabled(not rules.hits.against_armour)
        self.edge.offer({str(edge): terms.edge(edge) for edge in (1, 0, -1)}, str(attack.attack.edge))
        self._edge.setVisible(rules.die.adds)
        if asks:
            best = defences[attack.defence] if aim.defence is None else "…"
            defences = {"": self.tr("Ask: {defence}?").format(defence=best)} | defences
        self.defence.offer(defences, aim.defence or ("" if asks else attack.defence))
        self.band.offer(
            {str(band): terms.band(band) for band in range(rules.hits.range_steps)}, str(attack.band)
        )
        self._range.setVisible(
            not (known.board.measures or known.miniatures)
            and rules.attacks[attack.weapon.attack].ranged
            and rules.hits.range_steps > 1
        )
        self.attack_pool.present(rules, attack.attack, aim.attack_modifier, aim.attack_off)
        self.defence_pool.present(rules, attack.defence_pool, aim.defence_modifier, aim.defence_off)
        self.hit.setText(terms.chance(odds.hit))
        self.drop.setText(terms.chance(odds.drop, odds.is_exact))
        self._chart.present(odds, attack.health, attack.holds)
        self.roll.setText(self.tr("Attack") if volley.waits else self.tr("Roll"))
        for part in (self.defence_pool, self._chances):
            part.setVisible(target is not None)
        self.caught.setText(
            self.tr("In the blast: {names}").format(
                names=", ".join(known.figures[id].name for id in blast[1][:12]) or "—"
            )
            if blast
            else ""
        )
        self.caught.setVisible(blast is not None)
        self._show_note(aim, attack)
        self.show()

    def _ask_for_tape(self, aim: Aim) -> None:
        """Until a distance is typed, show the default of one position and give its box the focus."""
        if aim.distance is None and not self.tape.hasFocus():
            self.tape.setModified(False)
            self.tape.present(None, 1)
            self.show()
            self.tape.setFocus()

    def _show_note(self, aim: Aim, attack: Assessment) -> None:
        """What stands in the way, with the tick that lifts it; or else what haste would cost."""
        known, wording = self._stage.knowledge, self._stage.wording
        rules, terms, refusal = known.rules, wording.terms, attack.refusal
        field, role = "", "muted"
        if refusal or aim.overrule:
            # The tick waives them all, so all are named.
            against = attack.objections if refusal else ()
            text = wording.refusals.messages(against) or self.tr("Allowed by the GM.")
            field, role = (
                "overrule" if refusal is None or refusal.can_overrule else "",
                "warning" if refusal else "muted",
            )
        elif attack.hastens:
            price = terms.signed(rules.penalties.for_haste * rules.penalties.dice)
            text, field, role = (
                self.tr("No action left. These odds are in haste, at {dice} dice.").format(dice=price),
                "haste",
                "warning",
            )
        elif known.figures[aim.id].ambushing:
            text = self.tr("From ambush: the target cannot defend.")
        elif len(self._aiming.shots) > 1:
            text = self.tr("The dice are the first attacker's. The odds are of all together.")
        elif attack.weapon.strikes > 1 and not attack.weapon.blast:
            text = self.tr("%n strikes. The odds are of all together.", None, attack.weapon.strikes)
        elif attack.weapon.spends:
            text = wording.actions.resources(rules, known.figures[aim.id])
        elif known.allowances and rules.turn.hastes:
            hasty = attack.in_haste(rules)
            words = self.tr("In haste it would be {dice}, {chance} to hit.")
            text = words.format(
                dice=terms.dice(hasty.attack.dice), chance=terms.chance(odds_of(rules, hasty).hit)
            )
        else:
            text = ""
        self.note.setText(text)
        styled(self.note, role).setVisible(bool(text))
        self.leave.setProperty("field", field)
        self.leave.setText(self.tr("Hasten") if field == "haste" else self.tr("Allow"))
        self.leave.setChecked(self._aiming.has_ticked(field))
        self.leave.setVisible(bool(field))
