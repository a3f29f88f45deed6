"""Loads a student's Python files without their main loop or their window, and finds a function."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Iterator, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from lifetank._calling import report_on
from lifetank._calling.boards import ARRAYS
from lifetank._calling.inspecting import Function
from lifetank._calling.protocol import CannotCallError, Plan, Sizes, describe, line
from student_source import Source

DRAWING_LIBRARIES = {
    *("tkinter", "customtkinter", "turtle", "graphics", "curses", "stddraw", "dudraw"),
    *("pygame", "pgzrun", "pyglet", "arcade", "kivy", "wx", "PySimpleGUI", "colorama"),
    *("PyQt5", "PyQt6", "PySide2", "PySide6", "matplotlib", "pylab", "seaborn", "IPython"),
}


class Dummy:
    """Stands in for a drawing library and all that comes from it. It does nothing."""

    __all__ = __path__ = ()

    def __getattr__(self, name: str) -> Dummy:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object, **__: object) -> Dummy:
        return self

    def __iter__(self) -> Iterator[Dummy]:
        return iter(())

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (Dummy,)

    __getitem__ = __setitem__ = __add__ = __radd__ = __call__


class Program(MetaPathFinder, Loader):
    """A submission, which Python's `import` asks for the student's modules and for dummies."""

    def __init__(self, path: Path, name: str, plan: Plan) -> None:
        self.path, self.name, self.plan = path, name, plan
        self.root = Path.cwd()
        self.sources: dict[str, Source] = {}
        self.own_modules: list[str] = []
        self.sizes: Sizes = dict.fromkeys(plan.patterns, 10)
        self.size_names: dict[str, str] = {}
        #: For each name that a statement did not get to define, why.
        self.undefined: dict[str, str] = {}
        folders = [it for it in path.parents if it == self.root or self.root in it.parents]
        sys.path[:0] = map(str, folders)
        sys.meta_path.insert(0, self)

    def report(self) -> Iterator[str]:
        function = self.load()
        source = self.sources[str(self.path)]
        for name in sorted(source.reach({source.holder}) & self.undefined.keys()):
            yield line("hint", self.undefined[name])

        def sized(sizes: Sizes) -> Function:
            nonlocal function
            if self.size_names and sizes != self.sizes:
                self.sizes = sizes
                function = self.load()
            return function

        likely_container = ARRAYS if source.makes_only_arrays() else None
        yield from report_on(sized, function, self.plan, self.size_names, likely_container)

    def load(self) -> Function:
        """Runs the files anew, so that all that they work out from the board's size follows it."""
        while self.own_modules:
            sys.modules.pop(self.own_modules.pop(), None)
        # With the name that an import would give it, the file can make relative imports.
        folders = self.path.relative_to(self.root).parts[:-1]
        is_in_package = folders and all(folder.isidentifier() for folder in folders)
        name = ".".join([*folders, self.path.stem]) if is_in_package else self.path.stem
        spec = spec_from_file_location(name, self.path, loader=self)
        assert spec
        module = module_from_spec(spec)
        if sys.modules.setdefault(name, module) is module:
            self.own_modules.append(name)
        try:
            self.run(module)
        except SyntaxError as error:
            place = f"Line {error.lineno}" if error.lineno else "It"
            raise CannotCallError("stop", f"{place} has a syntax error: {error.msg}.") from error
        return self.function_in(module)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(fullname, path)
        origin = Path((spec and spec.origin) or "")
        if spec and origin.suffix == ".py" and self.root in origin.parents:
            spec.loader = self
            return spec
        return ModuleSpec(fullname, self) if fullname.split(".")[0] in DRAWING_LIBRARIES else None

    def create_module(self, spec: ModuleSpec) -> Any:
        return None if spec.origin else Dummy()

    def exec_module(self, module: ModuleType) -> None:
        if not isinstance(module, Dummy):
            self.own_modules.append(module.__name__)
            self.run(module)

    def run(self, module: ModuleType) -> None:
        """Runs the statements one by one, so that one which fails does not stop the others."""
        path, variables = str(module.__file__), vars(module)
        if path not in self.sources:
            self.sources[path] = Source(path, self.name)
        source = self.sources[path]
        if source.star_imports & DRAWING_LIBRARIES:
            variables.update(dict.fromkeys(source.unknown_names(), Dummy()))
        self.set_sizes(source, variables)
        for statement in source.statements:
            reason = "was not run, as it belongs to the main program"
            try:
                if statement in source.wanted:
                    exec(statement.code, variables)  # noqa: S102 - this is in the sandbox
            except BaseException as error:  # noqa: BLE001 - it matters only if a name is lacking
                reason = f"failed: {describe(error)}"
            self.set_sizes(source, variables)
            for name in statement.writes - variables.keys():
                self.undefined[name] = f"Line {statement.line} of {Path(path).name} {reason}."

    def set_sizes(self, source: Source, variables: dict[str, Any]) -> None:
        for name in source.variables:
            role = self.plan.size_role_of(name)
            if role and isinstance(variables.get(name), (int, Dummy, type(None))):
                variables[name], self.size_names[name] = self.sizes[role], role

    def function_in(self, module: ModuleType) -> Function:
        variables = vars(module)
        if callable(variables.get(self.name)):
            function: Function = variables[self.name]
            return function
        own = [it for it in variables.values() if getattr(it, "__module__", "") == module.__name__]
        classes = [it for it in own if inspect.isclass(it)]
        for holder in classes:
            if self.name in vars(holder):
                return self.method_of(holder)
        if self.name in self.undefined:
            causes = [self.undefined[self.name], *self.undefined.values()]
            raise CannotCallError("stop", " ".join(list(dict.fromkeys(causes))[:2]))
        members = [*own, *(it for holder in classes for it in vars(holder).values())]
        names = [it.__name__ for it in members if inspect.isfunction(it)]
        listed = ", ".join(name for name in names if not name.startswith("__"))
        raise CannotCallError("missing", self.name, listed)

    def method_of(self, holder: type) -> Function:
        parameters = inspect.signature(getattr(holder, self.name)).parameters
        is_static = next(iter(parameters), None) != "self"
        try:
            method: Function = getattr(holder if is_static else holder(), self.name)
        except (Exception, SystemExit) as error:
            raise CannotCallError("object", self.name, holder.__name__) from error
        return method
