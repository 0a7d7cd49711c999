"""Twelve deals at a table of four under pub rules, with the totals worked out by hand."""

from tournaments.core.ledger import current
from tournaments.models import Event

LETTERS = ["2h1k", "3g1h", "4p2vb", "r23-50b", "3ka1kkvb", "r1-64sjb", "0", "r2db", "2nb", "3kr1b", "1h1", "r1-70"]
KEYPAD = ["2101*", "3241h", "4112-/", "023-50/", "391**-/", "01-64*,/", "0", "02+/", "223/", "3121/", "1101", "01-70"]
FILE = """Nr;Platz;Spiel;Spitzen;Hand;Kontra;Re;Bock;Ramsch-Augen;Geschoben;Jungfrau;Gleichstand mit;Ergebnis;Wert
1;2;Herz;mit 1;;x;;;;;;;gewonnen;40
2;3;Grand;mit 1;x;;;;;;;;gewonnen;72
3;4;Pik;mit 2;;;;x;;;;;verloren;-132
4;2;Ramsch;;;;;x;50;;;3;verloren;-100
5;3;Karo;mit 1;;x;x;x;;;;;verloren;-288
6;1;Ramsch;;;;;x;64;1;x;;;-512
7;;eingepasst;;;;;x;;;;;;
8;2;Durchmarsch;;;;;x;;;;;;240
9;2;Null;;;;;x;;;;;gewonnen;46
10;3;Kreuz;mit 1;;;;x;;;;;gewonnen;48
11;1;Herz;mit 1;;;;;;;;;gewonnen;20
12;1;Ramsch;;;;;;70;;;;;-70
"""
SCORES = [40, 72, -132, -100, -288, -512, 0, 240, 46, 48, 20, -70]
# Game points, 50 for each game won or lost, and 30 for each of the others' losses.
TOTALS = [-562 + 50 + 60, 226 + 100 + 60, -268 + 50 + 30, -132 - 50 + 30]


def under(house, game_list):
    Event.objects.filter(pk=game_list.series.event_id).update(house_rules=house.stored)
    return current(game_list)
