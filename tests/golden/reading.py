"""What an installation shows of one club. Only HTTP is used, so the same code reads every release."""

import csv
import html
import json
import re

# What is kept of each answer. Anything else may change or be added.
PLAYER = "id first_name last_name home_club birth_date sex member_number is_guest first_name_only listed is_anonymous"
EVENT = "id date preset rule_book season planned_series rounds minutes listed message ranking_page ranking_api"
ENTRY = "id player start_number name status"
PENALTY = "id entry series_number kind points reason at revoked"
SERIES = "id state method seed rounds minutes started_at closed_at"
ROW = "rank start_number name club total won lost penalty series"
SIDE_ROW = "rank name total won lost series start_numbers table_points"
SEAT = "seat name points won lost total"
GAME = "id number state declarer score text facts barred"
SUMS = "first_game last_game passed"
CASE = "id series table number state kind opened_at referee_id"
NOTES = {
    "statements": "at by_id side text",
    "findings": "at by_id facts",
    "opinions": "at by_id outcome text",
    "appeals": "at by_id seat text",
    "decisions": "at by_id level action ruling upholds departs declarer barred clauses text",
}


def pick(row, names):
    return {name: row.get(name) for name in names.split()}


def each(rows, names):
    return [pick(row, names) for row in rows]


def words(markup):
    return " ".join(html.unescape(re.sub(r"<(script|style)\b.*?</\1>|<[^>]*>", " ", markup, flags=re.S)).split())


class Reader:
    """A director, logged in and with a token."""

    def __init__(self, visitor, token):
        self.visitor, self.server, self.token = visitor, visitor.installation, token

    def api(self, path):
        answer = self.server.ask(path, headers={"Authorization": f"Bearer {self.token}"})
        assert answer.status == 200, (path, answer.status)
        return json.loads(answer.body)

    def page(self, path):
        answer = self.visitor.get(path)
        assert (answer.status_code, answer.history) == (200, []), path
        return answer.content.decode("utf-8-sig")

    def sheet(self, path):
        """Without the mark that later releases put after a provisional name or item."""
        text = self.page(f"{path}{'&' if '?' in path else '?'}format=csv")
        return list(csv.DictReader(text.replace(" (vorläufig)", "").splitlines(), delimiter=";"))

    def log_pages(self, event_id):
        """A number past the end gives the last page again."""
        pages = []
        while True:
            page = self.page(f"/events/{event_id}/log/?page={len(pages) + 1}")
            if pages and words(page) == words(pages[-1]):
                return pages
            pages.append(page)

    def club(self, sheets):
        return {
            "players": each(self.api("/api/players")["items"], PLAYER),
            "events": {event["name"]: self.event(event) for event in self.api("/api/events")["items"]},
            "sheets": {path: self.sheet(path) for path in sheets},
        }

    def event(self, event):
        path, ranking = f"/api/events/{event['id']}", event["ranking_api"]
        rows = self.api(ranking)["rows"]
        return pick(event, EVENT) | {
            "entries": each(self.api(f"{path}/entries")["items"], ENTRY),
            "penalties": each(self.api(f"{path}/penalties")["items"], PENALTY),
            "ranking": each(rows, ROW),
            "provisional": sorted(row["start_number"] for row in rows if row["provisional"]),
            "sides": {side["name"]: self.side(ranking, side) for side in self.api(f"{ranking}/sides")},
            "series": {str(one["number"]): self.series(one["id"]) for one in self.api(f"{path}/series")},
            "cases": [self.case(case) for case in self.api(f"{path}/cases")],
            "money": {name: self.sheet(f"/events/{event['id']}/{name}/") for name in ("cash", "cash/sheet", "prizes")},
        }

    def side(self, ranking, side):
        return pick(side, "id kind") | {"rows": each(self.api(f"{ranking}/sides/{side['id']}")["rows"], SIDE_ROW)}

    def series(self, series_id):
        series = self.api(f"/api/series/{series_id}")
        return pick(series, SERIES) | {"tables": {str(one["table"]): self.table(one) for one in series["tables"]}}

    def table(self, table):
        footers = self.api(f"/api/tables/{table['id']}/footers")
        return pick(table, "id code") | self.game_list(table["code"]) | {"sums": each(footers, SUMS)}

    def game_list(self, code):
        shown = self.api(f"/api/lists/{code}")
        lines = {"seats": each(shown["seats"], SEAT), "games": each(shown["games"], GAME)}
        return pick(shown, "planned_games next_number confirmed") | lines

    def case(self, case):
        return pick(case, CASE) | {kind: each(case[kind], names) for kind, names in NOTES.items()}
