"""Settling a second list game by game, where none of the usual answers fits."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from tournaments.core.refusals import Refused
from tournaments.lists.second_lists import rows_asked, settle
from tournaments.lists.views.games.visits import Visit
from tournaments.web.access import Request


def page(request: Request, visit: Visit) -> HttpResponse:
    key, ticked, error = request.GET.get("question", ""), request.POST.getlist("counts"), ""
    try:
        rows = rows_asked(visit.ledger, key)
    except Refused as refusal:
        context = visit.context | {"rows": [], "error": str(refusal)}
        status = refusal.status if request.method == "POST" else 200
        return render(request, "lists/games/compare.html", context, status=status)
    if request.method == "POST":
        counting = {each.uid for row in rows for each in row if each and str(each.uid) in ticked}
        try:
            settle(visit.game_list, key, counting, visit.by)
        except Refused as refusal:
            error = str(refusal)
        else:
            if visit.by:
                messages.success(request, _("Die beiden Listen sind abgeglichen."))
            return redirect(visit.list_url)
    else:
        ticked = [str(version.uid) for row in rows if (version := row.listed or row.sent)]
    context = {"rows": rows, "ticked": ticked, "error": error, "names": visit.names(visit.ledger.next_number)}
    return render(request, "lists/games/compare.html", visit.context | context, status=422 if error else 200)
