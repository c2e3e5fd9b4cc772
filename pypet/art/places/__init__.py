"""Places, and the things in them."""
