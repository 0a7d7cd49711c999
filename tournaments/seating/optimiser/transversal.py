"""Plans that algebra gives outright.

The players stand in as many rows as a table has seats. In series `s`, table `t` takes from row `r` the player at place
`t + r × s`. Two players of different rows then meet once at most, if the rows' differences can be divided by.
"""

from .sizes import Seating


def transversal_series(rows: int, tables: int, series: int) -> Seating:
    """Player `row * tables + place`. Places count modulo the odd part of `tables`, and in bits for the rest."""
    even = tables & -tables
    odd = tables // even
    bits = series % even
    # Times x, modulo a polynomial that has no root, so that x and x + 1 can both be divided by.
    doubled = (bits << 1 ^ (even | 3 if bits << 1 >= even else 0)) % even
    shifts = [0, bits, doubled, doubled ^ bits]
    return [
        [row * tables + (table + row * series) % odd * even + (table // odd ^ shifts[row]) for row in range(rows)]
        for table in range(tables)
    ]


def transversal_plan(rows: int, tables: int) -> list[Seating]:
    """Series across the rows and then, where a row fills whole tables, within them: for 9 and 16 an affine plane."""
    plan = [transversal_series(rows, tables, series) for series in range(tables)]
    if tables % rows == 0:
        within = transversal_plan(rows, tables // rows)
        plan += [
            [[row * tables + place for place in table] for row in range(rows) for table in series] for series in within
        ]
    return plan
