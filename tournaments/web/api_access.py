"""A token lets a script act as the official who made it, within his club and roles."""

from typing import TypeVar

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from ninja.security import HttpBearer

from tournaments.core.refusals import Forbidden
from tournaments.core.rights import Right, may
from tournaments.models import ClubOwned, Official
from tournaments.web.tokens import official_for

Row = TypeVar("Row", bound=ClubOwned)


class ClubToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Official | None:
        return official_for(token)


class ApiRequest(HttpRequest):
    auth: Official


def require(request: ApiRequest, right: Right) -> None:
    if not may(request.auth, right):
        raise Forbidden(_("Dafür fehlt Ihnen die Berechtigung."))


def own(request: ApiRequest, model: type[Row], pk: int, right: Right) -> Row:
    """The club's own row with that id, if the token's official has the right."""
    row = get_object_or_404(model, model.outside_bin(), pk=pk, **{model.club_path: request.auth.club_id})
    require(request, right)
    return row
