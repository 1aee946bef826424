"""The line on the simulated cell, for as long as asked, with all that can be attached to it.

python -m tests.benchmarks.soak [SECONDS] [--fps N] [--browsers N] [--bare] [--scrape-s N]

A PLC polls ten times a second and acknowledges, Prometheus scrapes, browsers watch and clips are written. Of
three browsers or more, one is frozen in the middle of it all. --bare has no page, clips or Prometheus.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import psutil
import yaml

from tests.rig.peers import Client
from tests.support.browser import chromium
from tests.support.process import RESULT_VALID, Cell, free_port, need, weldwatch
from weldwatch.simulator.script import script_for


def options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("seconds", type=float, nargs="?", default=600)
    parser.add_argument("--fps", type=float, default=30)
    parser.add_argument("--browsers", type=int, default=1)
    parser.add_argument("--scrape-s", type=int, default=1, help="0 for no Prometheus")
    parser.add_argument("--bare", action="store_true")
    return parser.parse_args()


def attach(stack, cell, given):
    if given.scrape_s:
        job = {"job_name": "cell", "static_configs": [{"targets": [f"127.0.0.1:{cell.http_port}"]}]}
        settings = {"global": {"scrape_interval": f"{given.scrape_s}s"}, "scrape_configs": [job]}
        (cell.folder / "prometheus.yml").write_text(yaml.safe_dump(settings))
        listen = f"--web.listen-address=127.0.0.1:{free_port()}"
        command = [need("prometheus"), listen, "--config.file=prometheus.yml", "--storage.tsdb.path=tsdb"]
        stack.callback(subprocess.Popen(command, cwd=cell.folder, stderr=subprocess.DEVNULL).kill)
    pages = []
    if given.browsers:
        browser = stack.enter_context(chromium())
        pages = [browser.new_page(viewport={"width": 1024, "height": 600}) for _ in range(given.browsers)]
    return pages


def watch(pages, cell):
    for page in pages:
        page.goto(cell.url)
        page.wait_for_selector("canvas")
    if len(pages) >= 3:
        pages[0].evaluate("() => { fetch('api/v1/export.json'); setTimeout(() => { for (;;) prompt() }) }")


def main():
    given = options()
    bare = {"http": {"enabled": False}, "records": {"clips": {"quota_gb": 0}}} if given.bare else {}
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        settings = {"camera": {"type": "simulator", "fps": given.fps}, "records": {"clips": {"quota_gb": 1}}} | bare
        cell = Cell(Path(folder), {"inputs": ["ack"]}, **settings)
        pages = [] if given.bare else attach(stack, cell, given)
        for page in pages:
            page.on("dialog", lambda _: None)  # Never answered, which stalls the page.
        stack.enter_context(cell).wait_ready()
        watch(pages, cell)
        line, plc = psutil.Process(cell.process.pid), Client(cell.port)
        processes, samples, read = {"line": line, "desk": line.children()[0]}, [], {}
        began, spent = time.monotonic(), {name: sum(one.cpu_times()[:2]) for name, one in processes.items()}
        while (now := time.monotonic() - began) < given.seconds:
            registers = plc.input_registers() or [0] * 32
            if registers[1] & RESULT_VALID:
                read[registers[2]] = registers[3]
            plc.write_coils(1, [bool(registers[1] & RESULT_VALID)])
            if now >= len(samples):
                samples.append(
                    {n: (p.memory_info().rss / 1e6, p.num_threads(), p.num_fds()) for n, p in processes.items()}
                )
            time.sleep(0.1)
        cpu = {name: round(100 * (sum(one.cpu_times()[:2]) - spent[name]) / now, 1) for name, one in processes.items()}
        summary = cell.stop()
        recorded = json.loads(weldwatch("export", folder, "--json").stdout)
        clips = len(list(Path(folder).rglob("*.mp4")))

    welds, sixth = summary.pop("welds"), max(1, len(samples) // 6)
    summary |= {
        "welds_made": sum(8 * n + script_for(0, n).arc_out + 0.6 < summary["frames"] / given.fps for n in range(9999)),
        "judged": len(welds),
        "read_by_the_plc": len(read),
        "recorded": sum(record["reason"] != "end_unseen" for record in recorded),
        "clips": clips,
        "truth_and_reason": Counter(f"{script_for(0, n).truth.word} {weld['reason']}" for n, weld in enumerate(welds)),
        "cpu_percent_of_a_core": cpu,
    }
    for index, measure in enumerate(("peak_mb", "most_threads", "most_files")):
        summary[f"{measure}_in_each_sixth"] = {
            name: [round(max(one[name][index] for one in samples[n * sixth : (n + 1) * sixth])) for n in range(6)]
            for name in processes
        }
    print(json.dumps(summary))


if __name__ == "__main__":
    main()
