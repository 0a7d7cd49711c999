"""Every refusal has the shape of an `invalid` verdict."""

from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext
from ninja import NinjaAPI, Schema
from ninja.errors import HttpError, ValidationError

from tournaments.core.refusals import Doubtful, NotScored, Refused


class Cause(Schema):
    field: str
    text: str


class Refusal(Schema):
    status: str
    errors: list[Cause] = []


REFUSALS = dict.fromkeys((400, 401, 403, 404, 409, 422), Refusal)


def refusal(status: int, *causes: tuple[str, str], verdict: str = "invalid") -> JsonResponse:
    errors = [{"field": field, "text": text} for field, text in causes]
    return JsonResponse({"status": verdict, "errors": errors}, status=status)


def _field(place: tuple[str | int, ...]) -> str:
    """Such as `seats.0.won`. Ninja puts the part of the request first, and for a body the argument's name."""
    return ".".join(map(str, place[2:] if place[0] == "body" else place[1:]))


def handle_refusals(api: NinjaAPI) -> None:
    @api.exception_handler(Doubtful)
    def doubted(request: HttpRequest, doubt: Doubtful) -> JsonResponse:
        return refusal(doubt.status, *(("accepted", text) for text in doubt.warnings), verdict="doubtful")

    @api.exception_handler(Refused)
    def refused(request: HttpRequest, error: Refused) -> JsonResponse:
        if isinstance(error, NotScored):
            return JsonResponse(error.verdict.public(gettext), status=error.status)
        return refusal(error.status, (error.field, str(error)))

    @api.exception_handler(ValidationError)
    def malformed(request: HttpRequest, error: ValidationError) -> JsonResponse:
        return refusal(422, *((_field(each["loc"]), each["msg"]) for each in error.errors))

    @api.exception_handler(HttpError)
    def unreadable(request: HttpRequest, error: HttpError) -> JsonResponse:
        return refusal(error.status_code, ("", str(error)))

    @api.exception_handler(Http404)
    def missing(request: HttpRequest, error: Http404) -> JsonResponse:
        return refusal(404, ("", gettext("Das gibt es hier nicht.")))
