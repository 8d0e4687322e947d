"""The driver that check runs for a learner's Python file. It needs only Python 3.8.

    driver.py run FILE FOLDER                               runs the file once, on the real standard streams
    driver.py serve FILE FOLDER                             runs it for each request, which is its input
    driver.py call FILE FOLDER MODULE FUNCTION SKIPPED...   calls the function, NAME or CLASS.NAME, for each request

FOLDER holds the learner's other modules. Requests and replies are as language.go describes them. The file is run anew
for each request.

Before a call, the file's top level runs under the name MODULE. It may set up tables. It may also try out its solutions,
which would take long or fill a memo. So each statement there ends as soon as it calls one of the skipped functions.
"""

from __future__ import annotations

import ast
import builtins
import io
import os
import site
import sys
import threading
from types import CodeType, ModuleType

TYPE_CHECKING = False  # To import typing would take a third of each run's time.
if TYPE_CHECKING:
    from typing import Any, Callable

STACK = 255 << 20  # Windows refuses a thread 256 MiB.
DEEP = 100_000  # LeetCode and some judges let a program recurse far deeper than Python's own 1,000 calls.

# Code from LeetCode or from a tutorial uses these modules, and the names in them, without an import.
USUAL_MODULES = "functools collections math itertools operator heapq bisect copy typing sys time".split()

# For each import that failed: the name that it would have defined, or "*", and the error.
failed_imports: list[tuple[str, ImportError]] = []


class Skipped(BaseException):
    """Ends a statement at the top level."""


class Printed(io.BytesIO):
    """Keeps the start of what is printed, even once it is closed. More than that is no right answer."""

    def write(self, data: Any) -> int:
        return super().write(data) if self.tell() < 1 << 20 else len(data)

    def close(self) -> None:
        pass


def calls(node: ast.stmt, name: str) -> bool:
    """Tells whether a statement is a call of a function whose result is thrown away."""
    call = node.value if isinstance(node, ast.Expr) else None
    return isinstance(call, ast.Call) and getattr(call.func, "id", "") == name


def statement_at(code: str, place: ast.stmt) -> Any:
    """Parses a statement, and gives all of it the line of another."""
    parsed = ast.parse(code).body[0]
    for node in ast.walk(parsed):
        ast.copy_location(node, place)
    return parsed


def forgive_habits(body: list[ast.stmt]) -> list[ast.stmt]:
    """Rewrites two things that work on the author's machine.

    An input() whose line is thrown away holds the window open, and must not fail at the end of the input. An import of
    a module that is not here matters only if the file goes on to use it. What stands in a try is left to the file.
    """
    result: list[ast.stmt] = []
    for node in body:
        if calls(node, "input"):
            result.append(statement_at("__import__('sys').stdin.readline()", node))
        elif isinstance(node, (ast.Import, ast.ImportFrom)) and getattr(node, "module", "") != "__future__":
            result += [guarded_import(node, alias) for alias in node.names]
        else:
            if not isinstance(node, ast.Try) and isinstance(getattr(node, "body", None), list):
                setattr(node, "body", forgive_habits(getattr(node, "body")))
            result.append(node)
    return result


