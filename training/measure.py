"""Holds the reader against made-up lists, in handwriting that the model has not learnt from.

python -m training.measure FOLDER tuning|unseen [FIRST SHEET]
"""

import os
import sys
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from time import process_time

import cv2
import django
import numpy as np
from PIL import Image

from skat.photo.forms import COMMON_FORMS
from skat.photo.reader import read_list
from skat.photo.reading import Cause, Reading, Unreadable
from skat.rules.facts import Book
from skat.rules.house import BY_THE_BOOK
from skat.rules.lists import Rota
from training.camera import photograph
from training.hands import Hand, read_glyphs
from training.lists import Game, Mistakes, Scorekeeper, any_game, players_of, score_of
from training.sheets import Sheet, blank

SHEETS = 200
UNTIDY = 0.02  # of the lines are struck, and of the running totals corrected


def _blank(dice: np.random.Generator, seats: int, is_own: bool) -> Sheet:
    from tournaments.lists.paper.list_form import forms_for
    from training.printed import printed

    return printed(next(forms_for(Rota(seats, 12), seats, BY_THE_BOOK))) if is_own else blank(COMMON_FORMS[0], 48, dice)


def _plant(dice: np.random.Generator, games: list[Game], seats: int) -> Mistakes:
    """One mistake on most sheets. A dealer as declarer is made by changing the game."""
    kind = str(dice.choice(["value", "value", "sum", "sum", "footer", "dealer" if seats == 4 else "value", ""]))
    number = int(dice.choice([number for number, (seat, _facts) in enumerate(games, 1) if seat]))
    if kind == "dealer":
        games[number - 1] = (number - 1) % seats + 1, games[number - 1][1]
    return {None if kind == "footer" else number: kind} if kind else {}


def made_up(folder: Path, use: str, number: int) -> tuple[np.ndarray, int, list[Game], Mistakes, str]:
    """Half are in fonts and half in MNIST's digits. Every fourth table is a three, and every third list cut short."""
    dice, sources = np.random.default_rng([number, *use.encode()]), read_glyphs(folder, use)
    source = "mnist" if number % 2 else str(dice.choice([name for name in sources if name != "mnist"]))
    hand, seats = Hand.made_up(dice, sources[source]), 3 if dice.random() < 0.25 else 4
    count = 12 * seats - int(dice.choice([0, 0, int(dice.integers(1, 13))]))
    games = [any_game(dice, players_of(each, seats)) for each in range(1, count + 1)]
    mistakes, sheet = _plant(dice, games, seats), _blank(dice, seats, number % 4 > 1)
    Scorekeeper(sheet, hand, seats, UNTIDY).write_list(games, mistakes)
    photo = photograph(sheet.inked(hand), dice, int(dice.uniform(1200, 2400))).grey
    return np.rot90(photo, int(dice.integers(4))), seats, games, mistakes, source


def _counted(reading: Reading, games: list[Game], mistakes: Mistakes) -> Counter[str]:
    counts, due = Counter[str](), {number: (seat, score_of(facts)) for number, (seat, facts) in enumerate(games, 1)}
    for game in reading.games:
        is_right = (game.declarer, game.score) == due.get(game.number)
        counts["lines right"] += is_right
        counts["lines sure"] += game.sure
        counts["lines sure and wrong"] += game.sure and not is_right
    counts["sheets with games missing, unasked"] += len(reading.games) < len(games) and not reading.doubts
    for number in mistakes:
        doubts = [doubt for doubt in reading.doubts if doubt.number == number]
        counts["mistakes asked about"] += bool(doubts)
        counts["mistakes named"] += any(each.cause is Cause.MISTAKE or "mistake" in each.text.values for each in doubts)
    others = [doubt for doubt in reading.doubts if doubt.number not in mistakes]
    counts["mistakes named that are none"] += len({each.number for each in others if each.cause is Cause.MISTAKE})
    counts["footers asked about that are right"] += any(doubt.number is None for doubt in others)
    return counts


def measure(folder: Path, use: str, number: int) -> Counter[str]:
    from tournaments.lists.paper.list_form import printed_forms

    cv2.setNumThreads(1)
    photo, seats, games, mistakes, source = made_up(folder, use, number)
    counts, start = Counter({"sheets": 1, "lines": len(games), "mistakes": len(mistakes)}), process_time()
    forms = [*printed_forms(seats, BY_THE_BOOK), *COMMON_FORMS]
    try:
        reading, _sheet = read_list(Image.fromarray(photo), forms, Rota(seats, 12), Book.ISKO_2018, BY_THE_BOOK)
        counts.update(_counted(reading, games, mistakes))
    except Unreadable as refusal:
        counts["refused: " + refusal.cause.text[:40]] += 1
    counts["milliseconds"] += round(1000 * (process_time() - start))
    print(number, source, mistakes, dict(+counts), file=sys.stderr)
    return counts


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "skat.site.settings")
    with Pool(initializer=django.setup) as pool:
        sheets = range(first := int(sys.argv[3]) if sys.argv[3:] else 0, first + SHEETS)
        for name, count in sum(pool.map(partial(measure, Path(sys.argv[1]), sys.argv[2]), sheets), Counter()).items():
            print(f"{count:8} {name}")
