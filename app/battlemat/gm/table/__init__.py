"""The GM's control of the projector and the phones."""
