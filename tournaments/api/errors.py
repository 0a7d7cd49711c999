"""Every refusal has the shape of an `invalid` verdict."""

from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext
from ninja import NinjaAPI, Schema
from ninja.errors import HttpError, ValidationError

from tournaments.domain.refusals import NotScored, Refused


class Cause(Schema):
    field: str
    text: str


class Refusal(Schema):
    status: str
    errors: list[Cause] = []


REFUSALS = dict.fromkeys((400, 401, 403, 404, 409, 422), Refusal)


def refusal(status: int, *causes: tuple[str, str]) -> JsonResponse:
    errors = [{"field": field, "text": text} for field, text in causes]
    return JsonResponse({"status": "invalid", "errors": errors}, status=status)


def handle_refusals(api: NinjaAPI) -> None:
    @api.exception_handler(Refused)
    def refused(request: HttpRequest, error: Refused) -> JsonResponse:
        if isinstance(error, NotScored):
            return JsonResponse(error.verdict.public(gettext), status=error.status)
        return refusal(error.status, (error.field, str(error)))

    @api.exception_handler(ValidationError)
    def malformed(request: HttpRequest, error: ValidationError) -> JsonResponse:
        return refusal(422, *((str(each["loc"][-1]), each["msg"]) for each in error.errors))

    @api.exception_handler(HttpError)
    def unreadable(request: HttpRequest, error: HttpError) -> JsonResponse:
        return refusal(error.status_code, ("", str(error)))

    @api.exception_handler(Http404)
    def missing(request: HttpRequest, error: Http404) -> JsonResponse:
        return refusal(404, ("", gettext("Das gibt es hier nicht.")))
