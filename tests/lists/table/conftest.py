import pytest
from playwright.sync_api import expect


@pytest.fixture
def scan(open_page, game_list):
    """Each call is another phone at the table."""

    def scan():
        page = open_page(f"/t/{game_list.code}/")
        expect(page.locator("#turn")).to_be_visible()
        return page

    return scan


@pytest.fixture
def page(scan):
    return scan()
