"""Surfaces, props and solid walls, painted into tiles that all windows share."""
