"""The state of a campaign, as frozen data."""
