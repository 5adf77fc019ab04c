"""Prints the public names of the Python client with their signatures. It reads the source, so nothing is installed."""

import ast
import sys
from pathlib import Path

Definition = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef


def is_public(name: str) -> bool:
    return not name.startswith("_") or name.endswith("__")


def outline(node: ast.stmt) -> list[ast.stmt]:
    """A definition without bodies, docstrings and private members."""
    if isinstance(node, ast.AnnAssign):
        return [node] if is_public(ast.unparse(node.target)) else []
    if not isinstance(node, Definition) or not is_public(node.name):
        return []
    members = [kept for child in node.body for kept in outline(child)] if isinstance(node, ast.ClassDef) else []
    node.body = members or [ast.Expr(ast.Constant(...))]
    return [node]


statements = [node for file in sorted(Path(sys.argv[1]).glob("*.py")) for node in ast.parse(file.read_bytes()).body]
definitions = {node.name: node for node in statements if isinstance(node, Definition)}
exports = next(node for node in statements if isinstance(node, ast.Assign) and ast.unparse(node).startswith("__all__"))
print("\n\n\n".join(ast.unparse(outline(definitions[name])[0]) for name in ast.literal_eval(exports.value)))
