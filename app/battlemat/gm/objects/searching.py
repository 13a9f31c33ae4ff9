"""What a search takes to be the same letters."""


def for_search(text: str) -> str:
    return text.casefold().replace("ё", "е")
