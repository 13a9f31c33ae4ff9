"""The report's log, dice and table as HTML. Whatever a user typed is escaped here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import get_args

from battlemat.export.report_chapters import Entry
from battlemat.wording import Wording
from battlemat_core.dice import Roll
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure
from battlemat_core.knowledge.tally import Score, Tally
from battlemat_core.model.creature import Side
from battlemat_core.model.events import Check, Event, Mention, Told
from battlemat_core.model.events.actions import Affected, Used
from battlemat_core.model.events.attacks import Attacked, FormulaRolled, Hurt
from battlemat_core.model.events.creatures import (
    Added,
    ConditionHealed,
    ConditionHurt,
    HealthChanged,
    HealthSet,
    Hidden,
    Placed,
    Removed,
    Revealed,
)
from battlemat_core.model.events.places import HandoutShown, ObjectDamaged, TrapSprung
from battlemat_core.model.handouts import Handout

LOUD = (
    Hurt
    | HealthSet
    | HealthChanged
    | ConditionHurt
    | ConditionHealed
    | FormulaRolled
    | Used
    | Affected
    | ObjectDamaged
    | TrapSprung
)
MOST_DICE = 30
MOST_ALIKE = 12  # lines in a row, such as a crowd that enters
MOST_LISTED = 60


def told(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if isinstance(entry, str) or Told.REPORT in entry.told]


def note(text: str) -> str:
    return f'<p class="note">{escape(text)}</p>'


def _name(who: Mention | Figure) -> str:
    # bdi, or a right-to-left name would reorder the sentence around it.
    return f'<bdi class="{who.side}">{escape(who.name)}</bdi>'


class Markup:
    def __init__(self, known: Knowledge, wording: Wording, image_of: Callable[[str], str]) -> None:
        """`image_of` gives the markup of a handout's picture."""
        self._known, self._wording, self._image_of = known, wording, image_of

    def log(self, entries: Sequence[Entry]) -> str:
        return '<ol class="log">\n' + "\n".join(self._lines(entries)) + "\n</ol>" if entries else ""

    def _lines(self, entries: Sequence[Entry]) -> Iterator[str]:
        for kind, grouped in groupby(entries, type):
            run = list(grouped)
            if kind in (Added, Removed, Placed, Hidden, Revealed) and len(run) > MOST_ALIKE:
                yield self._line(run[0], len(run) - 1)
            else:
                yield from map(self._line, run)

    def _line(self, entry: Entry, more: int = 0) -> str:
        if isinstance(entry, str):
            return f'<li class="named"><bdi>{escape(entry)}</bdi></li>'
        log, rules = self._wording.log, self._known.rules
        line = log.markup(rules, entry, _name, more)
        if isinstance(entry, HandoutShown):
            return f"<li>{line}{self._handout(entry.handout)}</li>"
        if dice := self._dice_of(entry):
            # What players have of a pool is only its names, which make no sum.
            if self._known.viewer == "gm" and (sums := log.sums(rules, entry)):
                lines = "<br>".join(map(escape, sums))
                dice = f"<details><summary>{dice}</summary>{lines}</details>"
            line += f'<div class="dice">{dice}</div>'
        elif self._known.viewer == "gm" and (sums := log.sums(rules, entry)):
            line += f'<div class="dice">{"<br>".join(map(escape, sums))}</div>'
        is_down = (
            entry.exchange.dropped
            if isinstance(entry, Attacked)
            else isinstance(entry, Hurt | ConditionHurt | Affected | HealthSet | HealthChanged)
            and entry.dropped
        )
        style = "felling" if is_down else "" if dice or isinstance(entry, LOUD) else "quiet"
        return f'<li class="{style}">{line}</li>' if style else f"<li>{line}</li>"

    def _handout(self, handout: Handout) -> str:
        image = self._image_of(handout.picture) if handout.picture else ""
        text = f'<blockquote dir="auto">{escape(handout.text.strip())}</blockquote>'
        return f'<div class="handout">{image}{text if handout.text.strip() else ""}</div>'

    def pins(self, levels: Iterable[Knowledge]) -> str:
        """In full, since the map shows only how each begins. In reading order, from the top of the map."""
        words = self._wording.report
        items = [
            f"<li><b>{escape(words.marker(each.kind == 'trap', each.sprung))}</b>"
            f'<blockquote dir="auto">{escape(each.text.strip())}</blockquote></li>'
            for known in levels
            for each in sorted(known.objects.values(), key=lambda each: (each.at[::-1], each.text))
            if each.text.strip()
        ]
        return '<ul class="log">\n' + "\n".join(items) + "\n</ul>" if items else ""

    def _dice_of(self, event: Event) -> str:
        if not isinstance(event, Attacked):
            return self._dice(event.roll) if isinstance(event, Check | ObjectDamaged) and event.roll else ""
        exchange = event.exchange
        weapon = self._wording.terms.weapon(self._known.rules, exchange.weapon)
        parts = [f"<bdi>{escape(weapon)}</bdi>", self._dice(exchange.attack_roll)]
        if exchange.defence_roll.is_rolled:
            parts += [escape(self._wording.log.against()), self._dice(exchange.defence_roll)]
        return " ".join(parts)

    def _dice(self, roll: Roll) -> str:
        if not roll.faces or len(roll.faces) > MOST_DICE:
            return escape(f"{self._wording.log.result(roll)} ({self._wording.terms.dice(roll.dice)})")
        faces = (f"<b>{face}</b>" if face in roll.good else f"<i>{face}</i>" for face in roll.faces)
        return f'<span class="roll">{"".join(faces)}</span>{escape(self._wording.log.added(roll))}'

    def lineup(self, known: Knowledge) -> str:
        """It takes the place of the picture where there is no map and no token."""
        figures = [figure for row in known.lineup() for figure in row] or sorted(
            known.figures.values(), key=lambda figure: (figure.stem, figure.number or 0, figure.side)
        )
        down = f" ({escape(self._wording.report.down())})"
        items = [f"<li>{_name(figure)}{down * figure.down}</li>" for figure in figures[:MOST_LISTED]]
        if len(figures) > MOST_LISTED:
            items.append(f"<li>+{len(figures) - MOST_LISTED}</li>")
        return f'<ul class="lineup">{"".join(items)}</ul>' if items else ""

    def table(self, tally: Tally, face_of: Callable[[Mention | Figure], str] = lambda who: "") -> str:
        words = self._wording.report
        if not tally.scores:
            return note(words.no_damage())
        sides = get_args(Side)
        scores = sorted(
            tally.scores.values(), key=lambda each: (sides.index(self._now(each).side), -each.dealt)
        )
        columns = words.columns()
        if not any(score.healed for score in scores):
            del columns["healed"]
        rows = [
            self._cells(score, face_of(self._now(score)) if index < MOST_LISTED else "")
            for index, score in enumerate(scores)
        ]
        others = {
            words.friendly_fire(): tally.by_friends,
            words.unseen(): tally.by_the_unseen,
            words.conditions(): tally.by_conditions,
            words.the_gm(): tally.by_the_gm,
        }
        for source, dealt in others.items():
            rows += [{"who": f"<em>{escape(source)}</em>", "dealt": dealt}] if dealt else []
        head = "".join(f'<th scope="col"><span>{escape(title)}</span></th>' for title in columns.values())
        body = "\n".join(
            f'<tr><th scope="row">{row["who"]}</th>'
            + "".join(f"<td>{row.get(key) or '–'}</td>" for key in columns if key != "who")
            + "</tr>"
            for row in rows
        )
        table = f"<table><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table>"
        return note(words.no_damage()) * tally.is_blank + table

    def _now(self, score: Score) -> Mention | Figure:
        """A creature may have been renamed since its last blow."""
        return self._known.figures.get(score.who.id, score.who)

    def _cells(self, score: Score, face: str) -> dict[str, str | int]:
        return {
            "who": face + _name(self._now(score)),
            "hits": f"{score.hits}/{score.attacks}" if score.attacks else "",
            "dealt": score.dealt,
            "taken": score.taken,
            "felled": score.felled,
            "healed": score.healed,
        }
