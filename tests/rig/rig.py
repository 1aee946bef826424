"""The cell around the line: a PLC that welds parts, over the Modbus server or over remote I/O."""

import json
import os
import shutil
import struct
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import pairwise

from tests.rig.cable import Cable
from tests.rig.peers import Client, IoModule, compiled, shared
from tests.rig.reference_plc import ReferencePlc, Wires
from tests.rig.stage import COMMAND_S, DOWNSLOPE, KINDS, OFFSETS, STRIKE, Stage
from tests.support.process import ROOT, Cell, weldwatch
from weldwatch.domain.verdicts import Verdict

SCAN_S, RESTART_S = 0.01, 1.0
INPUTS = ("weld_active", "ack")


class Rig(ExitStack):
    def __init__(self, folder, wired, **settings):
        super().__init__()
        self.folder, self.wired, self._settings = folder, wired, settings
        self.stage = shared(Stage, folder / "stage")
        self.stage.recipe, self.stage.weld_began = 1, -1e9
        self.plc, self.wires, self.registers = ReferencePlc(), Wires(), [0] * 32
        self.welding, self.part_id, self.stuck, self.timers = False, "", {}, []
        self.results, self.scans, self.rises = [], [], defaultdict(list)
        self.process, self.restarts, self._died = None, 0, None

    def __enter__(self):
        super().__enter__()
        second = shutil.copytree(ROOT / "engines/demo", self.folder / "second")
        own = {2: {"bundle": str(second)}, 3: {"alarms": {"defect": {"debounce_ms": 120}}}}
        recipes = {
            n: {"roi": {"x": 134 + x, "y": 0, "width": 371, "height": 320}} | own.get(n, {}) for n, x in OFFSETS.items()
        }
        if self.wired:
            self.module = self.enter_context(IoModule(self.folder))
            self.module.terminals.watchdog_s, self.cable = 0.5, Cable(self.module.port)
            link = {"host": "127.0.0.1", "port": self.cable.port}
            link |= {
                side: {name: n for n, name in enumerate(names)}
                for side, names in (("outputs", Wires._fields), ("inputs", INPUTS))
            }
            self.cell = Cell(self.folder, recipes=recipes, plc={"remote_io": [link]}, **self._settings)
        else:
            self.cell = Cell(self.folder, recipes=recipes, server={"inputs": list(INPUTS)}, **self._settings)
            self.cable = Cable(self.cell.port)
        self._client = Client(self.cell.port if self.wired else self.cable.port)
        self._environment = os.environ | {
            "RIG_STAGE": str(self.folder / "stage"),
            "RIG_NOTES": str(self.folder / "notes"),
            "LD_PRELOAD": str(compiled("system_faults", self.folder, "-shared", "-fPIC")),
        }
        self.callback(self.cable.close)
        self.callback(lambda: (self.process.kill(), self.process.wait()))
        self._start()
        return self

    def at(self, when, action):
        self.timers.append((when, action))

    def until(self, condition, timeout):
        """Keeps the PLC scanning. Returns whether the condition came true."""
        deadline = time.monotonic() + timeout
        while not condition():
            if time.monotonic() > deadline:
                return False
            self.scan()
        return True

    def request(self, recipe, timeout=30):
        """Returns how long it took until the PLC could start a weld on this recipe, or None."""
        self.stage.recipe, began = recipe, time.monotonic()
        self.scan()
        arrived = self.until(lambda: self.plc.may_start and self.registers[6] == recipe, timeout)
        return time.monotonic() - began if arrived else None

    def weld(self, seed, kind, await_result=True, part_id=None):
        """Returns the PLC's account of the weld."""
        self.part_id = part_id or f"PART-{seed}"
        self.scan()
        self.stage.weld_began = -1e9
        self.stage.weld_seed, self.stage.kind, self.stage.weld_began = seed, KINDS.index(kind), time.monotonic()
        self.welding = True
        self.until(lambda: False, COMMAND_S)
        self.welding, weld = False, self.plc.weld
        self.scan()
        self.until(lambda: weld.done or not await_result, 10)
        return weld

    def scan(self):
        time.sleep(SCAN_S)
        now = time.monotonic()
        for timer in [timer for timer in self.timers if timer[0] <= now]:
            self.timers.remove(timer)
            timer[1]()
        self._act_as_systemd(now)

        inputs = [self.stuck.get(name, high) for name, high in zip(INPUTS, (self.welding, self.plc.ack), strict=True)]
        holding = [self.stage.recipe, *[0] * 15, *struct.unpack(">16H", self.part_id.encode().ljust(32, b"\0"))]
        connected = self._client.write_registers(0, holding) and (self.wired or self._client.write_coils(0, inputs))
        self.registers = (connected and self._client.input_registers()) or [0] * 32
        if self.wired:
            self.module.terminals.inputs[:2] = inputs
            levels = self.module.terminals.outputs[:6]
        else:
            levels = [self.registers[1] >> bit & 1 for bit in range(6)]
        before, now = self.wires, time.monotonic()
        self.wires = Wires(
            *(bool(self.stuck.get(name, high)) for name, high in zip(Wires._fields, levels, strict=True))
        )
        self.plc.scan(now, self.welding, self.wires)
        self.scans.append((now, self.wires.ready, self.plc.alive))

        if self.registers[3] and (not self.results or self.results[-1][2:] != self.registers[2:]):
            self.results.append(self.registers)
        for coil, name in enumerate(Wires._fields):
            if self.wires[coil] and not before[coil]:
                self.rises[name].append(self.module.terminals.changed_at[coil] if self.wired else now)

    def results_read(self):
        """The part id, the verdict and the reason's code of each result that the PLC was shown."""
        return [
            (struct.pack(">16H", *result[16:]).rstrip(b"\0").decode(), Verdict(result[3]).word, result[4])
            for result in self.results
        ]

    def results_recorded(self):
        records = json.loads(weldwatch("export", self.folder, "--json").stdout)
        return [(record["part_id"], record["verdict"], record["reason_code"]) for record in records]

    def notes(self):
        """What the line's process noted: the times of each kind of event."""
        times = defaultdict(list)
        for line in (self.folder / "notes").read_text().splitlines():
            name, at = line.split()
            times[name].append(float(at))
        return times

    def was_seen(self, weld):
        """False if the steady phase has a hole, longer than any debounce, in the frames that were soundly scored."""
        first, last = weld.began + STRIKE + 0.45, weld.began + DOWNSLOPE
        times = [first, *sorted(at for at in self.notes()["seen"] if first < at < last), last]
        return max(b - a for a, b in pairwise(times)) < 0.22

    def _start(self):
        with (self.folder / "stderr").open("a") as log:
            command = [sys.executable, "-m", "tests.rig.launcher", "run", self.cell.config]
            self.process = subprocess.Popen(command, cwd=ROOT, env=self._environment, stdout=log, stderr=log)
        self._died = None

    def _act_as_systemd(self, now):
        if self.process.poll() is not None:
            self._died = self._died or now
            if now - self._died >= RESTART_S:
                self.restarts += 1
                self._start()
