"""The community page: its state, actions and views. It loads only when that page is opened."""
