"""Debian's Chromium, driven by Playwright."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.process import need

expect.set_options(timeout=20_000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need("chromium"), args=["--disable-gpu", "--no-proxy-server"])


@contextmanager
def page_at(browser, url, size=(1024, 600)):
    """Fails if a script fails, or if the page asks anyone but the cell for anything."""
    page, faults = browser.new_page(viewport=dict(zip(("width", "height"), size, strict=True))), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith((url, "data:", "blob:")) or faults.append(request.url))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    page.on("dialog", lambda dialog: dialog.accept() if dialog.type == "confirm" else faults.append(dialog.message))
    page.goto(url)
    yield page
    page.close()
    assert faults == []
