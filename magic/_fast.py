"""Ways to fill a block with a formula's cells for little more than the cost of writing them.

Nothing else in the package needs to be understood in terms of this file. A formula that is
not in `_FILLS` is simply called for each cell. The tests hold every fill to its formula.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise, product
from typing import Any

import numpy as np

from magic._arrays import BAND_CELLS, Ints, bands

Formula = Callable[[int, int, int], int]
Planes = Callable[[range, range], tuple[Ints, Ints]]
_TILE = 2**15  # longer blocks are filled in pieces, which keeps the tables small
_SMALL = 400  # up to this order, setting up a fill costs more than writing the square


def _evenly(first: int, step: int, count: int) -> range:
    step = step if count > 1 else 1  # a lone line may come with a step beyond int64
    return range(first, first + step * count, step)


def _vector(lines: range) -> Ints:
    return lines.start + (lines.step if len(lines) > 1 else 1) * np.arange(len(lines), dtype="i8")


def as_range(vector: Ints) -> range:
    """An evenly spaced vector of row or column numbers."""
    step = int(vector[-1] - vector[0]) // max(len(vector) - 1, 1)
    return _evenly(int(vector[0]), step, len(vector))


def _cell_by_cell(formula: Formula, out: Ints, n: int, rows: Any, cols: Any) -> None:
    for place, i in enumerate(rows):
        out[place] = [formula(n, i, j) for j in cols]


# Odd orders: each row of a plane is the row above, slid along.


def _stripes(rows: range, cols: range, a: int, b: int, value: Callable[[Ints], Ints]) -> Ints:
    """The block ``value(a * i + b * j)``, as a view of a one-dimensional table."""
    down, across = a * rows.step * (len(rows) > 1), b * cols.step * (len(cols) > 1)
    corners = [a * i + b * j for i in (rows[0], rows[-1]) for j in (cols[0], cols[-1])]
    unit = math.gcd(down, across) or 1
    sums = range(min(corners), max(corners) + 1, unit)
    if len(sums) > len(rows) * len(cols):  # long steps: the table would outgrow the block
        return value(a * _vector(rows)[:, None] + b * _vector(cols))
    strides = (8 * down // unit, 8 * across // unit)
    table, start = value(_vector(sums)), 8 * sums.index(corners[0])
    return np.ndarray((len(rows), len(cols)), np.int64, table, start, strides)


def siamese_planes(n: int, rows: range, cols: range, weight: int = 1) -> tuple[Ints, Ints]:
    """Two blocks that add up to 1 + weight × (Siamese square - 1), repeating beyond n."""
    high = _stripes(rows, cols, 1, 1, lambda t: weight * n * ((t - n // 2) % n))
    return high, _stripes(rows, cols, 1, 2, lambda t: weight * ((t + 1) % n) + 1)


def _lozenge_planes(n: int, rows: range, cols: range) -> tuple[Ints, Ints]:
    high = _stripes(rows, cols, 1, 1, lambda t: n * ((t - n // 2) % n))
    return high, _stripes(rows, cols, -1, 1, lambda t: (t + n // 2) % n + 1)


def _knight_planes(n: int, rows: range, cols: range) -> tuple[Ints, Ints]:
    def digit(t: Ints) -> Ints:
        if n % 3:
            return t % n
        three, place = np.divmod(t % n, 3)
        shuffled = np.where(three < 3, (place + three) % 3, np.where(three % 2, place, 2 - place))
        return 3 * three + shuffled

    high = _stripes(rows, cols, 1, 2, lambda t: n * digit(t))
    return high, _stripes(rows, cols, 1, -2, lambda t: digit(t) + 1)


def _striped(planes: Any, _: Formula, out: Ints, n: int, rows: range, cols: range) -> None:
    high, low = planes(n, rows, cols)
    np.add(high, low, out=out)


# Even orders: between a few cuts, every second or fourth line is of one kind.


def _kinds(lines: range, cuts: Iterable[int], period: int) -> Iterator[slice]:
    """Slices that hold each line once: split at the cuts, then dealt into `period` piles."""
    sign = 1 if lines.step > 0 else -1
    places = {bisect_left(lines, sign * (cut - 0.5), key=lambda x: sign * x) for cut in cuts}
    for start, stop in pairwise(sorted(places | {0, len(lines)})):
        yield from (slice(first, stop, period) for first in range(start, stop)[:period])


def _continue(block: Ints) -> None:
    """Carry on evenly from the first two rows, a band at a time."""
    done = 2
    while done < len(block):
        height = min(done - 1, BAND_CELLS // block.shape[1] + 1, len(block) - done)
        step = block[height] - block[0]
        np.add(block[done - height : done], step, out=block[done : done + height])
        done += height


def _ramps(
    cuts: Any, period: int, formula: Formula, out: Ints, n: int, rows: range, cols: range
) -> None:
    """For a formula that rises or falls evenly along the lines of each kind."""
    downs = list(_kinds(rows, cuts(n, n // 2, n // 4), period))
    seeds = [place for kind in downs for place in range(len(rows))[kind][:2]]
    for kind in _kinds(cols, cuts(n, n // 2, n // 4), period):
        first = np.array([[formula(n, rows[i], j) for j in cols[kind][:2]] for i in seeds])
        step = first[:, -1:] - first[:, :1]
        out[seeds, kind] = first[:, :1] + step * np.arange(len(cols[kind]))
    for kind in downs:
        _continue(out[kind])


def _labelled(
    cuts: Iterable[int], planes: Planes, cell: Any, out: Ints, rows: range, cols: range
) -> None:
    """For two planes of stripes, plus a label that depends only on the kinds of the two lines."""
    acrosses, labels = list(_kinds(cols, cuts, 2)), np.empty(len(cols), dtype=np.int64)
    for down in _kinds(rows, cuts, 2):
        block, (high, low) = out[down], planes(rows[down], cols)
        for kind in acrosses:
            j = kind.start
            labels[kind] = cell(rows[down.start], cols[j]) - high.item(0, j) - low.item(0, j)
        for band in bands(*block.shape):
            cells = block[band]
            np.add(high[band], low[band], out=cells)
            cells += labels


def _tiled(cuts: Any, formula: Formula, out: Ints, n: int, rows: range, cols: range) -> None:
    planes = partial(siamese_planes, n // 2)
    _labelled(cuts(n, n // 2, n // 4), planes, partial(formula, n), out, rows, cols)


def _magnified(formula: Formula, out: Ints, n: int, rows: range, cols: range) -> None:
    def planes(*lines: range) -> tuple[Ints, Ints]:  # alternate lines meet each block once
        down, across = (_evenly(r.start // 2, r.step // 2, len(r)) for r in lines)
        return siamese_planes(n // 2, down, across, weight=4)

    cuts = [n // 2 - 1, n // 2 + 1, n // 2 + 3]
    for first in range(min(2, len(cols))):
        _labelled(cuts, planes, partial(formula, n), out[:, first::2], rows, cols[first::2])


# Bordered squares: the formula's own branches, taken for a band of cells at once.


def _odd_sides(order: Ints, place: Ints, left: Ints, _: Any) -> Ints:
    half = order // 2
    top = np.select([place < half, place == half], [-2 * place, 2 - order], 2 * place + 2)
    down = np.where(place <= half, 2 * place + 1 - 2 * order, 2 * order - 3 - 2 * place)
    return np.select([place == 0, place == order - 1, left == 1], [order - 1, order + 1, down], top)


def _even_sides(order: Ints, place: Ints, left: Ints, formula: Formula) -> Ints:
    def start(n: int, i: int, j: int) -> int:
        return x if (x := formula(n, i, j)) < 2 * n else x - n * n - 1

    starts = [[[start(n, t * s, t - t * s) for t in range(5)] for s in (0, 1)] for n in (8, 6)]
    kind = order // 2 % 2
    listed = 2 + 2 * kind
    later = place - listed  # 1 for the first cell after the start
    number = 2 * listed + 2 + left * (order - 2 - listed) + later
    fours = np.where(later % 4 < 2, number, -number)
    first = np.array(starts)[kind, left, np.minimum(place, listed)]
    return np.select([place == order - 1, later <= 0], [3 - kind, first], fours)


def _rings(formula: Formula, out: Ints, n: int, rows: range, cols: range) -> None:
    sides, core = (_odd_sides, 1) if n % 2 else (_even_sides, 4)
    inmost = np.array([[formula(core, i % core, j % core) for j in range(4)] for i in range(4)])
    j = _vector(cols)
    for band in bands(*out.shape):
        i = _vector(rows[band])[:, None]
        depth = np.minimum(np.minimum(i, n - 1 - i), np.minimum(j, n - 1 - j))
        depth = np.minimum(depth, (n - core) // 2)
        order, down, across = n - 2 * depth, i - depth, j - depth
        upright = (down > 0) & (down < order - 1)
        facing = np.where(upright, across > 0, down > 0)  # the right side or the bottom
        far_corner = facing & ((across == 0) | (across == order - 1))
        place = np.select([upright, far_corner], [down, order - 1 - across], across)
        signed = sides(order, place, upright.astype(np.int64), formula) * np.where(facing, -1, 1)
        used = (n * n - order * order) // 2
        ring = np.where(signed > 0, used + signed, n * n + 1 - used + signed)
        out[band] = np.where(order == core, used + inmost[down & 3, across & 3], ring)


_FILLS: dict[str, Callable[[Formula, Ints, int, range, range], None]] = {
    "siamese_cell": partial(_striped, siamese_planes),
    "lozenge_cell": partial(_striped, _lozenge_planes),
    "knight_cell": partial(_striped, _knight_planes),
    "blocks_cell": partial(_ramps, lambda n, m, k: [k, n - k], 1),
    "superposition_cell": partial(_ramps, lambda n, m, k: [m], 2),
    "diagonals_cell": partial(_ramps, lambda n, m, k: [], 4),
    "most_perfect_cell": partial(_ramps, lambda n, m, k: [m], 2),
    "boundary_cell": partial(_ramps, lambda n, m, k: [1, k, k + 1, m, m + 1, k + m, n - k], 1),
    "strachey_cell": partial(_tiled, lambda n, m, k: [1, k, k + 1, m, m + k, n - k, n - k + 1]),
    "bit_planes_cell": partial(_tiled, lambda n, m, k: [1, m - 1, m, m + 1, m + 2, n - 2]),
    "lux_cell": _magnified,
    "bordered_cell": _rings,
}


def _ours(formula: Formula) -> str:
    return formula.__name__ if formula.__module__.startswith("magic.") else ""


def fill(formula: Formula, out: Ints, n: int, rows: range, cols: range) -> None:
    """Write the formula's cells in these rows and columns."""
    faster = _FILLS.get(_ours(formula), _cell_by_cell)
    with np.errstate():  # restores the buffer size afterwards
        np.setbufsize(512)  # else NumPy copies rows shorter than 8,192 cells before adding them
        for down, across in product(bands(len(rows), 1, _TILE), bands(len(cols), 1, _TILE)):
            faster(formula, out[down, across], n, rows[down], cols[across])


