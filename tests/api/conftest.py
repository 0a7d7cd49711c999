from uuid import uuid4

import pytest
from django.test import Client

from tournaments.web.tokens import issue_token


class Script:
    """A program that speaks JSON, has no cookies and knows nothing of CSRF."""

    def __init__(self, official=None):
        headers = {"Authorization": f"Bearer {issue_token(official, 'Test')}"} if official else {}
        self.client = Client(enforce_csrf_checks=True, headers=headers)

    def __call__(self, call, body="", expect=200):
        method, path = call.split()
        send = getattr(self.client, method.lower())
        path = path if path.startswith("/") else f"/api/{path}"
        response = send(path) if method == "GET" else send(path, body, content_type="application/json")
        assert response.status_code == expect, response.content
        return response.json() if response.content else None


def game(number=1, declarer=2, **facts):
    """Hearts with 1, won, worth 20, unless told otherwise."""
    facts = facts or {"game": "hearts", "matadors": 1, "won": True}
    return {"id": str(uuid4()), "number": number, "declarer": declarer, **facts}


def fields(refusal):
    return [error["field"] for error in refusal["errors"]]


@pytest.fixture
def anyone(db):
    return Script()


@pytest.fixture
def script(director):
    return Script(director)
