from playwright.sync_api import expect


def test_the_reference_needs_no_other_host_and_leads_from_a_call_to_its_fields(open_page, transactional_db):
    page, asked = open_page("/healthz", screen="laptop"), []
    page.on("request", lambda request: asked.append(request.url))
    origin = page.url.removesuffix("healthz")
    page.goto("/api/docs")
    call = page.locator("section", has=page.get_by_text("POST /api/lists/{code}/games", exact=True))
    call.get_by_role("link", name="NewGame").click()
    expect(page.locator(":target")).to_contain_text("matadors")
    assert [url for url in asked if not url.startswith((origin, "data:"))] == []
