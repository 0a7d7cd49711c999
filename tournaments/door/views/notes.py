"""What the door answers: a note beside the name field, and the head count with it."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournaments.door.attendance import tables_in_words
from tournaments.models import Entry, Event
from tournaments.web.access import Request


def head_count(event: Event) -> dict[str, Any]:
    present = event.entries.filter(status=Entry.Status.PLAYING).count()
    return {"event": event, "present": present, "tables": tables_in_words(present, event.prefer_threes)}


def note(request: Request, event: Event, text: str, tone: str = "good", **more: Any) -> HttpResponse:
    """`more` may hold a `receipt` or a `question`. A page without scripts gets the sentence alone."""
    if not request.htmx:
        messages.add_message(request, messages.SUCCESS if tone == "good" else messages.ERROR, text)
        return redirect("entries", event.pk)
    context = {"text": text, "tone": tone, **more, **head_count(event)}
    status = 200 if tone == "good" or "receipt" in more else 422
    return render(request, "door/_answer.html", context, status=status)
