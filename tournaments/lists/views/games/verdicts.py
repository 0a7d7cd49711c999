"""The verdict that a form shows under its keys. It needs no list, and nothing is stored."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from pydantic import ValidationError

from skat.rules.facts import Book
from skat.rules.house import House
from skat.rules.judge import judge
from skat.rules.names import BOOK_NAMES
from tournaments.core.refusals import Refused
from tournaments.lists.views.games.forms import sent_facts, without_reading


def asked_book(request: HttpRequest) -> Book:
    return next((book for book in Book if book == request.GET.get("book")), Book.ISKO_2018)


def asked_house(request: HttpRequest) -> House:
    try:
        return House.model_validate_json(request.GET.get("house") or "{}")
    except ValidationError:
        raise Refused(_("Die Hausregeln in dieser Adresse sind nicht lesbar.")) from None


@require_safe
def verdict(request: HttpRequest) -> HttpResponse:
    """`compare` gives it under every book, and `readings` adds keys that choose one."""
    book, template = asked_book(request), "lists/games/_verdicts.html"
    try:
        facts = sent_facts(request.GET.get("facts", "")).under(book, asked_house(request))
    except Refused as refusal:
        return render(request, template, {"refusal": str(refusal)})
    context: dict[str, Any] = {"book": book}
    if "compare" in request.GET:
        context["by_book"] = {each: judge(facts.model_copy(update={"rules": each})) for each in Book}
        context |= {"book_names": BOOK_NAMES, "ended_early": facts.broken_off}
    else:
        readings = judge(without_reading(facts)).readings if "readings" in request.GET else ()
        chosen = next((each for each in readings if facts.other_reading in (True, each.point)), None)
        context |= {"judged": judge(facts), "readings": readings, "chosen": chosen}
    return render(request, template, context)
