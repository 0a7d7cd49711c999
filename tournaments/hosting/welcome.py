"""What the terminal says once the server answers."""

import socket
import time
import webbrowser

from django.conf import settings
from django.db import connections
from django.urls import reverse
from django.utils.translation import gettext as _

from tournaments.clubs.accounts import awaits_first_director, machine_token
from tournaments.models import Event, GameList, Series
from tournaments.web.address import hall, hall_origin, local_origin


def welcome(port: int, open_browser: bool) -> None:
    _await_answer(port)  # first, since making links imports every view, which would slow the start
    links = {label: local_origin() + path for label, path in _paths().items()}
    connections.close_all()
    if hall.is_open and (origin := hall_origin()):
        links[_("Für Handys im Saal")] = origin
    lines = [f"{label}:\n  {link}" for label, link in links.items()]
    closing = _("Lassen Sie dieses Fenster offen. Strg+C beendet Vorhand.")
    print("", *lines, f"{_('Datenordner')}:\n  {settings.DATA_DIR}", "", closing, sep="\n", flush=True)
    if open_browser:
        webbrowser.open(next(iter(links.values())))


def _paths() -> dict[str, str]:
    if settings.DEMO:
        return _demo_paths(Event.objects.filter(binned_at=None)[0])
    if awaits_first_director():
        return {_("Verein und Zugang einrichten (gilt einmal)"): reverse("first-director", args=[machine_token()])}
    return {_("Vorhand läuft unter"): reverse("home")}


def _demo_paths(event: Event) -> dict[str, str]:
    paths = {_("Spielleitung"): reverse("demo-director", args=[machine_token()])}
    lists = GameList.objects.filter(series__event=event, series__state=Series.State.RUNNING)
    if table := lists.order_by("confirmed", "disputes", "table").first():
        paths[_("Tisch %(number)s") % {"number": table.table}] = reverse("table", args=[table.code])
    return paths | {_("Rangliste"): reverse("ranking", args=[event.key])}


def _await_answer(port: int) -> None:
    while True:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
