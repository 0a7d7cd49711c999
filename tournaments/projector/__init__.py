"""What the whole hall looks at: the projector, and the podium."""
