"""A director at his laptop, and the tables of his club with a reckoning of their own."""

import random
from collections import Counter
from uuid import uuid4

from playwright.sync_api import expect

# Game, matadors and value, worked out by hand.
GAMES = [("diamonds", 1, 18), ("hearts", 2, 30), ("spades", -1, 22), ("clubs", 3, 48), ("grand", 2, 72)]
SEND = """async ([path, games]) => {
    for (const game of games) {
        const headers = {"Content-Type": "application/json"};
        const answer = await fetch(path + "/games", {method: "POST", headers, body: JSON.stringify(game)});
        if (!answer.ok) throw new Error(await answer.text());
    }
    await fetch(path + "/confirmation", {method: "POST"});
}"""


class Laptop:
    """Uses only what is on the screen, and counts the clicks."""

    def __init__(self, page):
        self.page, self.clicks = page, 0

    def click(self, *labels):
        for label in labels:
            link, button = (self.page.get_by_role(role, name=label, exact=True) for role in ("link", "button"))
            self.hit(link.or_(button).first)

    def hit(self, target):
        target.click()
        self.page.wait_for_load_state()
        self.clicks += 1

    def type(self, label, text, then="Tab"):
        field = self.page.get_by_label(label).first
        self.clicks += not field.evaluate("field => field === document.activeElement")
        field.fill(text)
        field.press(then)

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def tick(self, name):
        self.hit(self.page.locator("label.tick", has_text=name))

    def open_table(self, number):
        self.hit(self.page.locator(f"#table-{number}"))


class Tables:
    """Plays whole lists from the tables' phones, and scores them by Seeger-Fabian without the product."""

    def __init__(self, rounds):
        self.rounds, self.lists, self.chance = rounds, [], random.Random(32)

    def play_series(self, laptop, tables):
        for table in range(1, tables + 1):
            laptop.open_table(table)
            laptop.sees("Endergebnis")
            names = laptop.page.locator(".sheet-wide th.name").all_inner_texts()
            code = laptop.page.get_by_role("link", name="Tischseite hier öffnen").get_attribute("href").split("/")[2]
            games = [self._game(number, len(names)) for number in range(1, self.rounds * len(names) + 1)]
            laptop.page.evaluate(SEND, [f"/api/lists/{code}", games])
            self.lists.append((names, games))
            laptop.click("Übersicht")

    def _game(self, number, size):
        game, matadors, _ = self.chance.choice(GAMES)
        declarer = (number + self.chance.randrange(3)) % size + 1  # one of the three after the dealer
        facts = {"declarer": declarer, "game": game, "matadors": matadors, "won": self.chance.random() > 0.3}
        return {"id": str(uuid4()), "number": number, **facts}

    def totals(self):
        values, totals = {game: value for game, _, value in GAMES}, Counter()
        for names, games in self.lists:
            for game in games:
                declarer, value = names[game["declarer"] - 1], values[game["game"]]
                totals[declarer] += value + 50 if game["won"] else -2 * value - 50
                if not game["won"]:
                    totals.update({name: 30 if len(names) == 4 else 40 for name in names if name != declarer})
        return dict(totals)

    def loss_fees(self):
        """In cents: 50 for each of the first three games lost in a series, then 100."""
        fees = Counter()
        for names, games in self.lists:
            for seat, lost in Counter(game["declarer"] for game in games if not game["won"]).items():
                fees[names[seat - 1]] += 50 * lost + 50 * max(0, lost - 3)
        return fees


def _figure(text):
    return float(text.replace("−", "-").replace(".", "").replace(",", "."))


def ranked(laptop):
    """Names and the last column, from the top."""
    rows = laptop.page.locator("table.data tbody tr:has(th a)")
    rows.first.wait_for()
    names, figures = (rows.locator(cell).all_inner_texts() for cell in ("th a", "td:last-child"))
    return list(zip(names, map(_figure, figures), strict=True))
