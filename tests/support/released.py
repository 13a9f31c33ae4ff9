"""What a script is told at every moment of a campaign, on every branch."""

import json

import msgspec

from battlemat.script import protocol

QUESTIONS = ({"ask": "state"}, {"ask": "state", "as": "players"}, {"ask": "map"})


def answers_at_every_step(game, wording):
    def ask(**request):
        reply = protocol.reply_to(game, wording, json.dumps(request).encode())
        return json.loads(msgspec.json.encode(reply))

    for step in range(len(game.file.journal.nodes()) + 1):
        assert ask(do="go_to", moment=step) == {"ok": True}
        for battle in ask(ask="battles")["battles"]:
            ask(do="switch_battle", battle=battle["id"])
            yield [step, battle, *(ask(**question) for question in QUESTIONS)]
