"""Lists the functions of a learner's Python file, as JSON, for check. It runs none of the file.

It reads the text from standard input, and its argument is the name to give the file in a message.
If the file does not compile, it prints Python's own message and exits with 1.
"""

from __future__ import annotations

import ast
import itertools
import json
import sys
import traceback
from collections.abc import Iterator

NUMBER_TYPES = {"int", "float", "Decimal", "Fraction", "int64", "Optional", "None", "str", "np", "numpy", "decimal"}
CONTAINER_METHODS = {"append", "get", "items", "split"}


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Walks a function, but not the functions inside it."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.Lambda)):
            yield from own_nodes(child)


def may_be_number(annotation: ast.expr | None) -> bool:
    return annotation is None or all(n.id in NUMBER_TYPES for n in ast.walk(annotation) if isinstance(n, ast.Name))


def containers(function: ast.AST) -> set[str]:
    """Returns the names that are used as a container is, and so hold no integer."""
    used = [n.value for n in ast.walk(function) if isinstance(n, ast.Subscript)]
    used += [n.iter for n in ast.walk(function) if isinstance(n, (ast.For, ast.comprehension))]
    used += [n.value for n in ast.walk(function) if isinstance(n, ast.Attribute) and n.attr in CONTAINER_METHODS]
    return {n.id for n in used if isinstance(n, ast.Name)}


def calls(function: ast.AST) -> list[dict[str, object]]:
    """Lists the calls in a function, but for those of the functions that it defines."""
    inner = {n.name for n in ast.walk(function) if isinstance(n, ast.FunctionDef) and n is not function}
    found: list[dict[str, object]] = []
    for call in ast.walk(function):
        if not isinstance(call, ast.Call):
            continue
        count = -1 if any(isinstance(a, ast.Starred) for a in call.args) else len(call.args) + len(call.keywords)
        if isinstance(call.func, ast.Attribute):
            found.append({"name": call.func.attr, "arguments": count})
        elif isinstance(call.func, ast.Name) and call.func.id not in inner:
            found.append({"name": call.func.id, "arguments": count})
    return found


def describe(name: str, function: ast.FunctionDef | ast.Lambda, owner: str) -> dict[str, object]:
    parameters = function.args.posonlyargs + function.args.args
    if parameters and parameters[0].arg in ("self", "cls"):
        parameters = parameters[1:]
    returns = isinstance(function, ast.Lambda) or (
        may_be_number(function.returns) and any(isinstance(n, ast.Return) and n.value for n in own_nodes(function))
    )
    no_integers = containers(function)
    integers = itertools.takewhile(lambda p: may_be_number(p.annotation) and p.arg not in no_integers, parameters)
    return {
        "name": name,
        "owner": owner,
        "parameters": [p.arg for p in parameters],
        "optional": len(function.args.defaults),
        "integers": len(list(integers)),
        "returnsNumber": returns,
        "calls": calls(function),
        "firstLine": function.lineno,
        "lastLine": function.end_lineno,
    }


def functions(body: list[ast.stmt], owner: str) -> list[dict[str, object]]:
    """Lists the functions and methods. A later definition of a function or a class replaces an earlier one."""
    found: dict[str, list[dict[str, object]]] = {}
    for node in body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = [describe(node.name, node, owner)]
        elif isinstance(node, ast.ClassDef) and not owner:
            found[node.name] = functions(node.body, node.name)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            target = node.targets[0]
            if isinstance(target, ast.Name):
                found[target.id] = [describe(target.id, node.value, owner)]
    return [function for group in found.values() for function in group]


def reads_input(node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        takes_zero = any(isinstance(a, ast.Constant) and a.value == 0 for a in node.args[:1])
        return name in ("input", "raw_input") or takes_zero and name in ("open", "fdopen", "read", "FileIO")
    return getattr(node, "attr", None) == "stdin" or getattr(node, "id", None) in ("stdin", "fileinput")


def reading_lines(tree: ast.Module) -> list[int]:
    """A call of input whose line is thrown away only holds the window open, and does not count."""
    pauses = {n.value for n in ast.walk(tree) if isinstance(n, ast.Expr)}
    return [n.lineno for n in ast.walk(tree) if isinstance(n, ast.expr) and n not in pauses and reads_input(n)]


def main(name: str) -> int:
    text = sys.stdin.read()
    try:
        tree = ast.parse(text, name)
        compile(tree, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        return 1
    json.dump({"readingLines": reading_lines(tree), "functions": functions(tree.body, "")}, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
