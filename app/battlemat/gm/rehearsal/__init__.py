"""Rehearsing the battle at hand: its processes, its panel and its marks on the GM's map."""
