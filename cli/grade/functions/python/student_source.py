"""Works out, without running a Python file, what each of its top-level statements does."""

from __future__ import annotations
import __future__

import ast
import builtins
import dis
from pathlib import Path

from lifetank._calling import global_names

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
ARRAY_MAKERS = {"zeros", "ones", "full", "array", "loadtxt", "choice", "randint", "binomial"}


class Statement:
    def __init__(self, node: ast.stmt, path: str) -> None:
        self.node, self.line = node, node.lineno
        # An annotation that is not evaluated cannot fail for want of a library.
        flags = __future__.annotations.compiler_flag
        self.code = compile(ast.Module([node], []), path, "exec", flags)
        self.reads = global_names(self.code)
        stores = ("STORE_NAME", "STORE_GLOBAL")
        self.writes = {it.argval for it in dis.get_instructions(self.code) if it.opname in stores}
        self.may_loop_forever = any(_is_open_loop(it) for it in ast.walk(node))


class Source:
    def __init__(self, path: str, function_name: str) -> None:
        # A byte that is not UTF-8 is in a comment or a string, where it does no harm.
        self.tree = ast.parse(Path(path).read_text("utf-8-sig", "replace"), path)
        self.statements = [Statement(node, path) for node in self.tree.body]
        self.definitions = {
            it.node.name: it for it in self.statements if isinstance(it.node, DEFINITIONS)
        }
        nodes = list(ast.walk(self.tree))
        self.variables = {name for it in self.statements for name in it.writes}.union(
            *(node.names for node in nodes if isinstance(node, ast.Global))
        )
        self.star_imports = {
            str(node.module).split(".")[0]
            for node in nodes
            if isinstance(node, ast.ImportFrom) and node.names[0].name == "*"
        }
        holders = [
            node.name
            for node in self.tree.body
            if isinstance(node, ast.ClassDef) and function_name not in self.definitions
            if any(isinstance(it, DEFINITIONS) and it.name == function_name for it in node.body)
        ]
        #: The function's name, or that of the class which has it as a method.
        self.holder = holders[0] if holders else function_name

    def reach(self, names: set[str]) -> set[str]:
        """These names, and all that are read by the functions and classes among them."""
        more = names.union(*(self.definitions[it].reads for it in names & self.definitions.keys()))
        return names if more == names else self.reach(more)

    def leads_to_main_loop(self, statement: Statement) -> bool:
        """Whether running a statement could call the function, replace it, or never end."""
        if isinstance(statement.node, DEFINITIONS + IMPORTS):
            return False
        if self.holder in statement.writes:
            return self.holder in self.definitions or statement.may_loop_forever
        reached = self.reach(statement.reads)
        called = [self.definitions[name] for name in reached & self.definitions.keys()]
        return self.holder in reached or any(it.may_loop_forever for it in [statement, *called])

    def unknown_names(self) -> set[str]:
        """The names that can have come only from an `import *`."""
        names = {name for it in self.statements for name in it.reads if not name.startswith("_")}
        return names - self.variables - vars(builtins).keys()

    def makes_only_arrays(self) -> bool:
        """Whether the file keeps what NumPy's makers of arrays give it, and no list of lists."""
        nodes = ast.walk(self.tree)
        values = [it.value for it in nodes if isinstance(it, (ast.Assign, ast.Return)) and it.value]
        return any(map(_makes_array, values)) and not any(map(_makes_lists, values))


def _is_open_loop(node: ast.AST) -> bool:
    """Whether this is a `while` that does not count up or down to a limit."""
    if not isinstance(node, ast.While):
        return False
    limits = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
    return not (isinstance(node.test, ast.Compare) and isinstance(node.test.ops[0], limits))


def _makes_array(value: ast.expr) -> bool:
    if not isinstance(value, ast.Call):
        return False
    names = ast.unparse(value.func).split(".")
    return names[0] in ("np", "numpy") and names[-1] in ARRAY_MAKERS


def _makes_lists(value: ast.expr) -> bool:
    if isinstance(value, ast.ListComp):
        return isinstance(value.elt, (ast.ListComp, ast.BinOp, ast.Subscript))
    return isinstance(value, ast.List) and all(isinstance(it, ast.List) for it in value.elts)
