#!/usr/bin/python3
"""Write synthetic game data about the size of full retail installs.

All of the data is synthetic: it is made from seeded random numbers and holds
nothing from any game. Counts and sizes are estimates of retail installs, not
measurements of them. Use it to measure speed and memory; it is no evidence
that a reader handles real files, whose oddities it lacks.

    OUTDIR/uo/                     Ultima Online MUL files, High Seas layout
    OUTDIR/morrowind/Large.esm     a TES3 master file
    OUTDIR/daggerfall/CLIMATE.PAK  a 1001 x 500 run-length coded map

The same arguments give the same bytes. --scale N multiplies the plugin's
records and the number of gumps (at most 65,535); other files do not change.
"""

from __future__ import annotations

import argparse
import math
import random
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import RandomState  # Its streams are frozen across releases.
from numpy.typing import NDArray

Array = NDArray[Any]
Entry = tuple[int, bytes, int]  # Slot, payload, and the index's "extra" field.

MAX_SCALE = 20  # Keeps every file below 2 GiB.
BLOCKS_X, BLOCKS_Y = 896, 512
STATICS = 2_900_000
LAND_SLOTS, ITEM_SLOTS, GUMP_SLOTS = 0x4000, 0x10000, 0xFFFF
LAND_TILES, ITEMS, GUMPS = 4_000, 35_000, 5_500
HUES, LIGHTS, MULTIS, MULTI_SLOTS = 3_000, 55, 800, 0x2200

# Land tiles and items come in equal bands of ids, one for each kind.
WATER, SAND, GRASS, WOODLAND, ROCK, SNOW, PAVING, DIRT = range(8)
LAND_NAMES = "water sand grass forest rock snow paving dirt".split()
LAND_RGB = [(3, 9, 15), (24, 21, 14), (8, 15, 5), (4, 10, 3),
            (13, 12, 11), (27, 27, 28), (17, 16, 15), (14, 10, 6)]
LAND_BAND = LAND_TILES // len(LAND_NAMES)
FLOOR, WALL, ROOF, TREE, PLANT, FURNITURE, TRINKET = range(7)
ITEM_NAMES = "floor wall roof tree plant furniture trinket".split()
ITEM_RGB = [(17, 12, 7), (19, 18, 17), (19, 8, 5), (3, 8, 2),
            (9, 17, 5), (15, 9, 4), (22, 19, 8)]
ITEM_HEIGHTS = [0, 20, 3, 20, 1, 6, 1]
ITEM_FLAGS = [0x201, 0x2050, 0x10000000, 0x20040, 0x4000, 0x4240, 0x4800]
ITEM_BAND = ITEMS // len(ITEM_NAMES)

WORDS = """amber ash barrow bell bronze cellar cinder cloak copper crow dusk ember
fen ferry flint gate glass grain harbour heron hollow iron ivory lantern marsh
mill moss north oak orchard pilgrim quarry reed ridge river salt shrine silver
slate smith stone tide tower vale warden well willow winter wolf yew the of and
to in a is you that with""".split()


def seeded(name: str) -> RandomState:
    """Give each file its own stream, so that one cannot disturb another."""
    return RandomState(zlib.crc32(name.encode()))


def stretch(grid: Array, width: int, height: int, step: int) -> Array:
    """Enlarge a grid `step` times by linear interpolation."""
    for axis, size in enumerate((height, width)):
        cell, rest = np.divmod(np.arange(size), step)
        weight = np.expand_dims((rest / step).astype(np.float32), 1 - axis)
        low = grid.take(cell, axis)
        grid = low + (grid.take(cell + 1, axis) - low) * weight
    return grid


