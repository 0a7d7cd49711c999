"""Importing members, who can be entered for an event at once."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from tournaments.clubs.sheets.importing import import_members
from tournaments.clubs.sheets.person import Person
from tournaments.clubs.sheets.preview import arrivals_sheet
from tournaments.clubs.sheets.reading import read_members
from tournaments.events.announcements import queue_of
from tournaments.events.imported_entries import enter_arrivals
from tournaments.exchange.import_page import FileForm, Outcome, Store, import_page
from tournaments.models import Club, Event, Official, Preset
from tournaments.web.access import Request, for_officials
from tournaments.web.jinja import url
from tournaments.web.pages import bound


class EventChoice(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, event: Event) -> str:
        return f"{event.name}, {event.date:%d.%m.%Y}"


class MembersForm(FileForm):
    def __init__(self, *args: Any, club: Club, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        events = club.events.filter(binned_at=None)
        if not events.exists():
            return
        self.fields["event"] = EventChoice(
            events,
            required=False,
            label=_("Alle gleich anmelden für"),
            empty_label=_("kein Turnier"),
            help_text=_("Die Spalte „Mannschaft“ bildet dort die Mannschaften."),
        )
        self.fields["announce"] = forms.BooleanField(
            required=False,
            label=_("Dort nur vormerken"),
            help_text=_(
                "Angemeldet ist dann erst, wer wirklich kommt. Die Reihenfolge der Datei gilt für die Warteliste."
            ),
        )
        self.order_fields(["event", "announce", "file"])


@for_officials(Club, enter_arrivals)
def members(request: Request, club: Club) -> HttpResponse:
    def read(data: dict[str, Any]) -> Store:
        return partial(_store_members, club, request.official, data, *read_members(data["file"]))

    form = bound(MembersForm, request, club=club, initial={"event": request.GET.get("event")})
    return import_page(request, form, read, "events/member_import.html")


def _store_members(club: Club, by: Official, data: dict[str, Any], people: list[Person], notes: list[str]) -> Outcome:
    event = data.get("event")
    # The field of an open tournament does not join the club.
    arrivals = import_members(club, people, as_guests=bool(event and event.preset == Preset.PREISSKAT))
    if event:
        notes += enter_arrivals(event, arrivals, by, announce=data["announce"])
        if data["announce"] and (waiting := len(queue_of(event).waiting)):
            notes.append(_("Warteliste: %(count)s") % {"count": waiting})
    elif any(person.team for person in people):
        notes.append(_("Mannschaften gehören zu einem Turnier. Sie werden nur gebildet, wenn Sie eines wählen."))
    return Outcome(arrivals_sheet(arrivals), notes, url("entries", event.pk) if event else url("members", club.pk))
