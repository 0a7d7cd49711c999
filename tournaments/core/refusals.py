"""The ways in which a verb says no. Nothing has changed when one is raised."""

from django.utils.translation import gettext

from skat.rules.verdict import Status, Verdict


class Refused(Exception):
    """The message names the cause in the user's language; `field` is the input that it concerns."""

    status = 422

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class Forbidden(Refused):
    status = 403


class Conflict(Refused):
    status = 409


class Stale(Conflict):
    """The change was made from a page that no longer shows what is there. `now` is what a fresh page would send."""

    def __init__(self, message: str, now: object) -> None:
        super().__init__(message)
        self.now = now


def check_seen(seen: object, now: object, message: str) -> None:
    """A script need not say what it saw, and then passes None. The message says what is there now."""
    if seen is not None and seen != now:
        raise Stale(message, now)


class NotScored(Refused):
    """The rules find the facts impossible, or say that the game goes on."""

    def __init__(self, verdict: Verdict) -> None:
        causes = verdict.errors if verdict.status is Status.INVALID else verdict.reasons
        message = " ".join(cause.text.render(gettext) for cause in causes)
        super().__init__(message, verdict.errors[0].field if verdict.errors else "")
        self.verdict = verdict


class Doubtful(Refused):
    """It can be stored, once the desk has seen these warnings."""

    def __init__(self, warnings: list[str]) -> None:
        super().__init__(" ".join(warnings))
        self.warnings = warnings
