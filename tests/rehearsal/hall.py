"""A hall of 21 tables around a laptop that runs the real server."""

import json
import random
from collections import Counter
from uuid import uuid4

from tests.hosting.running import Installation
from tests.rehearsal.club import Laptop
from tests.support.browser import SCREENS

ROUNDS, ON_PHONES, ON_PAPER = 2, range(1, 12), range(12, 22)  # twenty tables of four and one of three
WON_WITH = {18: ("diamonds", 1), 30: ("hearts", 2), 22: ("spades", -1), 48: ("clubs", 3), 72: ("grand", 2)}


class Sheet:
    """A table's own list: the declarer's seat and the score of each game, added up by Seeger-Fabian."""

    def __init__(self, names, code, chance):
        self.names, self.code, size = names, code, len(names)
        scores = [*WON_WITH, *WON_WITH, -36, -44, -60]
        self.games = [
            ((n + chance.randrange(3)) % size + 1, chance.choice(scores)) for n in range(1, ROUNDS * size + 1)
        ]

    def paper_sums(self):
        """For each seat: points, won, lost and total."""
        bonus, all_lost = 30 if len(self.names) == 4 else 40, sum(score < 0 for _, score in self.games)
        for seat in range(1, len(self.names) + 1):
            own = [score for declarer, score in self.games if declarer == seat]
            won, lost = sum(score > 0 for score in own), sum(score < 0 for score in own)
            yield sum(own), won, lost, sum(own) + 50 * (won - lost) + bonus * (all_lost - lost)

    def totals(self):
        return [total for *_, total in self.paper_sums()]


class Hall:
    """The laptop that serves, the devices around it, and every list that was written."""

    def __init__(self, browser, folder, stack):
        self.browser, self.folder, self.stack = browser, folder, stack
        self.sheets, self.errors, self.chance = [], [], random.Random(83)

    def switch_on(self, name):
        self.server = self.stack.enter_context(Installation(self.folder / name))
        self.server.start()
        self.origin = f"http://{name}.test:{self.server.port}"
        return self.device(self.server.printed_paths()[0], "laptop")

    def device(self, path, screen="phone"):
        viewport = dict(zip(("width", "height"), SCREENS[screen], strict=True))
        context = self.stack.enter_context(self.browser.new_context(locale="de-DE", viewport=viewport))
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: self.errors.append(error.error))
        context.on("dialog", lambda dialog: dialog.accept())
        page = context.new_page()
        page.goto(self.origin + path)
        return Laptop(page)

    def pdf_behind(self, user, label):
        return self.fetch(user, user.page.get_by_role("link", name=label).get_attribute("href"))

    def fetch(self, user, path):
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in user.page.context.cookies())
        return self.server.ask(path, headers={"Cookie": cookies, "Host": self.origin.removeprefix("http://")}).body

    def hand_out_lists(self, helga):
        """Who sits where is read from the director's page of each table."""
        links = [helga.page.locator(f"#table-{n}").get_attribute("href") for n in (*ON_PHONES, *ON_PAPER)]
        sheets = {n: Sheet(*helga.page.evaluate(READ_LIST, link), self.chance) for n, link in enumerate(links, 1)}
        self.sheets += sheets.values()
        return sheets

    def send_games(self, sheet, first=1):
        for number, (declarer, score) in enumerate(sheet.games[first - 1 :], first):
            game, matadors = WON_WITH[score if score > 0 else -score // 2]
            facts = {"declarer": declarer, "game": game, "matadors": matadors, "won": score > 0}
            sent = {"id": str(uuid4()), "number": number, **facts}
            assert self.server.post_json(f"/api/lists/{sheet.code}/games", sent).status == 201

    def audit(self):
        return json.loads(self.server.run("audit", "--json").stdout)

    def totals(self):
        totals = Counter()
        for sheet in self.sheets:
            totals.update(dict(zip(sheet.names, sheet.totals(), strict=True)))
        return dict(totals)


READ_LIST = """async (path) => {
    const page = new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
    const names = [...page.querySelectorAll(".sheet-wide th.name")].map((cell) => cell.textContent.trim());
    return [names, page.querySelector("a[href^='/t/']").getAttribute("href").split("/")[2]];
}"""
