"""Lists the functions of a learner's Python file, as JSON, for check. It runs none of the file.

If the file does not compile, it prints Python's own message and exits with 1.
"""

from __future__ import annotations

import ast
import json
import sys
import traceback
from collections.abc import Iterator

NUMBER_TYPES = {"int", "float", "Decimal", "Fraction", "int64", "Optional", "None", "str", "np", "numpy", "decimal"}


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Walks a function, but not the functions inside it."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.Lambda)):
            yield from own_nodes(child)


def may_be_number(annotation: ast.expr | None) -> bool:
    return annotation is None or all(n.id in NUMBER_TYPES for n in ast.walk(annotation) if isinstance(n, ast.Name))


def containers(function: ast.AST) -> set[str]:
    """Returns the names that are indexed or iterated, and so hold no integer."""
    used = [n.value for n in ast.walk(function) if isinstance(n, ast.Subscript)]
    used += [n.iter for n in ast.walk(function) if isinstance(n, (ast.For, ast.comprehension))]
    return {n.id for n in used if isinstance(n, ast.Name)}


def calls(function: ast.AST) -> list[dict[str, object]]:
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
    integers = all(may_be_number(p.annotation) and p.arg not in containers(function) for p in parameters[:3])
    return {
        "name": name,
        "owner": owner,
        "parameters": [p.arg for p in parameters],
        "optional": len(function.args.defaults),
        "numeric": returns and integers,
        "calls": calls(function),
    }


def functions(body: list[ast.stmt], owner: str) -> Iterator[dict[str, object]]:
    for node in body:
        if isinstance(node, ast.FunctionDef):
            yield describe(node.name, node, owner)
        elif isinstance(node, ast.ClassDef) and not owner:
            yield from functions(node.body, node.name)
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and isinstance(node.targets[0], ast.Name):
            yield describe(node.targets[0].id, node.value, owner)


def reads_input(tree: ast.Module) -> bool:
    """A call of input whose line is thrown away only holds the window open."""
    pauses = {n.value for n in ast.walk(tree) if isinstance(n, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node not in pauses:
            opens_input = node.func.id == "open" and any(isinstance(a, ast.Constant) and a.value == 0 for a in node.args[:1])
            if opens_input or node.func.id in ("input", "raw_input"):
                return True
        if getattr(node, "attr", None) == "stdin" or getattr(node, "id", None) in ("stdin", "fileinput"):
            return True
    return False


def main(path: str) -> int:
    try:
        with open(path, encoding="utf-8") as file:
            tree = ast.parse(file.read(), path)
        compile(tree, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        return 1
    latest = {(f["owner"], f["name"]): f for f in functions(tree.body, "")}  # a later definition replaces an earlier one
    json.dump({"readsInput": reads_input(tree), "functions": list(latest.values())}, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
