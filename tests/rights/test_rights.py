"""Walks every page and API call with every role, against the table of rights."""

import json
import re
from collections import Counter
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest
from django.db import transaction
from django.test import Client

from tests.rights.table import DECLARED, EVERYONE, ROLES, TABLE, allowed
from tests.support.routes import routes
from tests.support.world import BORN, FEE, make_world
from tournaments.models import Entry, Event, GameList, Player, Season
from tournaments.models.league import League

ROUTES = routes()
# Pages know no other methods; DELETE stands for all that they should not take.
PAGE_METHODS = ("GET", "POST", "DELETE")
PRIVATE = re.compile(rf"(?<![\w-]){BORN.year}\b|\b{FEE // 100}[,.]{FEE % 100}\b")


@pytest.fixture
def world(db):
    return make_world()


class Visitor:
    """Each of his requests finds the world as it was made."""

    def __init__(self, world, role, **options):
        self.world, self.client = world, Client(raise_request_exception=False, **options)
        own = {"table": world.game_list, "other table": world.other_list}.get(role)
        self.code, self.card = (own.code, own.seats.get(number=1).entry.code) if own else ["a" * 20] * 2
        self.official = getattr(world, role, None)
        if self.official:
            self.client.force_login(self.official.user)
        self.cookies, self.version = self.client.cookies, GameList.objects.get(pk=world.game_list.pk).version

    def path(self, route):
        code = self.card if by_card(route) else self.code
        return self.world.path(route, **({"code": code} if by_code(route) else {}))

    def ask(self, route, method="GET", query="", **headers):
        body, kind = urlencode(self.world.body(route)), "application/x-www-form-urlencoded"
        if route.api_methods:
            body, kind = json.dumps(self.world.body(route)), "application/json"
            headers["Authorization"] = f"Bearer {self.world.tokens.get(self.official)}"
        self.client.cookies = SimpleCookie(self.cookies.output(header="", attrs=[], sep=";"))
        with transaction.atomic():
            response = self.client.generic(method, self.path(route) + query, body, kind, headers=headers)
            response.list_changed = method != "GET" and self._list_changed()
            transaction.set_rollback(True)
        response.shown = response.getvalue().decode(errors="replace") + response.get("Location", "")
        return response

    def _list_changed(self):
        return not GameList.objects.filter(pk=self.world.game_list.pk, version=self.version).exists()


def by_code(route):
    return "code" in route.arguments and route.name != "language"


def by_card(route):
    return route.pattern.startswith("/card/")


def is_refused(response):
    return response.status_code in (401, 403, 404) or response.get("Location", "").startswith("/login/?next=")


def harm(response):
    """What no answer may do, whoever asks."""
    if response.status_code >= 500:
        yield f"fails: {response.exc_info and response.exc_info[1]!r}"
    if response.get("Content-Type", "").startswith("text/html") and "<script>x" in response.shown:
        yield "lets typed text become markup"


def breach(role, route, method, response):
    if response.status_code == 405:
        return
    if role == "other table" and by_code(route):
        # Its own code opens its own list, and nothing on the first table's.
        if response.list_changed or ("uid" in route.arguments and response.status_code not in (204, 404)):
            yield "reaches another table's list"
    elif role == "stranger" and route.api_methods and not route.arguments:
        # Such a call is about the token's own club, where nobody has typed that.
        if "<script>x" in response.shown:
            yield "shows another club's rows"
    elif is_refused(response) == (role in allowed(route.name, method)):
        yield f"is {'refused' if is_refused(response) else 'let in'} with {response.status_code}"


def test_the_table_names_every_route_once():
    names = Counter(name for name, _roles in DECLARED)
    assert [name for name, count in names.items() if count > 1] == []
    undeclared_or_gone = {re.sub(":[A-Z]+$", "", name) for name in names} ^ set(ROUTES)
    assert not undeclared_or_gone, " ".join(sorted(undeclared_or_gone))


@pytest.mark.parametrize("role", ROLES)
def test_each_role_gets_what_the_table_grants_and_no_more(world, role):
    visitor, faults = Visitor(world, role), []
    for route in ROUTES.values():
        answers = {method: visitor.ask(route, method) for method in route.api_methods or PAGE_METHODS}
        assert {each.status_code for each in answers.values()} != {405}, route
        for method, response in answers.items():
            faults += [f"{method} {route.name} {x}" for x in (*harm(response), *breach(role, route, method, response))]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("role", "name", "method", "status"),
    [
        ("table", "api:replace_game", "PUT", 200),
        ("table", "api:remove_game", "DELETE", 204),
        ("table", "api:add_objection", "POST", 200),
        ("table", "table-object-to-game", "POST", 302),
        ("table", "card-game", "POST", 302),
        ("desk", "object-to-game", "POST", 302),
        ("desk", "answer-question", "POST", 302),
        ("desk", "api:add_answer", "POST", 204),
        ("desk", "paper-line", "POST", 302),
    ],
)
def test_who_may_correct_object_or_answer_changes_the_list(world, role, name, method, status):
    """The walk above takes any answer but a refusal for being let in."""
    response = Visitor(world, role).ask(ROUTES[name], method)
    assert (response.status_code, response.list_changed) == (status, True)


def test_public_pages_keep_secrets_and_show_names_as_text(world):
    keys = {key for model in (Event, Season, Player, League) for key in model.objects.values_list("key", flat=True)}
    secrets = keys | {code for model in (GameList, Entry) for code in model.objects.values_list("code", flat=True)}
    visitor, faults, with_names = Visitor(world, "table"), [], set()
    for route in (each for each in ROUTES.values() if allowed(each.name, "GET") in (EVERYONE, TABLE)):
        # A link gives away what it holds itself, and a table's page leads to its ranking.
        known = {*visitor.path(route).split("/"), by_code(route) and world.event.key}
        for query, headers in (("", {}), ("", {"HX-Request": "true"}), ("?format=csv", {})):
            response = visitor.ask(route, query=query, **headers)
            told = [each for each in secrets - known if each in response.shown]
            told += [each for each in PRIVATE.findall(response.shown) if each == str(BORN.year) or not by_card(route)]
            faults += [f"{route.name}{query} {fault}" for fault in (*harm(response), *(f"tells {x}" for x in told))]
            if "&lt;script&gt;x" in response.shown:
                with_names.add(route.name)
            if {"key", "code", "token"} & {*route.arguments} and response.get("X-Robots-Tag") != "noindex":
                faults.append(f"{route.name}{query} may be indexed")
    assert not faults, "\n".join(faults)
    assert with_names >= {"ranking", "public-list", "table-game", "season-table", "player-page", "projector", "legal"}


def test_a_key_opens_nothing_of_another_event_or_season(world, client):
    foreign = {"e": world.foreign_event.key, "api": world.foreign_event.key, "s": world.foreign_season.key}
    walked = [each for each in ROUTES.values() if "key" in each.arguments and {"pk", "player_id"} & {*each.arguments}]
    found = {each.name: client.get(world.path(each, key=foreign[each.pattern.split("/")[1]])) for each in walked}
    assert {name: each.status_code for name, each in found.items()} == dict.fromkeys(found, 404)
    assert "public-game" in found


def test_another_site_cannot_post_in_a_directors_name(world):
    visitor = Visitor(world, "director", enforce_csrf_checks=True)
    pages = [each for each in ROUTES.values() if not each.name.startswith("api:") and not by_code(each)]
    assert [each.name for each in pages if visitor.ask(each, "POST").status_code != 403] == []
