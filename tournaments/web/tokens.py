"""Tokens for scripts."""

import hashlib
import secrets

from tournaments.models import Official


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def issue_token(official: Official, name: str) -> str:
    """The token itself is shown once and stored nowhere."""
    token = secrets.token_urlsafe(32)
    official.tokens.create(name=name, digest=_digest(token))
    return token


def official_for(token: str) -> Official | None:
    active = Official.objects.filter(user__is_active=True).select_related("club")
    return active.filter(tokens__digest=_digest(token)).first()
