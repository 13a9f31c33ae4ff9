"""The base of all records, and the limits on what users may type."""

from typing import Annotated, Literal, dataclass_transform

from msgspec import Meta, Struct, field

MAX_RATING = 50
MAX_SIZE = 100
MAX_NAME = 100
MAX_HEALTH = 100_000
MAX_CREATURES = 5_000
MAX_CROWD = 200  # placed, or attacking, in one command
MAX_NOTES = 20_000

Id = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME, pattern=r"\S")]
Rating = Annotated[int, Meta(ge=0, le=MAX_RATING)]
Modifier = Annotated[int, Meta(ge=-MAX_RATING, le=MAX_RATING)]
Size = Annotated[int, Meta(ge=1, le=MAX_SIZE)]
Ids = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MAX_CREATURES)]
Notes = Annotated[str, Meta(max_length=MAX_NOTES)]
Rounds = Annotated[int, Meta(ge=1, le=1000)]
Metres = Annotated[float, Meta(ge=0.01, le=10_000)]
Speed = Annotated[float, Meta(ge=0, le=10_000)]
MAX_HEIGHT = 1000
Height = Annotated[float, Meta(ge=0, le=MAX_HEIGHT)]
Flight = Literal["up", "down", "land"]
Health = Annotated[int, Meta(ge=0, le=MAX_HEALTH)]
FullHealth = Annotated[int, Meta(ge=1, le=MAX_HEALTH)]
Successes = Annotated[int, Meta(ge=0, le=100_000)]
# A number, or a formula such as "2d6 + 1". Whoever takes one in has it checked.
Amount = Rating | Annotated[str, Meta(min_length=1)]
# So many of each resource, by its key.
Amounts = Annotated[dict[Id, Annotated[int, Meta(ge=0, le=MAX_HEALTH)]], Meta(max_length=50)]
# One name for everybody, or one in each of several languages, by language code.
Words = Name | Annotated[dict[Id, Name], Meta(min_length=1, max_length=100)]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Frozen data. The dicts inside are never changed either: a change makes a new one."""


def in_language(words: Words, language: str) -> str:
    if isinstance(words, str):
        return words
    return words.get(language) or words.get("en") or next(iter(words.values()))
