"""Times `ygodoc check` on a folder of scripts, and on one of them.

Run it as `python tests/benchmarks/check.py SCRIPTS [options of ygodoc check]`.
"""

import json
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil


def measure(*arguments):
    """The findings, wall seconds, CPU seconds and peak megabytes of the command and its workers."""
    command = [sys.executable, "-m", "ygodoc", "check", "--format", "json", *map(str, arguments)]
    cpu, peak = {}, 0
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = psutil.Popen(command, stdout=output)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.01 if time.perf_counter() - start < 2 else 0.2)
        wall = time.perf_counter() - start
        output.seek(0)
        findings = json.load(output)
    print(f"{arguments[0]}: {wall:.2f} s, {sum(cpu.values()):.2f} s of CPU, {peak >> 20} MB")
    return findings


def main(folder, *options):
    scripts = sorted(Path(folder).glob("c[0-9]*.lua"), key=lambda path: path.stat().st_size)
    for _ in ("which may fill the cache", "with the cache"):
        measure(scripts[len(scripts) // 2], *options)
    findings = measure(folder, "--jobs", 2, *options)
    for severity in ("error", "warning"):
        files = {finding["path"] for finding in findings if finding["severity"] == severity}
        print(f"{len(files)} of {len(scripts)} scripts ({len(files) / len(scripts):.1%}) have {severity}s")


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