def noise(rng: RandomState, width: int, height: int, steps: Iterable[int]) -> Array:
    """Fractal value noise in 0..1, with features of the given sizes."""
    total = np.zeros((height, width), np.float32)
    for step in steps:
        grid = rng.randint(0, 256, (height // step + 2, width // step + 2))
        weighted = (grid * (step + 2)).astype(np.float32)
        total += stretch(weighted, width, height, step)
    scaled: Array = (total - total.min()) / (total.max() - total.min())
    return scaled


def level(field: Array, share: float) -> float:
    """The value below which about `share` of a field lies."""
    sample = np.sort(field[::8, ::8], axis=None)
    return float(sample[int(share * sample.size)])


def ramp(rgb: Iterable[int], shades: int) -> Array:
    """Shades of a color from dark to light, as RGB555 and never zero."""
    light = np.arange(shades) * 100 // (shades - 1) + 45
    red, green, blue = (np.clip(c * light // 100, 1, 31) for c in rgb)
    return (red << 10 | green << 5 | blue).astype("<u2")


class Painter:
    """Cuts grainy, shaded pictures out of one large sheet."""

    SIZE, SHADES = 1536, 32

    def __init__(self, rng: RandomState) -> None:
        self.rng = rng
        shade = noise(rng, self.SIZE, self.SIZE, (32, 16, 8, 4)) * 32
        shade += rng.randint(-2, 3, shade.shape)
        self.sheet = np.clip(shade, 0, self.SHADES - 1).astype(np.uint8)

    def paint(self, width: int, height: int, colors: Array) -> Array:
        x = int(self.rng.random_sample() * (self.SIZE - width))
        y = int(self.rng.random_sample() * (self.SIZE - height))
        return colors.take(self.sheet[y : y + height, x : x + width])

    def blob(self, width: int, height: int) -> Array:
        """The mask of a ragged ellipse."""
        y, x = np.ogrid[:height, :width]
        dx, dy = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        reach = self.paint(width, height, np.arange(self.SHADES) / 32 + 0.3)
        return dx * dx + dy * dy < reach


def diamond() -> Array:
    """The mask of a 44 x 44 ground tile."""
    y, x = np.ogrid[:44, :44]
    return abs(2 * x - 43) + abs(2 * y - 43) <= 44


def write_indexed(index: Path, data: Path, slots: int, entries: Iterable[Entry]) -> None:
    table = np.full((slots, 3), -1, "<i4")
    with data.open("wb") as out:
        for slot, payload, extra in entries:
            table[slot] = out.tell(), len(payload), extra
            out.write(payload)
    index.write_bytes(table.tobytes())


# Ultima Online: the world


def make_terrain(rng: RandomState) -> tuple[Array, Array]:
    """Each cell's kind of land and altitude, indexed [y, x]."""
    width, height = BLOCKS_X * 4, BLOCKS_Y * 4  # Half size, doubled at the end.
    relief = noise(rng, width, height, (400, 160, 64, 24, 8))
    damp = noise(rng, width, height, (120, 40, 12))
    sea, beach, hills, peaks = (level(relief, s) for s in (0.55, 0.57, 0.94, 0.99))
    kind = np.full(relief.shape, GRASS, np.uint8)
    kind[damp > level(damp, 0.5)] = WOODLAND
    kind[damp < level(damp, 0.07)] = DIRT
    kind[relief < beach] = SAND
    kind[relief < sea] = WATER
    kind[relief > hills] = ROCK
    kind[relief > peaks] = SNOW
    rise = (relief - sea) / (1 - sea)
    altitude = np.where(kind == WATER, -5, rise * rise * 110).astype(np.int8)
    return kind.repeat(2, 0).repeat(2, 1), altitude.repeat(2, 0).repeat(2, 1)


def house(rng: RandomState, width: int, depth: int, storeys: int) -> Array:
    """A building's parts, as rows of (item, x, y, z)."""
    y, x = (axis.ravel() for axis in np.mgrid[:depth, :width])
    edge = (x == 0) | (y == 0) | (x == width - 1) | (y == depth - 1)
    ground = np.column_stack([np.zeros_like(x), x, y, np.zeros_like(x)])
    style, variant, clutter = rng.randint(2, 2000), *rng.randint(0, 1 << 16, (2, x.size))
    parts = []

    def add(kind: int, where: Array, z: int, variants: int) -> None:
        rows = ground[where]
        rows[:, 0] = kind * ITEM_BAND + style + (variant[where] + z) % variants
        rows[:, 3] = z
        parts.append(rows)

    for z in range(0, 20 * storeys, 20):
        add(FLOOR, ~edge, z, 4)
        add(WALL, edge, z, 6)
        add(FURNITURE, ~edge & ((clutter + z) % 8 == 0), z, 400)
        add(TRINKET, ~edge & ((clutter + z) % 13 == 0), z + 6, 2000)
    add(ROOF, np.ones_like(edge), 20 * storeys, 4)
    return np.concatenate(parts)


def build_towns(rng: RandomState, kind: Array, altitude: Array) -> Array:
    """Pave 40 towns and return their buildings' parts."""
    lot, parts = 22, []
    meadows = np.argwhere(kind[256:-256:16, 256:-256:16] == GRASS) * 16 + 256
    for top, left in meadows[rng.randint(0, len(meadows), 40)] // lot * lot:
        radius = rng.randint(3, 8)
        for row, column in np.ndindex(2 * radius + 1, 2 * radius + 1):
            dy, dx = row - radius, column - radius
            y, x = top + dy * lot, left + dx * lot
            area = np.s_[y : y + lot, x : x + lot]
            taken = np.isin(kind[area], (WATER, ROCK, SNOW, PAVING)).any()
            if taken or dx * dx + dy * dy > radius * radius:
                continue
            ground = min(int(altitude[y, x]), 60)
            kind[area], altitude[area] = PAVING, ground
            width, depth = rng.randint(7, lot - 2, 2)
            parts.append(house(rng, width, depth, rng.randint(1, 3)) + (0, x, y, ground))
    return np.concatenate(parts)


def scatter(rng: RandomState, where: Array, altitude: Array, kind: int, count: int) -> Array:
    cells = np.flatnonzero(where)
    y, x = np.divmod(cells[rng.randint(0, cells.size, count)], where.shape[1])
    items = kind * ITEM_BAND + rng.randint(0, 300, count)
    return np.column_stack([items, x, y, altitude[y, x]])


def write_world(out: Path) -> None:
    rng = seeded("world")
    kind, altitude = make_terrain(rng)
    towns = build_towns(rng, kind, altitude)

    def by_block(cells: Array) -> Array:
        return cells.reshape(BLOCKS_Y, 8, BLOCKS_X, 8).transpose(2, 0, 1, 3)

    cell = np.dtype([("tile", "<u2"), ("z", "i1")])
    blocks = np.zeros((BLOCKS_X, BLOCKS_Y), [("header", "<u4"), ("cells", cell, (8, 8))])
    variant = rng.randint(0, 4, kind.shape, np.uint16)
    blocks["cells"]["tile"] = by_block(kind.astype(np.uint16) * LAND_BAND + 3 + variant)
    blocks["cells"]["z"] = by_block(altitude)
    blocks.tofile(out / "map0.mul")

    wild = STATICS - len(towns)
    trees, undergrowth = wild // 2, wild // 3
    item, x, y, z = np.concatenate([
        towns,
        scatter(rng, kind == WOODLAND, altitude, TREE, trees),
        scatter(rng, kind == WOODLAND, altitude, PLANT, undergrowth),
        scatter(rng, kind == GRASS, altitude, PLANT, wild - trees - undergrowth),
    ]).T
    block = x // 8 * BLOCKS_Y + y // 8
    statics = np.zeros(STATICS, "<u2,u1,u1,i1,<u2")
    hue = rng.randint(1, HUES, STATICS) * (rng.randint(0, 50, STATICS) == 0)
    for field, values in enumerate((item, x % 8, y % 8, z, hue)):
        statics[f"f{field}"] = values
    statics[np.argsort(block, kind="stable")].tofile(out / "statics0.mul")

    length = np.bincount(block, minlength=BLOCKS_X * BLOCKS_Y) * statics.itemsize
    index = np.column_stack([length.cumsum() - length, length, np.zeros_like(length)])
    index[length == 0] = -1
    index.astype("<i4").tofile(out / "staidx0.mul")


# Ultima Online: tables


def grouped(records: list[bytes], size: int) -> bytes:
    """Join records, with a four-byte header before every `size` of them."""
    starts = range(0, len(records), size)
    return b"".join(bytes(4) + b"".join(records[i : i + size]) for i in starts)


def write_tables(out: Path) -> None:
    rng = seeded("tables")
    radar = np.zeros(LAND_SLOTS + ITEM_SLOTS, "<u2")
    land, items = [bytes(30)] * LAND_SLOTS, [bytes(41)] * ITEM_SLOTS
    land_shades = [ramp(rgb, 32) for rgb in LAND_RGB]
    item_shades = [ramp(rgb, 32) for rgb in ITEM_RGB]
    for tile in range(LAND_TILES):
        kind = tile // LAND_BAND
        flags = {WATER: 0xC0, ROCK: 0x40}.get(kind, 0)
        land[tile] = struct.pack("<QH20s", flags, tile, LAND_NAMES[kind].encode())
        radar[tile] = land_shades[kind][rng.randint(14, 20)]
    for item in range(ITEMS):
        kind = item // ITEM_BAND
        name = f"{WORDS[rng.randint(50)]} {ITEM_NAMES[kind]}".encode()
        weight = rng.randint(1, 30) if kind >= FURNITURE else 255
        items[item] = struct.pack("<QB11xB20s", ITEM_FLAGS[kind], weight, ITEM_HEIGHTS[kind], name)
        radar[LAND_SLOTS + item] = item_shades[kind][rng.randint(10, 24)]
    (out / "tiledata.mul").write_bytes(grouped(land, 32) + grouped(items, 32))
    radar.tofile(out / "radarcol.mul")

    hues = []
    for hue in range(HUES):
        colors = ramp(rng.randint(2, 24, 3), 32)
        tail = struct.pack("<HH20s", colors[0], colors[-1], b"hue %d" % (hue + 1))
        hues.append(colors.tobytes() + tail)
    (out / "hues.mul").write_bytes(grouped(hues, 8))


def multi_entries() -> Iterator[Entry]:
    rng = seeded("multis")
    for slot in np.sort(rng.permutation(MULTI_SLOTS)[:MULTIS]):
        width, depth = rng.randint(3, 24 if slot % 8 == 0 else 9, 2)
        parts = house(rng, width, depth, 1 + slot % 2) - (0, width // 2, depth // 2, 0)
        rows = np.zeros((len(parts), 8), "<i2")  # Item, x, y, z and 64 flag bits.
        rows[:, :4], rows[:, 4] = parts, 1
        centre_first = np.argsort(parts[:, 1:].any(axis=1), kind="stable")
        yield slot, rows[centre_first].tobytes(), 0


# Ultima Online: pictures


def item_mask(painter: Painter, kind: int) -> Array:
    rng = painter.rng
    if kind == FLOOR:
        return diamond()
    if kind in (WALL, ROOF):
        rise = rng.randint(40, 90) if kind == WALL else rng.randint(20, 45)
        y, x = np.ogrid[: rise + 32, :44]
        return (x < (32 if kind == WALL else 44)) & (y >= x * 3 // 4) & (y < x * 3 // 4 + rise)
    low, high = {TREE: (40, 135), PLANT: (20, 60), FURNITURE: (30, 90), TRINKET: (10, 40)}[kind]
    return painter.blob(*rng.randint(low, high, 2))


def item_template(mask: Array) -> tuple[Array, Array]:
    """An item's encoded words without colors, and where the colors go."""
    height, width = mask.shape
    offsets: list[int] = []
    words: list[int] = []
    for row in np.diff(mask, axis=1, prepend=False, append=False):
        offsets.append(len(words))
        x = 0
        for start, end in np.flatnonzero(row).reshape(-1, 2).tolist():
            words += [start - x, end - start] + [-1] * (end - start)
            x = end
        words += [0, 0]
    template = np.array([0, 0, width, height] + offsets + words)
    return template.astype("<u2"), np.flatnonzero(template < 0)


def art_entries() -> Iterator[Entry]:
    rng = seeded("art")
    painter, ground = Painter(rng), diamond()
    for kind, rgb in enumerate(LAND_RGB):
        colors = ramp(rgb, painter.SHADES)
        for tile in range(kind * LAND_BAND, (kind + 1) * LAND_BAND):
            yield tile, painter.paint(44, 44, colors)[ground].tobytes().ljust(2048, b"\0"), 0
    for kind, rgb in enumerate(ITEM_RGB):
        masks = [item_mask(painter, kind) for _ in range(100)]
        shapes = [(mask, *item_template(mask)) for mask in masks]
        tints = [ramp(rgb + rng.randint(-2, 6, 3), painter.SHADES) for _ in range(61)]
        for item in range(kind * ITEM_BAND, (kind + 1) * ITEM_BAND):
            mask, words, holes = shapes[item % len(shapes)]
            height, width = mask.shape
            words[holes] = painter.paint(width, height, tints[item % len(tints)])[mask]
            yield LAND_SLOTS + item, words.tobytes(), 0


def texture_entries() -> Iterator[Entry]:
    painter = Painter(seeded("textures"))
    shades = [ramp(rgb, painter.SHADES) for rgb in LAND_RGB]
    for tile in range(LAND_TILES):
        large = tile % 8 == 0
        size = 128 if large else 64
        yield tile, painter.paint(size, size, shades[tile // LAND_BAND]).tobytes(), int(large)


def encode_gump(pixels: Array) -> bytes:
    """A table of row offsets, then (color, count) pairs."""
    height, width = pixels.shape
    begins = np.ones(pixels.shape, bool)
    begins[:, 1:] = pixels[:, 1:] != pixels[:, :-1]
    starts = np.flatnonzero(begins)
    runs = np.empty((starts.size, 2), "<u2")
    runs[:, 0] = pixels.ravel()[starts]
    runs[:, 1] = np.diff(starts, append=pixels.size)
    rows = height + np.searchsorted(starts, np.arange(height) * width)
    return rows.astype("<u4").tobytes() + runs.tobytes()


def gump_picture(painter: Painter) -> Array:
    rng = painter.rng
    colors = ramp(rng.randint(5, 24, 3), painter.SHADES)
    draw = rng.randint(1000)
    if draw < 560:  # Buttons and icons.
        return painter.paint(rng.randint(10, 80), rng.randint(10, 60), colors)
    if draw < 905:  # Worn equipment: a small figure on a clear canvas.
        canvas = np.zeros((237, 260), "<u2")
        width, height = rng.randint(20, 90), rng.randint(20, 150)
        figure = painter.paint(width, height, colors) * painter.blob(width, height)
        canvas[60 : 60 + height, 60 : 60 + width] = figure
        return canvas
    if draw < 991:  # Containers and panels.
        width, height = rng.randint(80, 300), rng.randint(60, 260)
        panel = painter.paint(width, height, colors)
        return panel * painter.blob(width, height) if draw % 2 else panel
    return painter.paint(rng.randint(400, 641), rng.randint(300, 481), colors)  # Backdrops.


def gump_entries(scale: int) -> Iterator[Entry]:
    rng = seeded("gumps")
    painter = Painter(rng)
    for slot in np.sort(rng.permutation(GUMP_SLOTS)[: GUMPS * scale]):
        pixels = gump_picture(painter)
        height, width = pixels.shape
        yield slot, encode_gump(pixels), width << 16 | height


def light_entries() -> Iterator[Entry]:
    rng = seeded("lights")
    for slot in range(LIGHTS):
        width, height = rng.randint(50, 350, 2)
        y, x = np.ogrid[:height, :width]
        dx, dy = 2 * x / width - 1, 2 * y / height - 1
        glow = np.clip(31 * (1 - dx * dx - dy * dy), 0, 31)
        yield slot, glow.astype(np.uint8).tobytes(), height << 16 | width


def write_ultima(out: Path, scale: int) -> None:
    write_world(out)
    write_tables(out)
    for index, data, slots, entries in (
        ("artidx.mul", "art.mul", LAND_SLOTS + ITEM_SLOTS, art_entries()),
        ("texidx.mul", "texmaps.mul", LAND_SLOTS, texture_entries()),
        ("gumpidx.mul", "gumpart.mul", GUMP_SLOTS, gump_entries(scale)),
        ("lightidx.mul", "light.mul", 100, light_entries()),
        ("multi.idx", "multi.mul", MULTI_SLOTS, multi_entries()),
    ):
        write_indexed(out / index, out / data, slots, entries)


# Morrowind


def sub(tag: str, data: bytes) -> bytes:
    return tag.encode() + struct.pack("<I", len(data)) + data


def text(tag: str, value: str) -> bytes:
    return sub(tag, value.encode() + b"\0")


def packed(tag: str, layout: str, *values: float | bytes) -> bytes:
    return sub(tag, struct.pack("<" + layout, *values))


def record(tag: str, body: bytes) -> bytes:
    return tag.encode() + struct.pack("<III", len(body), 0, 0) + body


class Plugin:
    """Makes TES3 records whose ids refer to one another."""

    TOPICS, RESPONSES_PER_TOPIC = 2_350, 10
    PLACEABLE = ("STAT",) * 3 + ("ACTI", "CONT", "LIGH", "MISC", "ARMO", "WEAP", "BOOK")

    def __init__(self, scale: int) -> None:
        self.rng = random.Random(3)
        self.painter = Painter(seeded("landscape"))
        self.references = 0
        self.topics = self.TOPICS * scale
        self.prose = " ".join(WORDS[self.roll(len(WORDS))] for _ in range(50_000))
        kinds: list[tuple[str, int, Callable[[int], bytes]]] = [
            ("GMST", 1_450, self.setting), ("SCPT", 630, self.script),
            ("STAT", 2_800, self.static), ("ACTI", 700, self.activator),
            ("MISC", 540, self.trinket), ("WEAP", 490, self.weapon),
            ("CONT", 890, self.container), ("SPEL", 990, self.spell),
            ("BODY", 1_130, self.body_part), ("LIGH", 570, self.light),
            ("ENCH", 710, self.enchantment), ("NPC_", 2_680, self.person),
            ("ARMO", 1_000, self.armour), ("CLOT", 510, self.clothing),
            ("BOOK", 570, self.book), ("CELL", 2_540, self.cell),
            ("LAND", 1_390, self.landscape), ("PGRD", 1_190, self.path_grid),
            ("SOUN", 430, self.sound), ("GLOB", 940, self.variable),
        ]
        self.counts = {tag: count * scale for tag, count, _ in kinds}
        self.makers = {tag: maker for tag, _, maker in kinds}
        self.placeable = [
            text("NAME", self.ident(tag, number))
            for tag in self.PLACEABLE
            for number in range(self.counts[tag])
        ]

    def roll(self, limit: int) -> int:
        return int(self.rng.random() * limit)

    def words(self, low: int, high: int) -> str:
        start = self.prose.index(" ", self.roll(len(self.prose) - high - 20)) + 1
        return self.prose[start : start + low + self.roll(high - low)].strip().capitalize()

    @staticmethod
    def ident(tag: str, number: int) -> str:
        return f"{tag.lower().rstrip('_')}_{WORDS[number % 50]}_{number:05}"

    def any_id(self, tag: str) -> str:
        return self.ident(tag, self.roll(self.counts[tag]))

    def model(self, tag: str, number: int) -> bytes:
        name = self.ident(tag, number)
        return text("NAME", name) + text("MODL", f"s\\{name}.nif")

    def named(self, tag: str, number: int) -> bytes:
        return self.model(tag, number) + text("FNAM", self.words(8, 28))

    def icon(self) -> bytes:
        return text("ITEX", f"s\\icon_{self.roll(900):03}.tga")

    def sometimes(self, field: str, tag: str, one_in: int) -> bytes:
        return text(field, self.any_id(tag)) if self.roll(one_in) == 0 else b""

    def weight(self) -> float:
        return (1 + self.roll(400)) / 10

    def inventory(self, most: int) -> bytes:
        tags = [("MISC", "WEAP", "ARMO", "CLOT")[self.roll(4)] for _ in range(self.roll(most))]
        return b"".join(packed("NPCO", "i32s", 1, self.any_id(tag).encode()) for tag in tags)

    def effects(self) -> bytes:
        return b"".join(
            packed("ENAM", "hbb5i", self.roll(17), -1, -1, self.roll(3), 0, 30, 1, 20)
            for _ in range(1 + self.roll(3))
        )

    def worn_parts(self) -> bytes:
        first = self.roll(20)
        return b"".join(
            packed("INDX", "B", part)
            + self.sometimes("BNAM", "BODY", 1)
            + self.sometimes("CNAM", "BODY", 6)
            for part in range(first, first + 1 + self.roll(3))
        )

    def grid(self, number: int) -> tuple[int, int]:
        side = math.isqrt(self.counts["LAND"]) + 1
        return number % side - side // 2, number // side - side // 2

    def setting(self, number: int) -> bytes:
        return sub("NAME", b"sSetting%05d" % number) + sub("STRV", self.words(5, 70).encode())

    def variable(self, number: int) -> bytes:
        return text("NAME", self.ident("GLOB", number)) + sub("FNAM", b"s") + packed("FLTV", "f", 0)

    def sound(self, number: int) -> bytes:
        name = self.ident("SOUN", number)
        return text("NAME", name) + text("FNAM", f"s\\{name}.wav") + packed("DATA", "3B", 255, 0, 0)

    def script(self, number: int) -> bytes:
        name = self.ident("SCPT", number)
        comments = [f"; {self.words(20, 70)}" for _ in range(5 + self.roll(50))]
        source = "\r\n".join([f"begin {name}", *comments, "end"])
        return (packed("SCHD", "32s5I", name.encode(), 0, 0, 0, 2, 0)
                + sub("SCDT", b"\1\1") + sub("SCTX", source.encode()))

    def static(self, number: int) -> bytes:
        return self.model("STAT", number)

    def activator(self, number: int) -> bytes:
        return self.named("ACTI", number) + self.sometimes("SCRI", "SCPT", 2)

    def trinket(self, number: int) -> bytes:
        data = packed("MCDT", "fii", self.weight(), self.roll(300), 0)
        return self.named("MISC", number) + data + self.icon()

    def weapon(self, number: int) -> bytes:
        data = packed("WPDT", "fihHffH6Bi", self.weight(), self.roll(5000), self.roll(14),
                      100 + self.roll(3000), 1.25, 1, self.roll(200), 1, 12, 1, 14, 1, 9, 0)
        return self.named("WEAP", number) + data + self.icon() + self.sometimes("ENAM", "ENCH", 3)

    def container(self, number: int) -> bytes:
        data = packed("CNDT", "f", 500) + packed("FLAG", "i", 8)
        return self.named("CONT", number) + data + self.inventory(9)

    def spell(self, number: int) -> bytes:
        return (text("NAME", self.ident("SPEL", number)) + text("FNAM", self.words(8, 28))
                + packed("SPDT", "3i", 0, self.roll(150), 0) + self.effects())

    def enchantment(self, number: int) -> bytes:
        data = packed("ENDT", "4i", self.roll(4), self.roll(50), 50 + self.roll(400), 0)
        return text("NAME", self.ident("ENCH", number)) + data + self.effects()

    def body_part(self, number: int) -> bytes:
        data = packed("BYDT", "4B", self.roll(15), 0, 0, 2)
        return self.model("BODY", number) + text("FNAM", "Folk") + data

    def light(self, number: int) -> bytes:
        data = packed("LHDT", "fiiiIi", 1, 3, 600, 64 + self.roll(450), self.roll(1 << 24), 1)
        return self.named("LIGH", number) + data

    def person(self, number: int) -> bytes:
        return b"".join([
            text("NAME", self.ident("NPC_", number)), text("FNAM", self.words(8, 24)),
            text("RNAM", "Folk"), text("CNAM", "Commoner"), text("ANAM", ""),
            text("BNAM", self.any_id("BODY")), text("KNAM", self.any_id("BODY")),
            packed("NPDT", "h3B3xi", 1 + self.roll(30), 50, 0, 0, self.roll(500)),
            packed("FLAG", "i", 0x18 | self.roll(2)), self.inventory(16),
            packed("AIDT", "H3B3xi", 30, 30, 30, 0, 0),
        ])

    def armour(self, number: int) -> bytes:
        data = packed("AODT", "if4i", self.roll(11), self.weight(), self.roll(20_000),
                      50 + self.roll(2400), self.roll(600), 5 + self.roll(80))
        return (self.named("ARMO", number) + self.sometimes("SCRI", "SCPT", 20) + data
                + self.icon() + self.worn_parts() + self.sometimes("ENAM", "ENCH", 4))

    def clothing(self, number: int) -> bytes:
        data = packed("CTDT", "ifHH", self.roll(10), self.weight(), self.roll(900), self.roll(600))
        return self.named("CLOT", number) + data + self.icon() + self.worn_parts()

    def book(self, number: int) -> bytes:
        data = packed("BKDT", "f4i", self.weight(), self.roll(400), 0, -1, 100)
        pages = sub("TEXT", self.words(200, 9000).encode())
        return self.named("BOOK", number) + data + self.icon() + pages

    def cell(self, number: int) -> bytes:
        x, y = 0, 0
        if number < self.counts["LAND"]:
            x, y = self.grid(number)
            parts = [text("NAME", ""), packed("DATA", "3i", 2, x, y)]
        else:
            parts = [text("NAME", f"{self.words(8, 24)} {number}"), packed("DATA", "3i", 1, 0, 0),
                     packed("AMBI", "3If", 0x404040, 0x606060, 0x202020, 0.75)]
        count = 10 + self.roll(230)
        limits = (len(self.placeable), 25, 8192, 8192, 900, 628)
        draws = (self.painter.rng.random_sample((count, len(limits))) * limits).astype(int)
        for target, size, east, north, up, turn in draws.tolist():
            self.references += 1
            parts += [
                struct.pack("<4sII", b"FRMR", 4, self.references),
                self.placeable[target],
                packed("XSCL", "f", 0.5 + size / 10) if size < 5 else b"",
                packed("DATA", "6f", x * 8192 + east, y * 8192 + north, up, 0, 0, turn / 100),
            ]
        return b"".join(parts)

    def landscape(self, number: int) -> bytes:
        shades = np.arange(Painter.SHADES)

        def field(size: int, values: Array, dtype: str) -> Array:
            return self.painter.paint(size, size, values.astype(dtype))

        axes = (shades - 16, 16 - shades, 127 - shades // 8)
        normals = np.dstack([field(65, axis, "i1") for axis in axes])
        slopes = np.diff(field(65, shades, "i1"), axis=1, prepend=np.int8(16))
        slopes[:, 0] = 0
        return b"".join([
            packed("INTV", "2i", *self.grid(number)), packed("DATA", "i", 7),
            sub("VNML", normals.tobytes()),
            sub("VHGT", struct.pack("<f", 20) + slopes.tobytes() + bytes(3)),
            sub("WNAM", field(9, shades, "i1").tobytes()),
            sub("VCLR", field(65, 255 - shades, "u1").repeat(3).tobytes()),
            sub("VTEX", bytes(512)),
        ])

    def path_grid(self, number: int) -> bytes:
        count = 10 + self.roll(120)  # A ring: each point has two neighbours.
        points = self.painter.rng.randint(0, 8192, (count, 4)).astype("<i4")
        points[:, 3] = 2 << 8  # The second byte is the number of links.
        links = [(point + step) % count for point in range(count) for step in (-1, 1)]
        return (packed("DATA", "2ihH", *self.grid(number), 1024, count) + text("NAME", "Wilderness")
                + sub("PGRP", points.tobytes()) + packed("PGRC", f"{len(links)}i", *links))

    def dialogue(self, number: int) -> Iterator[bytes]:
        yield record("DIAL", text("NAME", f"{self.words(6, 20)} {number}") + sub("DATA", b"\0"))
        ids = ["", *(f"1{number:012}{i:05}" for i in range(self.RESPONSES_PER_TOPIC)), ""]
        for before, this, after in zip(ids, ids[1:], ids[2:]):
            yield record("INFO", b"".join([
                text("INAM", this), text("PNAM", before), text("NNAM", after),
                packed("DATA", "2i3bx", 0, self.roll(8) * 10, -1, -1, -1),
                self.sometimes("ONAM", "NPC_", 2), sub("NAME", self.words(30, 480).encode()),
            ]))

    def records(self) -> Iterator[bytes]:
        total = sum(self.counts.values()) + self.topics * (1 + self.RESPONSES_PER_TOPIC)
        yield record("TES3", packed("HEDR", "fI32s256sI", 1.3, 1, b"make-workload",
                                    b"Synthetic data for measuring speed.", total))
        for tag, count in self.counts.items():
            for number in range(count):
                yield record(tag, self.makers[tag](number))
        for number in range(self.topics):
            yield from self.dialogue(number)


def write_morrowind(out: Path, scale: int) -> None:
    with (out / "Large.esm").open("wb") as file:
        file.writelines(Plugin(scale).records())


# Daggerfall


def write_daggerfall(out: Path) -> None:
    rng, width, height = seeded("climate"), 1001, 500
    zones = noise(rng, width, height, (160, 60, 20, 6))
    relief = noise(rng, width, height, (200, 70, 20, 5))
    climate = 224 + np.minimum((zones * 9).astype(int), 8)
    climate[relief < level(relief, 0.25)] = 223
    rows = []
    for row in climate:
        starts = np.flatnonzero(np.diff(row, prepend=0))
        runs = zip(np.diff(starts, append=width), row[starts])
        rows.append(b"".join(struct.pack("<HB", *run) for run in runs))
    offsets = np.cumsum([4 * height] + [len(row) for row in rows[:-1]])
    (out / "CLIMATE.PAK").write_bytes(offsets.astype("<u4").tobytes() + b"".join(rows))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("outdir", type=Path, metavar="OUTDIR")
    parser.add_argument("--scale", type=int, default=1, metavar="N", help=f"1 to {MAX_SCALE}")
    args = parser.parse_args()
    if not 1 <= args.scale <= MAX_SCALE:
        parser.error(f"--scale must be from 1 to {MAX_SCALE}")

    def folder(name: str) -> Path:
        path: Path = args.outdir / name
        path.mkdir(parents=True, exist_ok=True)
        return path

    write_ultima(folder("uo"), args.scale)
    write_morrowind(folder("morrowind"), args.scale)
    write_daggerfall(folder("daggerfall"))


if __name__ == "__main__":
    main()
