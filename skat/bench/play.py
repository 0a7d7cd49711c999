"""Games, as a table's phone sends them."""

from collections.abc import Iterator
from random import Random
from typing import Any
from uuid import uuid4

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


def send_game(client: Client, table: Table, facts: dict[str, Any], random: Random) -> Reply:
    number = table.dealt + 1
    game = {"id": str(uuid4()), "number": number, "declarer": random.choice(table.rota.deal(number).players)}
    reply = client.post_json(f"{list_path(table)}/games", game | facts).expect(201)
    table.dealt = number
    return reply


class Play:
    """One table after another enters its next game."""

    def __init__(self, client: Client, tables: list[Table], seed: int) -> None:
        self.client, self.random = client, Random(seed)
        self.tables, self.table = in_turn(tables), tables[0]

    def game(self) -> Reply:
        self.table = next(self.tables)
        return send_game(self.client, self.table, random_facts(self.random), self.random)
