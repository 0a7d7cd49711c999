"""From "Was ist passiert?" to a ruling. A walk depends on nothing but its scene and the answers so far."""
