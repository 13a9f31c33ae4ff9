"""A picture or a text that the GM shows over the map."""

from typing import Annotated

from msgspec import Meta

from battlemat_core.model.values import MAX_NAME, Id, Notes, Record


class Handout(Record, frozen=True):
    text: Notes = ""
    picture: Id | None = None  # its hash
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""  # the GM's alone: it may be that of a file
