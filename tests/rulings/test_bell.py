"""The queue rings once for each new call, if the referee has asked for that."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rulings.cases import withdraw_call
from tests.rulings.stories import call
from tests.support.browser import assert_accessible

SWITCH, TAP = "Bei einem Ruf klingeln", "Der Ton ist noch aus"
NOTES_A_RING = 4
# The sound is the browser's own. It has no motor, and under plain HTTP no hold on the screen.
LISTENER = """
window.heard = { notes: 0, shakes: 0, locks: 0 };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { heard.notes++; start.call(this, when); };
navigator.vibrate = () => console.log("ring", ++heard.shakes);
navigator.wakeLock = { request: async () => (heard.locks++, { release: () => heard.locks-- }) };
"""
# Whatever a test asks of a page counts as a tap, so a phone's refusal has to be played.
SILENT_UNTIL_TAPPED = """
let tapped = false;
addEventListener("click", () => { tapped = true; }, true);
const { get } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "state");
Object.defineProperty(BaseAudioContext.prototype, "state", { get() { return tapped ? get.call(this) : "suspended"; } });
"""


@pytest.fixture
def queue(open_page, event, game_list, referee):
    """Game 1 is waiting already."""
    call(game_list)
    page = open_page(reverse("cases", args=[event.pk]), by=referee)
    page.add_init_script(LISTENER)
    page.reload()
    return page


def arrives(queue, game_list, number):
    case = call(game_list, number)
    expect(queue.get_by_text(f"Tisch 1, Spiel {number}")).to_be_visible()
    return case


def rings(queue):
    heard = queue.evaluate("heard")
    assert heard["notes"] == heard["shakes"] * NOTES_A_RING
    return heard["shakes"]


def switch_on(queue):
    with queue.expect_console_message(lambda line: line.text.startswith("ring")):
        queue.get_by_role("switch", name=SWITCH).check()


def test_each_new_call_rings_once_while_the_switch_is_on(queue, game_list):
    arrives(queue, game_list, 2)
    assert (rings(queue), queue.evaluate("heard.locks")) == (0, 0)

    switch_on(queue)
    assert (rings(queue), queue.evaluate("heard.locks")) == (1, 1)  # a sample
    case = arrives(queue, game_list, 3)
    assert rings(queue) == 2
    withdraw_call(case, None)
    expect(queue.get_by_text("Tisch 1, Spiel 3")).to_be_hidden()
    assert rings(queue) == 2
    expect(queue.get_by_text(TAP)).to_be_hidden()

    queue.get_by_role("switch", name=SWITCH).uncheck()
    arrives(queue, game_list, 4)
    assert (rings(queue), queue.evaluate("heard.locks")) == (2, 0)
    queue.reload()
    expect(queue.get_by_role("switch", name=SWITCH)).not_to_be_checked()


def test_the_phone_remembers_the_switch_and_asks_for_the_tap_that_sound_needs(queue, game_list):
    switch_on(queue)
    queue.add_init_script(SILENT_UNTIL_TAPPED)
    queue.reload()
    expect(queue.get_by_role("switch", name=SWITCH)).to_be_checked()
    expect(queue.get_by_text(TAP)).to_be_visible()
    assert_accessible(queue)
    queue.get_by_text(TAP).click()
    expect(queue.get_by_text(TAP)).to_be_hidden()
    assert rings(queue) == 0
    arrives(queue, game_list, 2)
    assert rings(queue) == 1


def test_a_tab_in_the_background_goes_on_listening_and_a_browser_without_vibration_rings(queue, game_list):
    switch_on(queue)
    queue.evaluate("navigator.vibrate = undefined")
    queue.evaluate("() => { Object.defineProperty(document, 'hidden', { value: true }); }")
    arrives(queue, game_list, 2)
    assert queue.evaluate("heard.notes") == 2 * NOTES_A_RING
