"""One phone, across its connections."""

import msgspec

from battlemat.phones.aiming import Aiming
from battlemat.phones.link import Link
from battlemat.phones.play import PhonePlayer
from battlemat.phones.view import Data
from battlemat.wording import Wording
from battlemat_core.screens import Pointing


class Guest:
    def __init__(self, id: str, words: Wording) -> None:
        self.id, self.words = id, words
        self.link: Link | None = None
        self.play: PhonePlayer | None = None  # once the GM has accepted it
        self.wish: str | None = None  # the creature that it has asked for
        self.is_refused = False  # the GM has turned its last wish down
        self.level: str | None = None  # that it shows
        self.target: str | None = None
        self.aiming: Aiming | None = None
        self.shown_aim: Pointing | None = None  # what the table sees of that
        self._told: dict[str, bytes] = {}

    def connect(self, link: Link, words: Wording) -> None:
        self.link, self.words, self.target, self._told = link, words, None, {}
        self.aiming = None

    def send(self, kind: str, data: Data) -> None:
        if self.link:
            self.link.send(kind, msgspec.json.encode({"kind": kind} | data))

    def update(self, kind: str, data: Data, is_reply: bool = False) -> None:
        """Only what is new: even a repeat would tell that the GM has done something unseen."""
        message = msgspec.json.encode({"kind": kind} | data)
        if self.link and (is_reply or message != self._told.get(kind)):
            self._told[kind] = message
            self.link.send(kind, message)
