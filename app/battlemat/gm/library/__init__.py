"""The library of creatures, props and maps that all campaigns share."""
