"""Telling the director who now sits where."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tournaments.core.refusals import Refused
from tournaments.events.field import NAMES_SHOWN, named
from tournaments.models import Entry, Series
from tournaments.seating.reseating import Move
from tournaments.seating.starting import Fitted
from tournaments.web.access import Request


def tell_moves(request: Request, moves: list[Move]) -> None:
    entries = Entry.objects.select_related("player").in_bulk([move.entry_id for move in moves[:NAMES_SHOWN]])
    for entry, table, number in moves[:NAMES_SHOWN]:
        message = _("%(name)s sitzt jetzt an Tisch %(table)s, Platz %(seat)s.")
        messages.success(request, message % {"name": entries[entry].player, "table": table, "seat": number})
    if moves[NAMES_SHOWN:]:
        messages.success(request, _("Weitere Spieler mit neuem Platz: %(count)s") % {"count": len(moves[NAMES_SHOWN:])})


def fitting(request: Request, series: Series, act: Callable[[], Fitted], then: str, otherwise: str) -> HttpResponse:
    """For a button that may adjust the seats on its way."""
    try:
        fitted = act()
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(otherwise)
    if fitted.taken_off:
        messages.success(request, _("Vom Tisch genommen: %(names)s.") % {"names": named(fitted.taken_off)})
    tell_moves(request, fitted.moves)
    if fitted.tables:
        message = _("Schon gedruckte Listen stimmen nicht mehr für Tisch %(tables)s.")
        messages.warning(request, message % {"tables": ", ".join(map(str, fitted.tables))})
    for numbers in fitted.unmet[:NAMES_SHOWN]:
        people = [entry.player for entry in series.event.entries.filter(start_number__in=numbers)]
        message = _("Ein Wunsch zum Setzen ließ sich dabei nicht erfüllen: %(names)s. Sie können noch Plätze tauschen.")
        messages.warning(request, message % {"names": named(people)})
    return redirect(then)
