"""Rulesets, the bestiary, the sample campaign, translations and the font."""
