"""A token lets a script act as the official who made it, within his club and roles."""

from typing import TypeVar

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from ninja.security import HttpBearer

from tournaments.core.refusals import Forbidden
from tournaments.models import ClubOwned, Official, Role
from tournaments.web.tokens import official_for

Row = TypeVar("Row", bound=ClubOwned)


class ClubToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Official | None:
        return official_for(token)


class ApiRequest(HttpRequest):
    auth: Official


def require(request: ApiRequest, *roles: Role) -> None:
    if not request.auth.acts_as(*roles):
        raise Forbidden(_("Dafür fehlt Ihnen die Berechtigung."))


def own(request: ApiRequest, model: type[Row], pk: int, *roles: Role) -> Row:
    """The club's own row with that id, if the token's official holds one of the roles."""
    row = get_object_or_404(model, pk=pk, **{model.club_path: request.auth.club_id})
    require(request, *roles)
    return row
