"""One row's process. It answers on stdout, in JSON.

export  makes a peer's model
judge   gives the row's output for every frame: a peer's features, or our top class
time    says when it is warm, and then runs a block for each line on stdin
"""

import importlib
import itertools
import json
import os
import sys
import time
from pathlib import Path

import numpy as np
import psutil

from tests.benchmarks.peers import frames

PERIOD_S, BLOCK, WAKING = 1 / 30, 40, 3
"""The first frames of a block find cold caches, and are not counted."""


def head_of(model):
    return model.with_name(f"{model.name}.head.npz")


def with_head(features, model):
    weights, bias = np.load(head_of(model)).values()
    # Not a matrix product: that would wake a second pool of threads, to compete with the runtime's.
    return lambda frame: int((np.einsum("cf,f->c", weights, features(frame)) + bias).argmax())


def paced(judge, images, count):
    seconds = []
    for image in itertools.islice(images, count):
        began = time.perf_counter()
        judge(image)
        seconds.append(time.perf_counter() - began)
        time.sleep(max(0, PERIOD_S - seconds[-1]))
    return seconds


def blocks(judge):
    images = itertools.cycle(held := frames.timed())
    for image in held[:10]:
        judge(image)
    yield "warm"
    for _ in sys.stdin:
        paced(judge, images, WAKING)
        cpu, wall = time.process_time(), time.perf_counter()
        yield {
            "seconds": paced(judge, images, BLOCK),
            "cpu": time.process_time() - cpu,
            "wall": time.perf_counter() - wall,
            "memory": psutil.Process().memory_info().rss - held.nbytes,
        }


def answers(job, module, name, model):
    if job == "export":
        module.export(model)
        return
    judge = getattr(module, name)(model)
    if job == "judge":
        yield [np.asarray(judge(image)).tolist() for image in frames.read()]
    else:
        yield from blocks(with_head(judge, model) if head_of(model).exists() else judge)


def main(job, module, name, model):
    # Whatever a library prints goes to stderr.
    with os.fdopen(os.dup(1), "w") as out:
        os.dup2(2, 1)
        for answer in answers(job, importlib.import_module(f"{__package__}.{module}"), name, Path(model)):
            print(json.dumps(answer), file=out, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
