"""Check a reader's answer to an exercise, and say what is wrong without giving it away.

Each exercise is a table in exercises.toml: a hint, and the rules that an answer must keep.
Like the chapters, the messages count rows and columns from 0.
"""

import copy
import textwrap
import tomllib
import traceback
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

import magic
from magic._arrays import as_square
from magic._text.numerals import brief
from magic.diagnosis import _diagnose
from magic.faults import lines_off
from magic.properties import line_sums, summable

__all__ = ["check", "hint"]

Exercise = dict[str, Any]
Complaints = Iterator[str]
_BLANK = "."  # in the data; the reader's blanks are Python's `...`


@dataclass(frozen=True, repr=False)
class _Reply:
    """Words for the reader. It is true when the answer is right."""

    words: str
    right: bool = False

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return "\n".join(textwrap.fill(line, 80) for line in self.words.splitlines())


@cache
def _table() -> dict[str, Exercise]:
    return tomllib.loads(files("magic").joinpath("exercises.toml").read_text(encoding="utf-8"))


def _exercise(number: str) -> Exercise:
    if str(number) not in _table():
        raise ValueError(f'there is no exercise {number!r}; give its number, such as "1.2"')
    return _table()[str(number)]


def _plain(value: Any) -> Any:
    """Tuples and arrays as lists, so that either is accepted."""
    value = value.tolist() if isinstance(value, np.ndarray | np.generic) else value
    return [_plain(x) for x in value] if isinstance(value, list | tuple | range) else value


def _leaves(value: Any) -> list[Any]:
    return [leaf for x in value for leaf in _leaves(x)] if isinstance(value, list) else [value]


def _grid(text: str) -> list[list[Any]]:
    return [[x if x == _BLANK else int(x) for x in row.split()] for row in text.split(";")]


def _way(gap: float) -> str:
    return "small" if gap < 0 else "large"


def _equals(got: Any, wanted: Any, exercise: Exercise) -> Complaints:
    if got == wanted:
        return
    if (mistake := exercise.get("mistakes", {}).get(str(got))) is not None:
        yield mistake
    elif isinstance(wanted, list):
        if not isinstance(got, list) or len(got) != len(wanted):
            yield f"The answer should be a list of {len(wanted)} items."
        with suppress(TypeError, ValueError):  # unless it is a grid of numbers
            if (gaps := np.subtract(got, wanted)).ndim == 2 and np.ptp(gaps) == 0:
                yield f"Each entry is too {_way(gaps.min())}, by the same amount."
            if gaps.ndim == 2 and len(gaps) > 2 and gaps.any(axis=1).all():
                i, j = np.argwhere(gaps)[0]
                yield f"Every row differs. Start with cell ({i}, {j}): too {_way(gaps[i, j])}."
        parts = exercise.get("parts") or [
            f"{'row' if isinstance(x, list) else 'item'} {place}" for place, x in enumerate(wanted)
        ]
        wrong = [part for part, x, y in zip(parts, got, wanted, strict=True) if x != y]
        yield f"Look again at: {', '.join(wrong)}." + " The rest is right." * (wrong != parts)
    elif type(got) is not type(wanted) and not (type(wanted) is int and type(got) is float):
        yield f"The answer should be of type {type(wanted).__name__}, not {type(got).__name__}."
    elif "base" in exercise:
        ours, theirs = (list(divmod(x - 1, exercise["base"])) for x in (wanted, got))
        [complaint] = _equals(theirs, ours, {"parts": ["the high digit", "the low digit"]})
        yield f"Your {got} has the digits {theirs[0]} and {theirs[1]}. {complaint}"
    elif type(wanted) is int:
        yield f"{got} is too {_way(got - wanted)}."
    else:
        yield "That is the wrong answer."


def _keeps(got: Any, clues: str, _: Exercise) -> Complaints:
    for (i, j), clue in np.ndenumerate(np.array(_grid(clues), dtype=object)):
        if clue not in (_BLANK, got[i][j]):
            yield f"Cell ({i}, {j}) was given as {clue}, and must stay so; you have {got[i][j]}."


def _entries(got: Any, allowed: list[int], _: Exercise) -> Complaints:
    for x in _leaves(got):
        if x not in range(allowed[0], allowed[1] + 1):
            yield f"Use whole numbers from {allowed[0]} to {allowed[1]}; you have {x}."


def _has(got: Any, names: list[str], exercise: Exercise) -> Complaints:
    report, n = magic.check(got), len(got)
    if {"normal", "distinct"} & set(names) and report.repeated:
        yield f"{brief(report.repeated[0])} appears more than once."
    if "normal" in names and report.missing:
        yield f"The entries should be 1 to {n * n}, but {report.missing[0]} is missing."
    total, sums = exercise.get("total", report.target), line_sums(summable(as_square(got))[0])
    for kind, number, found in lines_off(sums, total, 1e-9):
        if number is not None or "semimagic" not in names:
            name = f"The {kind}" if number is None else f"{kind.title()} {number}"
            yield f"{name} adds up to {brief(found)}, not {brief(total)}."
    yield from (f"Its sums agree, but it is not {x}." for x in names if x not in report.properties)


def _orthogonal(got: Any, partner: str, _: Exercise) -> Complaints:
    seen: dict[tuple[int, int], tuple[int, ...]] = {}
    for (i, j), digit in np.ndenumerate(_grid(partner)):
        if (first := seen.setdefault((digit, got[i][j]), (i, j))) != (i, j):
            yield f"Cells {first} and {(i, j)} both have the pair {digit}, {got[i][j]}."


