from io import BytesIO
from tempfile import TemporaryFile
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import Q
from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from tournaments.core.rights import DIRECTOR
from tournaments.hosting import backups
from tournaments.hosting.archive.export import export_club
from tournaments.hosting.archive.format import SUFFIX
from tournaments.hosting.archive.reading import MAX_FILE_BYTES
from tournaments.hosting.views.forms import FolderForm, RestoreForm
from tournaments.models import Club, Series
from tournaments.web.access import Request, View, for_officials
from tournaments.web.pages import bound, form_page


def takes_archives(view: View) -> View:
    view.upload_limit = MAX_FILE_BYTES  # type: ignore[attr-defined]
    return view


@for_officials(Club, backups.choose_second_folder)
def page(request: Request, club: Club) -> HttpResponse:
    def choose(data: dict[str, Any]) -> str:
        backups.choose_second_folder(club, data["folder"], request.official)
        if data["folder"] and not backups.plan_of(club).failure:
            messages.success(request, _("Die erste Kopie liegt im zweiten Ordner."))
        return request.path

    plan = backups.plan_of(club)
    return form_page(
        request,
        bound(FolderForm, request, initial={"folder": plan.second_folder}),
        choose,
        "hosting/backups.html",
        club=club,
        plan=plan,
        latest=[backups.describe_backup(file) for file in backups.backups_of(club)[:3]],
        folder=settings.ON_LAPTOP and backups.own_folder(club),
    )


@never_cache
@for_officials(Club, DIRECTOR)
def download(request: Request, club: Club) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    export_club(club, file)
    file.seek(0)
    name = f"{slugify(club.name) or 'verein'}_{timezone.localtime():%Y-%m-%d_%H-%M}{SUFFIX}"
    return FileResponse(file, as_attachment=True, filename=name)


@takes_archives
@for_officials(Club, backups.restore_after_backup)
def restore(request: Request, club: Club) -> HttpResponse:
    def replace(data: dict[str, Any]) -> str:
        backups.restore_after_backup(BytesIO(form.content()), request.official)
        return reverse("restored", args=[club.pk])

    form = bound(RestoreForm, request, backups=backups.backups_of(club))
    return form_page(
        request,
        form,
        replace,
        title=_("Sicherung wiederherstellen"),
        intro=_(
            "Die Sicherung ersetzt alles, was dieser Verein hier gespeichert hat. Die Zugänge bleiben. "
            "Den jetzigen Stand sichert Vorhand vorher, sodass Sie zu ihm zurückkehren können."
        ),
        submit=_("Wiederherstellen"),
        back=reverse("backups", args=[club.pk]),
        tab="settings",
    )


@for_officials(Club, DIRECTOR)
def restored(request: Request, club: Club) -> HttpResponse:
    under_way = Q(series__state__in=[Series.State.SEATED, Series.State.RUNNING]) | Q(date=timezone.localdate())
    events = club.events.filter(under_way, binned_at=None).distinct()
    return render(request, "hosting/restored.html", {"club": club, "events": events})
