"""Builds, runs or traces program.py. Usage: trace_python.py build|run|trace FOLDER

FOLDER is where the user's file came from, so that it can import its neighbours. The events that a
trace writes are described in src/trace/recording.h.
"""

import ast
import contextlib
import itertools
import os
import sys
import types
from collections import deque
from typing import Any, Callable, Dict, Iterable, List, Optional

PROGRAM = "program.py"
CALL = "call.txt"
LONGEST_VALUE = 30
MOST_VARIABLES = 8
# These flags are in the inspect module, which is slow to import.
CO_OPTIMIZED, CO_GENERATOR, CO_COROUTINE = 0x01, 0x20, 0x80
BRACKETS: Dict[type, str] = {list: "[]", deque: "[]", tuple: "()", set: "{}", dict: "{}"}


def show(value: Any, depth: int = 0) -> str:
    """Writes a value much as repr() does, but briefly, and without running any user's code."""
    kind = type(value)
    if kind is int and value.bit_length() > 99:
        return "..."
    if kind is str:
        return repr(value[:LONGEST_VALUE])
    if kind in (int, float, bool, range) or value is None:
        return repr(value)
    if kind not in BRACKETS or depth > 2:
        return f"<{kind.__name__}>"
    # So many items never fit, so the text of a longer list is sure to end in dots.
    start = itertools.islice(value.items() if kind is dict else value, LONGEST_VALUE // 2)
    items = [
        ": ".join(show(part, depth + 1) for part in (item if kind is dict else [item]))
        for item in start
    ]
    return BRACKETS[kind][0] + ", ".join(items) + BRACKETS[kind][1]


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_VALUE else text[: LONGEST_VALUE - 3] + "..."


def variables(frame: types.FrameType) -> List[str]:
    """Lists the frame's plain data as name=value, with the parameters first."""
    values = frame.f_locals
    names: Iterable[str] = dict.fromkeys(frame.f_code.co_varnames + tuple(values))
    pairs = (
        f"{name[:LONGEST_VALUE]}={shorten(show(values[name]))}"
        for name in names
        if name in values and name != "self" and not name.startswith("__")
        if not callable(values[name]) and not issubclass(type(values[name]), types.ModuleType)
    )
    return list(itertools.islice(pairs, MOST_VARIABLES))


class Tracer:
    """Turns the calls of sys.settrace() into events."""

    def __init__(self) -> None:
        self.events = open("events", "w", buffering=1, errors="replace")
        self.output = os.dup(1)  # The program may close its own.
        self.printed = 0
        self.calls = 0
        self.generators: Dict[types.FrameType, int] = {}
        self.exception: Optional[BaseException] = None

    def write(self, *fields: object) -> None:
        size = os.fstat(self.output).st_size
        if size > self.printed:
            self.printed = size
            self.events.write(f"output\t{size}\n")
        self.events.write("\t".join(map(str, fields)) + "\n")

    def on_call(self, frame: types.FrameType, event: str, _: Any) -> Optional[Callable[..., Any]]:
        code = frame.f_code
        # To Python, a class's body and a comprehension are calls too, but not to a student.
        is_function = code.co_flags & CO_OPTIMIZED and code.co_varnames[:1] != (".0",)
        if code.co_filename != PROGRAM or not (is_function or code.co_name == "<module>"):
            return None
        if frame in self.generators:
            self.write("resume", self.generators[frame])
            return self.on_event
        if code.co_flags & (CO_GENERATOR | CO_COROUTINE):
            self.generators[frame] = self.calls
        self.calls += 1
        self.write("call", code.co_name, *variables(frame))
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, detail: Any) -> Callable[..., Any]:
        if event == "line":
            self.write("line", frame.f_lineno, *variables(frame))
        elif event == "return":
            self.write("return")
        elif event == "exception" and detail[1] is not self.exception:
            self.exception = detail[1]
            if detail[0] not in (StopIteration, GeneratorExit, SystemExit):
                self.write("raise")
        return self.on_event


def parse(name: str) -> ast.Module:
    with open(name, errors="replace") as file:
        tree = ast.parse(file.read().strip() if name == CALL else file.read(), name)
    compile(tree, name, "exec")  # This finds further errors, such as a stray return.
    return tree


def names_in(node: ast.AST) -> List[str]:
    """Lists the names that are used in a piece of code, with both those of sys.stdin."""
    return [getattr(part, "id", getattr(part, "attr", "")) for part in ast.walk(node)]


def define_only(tree: ast.Module, scope: Dict[str, Any]) -> None:
    """Runs the definitions and the imports, and assignments that neither read input nor solve."""
    functions = [node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for node in tree.body:
        code = compile(ast.Module([node], []), PROGRAM, "exec")
        if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
            exec(code, scope)
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            if {"input", "argv", *functions}.isdisjoint(names_in(node)):
                with contextlib.suppress(NameError):  # It needs one that was left out.
                    exec(code, scope)


def run(tree: ast.Module, tracer: Optional[Tracer]) -> None:
    sys.path[0] = sys.argv[2]
    sys.argv = [PROGRAM, *sys.argv[3:]]
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = PROGRAM
    code = compile(tree, PROGRAM, "exec")
    if os.path.exists(CALL):
        define_only(tree, vars(module))
        code = compile(parse(CALL), CALL, "exec")
    sys.settrace(tracer.on_call if tracer else None)
    try:
        exec(code, vars(module))
    finally:
        sys.settrace(None)


def place_elsewhere(entry: Optional[types.TracebackType]) -> str:
    """If an error came from one of the user's other files, names that file and the line."""
    place = ""
    while entry:
        folder, name = os.path.split(entry.tb_frame.f_code.co_filename)
        if folder == sys.path[0] or name == PROGRAM:
            place = f", in {name}:{entry.tb_lineno}" if name != PROGRAM else ""
        entry = entry.tb_next
    return place


def trace(tree: ast.Module) -> None:
    tracer = Tracer()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name in names_in(node):
            tracer.write("defines", f"{node.name}({', '.join(a.arg for a in node.args.args)})")
            break
    try:
        run(tree, tracer)
        tracer.write("end")
    except SystemExit:
        tracer.write("end")
        raise
    except BaseException as error:
        message = " ".join(str(error).split())[:200]
        text = type(error).__name__ + (f": {message}" if message else "")
        tracer.write("crash", text + place_elsewhere(error.__traceback__))


def build() -> None:
    for name in filter(os.path.exists, (PROGRAM, CALL)):
        try:
            parse(name)
        except SyntaxError as error:
            sys.exit(f"{name}:{error.lineno}: error: {error.msg}")


if sys.argv[1] == "build":
    build()
elif sys.argv[1] == "trace":
    trace(parse(PROGRAM))
else:
    run(parse(PROGRAM), None)
