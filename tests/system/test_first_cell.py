"""From an empty folder to a cell that judges by its own bundle, with the commands of the manual."""

import json
import re
import shlex
import subprocess

import httpx
import pytest

from tests.support.process import COMMAND, ROOT, free_port, json_lines, wait_for, weldwatch
from weldwatch.simulator.script import Kind, script_for


def label(api, weld, script):
    """As a person would in the page, had they the simulator's ground truth."""
    spans = [("incomplete_penetration", script.strike, min(script.keyhole_opens - 0.1, script.downslope))]
    until = min((episode.start - 0.25 for episode in script.episodes), default=script.downslope + 0.3)
    if script.kind is not Kind.NO_PENETRATION:
        spans.append(("good", script.keyhole_opens + 0.1, until))
    name = "incomplete_penetration" if script.alarm == "penetration" else "defect"
    spans += [(name, episode.start, min(episode.end, script.downslope)) for episode in script.episodes]
    for name, start, end in spans:
        span = {"start_s": start - script.strike, "end_s": end - script.strike}
        api.post(f"welds/{weld}/labels", json={"label": name} | span).raise_for_status()


def test_init_record_calibrate_label_train_check_run(tmp_path):

    manual = re.search(r"```sh\n(.*?)\n```", (ROOT / "docs/commissioning.md").read_text(), re.DOTALL)[1]
    commands = {words[1]: words[1:] for line in manual.splitlines() if (words := shlex.split(line, comments=True))}
    assert list(commands) == ["init", "record", "calibrate", "review", "train", "deploy", "check", "run"]

    def run(name, *more):
        done = weldwatch(*commands[name], *more, cwd=tmp_path, timeout=900)
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    run("init")
    config, port = tmp_path / "cell/config.yaml", free_port()
    config.write_text(config.read_text().replace("8080", str(port)).replace("5020", str(free_port())))
    recorded = json_lines(run("record", "--json"))
    for index, weld in enumerate(recorded):
        script = script_for(0, index)
        assert weld["duration_s"] == pytest.approx(script.arc_out - script.strike, abs=0.6)
    (found,) = json_lines(run("calibrate", "--json"))
    assert found["health"] and found["roi"]["width"] < 371

    with subprocess.Popen([*COMMAND, *commands["review"]], cwd=tmp_path, stderr=subprocess.PIPE) as review:
        try:
            assert b"The page is at" in review.stderr.readline()
            api = httpx.Client(base_url=f"http://127.0.0.1:{port}/api/v1", trust_env=False, timeout=60)
            for weld in wait_for(lambda: api.get("review").json()):
                label(api, weld["id"], script_for(0, weld["id"] - 1))
        finally:
            review.terminate()

    run("train", "--steps", 400, "--latency-ms", 1000, "--size", 64)  # Whatever the machine's speed.
    run("deploy")
    run("check")
    config.write_text(config.read_text().replace("# seed: 0", "seed: 5"))
    welds = json.loads(run("run", "--seconds", 32, "--json").stdout)["welds"]
    truths = [script_for(5, index).truth.word for index in range(4)]
    assert [weld["verdict"] for weld, truth in zip(welds, truths, strict=True) if truth == "nok"] == ["nok", "nok"]
    assert "ok" in [weld["verdict"] for weld in welds], welds
