"""Measures `ygodoc build` and `ygodoc serve` on a copy of this checkout, and prints Markdown tables.

python tests/benchmarks/build.py [build] [serve] [growth] [--examples N]
"""

import argparse
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import astuple, dataclass
from itertools import count
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from ygodoc import _bundled
from ygodoc._definition import load_definition
from ygodoc._reference.addresses import entry_page
from ygodoc._runner.files.collect import collect

GUIDE = "guides/targeting"
BUILDS, SAVES = 3, 5
EXAMPLES_ON_A_PAGE = 30
HAS_TEXT = "(text) => document.querySelector('main')?.textContent.includes(text)"
NEXT_FRAME_IS_DRAWN = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"


@dataclass
class Cost:
    clock: float = 0
    main: float = 0
    workers: float = 0
    megabytes: float = 0

    @property
    def cpu(self):
        return self.main + self.workers

    def since(self, before):
        return Cost(
            self.clock - before.clock, self.main - before.main, self.workers - before.workers, self.megabytes
        )

    def cells(self):
        return [*(f"{s:.1f} s" for s in (self.clock, self.main, self.workers)), f"{self.megabytes:.0f} MB"]


def median(costs):
    return Cost(*map(statistics.median, zip(*map(astuple, costs), strict=True)))


class Command:
    """`ygodoc` from the copy, with what it and its workers cost."""

    def __init__(self, copy, *arguments):
        self.process = psutil.Popen(
            [sys.executable, "-m", "ygodoc", *arguments],
            cwd=copy,
            env=os.environ | {"PYTHONPATH": f"{copy}{os.pathsep}{copy / 'engine'}"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._started, self._workers, self._cost = time.monotonic(), {}, Cost()

    def sample(self):
        cost, resident = self._cost, 0
        with suppress(psutil.NoSuchProcess):
            times = self.process.cpu_times()
            cost.main = times.user + times.system
            for worker in self.process.children(recursive=True):
                self._workers[worker] = sum(worker.cpu_times()[:2])
                resident += worker.memory_info().rss
            # Only Linux also tells the exact time of the children that have ended.
            cost.workers = max(sum(self._workers.values()), times.children_user + times.children_system)
            cost.megabytes = max(cost.megabytes, (resident + self.process.memory_info().rss) / 2**20)
        return Cost(time.monotonic() - self._started, cost.main, cost.workers, cost.megabytes)

    def wait_until_idle(self):
        before = -1
        while (now := self.sample().cpu) > before + 0.05:
            before = now
            time.sleep(2)

    def finish(self):
        while self.process.poll() is None:
            cost = self.sample()
            time.sleep(0.2)
        if self.process.returncode:
            sys.exit("The build failed.")
        return cost, self.process.stdout.read()


def table(subject, rows):
    header = [subject, "Clock", "CPU, main process", "CPU, workers", "Memory"]
    lines = [header, ["---", *["---:"] * 4], *([name, *cost.cells()] for name, cost in rows.items())]
    print("\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines), flush=True)


def measure_build(copy, _):
    """Each round: a cold build, a new site from known results, and two rebuilds, which must match."""
    guide = copy / "docs" / f"{GUIDE}.md"
    original = guide.read_text(encoding="utf-8")
    edited = original.replace("\n## ", "\nMore on `Duel.Draw`.\n\n```{duel}\n>>> 4242\n4242\n```\n\n## ", 1)
    colds, warms, repeats, edits = [], [], [], []
    for _ in range(BUILDS):
        for folder in (".ygodoc-cache", "site", "warm"):
            shutil.rmtree(copy / folder, ignore_errors=True)
        guide.write_text(edited, encoding="utf-8")
        cold, summary = Command(copy, "build").finish()
        colds.append(cold)
        # The last build is to run the edit's duel.
        for result in (copy / ".ygodoc-cache/results").iterdir():
            if b'[["4242"]]' in result.read_bytes():
                result.unlink()
        shutil.rmtree(copy / ".ygodoc-cache/whole")
        guide.write_text(original, encoding="utf-8")
        warms.append(Command(copy, "build", "-o", "warm").finish()[0])
        repeats.append(Command(copy, "build", "-o", "warm").finish()[0])
        guide.write_text(edited, encoding="utf-8")
        edits.append(Command(copy, "build", "-o", "warm").finish()[0])
    guide.write_text(original, encoding="utf-8")
    rows = {"Cold": colds, "Results known": warms, "Nothing changed": repeats, "One guide edited": edits}
    table("Build", {name: median(costs) for name, costs in rows.items()})
    shares = sorted(edit.clock / cold.clock for cold, edit in zip(colds, edits, strict=True))
    ratios = sorted(cold.clock / warm.clock for cold, warm in zip(colds, warms, strict=True))
    print(summary.partition(" (")[0] + ".")
    for text, figures in ("An edit against a cold build", shares), ("Cold against results known", ratios):
        print(f"{text}: {statistics.median(figures):.2f} ({figures[0]:.2f} to {figures[-1]:.2f}).")
    functions = load_definition([copy / "apidef"]).functions.values()
    sizes = [(copy / "site" / f"{entry_page(function)}.html").stat().st_size / 1000 for function in functions]
    print(f"The median function page is {statistics.median(sizes):.1f} kB, the largest {max(sizes):.1f} kB.")
    pairs = ((path, copy / "warm" / path.relative_to(copy / "site")) for path in (copy / "site").rglob("*.*"))
    differing = [str(one) for one, other in pairs if one.read_bytes() != other.read_bytes()]
    print(f"Files that differ between the two sites: {', '.join(differing) or 'none'}.")


def measure_serve(copy, _):
    """From the write of the file until Chromium has drawn the guide with the new text."""
    guide = copy / "docs" / f"{GUIDE}.md"
    browser = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    server, numbers, rows, clocks = Command(copy, "serve", "--port", "0"), count(), {}, []

    def save(path, text):
        mark, before = f"Saved {next(numbers)}", server.sample()
        path.write_text(text.replace("MARK", mark), encoding="utf-8")
        page.wait_for_function(HAS_TEXT, arg=mark, polling=25, timeout=120_000)
        page.evaluate(NEXT_FRAME_IS_DRAWN)
        after = server.sample()
        run = re.search(r"(\d+) run now", server.process.stdout.readline())[1]
        server.wait_until_idle()
        return run, after.since(before)

    def saves(name, path, old, new):
        text = path.read_text(encoding="utf-8").replace(old, new, 1)
        runs, costs = zip(*(save(path, text) for _ in range(SAVES)), strict=True)
        rows[f"{name} ({runs[-1]} run)"] = median(costs)
        clocks.extend(cost.clock for cost in costs)

    try:
        url = next(line for line in server.process.stdout if line.startswith("Serving")).split()[1]
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=browser).new_page()
            page.goto(f"{url}{GUIDE}.html")
            server.wait_until_idle()
            script = page.locator(".ygo-script").first
            code = re.search(r"cards/(\d+)\.html", script.inner_html())[1]
            line = next(
                line for line in script.locator("pre").text_content().split("\n") if "function" in line
            )
            saves("A guide's prose", guide, "\n## ", "\nMARK\n\n## ")
            saves("A guide's duel", guide, "\n## ", '\n```{duel}\n>>> print("MARK")\nMARK\n```\n\n## ')
            saves("A card's script", next(copy.glob(f"examples/**/c{code}.lua")), line, f"{line} --MARK")
            saves("A guide's title", guide, "# ", "# MARK ")
    finally:
        server.process.terminate()
        server.process.wait()
    table("Saved", rows)
    print(f"The slowest save took {max(clocks):.1f} s.")


def measure_growth(copy, options):
    """Cold partial builds of pages that hold the site's own examples, once and ten times over."""
    # An exercise's duel passes only with its solution's script.
    texts = [e.text for e in collect([copy / "apidef", copy / "docs"]).examples if not e.exercise]
    texts = texts[:: max(1, len(texts) // (options.examples or len(texts)))][: options.examples]
    (folder := copy / "docs/growth").mkdir()
    rows = {}
    for times in (1, 10):
        duels = [
            f"````{{duel}}\n-- Copy {n}.\n{text.rstrip()}\n````\n" for n in range(times) for text in texts
        ]
        for start in range(0, len(duels), EXAMPLES_ON_A_PAGE):
            page = ["---\norphan: true\n---\n# Duels\n", *duels[start : start + EXAMPLES_ON_A_PAGE]]
            (folder / f"{start}.md").write_text("\n".join(page), encoding="utf-8")
        shutil.rmtree(copy / ".ygodoc-cache", ignore_errors=True)
        rows[f"{len(duels):,}"], _ = Command(copy, "build", str(folder)).finish()
    table("Examples", rows)
    few, many = rows.values()
    print(
        f"Ten times the examples take {many.clock / few.clock:.1f} times as long, {many.cpu / few.cpu:.1f} "
        f"times the CPU and {many.megabytes / few.megabytes:.1f} times the memory."
    )


def main():
    parts = {"build": measure_build, "serve": measure_serve, "growth": measure_growth}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}; by default all")
    parser.add_argument(
        "--examples", type=int, metavar="N", help="how many `growth` starts from; by default all"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - parts.keys():
        parser.error(f"there is no part named {unknown.pop()}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}.")
    if (busy := psutil.cpu_percent(interval=1)) > 20:
        print(f"The machine is {busy:.0f}% busy already, so trust the CPU times and not the clock.")
    with tempfile.TemporaryDirectory(prefix="ygodoc-") as name:
        copy = Path(name).resolve()
        for folder in ("ygodoc", "engine", "apidef", "docs", "examples"):
            shutil.copytree(_bundled.ROOT / folder, copy / folder)
        for file in ("pyproject.toml", "README.md", "LICENSE"):  # For the wheel that the site offers.
            shutil.copyfile(_bundled.ROOT / file, copy / file)
        for part, measure in parts.items():
            if part in (options.parts or parts):
                measure(copy, options)


if __name__ == "__main__":
    main()
