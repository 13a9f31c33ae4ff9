"""From text to a formula. Nothing that is typed is ever run as code."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache, reduce
from typing import NamedTuple

from battlemat_core.dice import MAX_POOL
from battlemat_core.formulas.tree import OPERATORS, Call, Dice, Formula, Name, Number, has_dice, names_in
from battlemat_core.refusal import Fact, Refusal

MAX_LENGTH = 200
MAX_SIDES = 1000
MAX_NUMBER = 100_000
FUNCTIONS = ("pool", "min", "max")
# From the loosest to the tightest.
PRECEDENCE = ((">=", ">", "<=", "<", "="), ("+", "-"), ("*", "/"))
SPELLINGS = {"−": "-", "–": "-", "—": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "==": "=", ";": ","}
TOKEN = re.compile(
    r"""(?P<dice>(?P<count>\d*)[dkкд](?P<sides>\d+)(?:k(?P<end>[hl])(?P<kept>\d*))?(?!\w))
    |(?P<pool>\d+[kк](?!\w))
    |(?P<number>\d+(?!\w|\.\d))
    |(?P<word>[^\W\d]\w*)
    |(?P<sign>[<>=]=|[-+*/()<>=,−–—×÷≥≤;])
    |(?P<other>[\w.]+|\S)""",
    re.VERBOSE | re.IGNORECASE,
)


class _Token(NamedTuple):
    match: re.Match[str] | None  # None at the end
    kind: str | None
    text: str


class _Reader:
    def __init__(self, text: str) -> None:
        self._text, self._dice = text, 0
        found = [
            _Token(each, each.lastgroup, SPELLINGS.get(each[0], each[0].lower()))
            for each in TOKEN.finditer(text)
        ]
        self._ahead = [_Token(None, None, ""), *reversed(found)]

    def whole(self) -> Formula:
        formula = self._chain(0)
        self._expect("")
        return formula

    def _fault(self, case: str, **facts: Fact) -> Refusal:
        return Refusal("bad_request", f"formula_{case}", formula=self._text, **facts)

    def _misplaced(self, token: _Token) -> Refusal:
        if token.match is None:
            return self._fault("bracket" if self._text.count("(") > self._text.count(")") else "end")
        before = self._text[: token.match.start()].strip()
        return self._fault("misplaced" if before else "start", found=token.match[0], before=before)

    def _expect(self, text: str) -> None:
        if (token := self._ahead.pop()).text != text:
            raise self._misplaced(token)

    def _chain(self, level: int) -> Formula:
        if level == len(PRECEDENCE):
            return self._operand()
        formula = self._chain(level + 1)
        while self._ahead[-1].text in PRECEDENCE[level]:
            operator, right = self._ahead.pop().text, self._chain(level + 1)
            if operator == "/" and _constant(right) == 0:
                raise self._fault("zero")
            formula = Call(operator, (formula, right))
            # "1 < x < 5" would not mean what it looks like.
            if level == 0:
                break
        return formula

    def _operand(self) -> Formula:
        token = self._ahead.pop()
        if token.match and token.kind == "dice":
            return self._read_dice(token.match)
        if token.kind == "pool":
            return self._pool(Number(int(token.text[:-1])))
        if token.kind == "number":
            if int(token.text) > MAX_NUMBER:
                raise self._fault("large", found=token.text, limit=MAX_NUMBER)
            return Number(int(token.text))
        if token.text in FUNCTIONS and self._ahead[-1].text == "(":
            return self._function(token.text)
        if token.kind == "word":
            return Name(token.text)
        if token.text in ("+", "-"):
            return Call("minus", (self._operand(),)) if token.text == "-" else self._operand()
        if token.text != "(":
            raise self._misplaced(token)
        inner = self._chain(0)
        self._expect(")")
        return Call("()", (inner,))

    def _function(self, name: str) -> Formula:
        self._expect("(")
        operands = [self._chain(0)]
        while name != "pool" and self._ahead[-1].text == ",":
            self._ahead.pop()
            operands.append(self._chain(0))
        self._expect(")")
        return self._pool(operands[0]) if name == "pool" else Call(name, tuple(operands))

    def _pool(self, size: Formula) -> Formula:
        self._count(max(0, _constant(size) or 0))
        return Call("pool", (size,))

    def _read_dice(self, match: re.Match[str]) -> Dice:
        count, sides = int(match["count"] or 1), int(match["sides"])
        self._count(count)
        if not 1 <= sides <= MAX_SIDES:
            raise self._fault("sides", found=match[0], limit=MAX_SIDES)
        kept = int(match["kept"] or 1) if match["end"] else count
        if match["end"] and not 1 <= kept <= count:
            raise self._fault("keep", found=match[0])
        return Dice(count, sides, -kept if match["end"] in ("l", "L") else kept, match[0])

    def _count(self, dice: int) -> None:
        self._dice += dice
        if self._dice > MAX_POOL:
            raise self._fault("dice", limit=MAX_POOL)


def _constant(formula: Formula) -> int | None:
    """Its value, if it has neither names nor dice."""

    def value(part: Formula) -> int:
        if not isinstance(part, Call):
            assert isinstance(part, Number)
            return part.value
        values = [value(each) for each in part.operands]
        if len(values) == 1:
            return -values[0] if part.operator == "minus" else values[0]
        return int(reduce(OPERATORS[part.operator], values))

    return None if names_in(formula) or has_dice(formula, {}) else value(formula)


@lru_cache(maxsize=1024)
def _read(text: str) -> Formula:
    if len(text) > MAX_LENGTH:
        raise Refusal("bad_request", "formula_long", limit=MAX_LENGTH)
    if text.count("(") > MAX_LENGTH // 2:
        raise Refusal("bad_request", "formula_bracket", formula=text)
    return _Reader(text).whole()


def read(amount: int | str) -> Formula:
    """Names are in lower case, and are not looked up."""
    return Number(amount) if isinstance(amount, int) else _read(amount)


def checked(amount: int | str, known: Collection[str]) -> Formula:
    formula, allowed = read(amount), {name.lower() for name in known}
    for name in names_in(formula):
        if name not in allowed:
            case = "formula_name" if known else "formula_no_names"
            raise Refusal("bad_request", case, formula=amount, found=name, known=", ".join(known))
    return formula


def reworded(text: str, words: Mapping[str, str]) -> str:
    """With other words for its names and functions. The keys of `words` are in lower case."""
    return TOKEN.sub(lambda each: words.get(each[0].lower(), each[0]), text)
