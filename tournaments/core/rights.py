"""Who may do a thing is declared once, on its verb. Pages and API calls name the verb, and so have the same rights."""

from collections.abc import Callable
from functools import update_wrapper
from inspect import signature
from typing import Any, Generic, ParamSpec, TypeVar, cast

from django.utils.translation import gettext as _

from tournaments.core.refusals import Forbidden
from tournaments.models import Official, Role

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")
Roles = tuple[Role, ...]

DIRECTOR = (Role.DIRECTOR,)
DESK = (Role.SCOREKEEPER,)
REFEREE = (Role.REFEREE,)
ANY_OFFICIAL = (Role.SCOREKEEPER, Role.REFEREE)


class Verb(Generic[Arguments, Returned]):
    """A function with an argument `by`: the official who acts, or nobody for a table that acts by its code."""

    def __init__(self, function: Callable[Arguments, Returned], roles: Roles, or_table: bool) -> None:
        self.function, self.roles, self.or_table = function, roles, or_table
        self.place_of_by = list(signature(function).parameters).index("by")
        update_wrapper(self, function)

    def allows(self, by: Official | None) -> bool:
        return by.acts_as(*self.roles) if by else self.or_table

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Returned:
        if not self.allows(cast(Official | None, kwargs["by"] if "by" in kwargs else args[self.place_of_by])):
            raise Forbidden(_("Dafür fehlt Ihnen die Berechtigung."))
        return self.function(*args, **kwargs)


def done_by(
    roles: Roles, *, or_table: bool = False
) -> Callable[[Callable[Arguments, Returned]], Verb[Arguments, Returned]]:
    return lambda function: Verb(function, roles, or_table)


# A page or call that changes something names its verb. One that only reads names the roles that may see it.
Right = Roles | Verb[..., Any]


def may(official: Official, right: Right) -> bool:
    return right.allows(official) if isinstance(right, Verb) else official.acts_as(*right)
