"""Scores and money as they are written, on pages and on paper."""

from decimal import Decimal

from django.utils.formats import number_format


def signed(number: int) -> str:
    return str(number) if number >= 0 else f"−{-number}"


def euros(cents: int) -> str:
    return f"{number_format(Decimal(cents) / 100, 2, force_grouping=True)}\N{NO-BREAK SPACE}€".replace("-", "−")
