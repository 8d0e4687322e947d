"""The driver that check runs for a learner's Python file. It needs only Python 3.8.

    driver.py FILE MODULE_NAME FUNCTION SKIPPED...

It calls the function, NAME or CLASS.NAME, for each line "a b c" of its input, and writes the result after a mark.
For the function "", the line is the file's input and what it prints is the result. The file is run anew each time.

The file's top level may set up tables, and may also try out its solutions, which would take long or fill a memo.
So each statement there ends as soon as it calls one of the skipped functions, and the next one starts.
"""

from __future__ import annotations

import ast
import io
import os
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False  # to import typing would take a third of each run's time
if TYPE_CHECKING:
    from typing import Any

# What code from a tutorial uses without saying where it comes from.
USUAL_IMPORTS = """
import collections, copy, functools, itertools, math, sys, time
from collections import Counter, defaultdict, deque
from functools import lru_cache, reduce
from functools import cache
from typing import Dict, List, Optional, Tuple
"""


class Skipped(BaseException):
    """Ends a statement at the top level."""


class Printed(io.StringIO):
    """Keeps the start of what is printed. More than that is no right answer."""

    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < 1 << 20 else len(text)


def is_print(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and getattr(node.value.func, "id", "") == "print"


def statements(path: str, source: str, skipped: list[str]) -> list[CodeType]:
    """Compiles each statement of the top level by itself."""
    tree = ast.parse(source, path)
    for owner in [tree, *(n for n in tree.body if isinstance(n, ast.ClassDef))]:
        for node in getattr(owner, "body", []):
            if isinstance(node, ast.FunctionDef) and f"{getattr(owner, 'name', '')}.{node.name}".lstrip(".") in skipped:
                node.body.insert(0, ast.parse("if horsewalk_skip: raise horsewalk_skip").body[0])
    # The file inherits this one's postponed annotations, so that List[int] needs no import.
    codes = [compile(ast.Module([node], []), path, "exec") for node in tree.body if not is_print(node)]
    if not any(isinstance(n, (ast.Import, ast.ImportFrom)) for n in ast.walk(tree)):
        used = {n.id for n in ast.walk(tree) if isinstance(n, ast.Name)}
        lines = [line for line in USUAL_IMPORTS.splitlines() if used & set(line.replace(",", "").split("import ")[-1].split())]
        codes.insert(0, compile("\n".join(lines), path, "exec"))
    return codes


def call(codes: list[CodeType], module: ModuleType, function: str, arguments: list[int]) -> str:
    names, errors = vars(module), []
    names["horsewalk_skip"] = Skipped
    for code in codes:
        try:
            exec(code, names)
        except (Skipped, SystemExit):
            pass
        except Exception as error:  # it matters only if the function then lacks a name
            errors.append(error)
    names["horsewalk_skip"] = None
    owner, _, name = function.rpartition(".")
    if errors and (owner or name) not in names:
        raise errors[0]
    try:
        result = find(names, owner, name)(*arguments)
    except NameError as error:
        raise (errors[0] if errors else error) from None
    return str(int(result) if isinstance(result, float) and result.is_integer() else result)


def find(names: dict[str, Any], owner: str, name: str) -> Any:
    """Returns the function, bound to a new object if it is a method, even one that was pasted without its class."""
    if not owner:
        methods = {n: f for n, f in names.items() if getattr(getattr(f, "__code__", None), "co_varnames", ())[:1] == ("self",)}
        return getattr(type("Solution", (), methods)(), name) if name in methods else names[name]
    kind = names[owner]
    if name.startswith("__") and not name.endswith("__"):
        name = f"_{owner}{name}"
    unbound = getattr(getattr(getattr(kind, name), "__code__", None), "co_varnames", ("self",))[:1] != ("self",)
    return getattr(kind if unbound else kind(), name)


def run(code: CodeType, module: ModuleType, line: str) -> str:
    """Runs the whole file on a line of input."""
    printed = Printed()
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(line.encode())), printed
    try:
        exec(code, vars(module))
    except SystemExit as ending:
        if ending.code:
            return ""
    return printed.getvalue()


def report(error: BaseException) -> None:
    """Prints a traceback without this file's frames."""
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, chain=False)


def main(path: str, module_name: str, function: str, *skipped: str) -> int:
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)
    os.dup2(null, 1)
    if function and hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    with open(path, encoding="utf-8") as file:
        source = file.read()
    codes = statements(path, source, list(skipped)) if function else [compile(source, path, "exec", dont_inherit=True)]
    status, depth = 0, sys.getrecursionlimit()
    for line in requests:
        module = sys.modules[module_name] = ModuleType(module_name)
        module.__file__, sys.argv, reply = path, [path], ""
        sys.setrecursionlimit(depth)
        try:
            reply = call(codes, module, function, [int(n) for n in line.split()]) if function else run(codes[0], module, line)
        except Exception as error:
            report(error)
            status = 1
        print("\x1ehorsewalk", reply.strip().replace("\n", " "), file=replies, flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