def guarded_import(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> ast.stmt:
    """Returns a statement that imports one name, and only records a failure."""
    name = (alias.asname or alias.name).split(".")[0]
    handler = f"except ImportError as horsewalk_e: horsewalk_failed(({name!r}, horsewalk_e))"
    guard = statement_at("try: pass\n" + handler, node)
    single = ast.Import([alias]) if isinstance(node, ast.Import) else ast.ImportFrom(node.module, [alias], node.level)
    guard.body = [ast.copy_location(single, node)]
    statement: ast.stmt = guard
    return statement


def top_level_statements(tree: ast.Module, path: str, skipped: list[str]) -> list[CodeType]:
    """Compiles each statement of the top level by itself, but for those that only print."""
    for owner in [tree, *(n for n in tree.body if isinstance(n, ast.ClassDef))]:
        for node in getattr(owner, "body", []):
            if isinstance(node, ast.FunctionDef) and f"{getattr(owner, 'name', '')}.{node.name}".lstrip(".") in skipped:
                node.body.insert(0, statement_at("if horsewalk_skip: raise horsewalk_skip", node))
    # The file inherits this one's postponed annotations, so that List[int] needs no import.
    return [compile(ast.Module([node], []), path, "exec") for node in tree.body if not calls(node, "print")]


def usual_names(codes: list[CodeType]) -> dict[str, Any]:
    """Returns what the usual modules have for the global names that the file reads and never sets."""
    import dis

    read, known = set(), set(vars(builtins)) | {"__file__", "__annotations__"}
    pending = list(codes)
    while pending:
        code = pending.pop()
        pending += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        for step in dis.get_instructions(code):
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                read.add(step.argval)
            elif step.opname in ("STORE_GLOBAL", "STORE_NAME"):
                known.add(step.argval)
    missing = {name for name in read - known if not name.startswith("horsewalk_")}
    found = {name: __import__(name) for name in missing if name in USUAL_MODULES}
    if "cache" in missing:  # Python 3.8 lacks it.
        found["cache"] = __import__("functools").lru_cache(None)
    for module in USUAL_MODULES:
        for name in missing - found.keys():
            if hasattr(__import__(module), name):
                found[name] = getattr(__import__(module), name)
    return found


def new_module(name: str, path: str) -> dict[str, Any]:
    """Returns the names of a new module, in which the file can run."""
    module = sys.modules[name] = ModuleType(name)
    sys.argv = [path]
    failed_imports.clear()
    vars(module).update(__file__=path, horsewalk_failed=failed_imports.append)
    return vars(module)


def call(codes: list[CodeType], names: dict[str, Any], function: str, arguments: list[int]) -> str:
    """Runs the top level, and then calls the function."""
    errors = []  # of the top level; they matter only if the function then lacks a name
    names["horsewalk_skip"] = Skipped
    for code in codes:
        try:
            exec(code, names)
        except (Skipped, SystemExit):
            pass
        except Exception as error:
            errors.append(error)
    names["horsewalk_skip"] = None
    owner, _, name = function.rpartition(".")
    if errors and (owner or name) not in names:
        raise errors[0]
    try:
        return text(find(names, owner, name)(*arguments))
    except NameError as error:
        raise (errors[0] if errors else error) from None


def text(result: Any) -> str:
    """Writes a whole number in full, whatever its type, and a fraction in decimal."""
    if isinstance(result, float) and result.is_integer():
        return str(int(result))
    if getattr(result, "denominator", 1) != 1:
        return str(float(result))
    return str(result)


def takes_self(function: Any) -> bool:
    function = getattr(function, "__wrapped__", function)  # as under @cache
    return getattr(getattr(function, "__code__", None), "co_varnames", ())[:1] == ("self",)


def find(names: dict[str, Any], owner: str, name: str) -> Any:
    """Returns the function, bound to a new object if it is a method, even one that was pasted without its class."""
    if not owner:
        methods = {n: f for n, f in names.items() if takes_self(f)}
        return getattr(type("Solution", (), methods)(), name) if name in methods else names[name]
    kind = names[owner]
    if name.startswith("__") and not name.endswith("__"):
        name = f"_{owner}{name}"
    method = getattr(kind, name)
    needs_object = takes_self(method) or getattr(method, "__name__", name) != name  # A decorator may hide self.
    return getattr(kind(), name) if needs_object else method


def run(code: CodeType, path: str) -> None:
    """Runs the whole file. An exit with any code but 0 is passed on."""
    try:
        exec(code, new_module("__main__", path))
    except SystemExit as ending:
        if ending.code:
            raise


def run_on(code: CodeType, path: str, request: str) -> str:
    """Runs the whole file on the input in a request, and returns what it printed."""
    printed = Printed()
    sys.stdin = io.TextIOWrapper(io.BytesIO(request.rstrip("\n").replace("|", "\n").encode()))
    sys.stdout = io.TextIOWrapper(printed, encoding="utf-8", write_through=True)
    run(code, path)
    return printed.getvalue().decode(errors="replace")


def report(error: BaseException) -> None:
    """Prints a traceback without this file's frames. If a failed import is to blame, it prints that instead."""
    import traceback

    for name, failure in failed_imports:
        if isinstance(error, NameError) and (name == "*" or repr(name) in str(error)):
            error = failure
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-20, chain=False)


