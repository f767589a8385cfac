#!/usr/bin/env python3
"""Measure Reliquary on a full-size install, and print Markdown tables. docs/performance.md has the method.

Nothing in the given folders is changed: the jobs that save work on copies.
"""

import argparse
import csv
import os
import re
import shutil
import statistics
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from make_meshes import write_meshes

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Usage:
    cpu: float
    wall: float
    mebibytes: float
    output: str


@dataclass(frozen=True)
class Job:
    name: str
    command: Callable[[int], Command]
    """Takes the number of the run."""
    inputs: Sequence[Path]
    target: float | None = None
    """The most CPU time, as a multiple of sha256sum's on the inputs."""


def run(command: Command) -> Usage:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        # Status 1 is also how `check` reports the damage that real installs have.
        if process.returncode != 0 and not (process.returncode == 1 and "check" in command):
            raise SystemExit(f"{' '.join(map(str, command))} failed with status {process.returncode}")
        output.seek(0)
        text = output.read(1 << 16).decode(errors="replace")
        return Usage(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, text)


def private_peak(command: Command) -> tuple[float, float]:
    """CPU seconds, and the most MiB that are not the cached pages of some file, which the system can drop."""
    process, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
    while (ended := os.wait4(process.pid, os.WNOHANG))[0] == 0:
        if found := re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
            peak = max(peak, int(found[1]))
        time.sleep(0.002)
    process.returncode = os.waitstatus_to_exitcode(ended[1])
    if process.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command))} failed with status {process.returncode}")
    return ended[2].ru_utime + ended[2].ru_stime, peak / 1024


def files_of(folder: Path, *prefixes: str) -> list[Path]:
    """Takes both the MUL and the UOP spellings, in any case."""
    return sorted(path for path in folder.iterdir() if path.name.lower().startswith(prefixes))


def copy_into(folder: Path, files: Sequence[Path]) -> Path:
    folder.mkdir()
    for file in files:
        shutil.copyfile(file, folder / file.name)
    return folder


def write_cliloc(folder: Path, count: int) -> Path:
    words = "the ancient blade of a wandering mage lies beneath eleven silver stones".split()
    texts = (" ".join(words[(number + step * step) % len(words)] for step in range(9)) for number in range(count))
    rows = (struct.pack("<IBH", 500_000 + at, 0, len(text)) + text.encode() for at, text in enumerate(texts))
    folder.mkdir()
    (folder / "Cliloc.enu").write_bytes(struct.pack("<IH", 2, 1) + b"".join(rows))
    return folder


