"""A table's phone without a browser: it writes entries, and sends them when the test says so."""

from uuid import uuid4

from django.test import Client
from django.urls import reverse


class Sender:
    def __init__(self, game_list):
        self.code, self.id, self.client = game_list.code, str(uuid4()), Client(enforce_csrf_checks=True)
        self.look()

    def look(self):
        self._hear(self.client.get(reverse("table-state", args=[self.code])).json())
        return self.state

    def _hear(self, state):
        self.state, self.number, self.after = state, state["next_number"], None
        self.knew = [game["id"] for game in state["games"] + state["second"]]

    def entry(self, kind, **fields):
        return {"kind": kind, "id": str(uuid4()), "phone": self.id, **fields}

    def game(self, declarer, facts, **fields):
        """The next one as this phone counts. Without facts it holds the line for a referee."""
        place = {"number": self.number, "knew": self.knew, "after": self.after}
        entry = self.entry("game", declarer=declarer, facts=facts, **place | fields)
        self.knew = [*self.knew, entry["id"]]
        if "fills" not in fields:
            self.number, self.after = self.number + 1, entry["id"]
        return entry

    def undo(self, game, **fields):
        return self.entry("undo", game=game["id"], corrections=game.get("corrections", 0), **fields)

    def post(self, body):
        return self.client.post(reverse("table-entries", args=[self.code]), body, "application/json")

    def send(self, *entries):
        """For each: empty if it was taken, the cause if it was refused, and nothing if it has to wait."""
        response = self.post({"entries": entries})
        assert response.status_code == 200, response.content
        self._hear(response.json())
        return [self.state["taken"].get(entry["id"]) for entry in entries]

    def play(self, *games, **fields):
        """Each is a declarer's seat and facts. All must be taken."""
        entries = [self.game(*game, **fields) for game in games]
        assert self.send(*entries) == [""] * len(entries)
        return entries

    def choose(self, choice):
        """The answer to the question that is on the page now, not yet sent."""
        question = self.look()["question"]
        return self.entry("answer", question=question["key"], games=question["games"].split(), choice=choice)

    def answer(self, choice):
        (cause,) = self.send(self.choose(choice))
        return cause
