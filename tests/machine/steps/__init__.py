"""What people do. A step picks its arguments with the dice, sends them, and if that worked tells the model.

@step(often=2)
def sing(hall, dice):
    page = hall.page(dice)
    if hall.send("sing", page, sing_a_song, page.row, hall.anyone(dice), seen=page.seen):
        page.table.songs += 1
"""

STEPS = []


def step(often=1, when=lambda model: True):
    """`when` saves the steps that could only be refused."""

    def register(function):
        STEPS.extend([(function, when)] * often)
        return function

    return register


def somewhere(suits):
    return lambda model: any(map(suits, model.tables))
