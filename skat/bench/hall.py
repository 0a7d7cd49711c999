"""A full hall: tables enter games while every player's phone polls the ranking."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import cycle
from math import ceil
from random import Random
from threading import Lock

from django.urls import reverse

from skat.bench.client import Client
from skat.bench.data import Stage, Table
from skat.bench.play import Send, in_turn, list_path, next_game, send_by_api, send_by_page
from skat.bench.scratch import Server
from skat.demo.games import random_facts
from skat.demo.people import FAMILIES
from skat.rules.phrases import signed
from tournaments.results.views.ranking import ROWS_A_PAGE
from tournaments.web.jinja import url

RANKING_POLL_SECONDS = 10
LIST_POLL_SECONDS = 4
WITNESS_SECONDS = 2
THREADS = 100
GRAND = {"game": "grand", "matadors": 1, "won": True}

Act = Callable[[float], None]  # it is told when it was due


@dataclass
class Outcome:
    """Times count from when a request was due, so a server that falls behind cannot slow the load down."""

    entries: list[float] = field(default_factory=list)
    polls: list[float] = field(default_factory=list)
    lags: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    errors: list[Exception] = field(default_factory=list)


class Phone:
    def __init__(self, port: int, path: str, *, htmx: bool = False) -> None:
        self.client, self.path, self.htmx, self.etag, self.busy = Client(port), path, htmx, "", Lock()

    def poll(self) -> None:
        with self.busy:
            self.etag = self.client.get(self.path, self.etag, htmx=self.htmx).expect(200, 304).headers["ETag"]


class Hall:
    def __init__(self, server: Server, stage: Stage, players: int, seed: int) -> None:
        self.server, self.stage, self.random = server, stage, Random(seed)
        self.outcome = Outcome()
        self.acknowledged: set[str] = set()
        self.watchers = [Phone(server.port, self._watched(players), htmx=True) for _ in range(players)]
        self.keepers = {
            each.code: Phone(server.port, reverse("table-state", args=[each.code])) for each in stage.tables
        }
        self.tables, self.turn = in_turn(stage.tables), Lock()

    def _watched(self, players: int) -> str:
        """Most watch the top. Some have turned to their own page, and some have searched for a name."""
        dice = self.random.random()
        page = self.random.randint(0, players // ROWS_A_PAGE) + 1 if 0.7 < dice <= 0.9 else None
        return url("ranking", self.stage.key, poll=1, page=page, q=self.random.choice(FAMILIES) if dice > 0.9 else None)

    def run(self, games_a_second: int, seconds: int, *, with_lists: bool = False) -> Outcome:
        """`with_lists`: the games come from the tables' pages, which get their list back and also poll it."""
        self.outcome, followed = Outcome(), list(self.keepers.values()) if with_lists else []
        for phone in followed:
            phone.poll()  # it has had its list open since the series began
        watchers, keepers = cycle(self.watchers), cycle(followed)
        plan = [
            *_spread(
                games_a_second, seconds, lambda due: self._enter(due, send_by_page if with_lists else send_by_api)
            ),
            *_spread(len(self.watchers) / RANKING_POLL_SECONDS, seconds, lambda due: self._poll(next(watchers), due)),
            *_spread(len(followed) / LIST_POLL_SECONDS, seconds, lambda due: self._poll(next(keepers), due)),
            *_spread(1 / WITNESS_SECONDS, seconds, self._witness),
            *_spread(1, seconds, lambda due: self.outcome.megabytes.append(self.server.megabytes())),
        ]
        plan.sort(key=lambda step: step[0])
        with ThreadPoolExecutor(THREADS) as pool:
            began = time.perf_counter()
            for offset, act in plan:
                time.sleep(max(0, began + offset - time.perf_counter()))
                pool.submit(self._noting_errors, act, began + offset)
        return self.outcome

    def lost_games(self) -> int:
        with Client(self.server.port) as client:
            lists = [client.get(list_path(table)).expect(200).json() for table in self.stage.tables]
        return len(self.acknowledged - {game["id"] for each in lists for game in each["games"]})

    def _noting_errors(self, act: Act, due: float) -> None:
        try:
            act(due)
        except Exception as error:
            self.outcome.errors.append(error)

    def _poll(self, phone: Phone, due: float) -> None:
        phone.poll()
        self.outcome.polls.append(time.perf_counter() - due)

    def _send(self, facts: dict[str, object], send: Send) -> tuple[Table, int]:
        with self.turn:
            table = next(self.tables)
        with (phone := self.keepers[table.code]).busy:
            game = next_game(table, self.random)
            phone.etag = send(phone.client, table, game, facts).headers.get("ETag", "")
        self.acknowledged.add(game["id"])
        return table, game["declarer"]

    def _enter(self, due: float, send: Send) -> None:
        self._send(random_facts(self.random), send)
        self.outcome.entries.append(time.perf_counter() - due)

    def _witness(self, due: float) -> None:
        """Enters a game and polls until its declarer's new total shows. The last poll without it gives the lag."""
        table, declarer = self._send(dict(GRAND), send_by_api)
        entered = behind = time.perf_counter()
        with Client(self.server.port) as client:
            seat = client.get(list_path(table)).json()["seats"][declarer - 1]
            path, dealt = url("ranking", self.stage.key, poll=1, q=seat["name"]), table.dealt
            while table.dealt == dealt and f">{signed(seat['total'])}<" not in client.get(path, htmx=True).text:
                if (behind := time.perf_counter()) - entered > RANKING_POLL_SECONDS:
                    break
                time.sleep(0.05)
        self.outcome.lags.append(behind - entered)


def _spread(per_second: float, seconds: int, act: Act) -> Iterator[tuple[float, Act]]:
    return ((number / per_second, act) for number in range(ceil(per_second * seconds)))
