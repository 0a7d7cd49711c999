"""Games, as a script or a table's page sends them."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any
from uuid import UUID, uuid4

from django.core.management import CommandError
from django.urls import reverse

from skat.bench.client import Client, Reply
from skat.bench.data import Table
from skat.demo.games import random_facts


def list_path(table: Table) -> str:
    return reverse("api:list", args=[table.code])


def in_turn(tables: list[Table]) -> Iterator[Table]:
    while with_room := [table for table in tables if table.dealt < table.rota.games]:
        yield from with_room
    raise CommandError("All lists are full.")


def next_game(table: Table, random: Random) -> dict[str, Any]:
    number = table.dealt + 1
    return {"id": str(uuid4()), "number": number, "declarer": random.choice(table.rota.deal(number).players)}


def send_by_api(client: Client, table: Table, game: dict[str, Any], facts: dict[str, Any]) -> Reply:
    reply = client.post_json(f"{list_path(table)}/games", game | facts).expect(201)
    table.ids.append(game["id"])
    return reply


def send_by_page(client: Client, table: Table, game: dict[str, Any], facts: dict[str, Any]) -> Reply:
    """The answer holds the whole list."""
    entry = game | {"kind": "game", "phone": str(UUID(int=table.pk)), "facts": facts, "knew": table.ids}
    reply = client.post_json(reverse("table-entries", args=[table.code]), {"entries": [entry]}).expect(200)
    table.ids.append(game["id"])
    return reply


Send = Callable[[Client, Table, dict[str, Any], dict[str, Any]], Reply]


class Play:
    """One table after another enters its next game."""

    def __init__(self, client: Client, tables: list[Table], seed: int) -> None:
        self.client, self.random = client, Random(seed)
        self.tables, self.table = in_turn(tables), tables[0]

    def game(self, send: Send = send_by_api) -> Reply:
        self.table = next(self.tables)
        return send(self.client, self.table, next_game(self.table, self.random), random_facts(self.random))
