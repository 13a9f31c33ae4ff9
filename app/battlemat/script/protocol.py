"""Reading each line, and replying to it."""

from collections.abc import Iterator
from typing import IO

import msgspec

from battlemat.script.desk_work import Answer, DeskWork
from battlemat.script.questions import Question
from battlemat.wording import Wording
from battlemat_core.commands import AnyCommand
from battlemat_core.game import Game
from battlemat_core.importers.rulesets import from_table
from battlemat_core.refusal import Refusal

MEGABYTE = 2**20
DECODERS = {"do": msgspec.json.Decoder(AnyCommand | DeskWork), "ask": msgspec.json.Decoder(Question)}


def _decode(line: bytes) -> AnyCommand | DeskWork | Question:
    if len(line.rstrip(b"\r\n")) > MEGABYTE:
        raise Refusal("bad_request", "long_line", limit=1)
    try:
        text = line.decode("utf-8-sig")
        request = msgspec.json.decode(text)
        verbs = request.keys() & DECODERS.keys() if isinstance(request, dict) else set()
        if len(verbs) != 1:
            raise Refusal("bad_request", "no_verb")
        rules = request.get("rules")
        if request.get("do") == "set_rules" and isinstance(rules, dict) and "based_on" in rules:
            text = msgspec.json.encode(request | {"rules": from_table(rules)}).decode()
        decoded: AnyCommand | DeskWork | Question = DECODERS[verbs.pop()].decode(text)
    except UnicodeError:
        raise Refusal("bad_request", "not_text") from None
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refusal("bad_request", problem=str(error)) from None
    return decoded


def reply_to(game: Game, wording: Wording, line: bytes) -> Answer:
    try:
        request = _decode(line)
        answer = request.answer(game) if isinstance(request, DeskWork | Question) else game.submit(request)
    except Refusal as refusal:
        return {"ok": False, "reason": refusal.reason, "message": wording.refusals.message(refusal)}
    return {"ok": True, **answer}


def _lines(source: IO[bytes]) -> Iterator[bytes]:
    """Of a line that is too long, only enough is kept to tell that it is."""
    while line := source.readline(MEGABYTE + 3):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = source.readline(MEGABYTE)
        if line.removeprefix(b"\xef\xbb\xbf").strip() or len(line) > MEGABYTE:
            yield line


def run(game: Game, wording: Wording, source: IO[bytes], sink: IO[bytes]) -> None:
    wording.measure_by(game)
    for line in _lines(source):
        sink.write(msgspec.json.encode(reply_to(game, wording, line)) + b"\n")
        sink.flush()
