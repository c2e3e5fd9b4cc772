"""The body and the world: needs, sleep, growth, care, mood, weather, history, memory."""
