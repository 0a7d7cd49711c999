"""Whatever a script sends, with a real token and real ids, the server does not fail."""

import json
from urllib.parse import urlencode

import pytest
import schemathesis
from django.db import transaction
from django.test import Client
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from skat.rules.facts import Facts
from tests.support.routes import PLACEHOLDER, routes
from tests.support.world import make_world

AWKWARD = ("a\0b", "\ud800", 2**15, 2**63, -(10**30), float("inf"), [2**63], {"\0": "\0"})


class Api:
    def __init__(self):
        self.world = make_world()
        self.client = Client(headers={"Authorization": f"Bearer {self.world.tokens[self.world.director]}"})
        self.document = self.client.get("/api/openapi.json").json()
        self.calls = [(route, method) for route in routes().values() for method in route.api_methods]

    def send(self, route, method, body, query=None, **arguments):
        """The test client raises what the server raises. Nothing stays stored."""
        path = self.world.path(route, **arguments) + "?" + urlencode(query or {}, errors="surrogatepass")
        with transaction.atomic():
            status = self.client.generic(method, path, json.dumps(body), "application/json").status_code
            if status < 300 and method != "GET":
                self._read_back(route)
            transaction.set_rollback(True)
        assert status < 500, (method, path, body)
        return status

    def _read_back(self, route):
        if "games" in route.pattern:
            assert self.client.get(f"/api/tables/{self.world.game_list.pk}").status_code == 200

    def address(self, route):
        return PLACEHOLDER.sub(lambda found: f"{found[1]}/{{{found[2]}}}", route.pattern)

    def fields(self, route, method):
        """The names in that call's body and in its query."""
        operation = self.document["paths"][self.address(route)][method.lower()]
        query = [each["name"] for each in operation["parameters"] if each["in"] == "query"]
        if "requestBody" not in operation:
            return [], query
        name = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
        return list(self.document["components"]["schemas"][name]["properties"]), query


@pytest.fixture
def api(db):
    return Api()


def test_schemathesis_finds_no_server_error(api):
    schema, statuses = schemathesis.openapi.from_dict(api.document), set()

    def fuzz(route, method):
        operation, valid = schema[api.address(route)][method], api.world.body(route)

        @settings(max_examples=8, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.one_of([operation.as_strategy(mode) for mode in GenerationMode]))
        def run(case):
            body = case.body if isinstance(case.body, dict | list | str | int | float) else None
            statuses.add(api.send(route, method, body, case.query))
            if isinstance(body, dict):
                # Random facts seldom make a game, so they are also laid under a valid call.
                statuses.add(api.send(route, method, body | valid, case.query))

        run()

    for route, method in api.calls:
        if any(api.fields(route, method)):
            fuzz(route, method)
    assert statuses >= {200, 201, 409, 422}


def test_no_field_takes_what_a_database_would_choke_on(api):
    for route, method in api.calls:
        valid, (in_body, in_query) = api.world.body(route), api.fields(route, method)
        if route.name == "api:add_game":
            valid |= {"waited": True}  # then even refused facts are stored
        else:
            in_body = [name for name in in_body if name not in Facts.model_fields]
        for value in AWKWARD:
            for name in in_body:
                api.send(route, method, valid | {name: value})
            for name in in_query:
                api.send(route, method, valid, {name: value})
        for name in route.arguments:
            for value in ("%00", 2**63):
                assert api.send(route, method, valid, **{name: value}) in (400, 404, 422)