def fill_vectors(formula: Formula, out: Ints, n: int, i: Ints, j: Ints) -> None:
    """The same, for rows and columns given as evenly spaced vectors."""
    fill(formula, out, n, as_range(i), as_range(j))


# Whole small squares, by the default methods, in as few NumPy calls as possible.


def _small_siamese(n: int) -> Ints:
    digits = np.arange(3 * n + 1, dtype=np.int64) % n
    high = np.ndarray((n, n), np.int64, digits * n + 1, 8 * (n // 2 + 1), (8, 8))
    return high + np.ndarray((n, n), np.int64, digits, 8, (8, 16))


def _small_superposition(n: int) -> Ints:
    square = np.arange(1, n * n + 1, dtype=np.int64).reshape(n, n)
    for side in (square, square.T):
        for backwards in (side[1 : n // 2 : 2], side[n // 2 :: 2]):
            backwards[:] = backwards[:, ::-1]
    return square


def _small_bit_planes(n: int) -> Ints:
    m, k = n // 2, n // 4
    upper, lower = b"\0\2" * k + b"\2\0" * k, b"\2\0" * k + b"\0\2" * k
    right, left = bytes(m) + b"\1" * m, b"\1" * m + bytes(m)  # the turned stripes
    odd, even = b"\2\0", b"\0\2"  # how the first plane ends, in an odd row and an even one
    # The seven kinds of row: 0; upper odd and even; m and m + 1; lower odd and even.
    first = [upper + even, upper + odd, upper + even, *[lower + odd, lower + even] * 2]
    second = [b"\0\1" * m, left, right, left, b"\1\0" * m, right, left]
    kinds = b"\0" + b"\1\2" * k + b"\3\4\5" + b"\6\5" * (k - 1)
    bits = np.frombuffer(b"".join(first + second), np.uint8).reshape(2, 7, n)
    labels = (bits[0] + bits[1]) * np.int64(m * m)
    square = labels.take(np.frombuffer(kinds, np.uint8), axis=0)
    quarters = square.reshape(2, m, 2, m)
    quarters += _small_siamese(m)[:, None]
    return square


_WHOLE = {
    "siamese_cell": _small_siamese,
    "superposition_cell": _small_superposition,
    "bit_planes_cell": _small_bit_planes,
}


def small_square(formula: Formula, n: int) -> Ints | None:
    """The whole square, if there is a short cut for this formula at this order."""
    whole = _WHOLE.get(_ours(formula)) if n <= _SMALL else None
    return whole(n) if whole else None
