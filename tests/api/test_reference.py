from playwright.sync_api import expect


def test_the_reference_needs_no_other_host_and_its_calls_can_be_tried(open_page, transactional_db):
    page, asked = open_page("/healthz", screen="laptop"), []
    page.on("request", lambda request: asked.append(request.url))
    origin = page.url.removesuffix("healthz")
    page.goto("/api/docs")
    page.locator(".opblock-summary-path[data-path='/api/players']").first.click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table .response .response-col_status")).to_have_text("401")
    assert [url for url in asked if not url.startswith((origin, "data:"))] == []
