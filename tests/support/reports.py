"""Reading a battle report, and playing for one."""

import base64
import io
import re
from html import unescape

from PIL import Image

from battlemat.canvas.pictures import Pictures
from battlemat.export import report
from battlemat_core.timeline import Timeline


def texts(tag, html):
    found = re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", html, re.DOTALL)
    return [unescape(re.sub("<.*?>", "", each)) for each in found]


class Report:
    def __init__(self, game, wording, viewer="players", through=None, progress=lambda done, total: None):
        timeline = Timeline(game, game.current, through)
        self.html = report.report_html(timeline, viewer, Pictures(game.file.picture), wording, progress)
        self.sections = {texts("h2", each)[0]: each for each in self.html.split("<section>")[1:]}
        self.headings = list(self.sections)[1:]

    def log(self, heading):
        """Without the dice, and without the leave that lets these tests strike out of turn."""
        lines = self.sections[heading].partition("<ol")[2].replace(" (allowed by the GM)", "")
        return texts("li", re.sub("<div.*?</div>", "", lines))

    def pictures(self, heading=None):
        found = re.findall('base64,(.*?)"', self.sections[heading] if heading else self.html)
        return [base64.b64decode(each) for each in found]

    def table(self, heading="Damage dealt and taken"):
        """Without the empty cells."""
        head, *rows = (texts("t[hd]", row) for row in self.sections[heading].split("<tr>")[1:])
        return {
            name: {column: cell for column, cell in zip(head[1:], cells, strict=True) if cell != "–"}
            for name, *cells in rows
        }


def strike(table, id, target, successes, weapon="sword"):
    """Between guards, a sword does 2 + the successes."""
    rolls = {"attack": successes}
    table.do("attack", id=id, target=target, weapon=weapon, defence="none", rolls=rolls, overrule=True)


def end_round(table):
    round = table.known.fight.round
    while table.known.fight.round == round:
        table.do("end_turn")


def set_picture(table, pixels):
    Image.fromarray(pixels).save(data := io.BytesIO(), "PNG")
    hash, size = table.game.file.keep_picture(data.getvalue()), pixels.shape[1::-1]
    table.do("set_map", background={"picture": hash, "pixels": size, "corner": (0, 0), "metres": (24, 16)})
