"""The base of all records, and the limits on what users may type."""

from typing import Annotated, dataclass_transform

from msgspec import Meta, Struct, field

MAX_RATING = 50
MAX_SIZE = 100
MAX_NAME = 100
MAX_HEALTH = 100_000
MAX_CREATURES = 5_000

Id = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Rating = Annotated[int, Meta(ge=0, le=MAX_RATING)]
Modifier = Annotated[int, Meta(ge=-MAX_RATING, le=MAX_RATING)]
Size = Annotated[int, Meta(ge=1, le=MAX_SIZE)]
Metres = Annotated[float, Meta(gt=0, le=10_000)]
Speed = Annotated[float, Meta(ge=0, le=10_000)]
Health = Annotated[int, Meta(ge=0, le=MAX_HEALTH)]
Successes = Annotated[int, Meta(ge=0, le=100_000)]
# One name in several languages, by language code.
Words = Annotated[dict[str, Name], Meta(min_length=1)]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Frozen data. The dicts inside are never changed either: a change makes a new one."""


def in_language(words: Words, language: str) -> str:
    return words.get(language) or words.get("en") or next(iter(words.values()))
