"""Runs the same duels or replays on a real core and on the embedded engine, and prints what each takes.

python tests/benchmarks/backends.py FOLDER --core LIBRARY --scripts DIR --cdb FILE

A folder with .yrp files is played with `ygodoc replay`. Any other is searched for duels.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import psutil

from ygodoc._replay.job import ReplayJob, Viewing
from ygodoc._replay.yrp import read_replay
from ygodoc._runner.files.collect import collect
from ygodoc._runner.runner import Runner

BACKENDS = ("real core", "embedded")


def measure(runner, examples):
    """Seconds on the clock, the worker's seconds of CPU, and its largest resident size in MB."""
    started, cpu, peak, passed = time.monotonic(), 0.0, 0, 0
    for _, result in runner.results(examples):
        passed += not result.failure
        for worker in psutil.Process().children(recursive=True):
            cpu, peak = max(cpu, sum(worker.cpu_times()[:2])), max(peak, worker.memory_info().rss)
    return passed, time.monotonic() - started, cpu, peak / 2**20


def compare_duels(given):
    examples = collect([given.folder]).examples
    seconds = []
    for name, core in zip(BACKENDS, (given.core, None), strict=True):
        passed, clock, cpu, peak = measure(Runner([given.scripts], [given.cdb], core, jobs=1), examples)
        seconds.append(cpu)
        print(f"{name:10} {passed}/{len(examples)} passed {clock:6.1f} s {cpu:6.1f} s of CPU {peak:5.0f} MB")
    print(f"The embedded engine takes {seconds[1] / seconds[0]:.2f} times the CPU time.")


def cpu_of_ended_children():
    """Windows does not count it, and gives 0."""
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def run_replay(given, files, core):
    """How each game ends, and the whole command's seconds on the clock and of CPU."""
    command = [sys.executable, "-m", "ygodoc", "replay", *files, "--format", "json", "-j", "1"]
    command += ["--scripts", given.scripts, "--cdb", given.cdb, *(["--core", core] if core else [])]
    started, cpu = time.monotonic(), cpu_of_ended_children()
    games = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    clock, cpu = time.monotonic() - started, cpu_of_ended_children() - cpu
    return [(game["responses"], game["turn"], game["lp"]) for game in games], clock, cpu


def compare_commands(given, files):
    runs = [run_replay(given, files, core) for core in (given.core, None)]
    for name, (_, clock, cpu) in zip(BACKENDS, runs, strict=True):
        print(f"{name:10} {clock:6.1f} s {cpu:6.1f} s of CPU")
    (core_endings, core_clock, core_cpu), (endings, clock, cpu) = runs
    if endings != core_endings or len(endings) != len(files):
        sys.exit("The games did not all end alike on both backends.")
    in_cpu = f", and {cpu / core_cpu:.2f} times the CPU time" if core_cpu else ""
    print(f"The embedded engine takes {clock / core_clock:.2f} times as long{in_cpu}.")


def seconds_of_each(given, files):
    """The CPU time of each game on both backends, in this process.

    The backends take turns, so that a change in the machine's speed bears on both.
    """
    runners = [Runner([given.scripts], [given.cdb], core).for_whole_games() for core in (given.core, None)]
    jobs = [ReplayJob(runner.backend, runner.catalog) for runner in runners]
    seconds = {file: [] for file in files}
    for job in jobs:
        job.prepare()
    for file in files:
        for job in jobs:
            started = time.process_time()
            job.run(Viewing(file, read_replay(file)), lambda turn: None)
            seconds[file].append(time.process_time() - started)
    return seconds


def compare_replays(given, files):
    print(f"The command, on all {len(files)} games:")
    compare_commands(given, files)
    seconds = seconds_of_each(given, files)
    ratios = {file: embedded / core for file, (core, embedded) in seconds.items()}
    core, embedded = map(sum, zip(*seconds.values(), strict=True))
    print(f"\nGame by game, without start-up: {embedded:.1f} s of CPU against {core:.1f} s.")
    print(f"The ratio is {embedded / core:.2f} in all, {median(ratios.values()):.2f} in the median game,")
    print(f"and at most {max(ratios.values()):.2f}, in {max(ratios, key=ratios.get).name}.")
    slowest = max(files, key=lambda file: seconds[file][1])
    print(f"\nThe command, on the engine's slowest game, {slowest.name}:")
    compare_commands(given, [slowest])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    for option in ("--core", "--scripts", "--cdb"):
        parser.add_argument(option, type=Path, required=True)
    given = parser.parse_args()
    if replays := sorted(given.folder.glob("*.yrp")):
        compare_replays(given, replays)
    else:
        compare_duels(given)


if __name__ == "__main__":
    main()
