"""What a page showed, as one number that a verb can hold against what is there."""

from collections.abc import Mapping, Sequence
from textwrap import shorten
from typing import Any
from zlib import crc32

from django.db.models import Model
from django.utils.formats import localize
from django.utils.translation import gettext as _

from tournaments.core.figures import euros
from tournaments.core.refusals import check_seen


def fingerprint(*values: object) -> int:
    return crc32(repr(values).encode())


def settings_seen(row: Model, names: Sequence[str]) -> int:
    return fingerprint(*(str(row.serializable_value(name)) for name in names))


def check_settings(
    row: Model, names: Sequence[str], wanted: Mapping[str, Any], seen: int | None, *, in_cents: Sequence[str] = ()
) -> None:
    """Names each setting that would be overwritten. If there is none, as after a double tap, nothing is refused."""
    differing = [name for name in names if name in wanted and wanted[name] != getattr(row, name)]
    if differing:
        now = "; ".join(_setting(row, name, name in in_cents) for name in differing)
        check_seen(seen, settings_seen(row, names), changed_meanwhile(now))


def changed_meanwhile(now: str) -> str:
    message = _(
        "Das wurde inzwischen geändert. Jetzt gilt: %(now)s. Senden Sie noch einmal, wenn Ihre Eingabe gelten soll."
    )
    return message % {"now": now or "–"}


def _setting(row: Model, name: str, in_cents: bool) -> str:
    field: Any = row._meta.get_field(name)
    value = getattr(row, name)
    if field.choices:
        value = dict(field.choices).get(value, value)
    return f"{field.verbose_name}: {euros(value) if in_cents else _in_words(value)}"


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return _("ja") if value else _("nein")
    if isinstance(value, list):
        value = ", ".join(map(str, value))
    return "–" if value in (None, "") else shorten(str(localize(value)), 200, placeholder=" …")
