"""The verdict on a square, as data and in words."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from magic._arrays import Grid, Number, as_square
from magic._text.numerals import brief
from magic.faults import Line, Repair, all_repairs, entry_faults, intended_sum, lines_off
from magic.properties import NAMES, is_normal, line_sums, sum_properties, summable

_SHOWN = 8  # items in any one list of the printed report


def _some(items: Sequence[Any] | Grid, words: Callable[[Any], str], comma: str = ", ") -> str:
    more = [f"and {len(items) - _SHOWN:,} more"] if len(items) > _SHOWN else []
    return comma.join([*map(words, _listed(items[:_SHOWN])), *more])


def _listed(items: Sequence[Any] | Grid) -> Sequence[Any]:
    return items.tolist() if isinstance(items, np.ndarray) else items


class _Numbers:
    """A field that may be given as an array, and becomes a tuple only when it is read.

    A tuple takes five times the memory, and printing a report needs only a few items.
    """

    def __set_name__(self, _: type, name: str) -> None:
        self.name = name

    def __set__(self, report: Any, numbers: Sequence[Number] | Grid) -> None:
        vars(report)[self.name] = numbers

    def __get__(self, report: Any, _: type | None = None) -> tuple[Any, ...]:
        if report is None:
            raise AttributeError(self.name)  # tells the dataclass that there is no default
        numbers = vars(report)[self.name] = tuple(_listed(vars(report)[self.name]))
        return numbers


def _line_words(line: Line) -> str:
    name = f"the {line.kind}" if line.number is None else f"{line.kind} {line.number + 1}"
    return f"{name} sums to {brief(line.total)}"


@dataclass(frozen=True, repr=False)
class Report:
    """What `check` found. It is true when the square is normal and magic.

    The fields count rows and columns from 0, as NumPy does; the printed text counts from 1.

    >>> report = check([[8, 1, 6], [3, 5, 7], [4, 9, 1]])
    >>> bool(report), report.line_sum, report.target, report.repeated, report.missing
    (False, None, 15, (1,), (2,))
    >>> report.repairs
    ((Change(row=2, column=2, found=1, belongs=2),),)
    """

    order: int
    properties: frozenset[str]
    target: Number  # the sum against which the lines are judged
    lines_off: tuple[Line, ...]
    repeated: _Numbers = _Numbers()
    missing: _Numbers = _Numbers()  # from 1..n²
    repairs: tuple[Repair, ...] = ()

    @property
    def line_sum(self) -> Number | None:
        """The sum that all rows and columns share, if they do."""
        return self.target if "semimagic" in self.properties else None

    def __bool__(self) -> bool:
        return {"magic", "normal"} <= self.properties

    def __repr__(self) -> str:
        n, target = self.order, brief(self.target)
        if self:
            text = [f"Normal magic square of order {n}: every line sums to {target}."]
        elif "magic" in self.properties:
            text = [f"Magic but not normal (order {n}): every line sums to {target}."]
        else:
            text = [f"Not magic (order {n}). Rows and columns are counted from 1."]
        held = [name for name in NAMES if name in self.properties]
        text.append(f"Properties: {', '.join(held) or 'none'}.")
        if self.lines_off:
            text.append(
                f"Lines whose sum is not {target}:\n  " + _some(self.lines_off, _line_words, "\n  ")
            )
        for name, heading in (("repeated", "Repeated"), ("missing", f"Missing from 1..{n * n}")):
            if len(numbers := vars(self)[name]):
                text.append(f"{heading}: {_some(numbers, brief)}.")
        if len(self.repairs) == 1:
            text.append(f"Repair: {self._repair_words(self.repairs[0])}.")
        elif self.repairs:
            text.append(
                "Any one of these repairs fits:\n  "
                + _some(self.repairs, self._repair_words, "\n  ")
            )
        elif self.lines_off:
            text.append("No change of one cell, and no swap of two, makes it magic.")
        return "\n".join(text)

    def _repair_words(self, repair: Repair) -> str:
        cells = [f"the {brief(c.found)} at row {c.row + 1}, column {c.column + 1}" for c in repair]
        if len(repair) == 2:
            return f"swap {cells[0]} with {cells[1]}"
        i, _, found, belongs = repair[0]
        row = next((off.total for off in self.lines_off if off[:2] == ("row", i)), self.target)
        total = row - found + belongs
        other = isinstance(total, int | Fraction) and total != self.target
        return f"{cells[0]} should be {brief(belongs)}" + f", for the sum {brief(total)}" * other

    def to_json(self) -> str:
        """The report as one line of JSON, counting rows and columns from 1."""
        fields = {
            "order": self.order,
            "magic": "magic" in self.properties,
            "normal": "normal" in self.properties,
            "properties": [name for name in NAMES if name in self.properties],
            "line_sum": self.line_sum,
            "target": self.target,
            "counted_from": 1,
            "lines_off": [
                {"kind": kind, "number": None if number is None else number + 1, "total": total}
                for kind, number, total in self.lines_off
            ],
            "repeated": self.repeated,
            "missing": self.missing,
            "repairs": [
                [c._asdict() | {"row": c.row + 1, "column": c.column + 1} for c in repair]
                for repair in self.repairs
            ],
        }
        return json.dumps(fields, default=str)


def check(a: Any) -> Report:
    """Every property of a square and, if it is not magic, where it goes wrong.

    Integers of any size and Fractions are judged exactly. Floats that are not whole numbers
    are forgiven their rounding and no more.

    >>> check([[8, 1, 6], [3, 5, 7], [2, 9, 4]])
    Not magic (order 3). Rows and columns are counted from 1.
    Properties: distinct, normal.
    Lines whose sum is not 15:
      column 1 sums to 13
      column 3 sums to 17
      the main diagonal sums to 17
      the anti-diagonal sums to 13
    Repair: swap the 2 at row 3, column 1 with the 4 at row 3, column 3.
    """
    grid = as_square(a)
    values, slack = summable(grid)
    normal = is_normal(grid)
    repeated, missing = ((), ()) if normal else entry_faults(grid)
    found = sum_properties(values, slack)
    found |= {
        name for name, holds in (("normal", normal), ("distinct", not len(repeated))) if holds
    }
    sums = line_sums(values)
    target = intended_sum(values, sums, slack, normal)
    if isinstance(target, Fraction) and target.denominator == 1:
        target = int(target)
    off = () if "magic" in found else lines_off(sums, target, slack)
    fixes = all_repairs(values, sums, target, slack) if off else ()
    return Report(len(grid), frozenset(found), target, off, repeated, missing, fixes)
