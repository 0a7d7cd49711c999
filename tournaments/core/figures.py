"""Scores and money as they are written, on pages and on paper."""

from decimal import Decimal

from django.utils.formats import number_format
from django.utils.translation import gettext as _


def known(count: int | None) -> str:
    """A count that nobody knows is no 0."""
    return "–" if count is None else str(count)


def euros(cents: int) -> str:
    return f"{number_format(Decimal(cents) / 100, 2, force_grouping=True)}\N{NO-BREAK SPACE}€".replace("-", "−")


def provisional_word() -> str:
    """The one mark of a figure that an open question could change."""
    return _("vorläufig")


def marked(text: str, provisional: bool) -> str:
    return f"{text} ({provisional_word()})" if provisional else text
