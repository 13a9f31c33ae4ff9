"""What the pointer does on a map. A tool has a seat, so it serves the GM and the projector alike."""