def write_rival_mods(folder: Path, count: int) -> Path:
    """A master of armors and leveled lists, a mod that only repeats it, and two that each change every record."""

    def part(tag: str, data: bytes | str) -> bytes:
        stored = data.encode() + b"\0" if isinstance(data, str) else data
        return tag.encode() + struct.pack("<I", len(stored)) + stored

    def record(tag: str, *parts: bytes) -> bytes:
        return tag.encode() + struct.pack("<III", sum(map(len, parts)), 0, 0) + b"".join(parts)

    def pair(at: int, value: int, rating: int) -> bytes:
        numbers = part("AODT", struct.pack("<ifiiii", 0, 5, value, 100, 10, rating))
        levels = (1, 2, 3, 4, 5, value, rating)
        entries = [part("INAM", f"helm_{at}") + part("INTV", struct.pack("<H", level)) for level in levels]
        head = (part("DATA", bytes(4)), part("NNAM", bytes(1)), part("INDX", struct.pack("<I", len(entries))))
        armor = record("ARMO", part("NAME", f"helm_{at}"), part("MODL", "helm.nif"), numbers)
        return armor + record("LEVI", part("NAME", f"list_{at}"), *head, *entries)

    mods = {"Base.esm": (10, 20), "Dirty.esp": (10, 20), "First.esp": (11, 20), "Second.esp": (10, 21)}
    for name, (value, rating) in mods.items():
        master = b"" if name == "Base.esm" else part("MAST", "Base.esm") + part("DATA", bytes(8))
        header = record("TES3", part("HEDR", struct.pack("<f292xI", 1.3, count)), master)
        (folder / name).write_bytes(header + b"".join(pair(at, value, rating) for at in range(count // 2)))
    return folder


class Bench:
    def __init__(self, programs: Path, client: Path, plugin: Path, runs: int, scratch: Path) -> None:
        self.cli = programs / "reliquary-cli"
        self.window = programs / "window_bench"
        self.client = client
        self.plugin = plugin
        self.runs = runs
        self.scratch = scratch
        self.gumps = files_of(client, "gumpart", "gumpidx")

    def first_ids(self, path: Path, collection: str) -> list[str]:
        return [line.split("  ")[0] for line in run([self.cli, "list", path, collection]).output.splitlines()[1:-1]]

    def jobs(self) -> list[Job]:
        cli, client, plugin, scratch = self.cli, self.client, self.plugin, self.scratch
        client_copy = copy_into(scratch / "client", self.gumps)
        plugin_copy = copy_into(scratch / "plugin", [plugin]) / plugin.name
        gumps = self.first_ids(client, "gumps")
        armor = self.first_ids(plugin, "armor")[0]
        for number in range(2):
            run([cli, "export", client, "gumps", gumps[number + 1], "--to", scratch / f"{number}.png"])
        forget = "--backup-limit=0"
        art = files_of(client, "art.mul", "artidx", "artleg")
        facet = files_of(client, "map0.", "map0leg", "staidx0.", "statics0.")
        jobs = [
            Job("check gumps", lambda _: [cli, "check", client, "gumps"], self.gumps, 0.6),
            Job("check items", lambda _: [cli, "check", client, "items"], art, 0.35),
            Job("check world", lambda _: [cli, "check", client, "map0"], facet, 1.5),
            Job(
                "render radar",
                lambda _: [cli, "render", client, "map0", "--view", "radar", "--to", scratch / "radar.png"],
                facet + files_of(client, "radarcol"),
                1.5,
            ),
            # Each run has a folder of its own: ext4 is slow to make files right after as many were deleted.
            Job(
                "export gumps",
                lambda at: [cli, "export", client, "gumps", "--to", f"{scratch}/exported{at}/"],
                self.gumps,
                3.5,
            ),
            Job(
                "import a gump",
                lambda at: [cli, "import", client_copy, "gumps", scratch / f"{at % 2}.png", "--id", gumps[0], forget],
                self.gumps,
                0.45,
            ),
            Job(
                "set armor",
                lambda at: [cli, "set", plugin_copy, "armor", armor, f"value={7001 + at}", forget],
                [plugin],
                0.6,
            ),
            Job("show armor", lambda _: [cli, "show", plugin, "armor", "--json"], [plugin]),
            Job("uses of armor", lambda _: [cli, "uses", plugin, "armor", armor], [plugin], 1),
            Job("window on armor", lambda _: [self.window, "launch", plugin, "armor"], [plugin], 0.7),
        ]
        if esmtool := shutil.which("esmtool") or shutil.which("esmtool", path="/usr/games"):
            jobs.insert(-1, Job("esmtool dump armor", lambda _: [str(esmtool), "dump", "-t", "ARMO", plugin], [plugin]))
        return jobs

    def emptied(self, name: str) -> Path:
        shutil.rmtree(self.scratch / name, ignore_errors=True)
        (self.scratch / name).mkdir()
        return self.scratch / name

    def commands(self, only: str) -> None:
        print("| Job | CPU / sha256sum | Target | CPU seconds | Wall / CPU | Peak MiB |\n|---|---|---|---|---|---|")
        for job in filter(lambda job: only in job.name, self.jobs()):
            run(["sha256sum", *job.inputs])
            pairs = [(run(["sha256sum", *job.inputs]), run(job.command(number))) for number in range(self.runs)]
            ratio = statistics.median(ours.cpu / yardstick.cpu for yardstick, ours in pairs)
            cpu = statistics.median(ours.cpu for _, ours in pairs)
            wall = statistics.median(ours.wall / ours.cpu for _, ours in pairs)
            peak = max(ours.mebibytes for _, ours in pairs)
            target = job.target or ""
            print(f"| {job.name} | {ratio:.2f} | {target} | {cpu:.2f} | {wall:.2f} | {peak:.0f} |", flush=True)
        if exported := list(self.scratch.glob("exported0/*")):
            print(f"\nExported: {len(exported)} files, {sum(file.stat().st_size for file in exported) / 1e6:.1f} MB")
        if (radar := self.scratch / "radar.png").exists():
            print(f"\nRadar: {radar.stat().st_size / 1e6:.1f} MB")

    def imports(self, _only: str) -> None:
        print("| Pictures imported | CPU seconds | Peak MiB of its own |\n|---|---|---|")
        run([self.cli, "export", self.client, "gumps", "--to", self.emptied("all")])
        # Every tenth of them, then all, so that both sets have the same mix of sizes.
        pictures = sorted((self.scratch / "all").iterdir())[:5000]
        for chosen in (pictures[::10], pictures):
            source, target = self.emptied("chosen"), self.emptied("target")
            for picture in chosen:
                os.link(picture, source / picture.name)
            (target / "gumpidx.mul").write_bytes(b"\xff" * 12)
            (target / "gumpart.mul").touch()
            cpu, peak = private_peak([self.cli, "import", target, "gumps", source])
            print(f"| {len(chosen)} | {cpu:.2f} | {peak:.0f} |", flush=True)

    def additions(self, _only: str) -> None:
        print("| New armors imported | CPU seconds | Peak MiB |\n|---|---|---|")
        run([self.cli, "sample", self.emptied("sample")])
        install, table = self.scratch / "sample" / "morrowind", self.scratch / "armor.csv"
        run([self.cli, "export", install, "armor", "--to", table])
        with table.open(encoding="utf-8-sig", newline="") as file:
            header, *rows = csv.reader(file)
        for count in (4_000, 40_000):
            with table.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([header, *([f"new_{at}", *rows[at % len(rows)][1:]] for at in range(count))])
            usage = run([self.cli, "import", install, "armor", table, "--patch", self.emptied("patch") / "New.esp"])
            print(f"| {count} | {usage.cpu:.2f} | {usage.mebibytes:.0f} |", flush=True)

    def patching(self, _only: str) -> None:
        print("| Job | Records in each plugin | CPU seconds | Peak MiB |\n|---|---|---|---|")
        for count in (4_000, 40_000):
            folder = write_rival_mods(self.emptied("rivals"), count)
            jobs: dict[str, Command] = {
                "conflicts": ["conflicts", folder],
                "merge": ["merge", folder],
                "merge again": ["merge", folder],
                "clean": ["clean", folder / "Dirty.esp"],
            }
            for name, words in jobs.items():
                usage = run([self.cli, *words])
                print(f"| {name} | {count} | {usage.cpu:.2f} | {usage.mebibytes:.0f} |", flush=True)

    def packs(self, _only: str) -> None:
        print("| Job | Pictures | CPU / sha256sum | CPU seconds | Peak MiB |\n|---|---|---|---|---|")
        files = [file for file in self.client.iterdir() if file.is_file()]
        yardstick = statistics.median(run(["sha256sum", *files]).cpu for _ in range(self.runs))
        run([self.cli, "export", self.client, "items", "--to", self.emptied("all")])
        pictures, pack = sorted((self.scratch / "all").iterdir()), self.scratch / "art.rqpack"
        for count in (1_000, 10_000):
            # Each of them takes its neighbor's picture.
            source = self.emptied("chosen")
            for picture, neighbor in zip(pictures[:count], pictures[1:]):
                os.link(neighbor, source / picture.name)
            changed, target = (copy_into(self.emptied(name) / "uo", files) for name in ("changed", "target"))
            run([self.cli, "import", changed, "items", source])
            jobs: dict[str, Command] = {
                "pack": ["pack", changed, "--from", self.client, "--to", pack],
                "apply": ["apply", target, pack],
            }
            for name, words in jobs.items():
                usage = run([self.cli, *words])
                print(f"| {name} | {count} | {usage.cpu / yardstick:.2f} | {usage.cpu:.2f} | {usage.mebibytes:.0f} |")

    def opening(self, _only: str) -> None:
        print("| First screen of | Milliseconds | Of sha256sum on the gumps | Target |\n|---|---|---|---|")
        for collection in ("gumps", "items", "map0"):
            command: Command = [self.window, "open", self.client, collection]
            pairs = [(run(["sha256sum", *self.gumps]).wall, float(run(command).output)) for _ in range(self.runs)]
            ratio = statistics.median(ours / 1000 / yardstick for yardstick, ours in pairs)
            print(f"| {collection} | {statistics.median(ours for _, ours in pairs):.0f} | {ratio:.2f} | 0.33 |", flush=True)

    def browsing(self, _only: str) -> None:
        print("| Milliseconds held | Median frame | 99th percentile | Longest event |\n|---|---|---|---|")
        usage = run([self.window, "browse", self.client, write_cliloc(self.scratch / "cliloc", 100_000)])
        pixels = run([self.window, "pixels", self.client])
        for line in usage.output.splitlines() + pixels.output.splitlines():
            print(f"| {line.replace('|', ' | ')} |")
        print(f"\nPeak memory: {usage.mebibytes:.0f} MiB")

    def meshes(self, _only: str) -> None:
        print("| Drawing meshes | Median ms | Slowest ms | Target ms |\n|---|---|---|---|")
        write_meshes(self.emptied("meshes"))
        for line in run([self.window, "meshes", self.scratch / "meshes"]).output.splitlines():
            print(f"| {line.replace('|', ' | ')} |")

    def dressing(self, _only: str) -> None:
        print("| Dressing a body | Median ms | Slowest ms | Target ms |\n|---|---|---|---|")
        run([self.cli, "sample", self.scratch / "sample"])
        for line in run([self.window, "dressing", self.scratch / "sample/uo"]).output.splitlines():
            print(f"| {line.replace('|', ' | ')} |")

    def province(self, _only: str) -> None:
        print("| Milliseconds held | Median frame | 99th percentile | Longest event |\n|---|---|---|---|")
        run([self.cli, "sample", self.scratch / "sample"])
        for line in run([self.window, "province", self.scratch / "sample/daggerfall"]).output.splitlines():
            print(f"| {line.replace('|', ' | ')} |")


PARTS = {
    "commands": Bench.commands,
    "imports": Bench.imports,
    "additions": Bench.additions,
    "patching": Bench.patching,
    "packs": Bench.packs,
    "opening": Bench.opening,
    "browsing": Bench.browsing,
    "meshes": Bench.meshes,
    "dressing": Bench.dressing,
    "province": Bench.province,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help="the folder of reliquary-cli and window_bench")
    parser.add_argument("--client", type=Path, required=True, help="an Ultima Online folder")
    parser.add_argument("--plugin", type=Path, required=True, help="a Morrowind master or plugin with armor")
    parser.add_argument("--part", choices=PARTS, action="append", help="may be repeated; all if left out")
    parser.add_argument("--only", default="", help="of the commands, those with this in their name")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        # Keeps the window's settings and journals away from the user's own.
        os.environ.update(XDG_CONFIG_HOME=scratch, XDG_DATA_HOME=scratch, XDG_RUNTIME_DIR=scratch)
        bench = Bench(arguments.programs, arguments.client, arguments.plugin, arguments.runs, Path(scratch))
        for part in arguments.part or PARTS:
            PARTS[part](bench, arguments.only)
            print()


if __name__ == "__main__":
    main()
