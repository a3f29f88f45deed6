"""Works out what a function expects, from its parameters and globals, without calling it."""

from __future__ import annotations

import dis
import inspect
from collections.abc import Callable, Iterator, Mapping
from types import CodeType
from typing import Any

from .boards import ARRAYS, LISTS, container_of, looks_like_board
from .protocol import SIZE_ROLES, CannotCallError, Plan, line

Function = Callable[..., Any]


def parameter_roles(function: Function, plan: Plan) -> list[tuple[inspect.Parameter, str]]:
    """The parameters that get an argument, each with what it stands for."""
    found: list[tuple[inspect.Parameter, str]] = []
    for parameter in inspect.signature(function).parameters.values():
        role, is_required = plan.role_of(parameter.name), parameter.default is parameter.empty
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if role in (None, "pixels") and all(role != "board" for _, role in found):
            found.append((parameter, "board"))
        elif role in SIZE_ROLES or (role and is_required):
            found.append((parameter, role))
        elif is_required:
            raise CannotCallError("needs", parameter.name)

    sides = [it for it, role in found if role in SIZE_ROLES]
    if all(role != "board" for _, role in found):
        if not found or len(sides) > 1:
            raise CannotCallError("boardless")
        # Whatever its name, the first parameter is then the board.
        found[0] = (found[0][0], "board")
    lone = [it for it, role in found if role in SIZE_ROLES and len(sides) == 1]
    if lone and lone[0].default is lone[0].empty:
        raise CannotCallError("needs", lone[0].name)
    return [(it, role) for it, role in found if it not in lone]


def likely_containers(
    function: Function, parameters: list[tuple[inspect.Parameter, str]], likely: str | None
) -> list[list[str]]:
    """The containers to try together, and then those to try if the function took none of them."""
    annotation = next(str(it.annotation) for it, role in parameters if role == "board").lower()
    variables = [it for name, it in namespace_of(function).items() if not name.startswith("_")]
    has_numpy = any(_package_of(it) == "numpy" for it in variables)
    own = {container_of(it) for it in variables if looks_like_board(it)}
    if "array" in annotation:
        likely = ARRAYS
    elif "list" in annotation or (not has_numpy and ARRAYS not in own):
        likely = LISTS
    elif len(own) == 1:
        likely = own.pop()
    if likely is None:
        return [[LISTS, ARRAYS]]
    return [[likely], [ARRAYS if likely == LISTS else LISTS]]


def _package_of(value: object) -> str:
    name = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", "")
    return str(name).split(".")[0]


def hints_on(function: Function, size_names: Mapping[str, str]) -> Iterator[str]:
    variables = globals_read_by(function)
    for name in sorted(name for name, value in variables.items() if looks_like_board(value)):
        yield line("global", name)
    if names := sorted(name for name in size_names if type(variables.get(name)) is int):
        yield line("sizes", ", ".join(names))


def global_names(code: CodeType) -> set[str]:
    """The global names that some code reads, with those of the functions within it."""
    loads = ("LOAD_GLOBAL", "LOAD_NAME")
    names = {it.argval for it in dis.get_instructions(code) if it.opname in loads}
    return names.union(*(global_names(it) for it in code.co_consts if isinstance(it, CodeType)))


def namespace_of(function: Function) -> dict[str, Any]:
    namespace: dict[str, Any] = getattr(inspect.unwrap(function), "__globals__", {})
    return namespace


def globals_read_by(function: Function) -> dict[str, Any]:
    """The global variables that a function reads, itself or through others of its module."""
    namespace = namespace_of(function)
    found: dict[str, Any] = {}
    pending = [function]
    while pending:
        code = getattr(inspect.unwrap(pending.pop()), "__code__", None)
        for name in (global_names(code) if code else set()) & namespace.keys() - found.keys():
            found[name] = namespace[name]
            if inspect.isfunction(found[name]):
                pending.append(found[name])
    return found
