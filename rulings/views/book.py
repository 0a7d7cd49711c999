"""The case book: in full for a club's officials, and without names or free text for the public."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rulings.book import decided, with_decisions
from rulings.models import Case
from rulings.search import search
from rulings.views.forms import SearchForm
from rulings.views.wording import WORDS
from tournaments.core.rights import ANY_OFFICIAL
from tournaments.models import Club
from tournaments.web.access import Request, event_by_key, for_officials

PAGE = 20


def _results(request: HttpRequest, form: SearchForm, cases: QuerySet[Case], *, typed: bool) -> dict[str, Any]:
    wanted = form.cleaned_data if form.is_valid() else {}
    page = Paginator(with_decisions(search(cases, **wanted, typed=typed)), PAGE).get_page(request.GET.get("page"))
    return WORDS | {"form": form, "page": page, "wanted": wanted}


@require_safe
@for_officials(Club, ANY_OFFICIAL)
def case_book(request: Request, club: Club) -> HttpResponse:
    found = _results(request, SearchForm(request.GET), decided(club.pk), typed=True)
    return render(request, "rulings/book.html", found)


@require_safe
def public_cases(request: HttpRequest, key: str) -> HttpResponse:
    event, form = event_by_key(key), SearchForm(request.GET)
    cases = decided(event.club_id).filter(game_list__series__event=event)
    found = _results(request, form, cases, typed=False)  # a hit in typed text would tell that a name occurs in a case
    return render(request, "rulings/public.html", found | {"event": event})
