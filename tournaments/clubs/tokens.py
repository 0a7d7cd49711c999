"""Giving a script access to the club, and taking it away."""

from tournaments.core.rights import DIRECTOR, done_by
from tournaments.models import ApiToken, Official
from tournaments.web.tokens import issue_token


@done_by(DIRECTOR)
def add_token(name: str, by: Official) -> str:
    """The script acts in his own name."""
    return issue_token(by, name)


@done_by(DIRECTOR)
def revoke_token(token: ApiToken, by: Official) -> None:
    token.delete()
