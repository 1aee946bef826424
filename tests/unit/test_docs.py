"""The docs' tables are checked against the code."""

import re

import pytest
import yaml

from tests.benchmarks.handshake_limits import CELLS, limits
from tests.support.process import ROOT
from weldwatch.cli import app
from weldwatch.config.plc import PlcSettings
from weldwatch.config.schema import Config
from weldwatch.domain.verdicts import Reason

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / f"docs/{name}.md").read_text()


def test_the_reasons():
    rows = re.findall(r"(?m)^\| \d+ \|.*", page("verdicts"))
    assert rows == [f"| {r.value} | {r.name} | {r.verdict.name} | {r.wording} | {r.remedy} |" for r in Reason]


def test_every_config_key_and_command_is_there():
    schema = Config.model_json_schema()
    keys = {key for section in (schema, *schema["$defs"].values()) for key in section.get("properties", ())}
    assert keys - set(re.findall(r"\w+", " ".join(re.findall(r"`(.+?)`", page("config"))))) == set()
    for command in app.registered_commands:
        assert re.search(f"(?m)^## .*`{command.callback.__name__.replace('_', '-')}", page("commands"))


def test_the_examples_of_links_in_the_shipped_config_are_valid():
    examples = re.search(r"(?m)^#  remote_io:\n(#  .*\n)+", (ROOT / "config.yaml").read_text())[0]
    plc = PlcSettings.model_validate(yaml.safe_load(examples.replace("#", "")))
    assert (len(list(plc.wired())), list(plc.conflicts(simulated=False))) == (3, [])


@pytest.mark.parametrize("cell", CELLS)
def test_what_the_handshake_supports(cell):
    assert f"| {cell} | " + " | ".join(f"{ms} ms" for ms in limits(CELLS[cell]).values()) in page("plc")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", path.read_text()):
        assert (path.parent / file).exists(), file
        if not anchor:
            continue
        headings = re.findall(r"(?m)^#+ (.*)", (path.parent / file if file else path).read_text())
        assert anchor in [heading.lower().replace(" ", "-").replace("'", "") for heading in headings], (file, anchor)
