"""What outlasts the program: the secret, the address and the seats. It is the user's, not the campaign's."""

import hashlib
import re
import secrets
from typing import Annotated

import msgspec
from PySide6.QtCore import QSettings

from battlemat.settings import recall

DEFAULT_PORT = 8642
KEPT_CAMPAIGNS = 20
MOST_NUMBER = 2**50  # of a command; JavaScript counts exactly that far
Port = Annotated[int, msgspec.Meta(ge=1, le=65535)]


class Place(msgspec.Struct):
    creature: str
    # Of the last command that was taken from this phone.
    number: Annotated[int, msgspec.Meta(ge=0, le=MOST_NUMBER)] = 0


Places = dict[str, Place]  # by the id of the phone


def phone_id(key: str) -> str:
    """Only this is kept or shown, so neither the settings nor the window give a key away."""
    return hashlib.sha256(key.encode()).hexdigest()


class Roster:
    def __init__(self, settings: QSettings, campaign: str) -> None:
        self._settings, self.campaign = settings, campaign
        self._all: dict[str, Places] = recall(settings, "phones/seats", dict[str, Places], {})

    def _text(self, key: str, pattern: str) -> str:
        """Empty if the line is missing, cut short or garbled."""
        text = recall(self._settings, f"phones/{key}", str, "")
        return text if re.fullmatch(pattern, text, re.ASCII) else ""

    @property
    def secret(self) -> str:
        return self._text("secret", r"[\w-]{22}") or self.renew()

    def renew(self) -> str:
        self._settings.setValue("phones/secret", secret := secrets.token_urlsafe(16))
        self._all = {}
        self._save()
        return secret

    @property
    def address(self) -> tuple[str, int]:
        port = recall(self._settings, "phones/port", Port, DEFAULT_PORT)
        return self._text("host", r"(\d{1,3}\.){3}\d{1,3}"), port

    def remember(self, host: str, port: int) -> None:
        self._settings.setValue("phones/host", host)
        self._settings.setValue("phones/port", port)
        self._settings.sync()

    @property
    def places(self) -> Places:
        return self._all.get(self.campaign, {})

    def seat(self, phone: str, creature: str) -> None:
        """A creature has one phone, so a player who comes back with another leaves no old one in play."""
        number = self.places[phone].number if phone in self.places else 0
        others = {id: place for id, place in self.places.items() if place.creature != creature}
        self._keep(others | {phone: Place(creature, number)})

    def unseat(self, phone: str) -> None:
        self._keep({id: place for id, place in self.places.items() if id != phone})

    def count(self, phone: str, number: int) -> None:
        self.places[phone].number = number
        # Qt writes it out in a moment, after the table has been told of the move.
        self._save(at_once=False)

    def turn_to(self, campaign: str, is_copy: bool) -> None:
        places, self.campaign = self.places, campaign
        if is_copy and places:
            self._keep({id: Place(place.creature, place.number) for id, place in places.items()})

    def _keep(self, places: Places) -> None:
        others = [each for each in self._all.items() if each[0] != self.campaign]
        self._all = dict([*others, (self.campaign, places)][-KEPT_CAMPAIGNS:])
        self._save()

    def _save(self, at_once: bool = True) -> None:
        self._settings.setValue("phones/seats", msgspec.json.encode(self._all).decode())
        if at_once:
            self._settings.sync()
