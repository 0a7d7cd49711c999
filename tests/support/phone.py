"""A scorekeeper's taps on the table's page."""

from playwright.sync_api import expect

NULL_KEYS = {(False, True): "Ouvert", (True, False): "Hand", (True, True): "Ouvert Hand"}
TICK_KEYS = (("schneider_announced", "Schneider angesagt"), ("hand", "Hand"))
LEVEL_KEYS = (("schwarz", "Schwarz"), ("schneider", "Schneider"))


def tap(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def choose(page, seat, game, matadors=None, **ticks):
    page.click(f"#declarers [value='{seat}']")
    page.click(f"#games [value='{game}']")
    if game == "null":
        if variant := NULL_KEYS.get((ticks.get("hand", False), ticks.get("ouvert", False))):
            tap(page, variant, "#matadors")
        return
    tap(page, f"{'mit' if matadors > 0 else 'ohne'} {abs(matadors)}", "#matadors")
    if ticks:
        page.click("#more")
    for keys in (TICK_KEYS, LEVEL_KEYS):
        if name := next((name for tick, name in keys if ticks.get(tick)), None):
            tap(page, name, "#extras")


def enter(page, seat, game="hearts", matadors=1, won=True, **ticks):
    choose(page, seat, game, matadors, **ticks)
    page.click("#won" if won else "#lost")


def poll(page):
    """Spares the wait for the next one."""
    page.wait_for_load_state("networkidle")
    page.evaluate("dispatchEvent(new Event('online'))")


def expect_saved(page, number):
    expect(page.locator("#saved")).to_contain_text(f"Spiel {number} gespeichert")


def expect_totals(page, totals):
    cells = page.locator(".sheet-narrow tfoot tr:last-child td")
    expect(cells).to_have_text([str(total).replace("-", "−") for total in totals])


def answer(page, *steps):
    """Walk the dialog: a string taps an answer, a dict fills the numbers and goes on."""
    for step in steps:
        if isinstance(step, dict):
            for field, value in step.items():
                page.fill(f"#ask-{field}", str(value))
        tap(page, "Weiter" if isinstance(step, dict) else step, "#dialog")


def call_referee(page):
    tap(page, "Schiedsrichter rufen")
    answer(page, "Schiedsrichter rufen")
