"""What the page shows, as pure functions of the session."""
