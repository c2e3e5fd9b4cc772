"""How an actor moves: cues to steps, and steps to poses."""
