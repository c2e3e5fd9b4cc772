"""Days out: the trip itself, what is met on it, and the album of postcards."""
