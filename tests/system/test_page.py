"""The page in a real Chromium, beside a line that a PLC runs. Screenshots stay in each test's folder."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest
import yaml
from playwright.sync_api import expect

from tests.rig.rig import Rig
from tests.support.browser import chromium, page_at
from tests.support.process import Cell, wait_for, weldwatch
from weldwatch.simulator.script import Kind

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def shows(page, state, folder, name=None):
    expect(page.locator("#state")).to_have_attribute("data-state", state)
    page.screenshot(path=folder / f"{name or state}.png")


def assert_fits_and_can_be_touched(page):
    overflowing = "[...document.querySelectorAll('main, #state')].filter(n => n.scrollHeight > n.clientHeight + 1 || n.scrollWidth > n.clientWidth + 1)"  # noqa: E501
    assert page.evaluate(f"{overflowing}.map(node => node.id)") == []
    for target in page.locator("button, a").filter(visible=True).all():
        assert min(target.bounding_box()[side] for side in ("width", "height")) >= 44


def weld_until_ok(rig, seed, **options):
    """On a busy machine frames are lost, and the line rightly doubts a good weld."""
    for attempt in range(4):
        assert rig.request(1) is not None
        shown = len(rig.results)
        rig.weld(seed + attempt, Kind.GOOD, **options)
        if [verdict for _, verdict, _ in rig.results_read()[shown:]] == ["ok"]:
            return
    pytest.fail(rig.cell.stderr)


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)], ids=["small", "large"])
def test_an_operators_shift(browser, tmp_path, size):
    with Rig(tmp_path, wired=False, travel_speed_mm_s=5) as rig, ThreadPoolExecutor(1) as plc:
        assert rig.request(1) is not None
        with page_at(browser, rig.cell.url, size) as page:
            shows(page, "ready", tmp_path)
            expect(page.locator("#modes")).to_contain_text("SIMULATED")

            page.get_by_role("button", name="Heat map").click()
            welding = plc.submit(weld_until_ok, rig, 1, part_id="A-1041")
            page.wait_for_function("() => document.querySelector('#chart polyline').points.length > 45")
            shows(page, "welding", tmp_path)
            welding.result()
            shows(page, "ok", tmp_path)
            expect(page.locator("#part")).to_have_text("A-1041")
            expect(page.locator("[data-count=ok]")).to_have_text("1")

            welding = plc.submit(rig.weld, 7, Kind.LOST_PENETRATION, part_id="A-1042")
            shows(page, "nok", tmp_path, "alarm")
            welding.result()
            expect(page.locator("[data-count=nok]")).to_have_text("1")
            (alarm,) = rig.cell.api.get("welds?part_id=A-1042").json()[0]["alarms"]
            assert 6 <= alarm["at_mm"] <= 11
            told = page.locator("#notice").inner_text()
            assert float(re.search(r"Incomplete penetration at (\d+) mm", told)[1]) == pytest.approx(
                alarm["at_mm"], abs=0.5
            )
            assert "Check current" in told
            shows(page, "nok", tmp_path)
            assert_fits_and_can_be_touched(page)

            page.get_by_role("button", name="中文").click()
            expect(page.locator("#state strong")).to_have_text("不合格")
            shows(page, "nok", tmp_path, "nok-zh")
            page.get_by_role("button", name="English").click()
            page.get_by_role("button", name="Acknowledge").click()
            expect(page.locator("#notice")).to_be_empty()
            shows(page, "ready", tmp_path, "acknowledged")
            wait_for(lambda: "A-1042" in rig.cell.api.get("events").json()[0]["detail"])

            rig.stage.fault = b"glass blocked"
            rig.weld(9, Kind.GOOD, part_id=HOSTILE)
            rig.stage.fault = b""
            shows(page, "not_inspected", tmp_path)
            expect(page.locator("#notice")).to_contain_text(HOSTILE)
            assert_fits_and_can_be_touched(page)
            page.get_by_role("button", name="Acknowledge").click()

            weld_until_ok(rig, 20)
            expect(page.locator("#state")).to_have_attribute("data-state", "ok")
            rig.stage.fault = b"camera unplugged"
            expect(page.locator("#state")).to_contain_text("The camera is not connected")
            expect(page.locator(".picture canvas")).to_be_hidden()
            shows(page, "fault", tmp_path)
            assert_fits_and_can_be_touched(page)
            rig.stage.fault = b""
            page.wait_for_function("() => document.querySelector('#state').dataset.state !== 'fault'")
            assert page.locator("#state").get_attribute("data-state") in ("ready", "lost")

            rig.process.send_signal(signal.SIGSTOP)
            expect(page.locator("#state")).to_contain_text("The line does not answer")
            rig.process.send_signal(signal.SIGCONT)
            shows(page, "ready", tmp_path)

            # A stopped server keeps its connections open, and says nothing.
            (desk,) = psutil.Process(rig.process.pid).children()
            desk.suspend()
            shows(page, "lost", tmp_path)
            assert_fits_and_can_be_touched(page)
            weld_until_ok(rig, 30)
            desk.kill()
            expect(page.locator("[data-count=ok]")).to_have_text("3")


def test_an_engineers_review(browser, tmp_path):
    with Rig(tmp_path, wired=False, travel_speed_mm_s=5) as rig:
        weld_until_ok(rig, 1, part_id=HOSTILE)
        rig.weld(7, Kind.BURN_THROUGH, part_id="B-77")
        api = rig.cell.api
        (record,) = wait_for(lambda: api.get("welds?part_id=B-77").json())
        wait_for(lambda: api.get(f"welds/{record['id']}").json()["clip"], 60)
        with page_at(browser, rig.cell.url) as page:
            page.get_by_role("link", name="History").click()
            expect(page.locator("tbody")).to_contain_text(HOSTILE)
            page.screenshot(path=tmp_path / "history.png")
            page.get_by_label("Part id").fill("b-7")
            page.get_by_label("Verdict").select_option("nok")
            page.get_by_role("button", name="Search").click()
            expect(page.locator("tbody tr")).to_have_count(1)
            with page.expect_download() as download:
                page.get_by_role("link", name="Export CSV").click()
            assert len(download.value.path().read_text().splitlines()) == 2

            page.locator("tbody tr").click()
            expect(page.locator(".facts")).to_contain_text("Defect at")
            expect(page.locator("output")).to_contain_text(f"{record['alarms'][0]['at_s']:.2f} s")
            pixels = "() => document.querySelector('canvas').toDataURL()"
            page.wait_for_function("() => document.querySelector('canvas').width > 300")
            plain = page.evaluate(pixels)
            page.get_by_role("button", name="Heat map").click()
            page.wait_for_function(f"(plain) => ({pixels})() !== plain", arg=plain)
            page.screenshot(path=tmp_path / "weld.png")
            page.get_by_role("button", name="Play").click()
            page.wait_for_function("() => document.querySelector('video').ended")
            assert float(page.locator("output").inner_text().split()[0]) > record["duration_s"] - 0.2

            box = page.locator(".timeline .chart").bounding_box()
            page.mouse.move(box["x"] + 0.5 * box["width"], box["y"] + 20)
            page.mouse.down()
            page.mouse.move(box["x"] + 0.65 * box["width"], box["y"] + 20)
            page.mouse.up()
            page.get_by_label("Note").fill(HOSTILE)
            page.get_by_role("button", name="burn_through").click()
            expect(page.locator(".labels tbody")).to_contain_text(HOSTILE)
            page.get_by_role("button", name="Good", exact=True).click()
            expect(page.locator(".labels tbody tr")).to_have_count(2)
            page.screenshot(path=tmp_path / "labelling.png")
            page.get_by_role("button", name="Keep clip").click()
            found = wait_for(lambda: (weld := api.get(f"welds/{record['id']}").json())["clip"]["pinned"] and weld)
            span, whole = found["label_details"]
            assert (found["verdict"], whole["start_s"], 1 < span["start_s"] < span["end_s"] < 3) == ("nok", None, True)

            page.emulate_media(media="print")
            expect(page.get_by_text("Weld inspection report")).to_be_visible()
            expect(page.get_by_role("button")).to_have_count(0)
            assert page.pdf(path=tmp_path / "report.pdf").count(b"/Type /Page\n") == 1
            page.emulate_media(media="screen")

            page.get_by_role("link", name="Review").click()
            expect(page.locator("tbody")).to_contain_text(HOSTILE)
            expect(page.locator("tbody")).not_to_contain_text("B-77")

            page.get_by_role("link", name="Setup").click()
            expect(page.get_by_label("Left")).to_have_value("134")
            box = page.locator("canvas").bounding_box()
            page.mouse.move(box["x"] + 0.3 * box["width"], box["y"] + 0.5 * box["height"])
            page.mouse.down()
            page.mouse.move(box["x"] + (0.3 + 10 / 960) * box["width"], box["y"] + 0.5 * box["height"])
            page.mouse.up()
            page.get_by_role("button", name="Apply to recipe 1").click()

            def live_x():
                return (api.get("status?picture=true").json().get("picture") or {"roi": {"x": 0}})["roi"]["x"]

            wait_for(lambda: live_x() == 144)
            assert yaml.safe_load(rig.cell.config.read_text())["recipes"][1]["roi"]["x"] == 144
            page.screenshot(path=tmp_path / "setup.png")
            page.get_by_role("button", name="Roll back").click()
            wait_for(lambda: live_x() == 134)
            page.get_by_role("link", name="Events").click()
            expect(page.locator("tbody")).to_contain_text("Recipe 1: roi")
            page.screenshot(path=tmp_path / "events.png")


class Blank(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()


def test_another_site_can_neither_read_nor_change_anything(browser, tmp_path):
    with (
        Cell(tmp_path, shadow=True) as cell,
        ThreadingHTTPServer(("127.0.0.1", 0), Blank) as other,
        ThreadPoolExecutor(1) as thread,
    ):
        wait_for(lambda: "SHADOW" in cell.stderr, 60)
        thread.submit(other.serve_forever)
        try:
            page, answers = browser.new_page(), []
            page.goto(f"http://127.0.0.1:{other.server_port}")
            page.on("response", lambda response: answers.append(response.status))
            attempts = """async (url) => {
                const read = await fetch(url + "/api/v1/welds").then(() => true, () => false);
                const body = new Blob([JSON.stringify({x: 0, y: 0, width: 99, height: 99})]);
                const roi = url + "/api/v1/recipes/1/roi";
                const put = await fetch(roi, {method: "PUT", body}).then(() => true, () => false);
                await fetch(url + "/api/v1/rollback", {method: "POST", mode: "no-cors"}).catch(() => {});
                const script = Object.assign(document.createElement("script"), {src: url + "/main.js"});
                const ran = await new Promise((end) => {
                    [script.onload, script.onerror] = [() => end(true), () => end(false)];
                    document.head.append(script);
                });
                return [read, put, ran];
            }"""
            assert page.evaluate(attempts, cell.url) == [False, False, False]
            assert set(answers) <= {403}
            assert "roi" not in cell.config.read_text()

            page.evaluate("(url) => { location = url }", cell.url)  # As Grafana's link does.
            expect(page.locator("#modes")).to_contain_text("SHADOW MODE")
            page.screenshot(path=tmp_path / "shadow.png")
        finally:
            other.shutdown()


def test_once_an_engineer_has_a_token_changing_needs_it(browser, tmp_path):
    with Cell(tmp_path) as cell:
        token = weldwatch("token", "add", "quality", "--role", "engineer", "--config", tmp_path).stdout
        cell.wait_ready()
        with page_at(browser, cell.url) as page:
            page.get_by_role("link", name="Setup").click()
            expect(page.get_by_label("Left")).to_be_disabled()
            page.get_by_role("link", name="Log in").click()
            for typed in ("wrong", token):
                page.get_by_label("Token").fill(typed)
                page.get_by_role("button", name="Log in").click()
            expect(page.get_by_role("button", name="Log out")).to_be_visible()
            page.get_by_role("link", name="Setup").click()
            expect(page.get_by_label("Left")).to_be_enabled()
            assert page.evaluate("document.cookie") == ""
