"""Formulas such as `2d6 + strength / 2`: reading them, rolling them, and their chances."""
