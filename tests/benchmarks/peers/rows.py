"""What is compared, and the environment that each runs in."""

import os
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.peers.frames import KEPT

ROOT = Path(__file__).parents[3]
REQUIREMENTS = {"yolo": ["ultralytics-opencv-headless==8.4.190"]}
"""Beyond the project's packages. Ultralytics is AGPL: it is timed here, and is no part of the product."""


class Row(NamedTuple):
    name: str
    module: str
    judge: str
    """A function of the module, which takes `model` and returns one that takes a raw frame."""
    model: str
    """Our bundle's folder, or what the module's `export` makes in the peer's folder."""
    pretrained: bool = True

    @property
    def folder(self):
        return KEPT / self.module

    def start(self, job):
        ours = self.module == "ours"
        python = sys.executable if ours else self.folder / "venv/bin/python"
        model = Path(self.model).resolve() if ours else self.folder / self.model
        command = [python, "-m", "tests.benchmarks.peers.worker", job, self.module, self.judge, model]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "app"), str(ROOT)])}
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment)

    def run(self, job):
        with self.start(job) as worker:
            answer = worker.communicate()[0]
        if worker.returncode:
            raise SystemExit(f"{self.name} has failed to {job}.")
        return answer

    def make(self):
        """A peer's environment and its model, unless an earlier run finished them."""
        if not (made := self.folder / f"{self.model}.made").exists():
            print(f"Making {self.name}", file=sys.stderr)
            _make_environment(self.folder / "venv", REQUIREMENTS.get(self.module))
            self.run("export")
            made.touch()


def _make_environment(folder, requirements):
    """It sees the project's packages behind its own, so both sides have the same PyTorch, OpenVINO and OpenCV."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (packages / "project.pth").write_text("\n".join(site.getsitepackages()))
    if requirements:
        subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", *requirements], check=True)


DEFAULT, PCSCNET = "weldwatch, default bundle", "weldwatch, pcscnet"
SCORES, STOCK = "weldwatch, pcscnet, to scores only", "PCSCNet, stock ONNX Runtime"
PEERS = [
    Row("PCSCNet, PyTorch, compiled", "pcscnet", "on_pytorch", "pcscnet.pt2"),
    Row(STOCK, "pcscnet", "on_onnxruntime", "pcscnet.onnx"),
    Row("EfficientNet-B0, OpenVINO FP32", "efficientnet", "on_openvino", "fp32.xml"),
    Row("EfficientNet-B0, OpenVINO INT8", "efficientnet", "on_openvino", "int8.xml"),
    Row("YOLO26n-cls, ONNX", "yolo", "predicting", "nano.onnx", False),
    Row("YOLO26n-cls, OpenVINO FP32", "yolo", "predicting", "nano_openvino_model", False),
    Row("YOLO26n-cls, OpenVINO INT8", "yolo", "predicting", "nano_int8_openvino_model", False),
    Row("YOLO26n-cls, OpenVINO INT8, resized by OpenCV", "yolo", "resizing", "nano_int8_openvino_model", False),
]
