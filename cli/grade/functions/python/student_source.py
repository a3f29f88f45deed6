"""Works out, without running a Python file, what each of its top-level statements does."""

from __future__ import annotations
import __future__

import ast
import builtins
import dis
from pathlib import Path

from lifetank._calling.inspecting import global_names

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
ARRAY_MAKERS = {"zeros", "ones", "full", "array", "loadtxt", "choice", "randint", "binomial"}


class Statement:
    def __init__(self, node: ast.stmt, path: str) -> None:
        self.node, self.line = node, node.lineno
        # An annotation that is not evaluated cannot fail for want of a library.
        flags = __future__.annotations.compiler_flag
        self.code = compile(ast.Module([node], []), path, "exec", flags)
        nodes = list(ast.walk(node))
        #: The global variables that a function in this statement may set.
        self.globals = {name for it in nodes if isinstance(it, ast.Global) for name in it.names}
        self.reads = global_names(self.code) | self.globals
        stores = ("STORE_NAME", "STORE_GLOBAL")
        self.writes = {it.argval for it in dis.get_instructions(self.code) if it.opname in stores}
        self.may_loop_forever = any(map(_is_open_loop, nodes))
        self.imports = any(isinstance(it, IMPORTS) for it in nodes) or "sys.path" in ast.unparse(
            node
        )


class Source:
    def __init__(self, path: str, function_name: str) -> None:
        # A byte that is not UTF-8 is in a comment or a string, where it does no harm.
        self.tree = ast.parse(Path(path).read_text("utf-8-sig", "replace"), path)
        self.tree.body = _unwrapped(self.tree.body, function_name)
        self.statements = [Statement(node, path) for node in self.tree.body]
        self.definitions = {
            it.node.name: it for it in self.statements if isinstance(it.node, DEFINITIONS)
        }
        self.variables = {name for it in self.statements for name in it.writes | it.globals}
        self.star_imports = {
            str(node.module).split(".")[0]
            for node in self.tree.body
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
        self.wanted = self.statements_to_run()

    def reach(self, names: set[str]) -> set[str]:
        """These names, and all that are read by the functions and classes among them."""
        more = names.union(*(self.definitions[it].reads for it in names & self.definitions.keys()))
        return names if more == names else self.reach(more)

    def statements_to_run(self) -> set[Statement]:
        """Imports, definitions and assignments, and what else may change a value that they need."""
        safe = [it for it in self.statements if not self.leads_to_main_loop(it)]
        chosen = {it for it in safe if it.imports or isinstance(it.node, DEFINITIONS + ASSIGNMENTS)}
        changeable = {name for it in self.statements for name in it.globals}.union(
            *(it.writes for it in self.statements if _makes_object(it.node))
        )
        # Any part of another file may be what the function imports.
        names = self.reach({self.holder} if self.holder in self.variables else self.variables)
        needed: set[Statement] = set()
        while more := {
            it
            for it in set(safe) - needed
            if it.writes & names
            or (not isinstance(it.node, DEFINITIONS) and self.reach(it.reads) & names & changeable)
        }:
            needed |= more
            names = self.reach(names.union(*(it.reads for it in more)))
        return chosen | needed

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


def _unwrapped(body: list[ast.stmt], name: str) -> list[ast.stmt]:
    """Moves the main program to the top level, if the function is defined inside it."""
    for at, node in enumerate(body):
        if not (isinstance(node, ast.If) and "'__main__'" in ast.unparse(node.test)):
            continue
        if any(isinstance(it, ast.FunctionDef) and it.name == name for it in node.body):
            return [*body[:at], *node.body, *body[at + 1 :]]
    return body


def _is_open_loop(node: ast.AST) -> bool:
    """Whether this is a `while` that does not count up or down to a limit."""
    if not isinstance(node, ast.While):
        return False
    limits = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
    return not (isinstance(node.test, ast.Compare) and isinstance(node.test.ops[0], limits))


def _makes_object(node: ast.stmt) -> bool:
    """Whether this names a value that a later call or loop could change."""
    if isinstance(node, ASSIGNMENTS):
        return not isinstance(node.value, ast.Constant)
    return not isinstance(node, ast.FunctionDef)


def _makes_array(value: ast.expr) -> bool:
    if not isinstance(value, ast.Call):
        return False
    names = ast.unparse(value.func).split(".")
    return names[0] in ("np", "numpy") and names[-1] in ARRAY_MAKERS


def _makes_lists(value: ast.expr) -> bool:
    if isinstance(value, ast.ListComp):
        return isinstance(value.elt, (ast.ListComp, ast.BinOp, ast.Subscript))
    return isinstance(value, ast.List) and all(isinstance(it, ast.List) for it in value.elts)
