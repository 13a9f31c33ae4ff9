"""Draws a `Knowledge`, for the GM, the projector and snapshots alike. It decides nothing."""