def serve(path: str, prepare: Callable[[str], Callable[[str], str]]) -> int:
    """Answers until the input ends. It returns the exit code, which is 1 if the learner's code raised an exception.

    prepare compiles the file at a path, and returns the function that answers a request with it.
    """
    requests = os.fdopen(os.dup(0))
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)
    os.dup2(null, 1)
    answers = {}  # by the label of the variant, which is empty for the file itself
    status, depth = 0, sys.getrecursionlimit()
    for line in requests:
        label, _, request = line.rpartition(">")
        sys.setrecursionlimit(depth)
        try:
            if label not in answers:
                answers[label] = prepare(os.path.join(os.path.dirname(path), label + os.path.basename(path)))
            reply = answers[label](request)
        except (Exception, SystemExit) as error:
            if not label:
                report(error)
            status, reply = 1, "horsewalk-crash"
        print("\x1ehorsewalk", " ".join(reply.strip().splitlines()), file=replies, flush=True)
    return status


def needs_packages(tree: ast.Module) -> bool:
    """Tells whether a file imports anything but the standard library.

    Python is started with -S, and so has not looked for installed packages. That can take longer than all the rest of a
    run, since a package may have code that runs at every start.
    """
    standard = getattr(sys, "stdlib_module_names", ())  # Python 3.10 was the first to list them.
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names.append(node.module or "")
    return any(name.split(".")[0] not in standard for name in names)


def parse(path: str) -> ast.Module:
    with open(path, encoding="utf-8") as file:
        tree = ast.parse(file.read(), path)
    if site.ENABLE_USER_SITE is None and needs_packages(tree):
        site.main()
    tree.body = forgive_habits(tree.body)
    return tree


def compile_whole(path: str) -> CodeType:
    code: CodeType = compile(parse(path), path, "exec", dont_inherit=True)
    return code


def main(mode: str, path: str, folder: str, module: str = "", function: str = "", *skipped: str) -> int:
    def prepare_call(script: str) -> Callable[[str], str]:
        codes = top_level_statements(parse(script), script, list(skipped))
        usual = usual_names(codes)

        def answer(request: str) -> str:
            names = new_module(module, script)
            names.update(usual)
            return call(codes, names, function, [int(word) for word in request.split()])

        return answer

    def prepare_run(script: str) -> Callable[[str], str]:
        code = compile_whole(script)
        return lambda request: run_on(code, script, request)

    if "horsewalk_deep" in sys._xoptions:
        sys.setrecursionlimit(DEEP)
    site.setquit()  # This defines exit and quit.
    sys.path.append(folder)  # It follows the standard library, so a file named random.py beside this one hides nothing.
    if mode == "call":
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        return serve(path, prepare_call)
    if mode == "serve":
        return serve(path, prepare_run)
    try:
        run(compile_whole(path), path)
    except Exception as error:
        report(error)
        return 1
    return 0


def main_on_large_stack() -> Any:
    """Returns the exit code of main. It uses a thread, since only a thread's stack can be large on every system."""
    outcome: list[Any] = [1]

    def work() -> None:
        try:
            outcome[0] = main(*sys.argv[1:])
        except SystemExit as ending:
            outcome[0] = ending.code

    threading.stack_size(STACK)
    worker = threading.Thread(target=work)
    worker.start()
    worker.join()
    return outcome[0]


if __name__ == "__main__":
    sys.exit(main_on_large_stack())
