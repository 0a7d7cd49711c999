"""The doubtful lines beside their strips of the photo. What the desk changes lives in the form until it accepts."""

from io import BytesIO

from django.http import HttpResponse
from django.shortcuts import redirect, render
from PIL import Image

from skat.photo.reading import Reading
from tournaments.core.ledger import current, ledger_of
from tournaments.core.refusals import Doubtful, Refused
from tournaments.lists.locks import why_locked
from tournaments.lists.paper.short_codes import LEFT_OPEN, MAX_CODE
from tournaments.lists.photos.accepting import accept_photo, review_seen
from tournaments.lists.photos.reading import jpeg_of
from tournaments.lists.photos.review import PhotoLine, Review, lines_as_read
from tournaments.lists.photos.views.sending import next_to_check
from tournaments.lists.rows import in_words
from tournaments.lists.views.desk.overview import tell_saved
from tournaments.models import GameList, ListPhoto, Picture
from tournaments.web.access import Request
from tournaments.web.jinja import url
from tournaments.web.pages import posted_seen

MAX_LINES = 200

State = ListPhoto.State


def review_page(request: Request, photo: ListPhoto, game_list: GameList) -> HttpResponse:
    reading, error = Reading.model_validate(photo.reading), None
    # Lines that were sent for an earlier reading would stand beside the wrong strips.
    is_answer = request.POST.get("read_at") == photo.changed_at.isoformat()
    lines = _posted_lines(request) if is_answer else lines_as_read(reading)
    focus = _edit(request, lines, reading.games[0].number) if is_answer else 0
    if "accept" in request.POST:
        try:
            return _accept(request, photo, game_list, lines)
        except Refused as refusal:
            error = refusal
    ledger = ledger_of(current(game_list))
    review = Review(ledger, reading, lines)
    context = {
        "event": ledger.game_list.series.event,
        "game_list": ledger.game_list,
        "ledger": ledger,
        "photo": photo,
        "review": review,
        "size": Image.open(BytesIO(jpeg_of(photo, Picture.Kind.STRAIGHTENED)), formats=["JPEG"]).size,
        "in_words": in_words,
        "seen": review_seen(photo, ledger.game_list),
        "locked": why_locked(ledger.game_list, request.official),
        "all_lines": request.POST.get("show", request.POST.get("shown")) == "all",
        "focus": focus,
        "error": None if isinstance(error, Doubtful) else error,
        "warns_anew": isinstance(error, Doubtful),
        "max_code": MAX_CODE,
    }
    return render(request, "lists/photos/review.html", context, status=422 if error else 200)


def _posted_lines(request: Request) -> list[PhotoLine]:
    pairs = list(zip(request.POST.getlist("read_as"), request.POST.getlist("code"), strict=False))[:MAX_LINES]
    return [PhotoLine(int(read_as[:4]) if read_as.isdecimal() else None, code.strip()) for read_as, code in pairs]


def _edit(request: Request, lines: list[PhotoLine], first: int) -> int:
    """Does what a line's button asks, and gives the number of the line to look at."""
    action, _space, number = request.POST.get("edit", "").partition(" ")
    if not number.isdecimal() or not 0 <= (place := int(number[:4]) - first) <= len(lines):
        return 0
    if action == "insert":
        lines.insert(place, PhotoLine(None, ""))
    elif action == "drop":
        del lines[place : place + 1]
    elif action == "open" and place < len(lines):
        lines[place] = lines[place]._replace(code=LEFT_OPEN)
    return place + first


def _accept(request: Request, photo: ListPhoto, game_list: GameList, lines: list[PhotoLine]) -> HttpResponse:
    accepted, plays_on = request.POST.getlist("accepted"), request.POST["accept"] == "plays_on"
    seen = posted_seen(request) or 0  # a page always says what it saw
    accept_photo(photo, lines, request.official, accepted=accepted, plays_on=plays_on, seen=seen)
    following = next_to_check(photo, State.READ, State.NO_TABLE, State.UNREADABLE, State.FAILED)
    return tell_saved(request, game_list) or redirect(following or url("photos", photo.series_id))
