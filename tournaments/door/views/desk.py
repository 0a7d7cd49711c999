"""The door's page: type a few letters, Enter, and he is in."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from tournaments.core.changes import changing
from tournaments.core.figures import euros
from tournaments.core.refusals import Refused
from tournaments.door.admission import AlreadyIn, NoPlace, admit, check_absent
from tournaments.door.attendance import attendance
from tournaments.door.views.notes import head_count, note
from tournaments.door.views.receipts import receipt_for
from tournaments.door.views.ticks import event_before, posted_player
from tournaments.events.announcements import announce_players, cancel_announcement, queue_of
from tournaments.events.entries import newcomer
from tournaments.events.name_search import Findings, describe, look_up
from tournaments.events.views.player_field import NameField, Typed, anyone_at
from tournaments.models import Event, Player, Preset
from tournaments.money.fees import fees_of
from tournaments.web.access import Request, for_officials
from tournaments.web.polling import live

PER_PAGE = 120
REMEMBERED = ("fee", "card", "member")


class DoorForm(forms.Form):
    fee = forms.BooleanField(label=gettext_lazy("Startgeld kassieren"), required=False)
    card = forms.BooleanField(label=gettext_lazy("Startkarte drucken"), required=False)
    member = forms.BooleanField(label=gettext_lazy("Neue sind Mitglieder, keine Gäste"), required=False)
    announce = forms.BooleanField(label=gettext_lazy("Nur vormerken, kommt später"), required=False)
    # What a button asks for, whatever is ticked.
    step = forms.ChoiceField(choices=[(each, each) for each in ("admit", "squeeze", "wait")], required=False)

    def __init__(self, *args: Any, event: Event, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"] = NameField(anyone_at(event), label=_("Wer ist gekommen?"))
        self.fields["name"].widget.attrs.update(autofocus=True, enterkeyhint="go")


@dataclass
class Unclear(Exception):
    findings: Findings


@for_officials(Event, admit)
def page(request: Request, event: Event) -> HttpResponse:
    if request.method == "POST":
        return _answer(request, event)
    if request.htmx:
        return live(request, event.version, lambda: render(request, "door/_news.html", _people(request, event)))
    return _whole_page(request, event, DoorForm(event=event, initial=_options(request, event)))


def _options(request: Request, event: Event) -> dict[str, bool]:
    """As this desk left them. In a new club, the first names typed for a club night are its members."""
    event_id, options = request.session.get("door", (None, {}))
    founding = event.preset != Preset.PREISSKAT and not event.club.players.exists()
    return dict(options) if event_id == event.pk else {"fee": True, "member": founding}


def _remember(request: Request, event: Event, data: dict[str, Any]) -> None:
    options = [event.pk, {name: data[name] for name in REMEMBERED}]
    if request.session.get("door") != options:
        request.session["door"] = options


def _whole_page(request: Request, event: Event, form: DoorForm, **note: Any) -> HttpResponse:
    fees = fees_of(event)
    charges = any((fees.entry, fees.youth_entry, fees.team, fees.tandem, fees.mixed))
    if fees.entry:
        form.fields["fee"].label = _("Startgeld kassieren (%(amount)s)") % {"amount": euros(fees.entry)}
    context = {"form": form, "charges": charges, "last": event_before(event), **_people(request, event), **note}
    return render(request, "door/door.html", context, status=422 if note else 200)


def _people(request: Request, event: Event) -> dict[str, Any]:
    people = attendance(event)
    roster = Paginator(people.everyone, PER_PAGE).get_page(request.GET.get("page"))
    shown = [*roster.object_list, *people.expected[:PER_PAGE], *people.waiting[:PER_PAGE]]
    describe(list({person.pk: person for person in shown}.values()), people.everyone)
    return {"people": people, "page": roster, "most": PER_PAGE, **head_count(event)}


def _answer(request: Request, event: Event) -> HttpResponse:
    form = DoorForm(request.POST, event=event)
    if not form.is_valid():
        return note(request, event, " ".join(str(each) for errors in form.errors.values() for each in errors), "bad")
    data = form.cleaned_data
    _remember(request, event, data)
    try:
        return _let_in(request, event, data)
    except AlreadyIn as refusal:
        return note(request, event, str(refusal), "warn", receipt=receipt_for(refusal.entry))
    except Unclear as unclear:
        text, question = unclear.findings.question, {"findings": unclear.findings, "step": data["step"]}
    except NoPlace as refusal:
        text, question = str(refusal), {"turned_away": data["name"]}
    except Refused as refusal:
        return note(request, event, str(refusal), "bad")
    if request.htmx:
        return note(request, event, text, "warn", **question)
    return _whole_page(request, event, form, text=text, tone="warn", **question)


def _let_in(request: Request, event: Event, data: dict[str, Any]) -> HttpResponse:
    by, step = request.official, data["step"] or ("wait" if data["announce"] else "admit")
    # The name is looked up under the lock, or two desks could both find a stranger unknown.
    with changing(event.pk):
        player = _player(event, data["name"], guest=not data["member"])
        promised = queue_of(event).expected if step == "squeeze" else []
        if step == "wait":
            check_absent(event, player)
            announce_players(event, [player], by)
        else:
            admission = admit(event, player, by, take_fee=data["fee"], beyond_limit=step == "squeeze")
    if step == "wait":
        return note(request, event, _announced(event, player))
    receipt = receipt_for(admission.entry, admission.taken, print_card=data["card"])
    pushed_back = Player.objects.filter(pk__in=set(promised) & set(queue_of(event).waiting)) if promised else ()
    news = [_("%(name)s steht dadurch auf der Warteliste.") % {"name": each} for each in pushed_back]
    return note(request, event, " ".join([_("%(name)s ist angemeldet.") % {"name": player}, *news]), receipt=receipt)


def _player(event: Event, typed: Typed, *, guest: bool) -> Player:
    findings = look_up(anyone_at(event), typed.text)
    if findings.wants_new(typed.choice) or findings.is_stranger:
        player = newcomer(event.club_id, typed.text, guest=guest)
        player.save()
        return player
    if person := findings.chosen(typed.choice) or findings.meant:
        return Player.objects.get(pk=person.pk)
    raise Unclear(findings)


def _announced(event: Event, player: Player) -> str:
    waiting = queue_of(event).waiting
    if player.pk not in waiting:
        return _("%(name)s ist vorgemerkt.") % {"name": player}
    return _("%(name)s steht auf Platz %(place)s der Warteliste.") % {
        "name": player,
        "place": waiting.index(player.pk) + 1,
    }


@require_POST
@for_officials(Event, cancel_announcement)
def cancel(request: Request, event: Event) -> HttpResponse:
    player, waiting = posted_player(request, event)[0], queue_of(event).waiting
    try:
        cancel_announcement(event, player, request.official)
    except Refused as refusal:
        return note(request, event, str(refusal), "bad")
    moved_up = Player.objects.filter(pk__in=set(waiting) & set(queue_of(event).expected))
    news = [_("%(name)s rückt von der Warteliste nach.") % {"name": each} for each in moved_up]
    return note(request, event, " ".join([_("%(name)s ist nicht mehr vorgemerkt.") % {"name": player}, *news]))
