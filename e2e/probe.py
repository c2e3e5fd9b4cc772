"""Takes the app's place on a booted page, so that the shell can be tested without a game."""

from e2e.visits import run_python, until, visit


class Probe:
    """In the page's Python, `shell` is the shell, and `on[type]` may hold an event's handler."""

    def __init__(self, page, url):
        self.page = page
        visit(page, url)
        self.run("""
            from pypet.web.shell import Shell
            shell, heard, on = Shell(), [], {}
            def hear(event):
                heard.append(event)
                on.get(event["type"], id)(event)
            shell.listen(hear)
            shell.set_fps(0)
        """)

    def run(self, code):
        return run_python(self.page, code)

    def render(self, tree):
        self.run(f"shell.render({tree!r})")

    def take(self, kind, *fields):
        """The events of a type since the last call: whole, or as tuples of the given fields."""
        events = self.run(f"""
            taken = [event for event in heard if event["type"] == {kind!r}]
            heard[:] = [event for event in heard if event["type"] != {kind!r}]
            taken
        """)
        return [tuple(event[name] for name in fields) for event in events] if fields else events

    def next(self, kind, *fields):
        """Waits for an event of a type."""
        return until(self.page, lambda: self.take(kind, *fields))[0]
