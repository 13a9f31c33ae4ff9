"""What a search takes to be the same letters."""


def for_search(text: str) -> str:
    return text.casefold().replace("ё", "е")


def rank(words: list[str], *names: str) -> tuple[int, int, int]:
    """Lowest for a thing whose names hold the words whole, and then for one whose words begin with them."""
    own = for_search(" ".join(names)).split()
    return (
        sum(word not in own for word in words),
        sum(not any(each.startswith(word) for each in own) for word in words),
        len(names[0]),
    )
