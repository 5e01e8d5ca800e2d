"""Runs the same duels on a real core and on the embedded engine, and prints their time and memory.

python tests/benchmarks/backends.py DUELS --core LIBRARY --scripts DIR --cdb FILE
"""

import argparse
import time
from pathlib import Path

import psutil

from ygodoc._runner.files.collect import collect
from ygodoc._runner.runner import Runner


def measure(runner, examples):
    """Seconds on the clock, the worker's seconds of CPU, and its largest resident size in MB."""
    started, cpu, peak, passed = time.monotonic(), 0.0, 0, 0
    for _, result in runner.results(examples):
        passed += not result.failure
        for worker in psutil.Process().children(recursive=True):
            cpu, peak = max(cpu, sum(worker.cpu_times()[:2])), max(peak, worker.memory_info().rss)
    return passed, time.monotonic() - started, cpu, peak / 2**20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("duels", type=Path)
    for option in ("--core", "--scripts", "--cdb"):
        parser.add_argument(option, type=Path, required=True)
    given = parser.parse_args()
    examples = collect([given.duels]).examples
    seconds = []
    for name, core in (("real core", given.core), ("embedded", None)):
        passed, clock, cpu, peak = measure(Runner([given.scripts], [given.cdb], core, jobs=1), examples)
        seconds.append(cpu)
        print(f"{name:10} {passed}/{len(examples)} passed {clock:6.1f} s {cpu:6.1f} s of CPU {peak:5.0f} MB")
    print(f"The embedded engine takes {seconds[1] / seconds[0]:.2f} times the CPU time.")


if __name__ == "__main__":
    main()