def _method(got: Any, method: str, exercise: Exercise) -> Complaints:
    ours = magic.square(len(got), method)
    if "complement" in exercise and got == (ours.size + 1 - ours).tolist():
        yield exercise["complement"]
    if got != ours.tolist():
        found = _diagnose(got, method, origin=0)
        plain = "" if found.place else " The exercise wants the plain square, with no such change."
        yield found.words.replace("\n", " ") + plain


def _differs(got: Any, ours: str, _: Exercise) -> Complaints:
    shown = map(_grid, ours.split("|")) if ";" in ours else [magic.square(len(got), ours).tolist()]
    if got in shown:
        yield "That works, but it is the one in the chapter. Find another."


# In the order in which they are tried. Only the first complaint is made.
_RULES: dict[str, Callable[[Any, Any, Exercise], Complaints]] = {
    "keeps": _keeps,
    "entries": _entries,
    "method": _method,
    "has": _has,
    "orthogonal": _orthogonal,
    "differs": _differs,
    "equals": _equals,
}


def _complaints(got: Any, exercise: Exercise) -> Complaints:
    if "order" in exercise:
        if isinstance(got, str):
            yield f"The answer should be a grid of numbers, not the words “{got}”."
        try:
            if np.ndim(np.array(got, dtype=object)) == 3:
                yield "That is a list of grids. Choose one of them, with [0]."
            if (n := len(as_square(got))) != exercise["order"]:
                yield f"The grid should have order {exercise['order']}, not {n}."
        except ValueError as error:
            yield f"That is not a square grid of numbers: {error}."
    for name, rule in _RULES.items():
        for complaint in rule(got, exercise[name], exercise) if name in exercise else ():
            near = _diagnose(got, exercise["like"], origin=0) if "like" in exercise else None
            yield complaint + (
                f" Compared with {near.method}: " + near.words.splitlines()[-1]
                if near and near.place
                else ""
            )


def _trials(exercise: Exercise) -> list[tuple[list[Any], Exercise]]:
    """The arguments to try a function on, each with the rules for that result."""
    by_order = [([n], exercise | {"order": n}) for n in exercise.get("orders", [])]
    cases = [
        (arguments, exercise | (result if isinstance(result, dict) else {"equals": result}))
        for *arguments, result in exercise.get("cases", [])
    ]
    return by_order + cases


def _judge_function(function: Any, exercise: Exercise) -> tuple[bool, str]:
    """Whether the function has been worked on, and its first fault."""
    if not callable(function):
        return function is not ..., "Give the function itself, without brackets after its name."
    results, faults = [], []
    for arguments, rules in _trials(exercise):
        call = f"{getattr(function, '__name__', 'f')}({', '.join(map(str, arguments))})"
        try:
            results.append(_plain(function(*copy.deepcopy(arguments))))
        except Exception as error:
            line = traceback.extract_tb(error.__traceback__)[-1].line
            return True, f"{call} stopped with {type(error).__name__}: {error}\n  {line}"
        if results[-1] is None or results[-1] is ...:
            return len(results) > 1, f"{call} returns nothing."
        if fault := next(_complaints(results[-1], rules), ""):
            gave = "" if "order" in rules else f" gives {str(results[-1])[:120]}"
            faults.append(f"{rules.get('case', call + gave)}: {fault}")
    changed = _fingerprint(results) != exercise.get("broken")
    return changed, "As it stands, " * (not changed) + "".join(faults[:1])


def _fingerprint(results: list[Any]) -> str:
    """Tells a function that is still as broken as it was given from one that has changed."""
    return f"{zlib.crc32(str(results).encode()):08x}"


def _dead_end(answer: Any, exercise: Exercise) -> bool:
    """Whether a small, partly filled grid can no longer become magic."""
    has = exercise.get("has", ["semimagic"])
    with suppress(TypeError, ValueError):  # unless it is not a grid
        if "semimagic" not in has and len(answer) <= 5:
            return not magic.solve(answer, exercise.get("total"), "normal" in has, limit=1)
    return False


def _judge_value(answer: Any, exercise: Exercise) -> tuple[bool, str]:
    """Whether any blank has been filled, and the first fault."""
    leaves = _leaves(answer)
    if blanks := sum(leaf is ... for leaf in leaves):
        tried = blanks < (exercise.get("keeps", "").count(_BLANK) or len(leaves))
        if answer is ... or not tried:
            return False, "Replace each ... above."
        stuck = " But no square fits what you have so far." * _dead_end(answer, exercise)
        return True, f"Blanks still to fill: {blanks}.{stuck}"
    return True, next(_complaints(answer, exercise), "")


def check(number: str, answer: Any) -> _Reply:
    """Whether an answer is right and, if it is not, one thing that is wrong with it.

    >>> check("0.1", [[2, 7, 6], [5, 9, 1], [4, 3, 8]])
    Not yet. Column 0 adds up to 11, not 15.
    For a hint, run exercises.hint("0.1")
    """
    exercise = _exercise(number)
    judge = _judge_function if _trials(exercise) else _judge_value
    tried, fault = judge(_plain(answer), exercise)
    if not fault:
        return _Reply(f"Right! {exercise.get('praise', '')}".strip(), right=True)
    opening = "Not yet." if tried else "Not tried yet."
    return _Reply(f'{opening} {fault}\nFor a hint, run exercises.hint("{number}")')


def hint(number: str) -> _Reply:
    """A nudge in the right direction.

    >>> hint("0.1")
    Find a line with only one blank. It must add up to 15.
    """
    return _Reply(_exercise(number)["hint"])
