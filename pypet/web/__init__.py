"""The browser host: the only code that touches the page."""
