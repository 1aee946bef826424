"""weldwatch and its peers, from a raw pool-tig frame to the decision.

python -m tests.benchmarks.peers [--bundle FOLDER] [--pcscnet FOLDER] [--blocks N] [--cores N] [--only WORD...]

Each row is a process, on the same cores and the frames of fold 0, paced at 30 fps. They take turns in blocks, so
that a noisy machine slows all alike, and each is frozen outside its turn, so that its threads cannot spin.
Our decision includes image health, novelty, the heat map and the debounce. A peer's is its top class.

Environments, exports and features are made once, and kept in runs/peers. PyTorch's export needs a C++ compiler.
"""

import argparse
import json
import os
import signal
from contextlib import ExitStack

import numpy as np

from tests.benchmarks.folds import bundle_without, folds_of
from tests.benchmarks.peers import accuracy, frames
from tests.benchmarks.peers.rows import DEFAULT, PCSCNET, PEERS, SCORES, STOCK, Row

NOTES = """
Memory is resident, less the frames. CPU is the share of one core.
The peers' accuracy is that of frozen ImageNet features from the timed runtime, with a logistic head solved on the
other folds. Their INT8 is calibrated without fold 0. Ultralytics runs on random weights, so it has no accuracy."""


def options():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--bundle", help="for the default one. With {fold} in it, one that has not seen each fold")
    parser.add_argument("--pcscnet", help="likewise, for pcscnet at 224")
    parser.add_argument("--blocks", type=int, default=8)
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--only", nargs="+", default=[""], help="the rows whose names hold one of these words")
    return parser.parse_args()


def bundles(given, folds, *training):
    """The one to time, and those that can be scored, by the fold that each has not seen."""
    if given and "{fold}" not in given:
        return given, {}
    if given:
        by_fold = {fold: given.replace("{fold}", str(fold)) for fold in folds_of(frames.SET)}
    else:
        by_fold = {fold: str(bundle_without(frames.SET, fold, *training)) for fold in folds}
    return by_fold[frames.TIMED_FOLD], by_fold


def timed(rows, blocks):
    """Each row's blocks, as its worker reports them."""

    def answer(row):
        if not (line := workers[row].stdout.readline()):
            raise SystemExit(f"{row.name} has failed.")
        workers[row].send_signal(signal.SIGSTOP)
        return json.loads(line)

    workers, results = {}, {row: [] for row in rows}
    with ExitStack() as stack:
        for row in rows:
            workers[row] = stack.enter_context(row.start("time"))
            stack.callback(workers[row].kill)
            answer(row)
        for block in range(blocks):
            # No row always follows the same one.
            for index in np.random.default_rng(block).permutation(len(rows)):
                workers[row := rows[index]].send_signal(signal.SIGCONT)
                print(file=workers[row].stdin, flush=True)
                results[row].append(answer(row))
    return results


def report(results, scores):
    print("| row | p50 | p99 | CPU | memory | accuracy, all folds | macro F1 | accuracy, fold 0 |\n" + "|---" * 8 + "|")
    medians = {}
    for row, blocks in results.items():
        times = np.concatenate([block["seconds"] for block in blocks]) * 1000
        medians[row.name], p99 = np.percentile(times, [50, 99])
        cpu = sum(block["cpu"] for block in blocks) / sum(block["wall"] for block in blocks)
        speed = f"{medians[row.name]:.2f} ms | {p99:.2f} ms | {cpu:.0%} | {blocks[-1]['memory'] / 1e6:.0f} MB"
        print(f"| {row.name} | {speed} | {' | '.join(scores[row])} |")
    fastest = min((row.name for row in PEERS if row.name in medians), key=medians.get, default=None)
    print()
    for ours, theirs in (SCORES, STOCK), (PCSCNET, STOCK), (DEFAULT, fastest):
        if ours in medians and theirs in medians:
            print(f"{medians[theirs] / medians[ours]:.2f} times as fast at p50: [{ours}] against [{theirs}]")
    print(f"{NOTES}\n{len(times)} frames a row, on {len(os.sched_getaffinity(0))} cores.")


def main():
    given = options()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: given.cores])
    frames.write()

    def wanted(name):
        return any(word.casefold() in name.casefold() for word in given.only)

    scores = {}
    # pcscnet takes minutes to train, so by default it is scored on one fold.
    pcscnet = given.pcscnet, [frames.TIMED_FOLD], "--arch", "pcscnet"
    for name, judge, source in [
        (DEFAULT, "deciding", (given.bundle, folds_of(frames.SET))),
        (PCSCNET, "deciding", pcscnet),
        (SCORES, "scoring", pcscnet),
    ]:
        if wanted(name):
            bundle, by_fold = bundles(*source)
            scores[Row(name, "ours", judge, bundle)] = accuracy.of_bundles(by_fold)
    for row in PEERS:
        if wanted(row.name):
            row.make()
            scores[row] = accuracy.of_peer(row)
    if not scores:
        raise SystemExit("No row's name holds any of those words.")
    report(timed(list(scores), given.blocks), scores)


if __name__ == "__main__":
    main()
