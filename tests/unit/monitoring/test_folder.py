import json
import re
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from tests.support.process import need
from tests.support.prometheus import promtool, read_yaml
from weldwatch.commissioning.init import init_cell
from weldwatch.domain.errors import ConfigError
from weldwatch.monitoring.folder import write_monitoring


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return init_cell(tmp_path_factory.mktemp("cell")).with_name("monitoring")


@pytest.fixture(scope="module")
def dashboards(folder):
    return {name: (folder / f"grafana/dashboards/{name}.json").read_text() for name in ("cell", "plant")}


def test_the_dashboards_fit_grafanas_schema_and_broken_copies_do_not(dashboards, tmp_path):
    shutil.copytree(Path(__file__).with_name("schema"), tmp_path, dirs_exist_ok=True)
    install = [need("npm"), "install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
    subprocess.run(install, cwd=tmp_path, check=True)
    broken = {
        "key": dashboards["cell"].replace('"drawStyle"', '"drawStile"'),
        "enum": dashboards["plant"].replace('"absolute"', '"relative"'),
    }
    for name, text in (dashboards | broken).items():
        (tmp_path / f"{name}.ts").write_text(f'export const it: import("./grafana").Dashboard = {text};')
    options = "--noEmit", "--strict", "--module", "esnext", "--moduleResolution", "bundler"
    files = [f"{name}.ts" for name in dashboards | broken]
    done = subprocess.run(["node_modules/.bin/tsc", *options, *files], cwd=tmp_path, capture_output=True, text=True)
    assert set(re.findall(r"(?m)^(\S+)\.ts\(", done.stdout)) == set(broken), done.stdout


@pytest.mark.parametrize("name", ["cell", "plant"])
def test_every_panel_is_described_and_the_grid_has_no_gap_or_overlap(dashboards, name):
    dashboard, squares = json.loads(dashboards[name]), []
    assert [variable["name"] for variable in dashboard["templating"]["list"]][:2] == ["datasource", "cell"]
    for panel in dashboard["panels"]:
        defaults, at = panel["fieldConfig"]["defaults"], panel["gridPos"]
        assert defaults["unit"] and defaults["thresholds"]["steps"] and 0 < len(panel["description"]) < 100
        assert panel["datasource"]["uid"] == "${datasource}"
        assert all("${cell:" in target["expr"] for target in panel["targets"])
        squares += product(range(at["y"], at["y"] + at["h"]), range(at["x"], at["x"] + at["w"]))
    assert sorted(squares) == list(product(range(len(squares) // 24), range(24)))


def test_compose_pins_its_images_stays_on_loopback_and_finds_its_files(folder):
    prometheus, grafana = read_yaml(folder / "compose.yaml")["services"].values()
    flags, settings = dict(flag.split("=") for flag in prometheus["command"]), grafana["environment"]
    (source,) = read_yaml(folder / "grafana/provisioning/datasources/prometheus.yml")["datasources"]
    (provider,) = read_yaml(folder / "grafana/provisioning/dashboards/weldwatch.yml")["providers"]
    assert all(re.search(r":v?\d+\.\d+\.\d+$", service["image"]) for service in (prometheus, grafana))
    assert source["url"] == f"http://{flags['--web.listen-address']}" == "http://127.0.0.1:9090"
    assert (settings["GF_SERVER_HTTP_ADDR"], settings["GF_AUTH_ANONYMOUS_ORG_ROLE"]) == ("127.0.0.1", "Viewer")
    scraping = read_yaml(folder / "prometheus/prometheus.yml")
    assert source["jsonData"]["timeInterval"] == scraping["global"]["scrape_interval"]
    for service, path in [
        (prometheus, flags["--config.file"]),
        (grafana, settings["GF_PATHS_PROVISIONING"] + "/datasources"),
        (grafana, settings["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"]),
        (grafana, provider["options"]["path"] + "/cell.json"),
    ]:
        outside, inside, _ = service["volumes"][0].split(":")
        assert (folder / outside / Path(path).relative_to(inside)).exists()


@pytest.mark.parametrize(
    ("name", "label"),
    [("no", "no"), ('a: "b" #{c}\\ $d\nü😀', 'a: "b" #{c}\\ $d\nü😀'), ("`e`", "'e'"), ("\udce9", "\\udce9")],
)
def test_the_cell_is_named_after_its_folder(tmp_path, name, label):
    write_monitoring(tmp_path / "monitoring", name)
    promtool("check", "config", file := tmp_path / "monitoring/prometheus/prometheus.yml")
    assert read_yaml(file)["scrape_configs"][0]["static_configs"][0]["labels"]["cell"] == label


def test_monitoring_that_exists_is_left_alone(tmp_path):
    (tmp_path / "monitoring").mkdir()
    with pytest.raises(ConfigError, match="monitoring exists"):
        init_cell(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["monitoring"]


def test_the_line_does_not_import_grafanas_sdk():
    code = "import sys, weldwatch.cli, weldwatch.station.cell, weldwatch.commissioning.init; print(*sys.modules)"
    assert "grafana" not in subprocess.check_output([sys.executable, "-c", code], text=True)
