import logging

from django.http import HttpRequest


class Discreet(logging.Formatter):
    """Logs a request by its route, since a path may hold a table code or another secret link."""

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        request = getattr(record, "request", None)
        if not isinstance(request, HttpRequest) or request.path == "/":
            return text
        match = request.resolver_match
        logged_path = request.path.encode("unicode_escape").decode()
        text = text.replace(logged_path, f"/{match.route}" if match else "(unknown path)")
        for name, value in match.kwargs.items() if match else ():
            if isinstance(value, str) and len(value) >= 6:
                text = text.replace(value, f"<{name}>")
        return text
