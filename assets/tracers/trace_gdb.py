"""Runs ./program under gdb, and writes the events that src/trace/recording.h describes.

gdb runs this script. It sets a breakpoint on each line and each return of the user's file, so
library code runs at full speed. The program must be built with -g and -O0.
"""
import contextlib
import importlib
import itertools
import os
import re
import signal
from pathlib import Path
from typing import Any, Dict, List, Optional, Tuple

# Only some versions of mypy have stubs for this module, and they are incomplete.
gdb: Any = importlib.import_module("gdb")

MAX_VALUES = 8
MAX_WIDTH = 30
SETTINGS = ["startup-with-shell off", "debuginfod enabled off", "auto-load off",
            "auto-solib-add off", "may-call-functions off", "breakpoint always-inserted on",
            "displaced-stepping off", "print repeats unlimited"]
GENERATED = r"_GLOBAL_|__static_init|__cxx_global|__tcf|__lambda|__invoke|_FUN$|~?$"
FILE = "program.cpp" if os.path.exists("program.cpp") else "program.c"
SOURCE = [""] + Path(FILE).read_bytes().decode(errors="replace").split("\n")


def code(line: int) -> str:
    """Returns a line of the program, with its strings emptied and without its comments."""
    text = re.sub(r'"(\\.|[^"\\])*"', '""', SOURCE[line] if line < len(SOURCE) else "")
    return re.sub(r"/\*.*?\*/|/[/*].*", "", text).strip()


def plain(name: str) -> str:
    """Shortens a C++ name: `Puzzle<int>::run(int) const` becomes `run`."""
    operator = re.search(r"\boperator\b(\(\)|[^(]*)", name)
    if operator:
        return operator[0]
    while re.search(r"<[^<>]*>", name):
        name = re.sub(r"<[^<>]*>", "", name)
    return re.sub(r"(\w+|\([^()]*\)( const)?)::|\(.*|\[abi:\w+\]", "", name)


def show_items(first: gdb.Value, count: int, more: bool = False) -> str:
    """Shows as much as fits of the `count` items that start at the pointer `first`."""
    text = "["
    for index in range(count):
        item = show(first[index])
        if len(text + item + ("]" if index == count - 1 and not more else ", ...]")) > MAX_WIDTH:
            return text + "...]"
        text += item + ", "
    return text + "...]" if more else text.rstrip(", ") + "]"


def show_string(start: gdb.Value, room: int = MAX_WIDTH) -> str:
    found = bytes(itertools.takewhile(bool, (int(start[at]) & 255 for at in range(room))))
    return '"' + found.decode(errors="replace").replace("\n", r"\n").replace("\t", r"\t") + '"'


def show(value: gdb.Value) -> str:
    """Reads libstdc++'s types directly, since its pretty-printers are not always installed."""
    kind = value.type.strip_typedefs().unqualified()
    name = kind.tag or ""
    if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        return show(value.referenced_value())
    if kind.code == gdb.TYPE_CODE_INT:
        return str(value).split(" ", 1)[-1] if kind.name == "char" else str(int(value))
    if kind.code == gdb.TYPE_CODE_FLT:
        return f"{float(value):g}"
    if kind.code in (gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM):
        return str(value).split("::")[-1]
    if kind.code == gdb.TYPE_CODE_PTR and int(value) == 0:
        return "NULL"
    if kind.code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_ARRAY):
        is_text = kind.target().strip_typedefs().name == "char"
        if kind.code == gdb.TYPE_CODE_ARRAY:
            first, count = value[0].address, min(kind.range()[1] + 1, MAX_WIDTH)
            return show_string(first, count) if is_text else show_items(first, count)
        if is_text:
            return show_string(value)
    if re.match(r"std::(__cxx11::)?basic_string<char,.*>$", name):
        # clang describes none of a string's fields, but the first is the pointer to its text.
        return show_string(value.address.cast(gdb.lookup_type("char").pointer().pointer())[0])
    if re.match(r"std::(stack|queue|array)<.*>$", name):
        return show(value["_M_elems" if name.startswith("std::array") else "c"])
    if re.match(r"std::vector<(?!bool).*>$", name):
        start, end = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
        return show_items(start, int(end - start))
    if re.match(r"std::deque<.*>$", name):
        start, end = value["_M_impl"]["_M_start"], value["_M_impl"]["_M_finish"]
        more = bool(start["_M_node"] != end["_M_node"])
        stop = start["_M_last"] if more else end["_M_cur"]
        return show_items(start["_M_cur"], int(stop - start["_M_cur"]), more)
    return plain(str(value.type.unqualified()))


def variables(frame: gdb.Frame) -> List[gdb.Symbol]:
    """Returns the parameters and then the locals in scope, but none that the compiler added."""
    block = frame.block()
    found = list(block)
    while block.function is None:
        block = block.superblock
        found = list(block) + found
    found.sort(key=lambda symbol: (0, 0) if symbol.is_argument else (1, symbol.line))
    return [symbol for symbol in found if (symbol.is_argument or symbol.is_variable)
            and not re.match(r"__|this$", symbol.name) and symbol.name.isidentifier()]


class Call:
    """A call that has not returned yet."""

    def __init__(self, frame: gdb.Frame) -> None:
        self.frame = frame
        self.line = self.address = 0  # These are of its latest step.
        # The bytes that each local in scope started with, or None once it has been set.
        self.garbage: Dict[Tuple[str, int], Optional[bytes]] = {}
        # clang loses track of an object passed by value, so we keep the address it came with.
        self.objects: Dict[str, gdb.Value] = {}

    def is_set(self, symbol: gdb.Symbol, line: int) -> bool:
        """Guesses whether a local has been set, since C keeps no record of that."""
        kind, key = symbol.type.strip_typedefs(), (symbol.name, symbol.line)
        if kind.code == gdb.TYPE_CODE_ARRAY and kind.target().name != "char":
            # Without an initialiser, part of the array may stay garbage for good.
            return line > symbol.line and bool(re.search(rf"\b{key[0]}[^,;]*[={{]", code(key[1])))
        if kind.code in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_REF) or not symbol.needs_frame:
            return bool(line > symbol.line)
        now = bytes(gdb.selected_inferior().read_memory(symbol.value(self.frame).address,
                                                        min(kind.sizeof, MAX_WIDTH)))
        # An assignment may store the very bytes that an earlier call left there.
        assignment = rf"(?!if\b|else\b).*(?<![\w.>]){symbol.name}(\[\w*\])?\s*(=[^=].*;|: )"
        if self.garbage.setdefault(key, now) != now or re.match(assignment, code(self.line)):
            self.garbage[key] = None
        return self.garbage[key] is None

    def values(self, line: int) -> List[str]:
        symbols = [each for each in variables(self.frame) if each.is_argument or each.line <= line]
        in_scope = {(symbol.name, symbol.line) for symbol in symbols}
        self.garbage = {key: old for key, old in self.garbage.items() if key in in_scope}
        texts = {}
        for symbol in symbols:
            try:
                if not symbol.is_argument and not self.is_set(symbol, line):
                    continue
                value = symbol.value(self.frame)
                if symbol.is_argument and value.type.strip_typedefs().code == gdb.TYPE_CODE_STRUCT:
                    value = self.objects.setdefault(symbol.name, value.address).dereference()
                text = show(value)
            except Exception:  # A wild pointer or an odd type must not end the trace.
                text = plain(str(symbol.type))
            text = "".join(each if each.isprintable() else "?" for each in text)
            texts[symbol.name] = text if len(text) <= MAX_WIDTH else text[:MAX_WIDTH - 3] + "..."
        return [f"{name}={text}" for name, text in texts.items()][:MAX_VALUES]


class Tracer:
    """Keeps the stack of open calls, and writes the events."""

    def __init__(self) -> None:
        self.events = open("events", "w", encoding="utf-8", errors="replace", buffering=1)
        self.printed = 0
        self.calls: List[Call] = []

    def write(self, *fields: str) -> None:
        size = os.path.getsize("output")
        if size > self.printed:
            self.printed = size
            self.events.write(f"output\t{size}\n")
        self.events.write("\t".join(fields) + "\n")

    def leave(self) -> None:
        self.write("return")
        self.calls.pop()

    def arrive(self, place: "Place") -> None:
        frame = gdb.newest_frame()
        while frame.type() == gdb.INLINE_FRAME:
            frame = frame.older()
        # An exception or a longjmp ends calls without passing their returns.
        while self.calls and not self.calls[-1].frame.is_valid():
            self.leave()
        if not self.calls or self.calls[-1].frame != frame:
            self.calls.append(Call(frame))
            self.write("call", place.name, *self.calls[-1].values(0))
        call = self.calls[-1]
        if place.line and (place.line != call.line or place.address <= call.address):
            self.write("line", str(place.line), *call.values(place.line))
            call.line, call.address = place.line, place.address
        if place.returns:
            self.leave()


class Place(gdb.Breakpoint):  # type: ignore[misc]
    """An instruction in the function `name`. Its line is 0 if it makes no step."""

    def __init__(self, tracer: Tracer, name: str, address: int, line: int, returns: bool) -> None:
        super().__init__(f"*{address}", internal=True)
        self.tracer, self.name, self.address = tracer, name, address
        self.line, self.returns = line, returns

    def stop(self) -> bool:
        if gdb.selected_thread().num == 1:  # Events can describe only one stack of calls.
            self.tracer.arrive(self)
        return False


def line_starts() -> Dict[int, int]:
    """Maps addresses to the lines that start there. With --call, the file may hold no code."""
    for number in range(1, len(SOURCE)):
        with contextlib.suppress(gdb.error):  # A newer gdb refuses a line that has no code.
            table = gdb.decode_line(f"{FILE}:{number}")[1][0].symtab.linetable()
            return {entry.pc: entry.line for entry in table if entry.line}
    return {}


def watch(tracer: Tracer, function: gdb.Block, lines: Dict[int, int]) -> None:
    """Sets a function's breakpoints. `lines` maps addresses to the lines that start there."""
    name, header = plain(function.function.name), lines[function.start]
    if re.match(GENERATED, name) or re.match(r"(class|struct)\b[^(]*$", code(header)):
        return  # The compiler wrote this function. It gives implicit methods their class's line.
    if name == "operator()" and "operator" not in code(function.function.line):
        name = "lambda"
    # The first entry is the prologue, in which the parameters are not yet in place.
    body = [at for at in sorted(lines) if function.start < at < function.end]
    starts = body[:1] + [at for last, at in zip(body, body[1:]) if lines[at] != lines[last]]
    steps = {at: lines[at] for at in starts if (lines[at] > header or ";" in code(lines[at]))
             and code(lines[at]).strip("{}; \t") not in ("", "else")}
    listing = gdb.newest_frame().architecture().disassemble(function.start, function.end - 1)
    returns = {each["addr"] for each in listing if re.match(r"(repz )?ret", each["asm"])}
    for at in {*body[:1], *steps, *returns}:
        Place(tracer, name, at, steps.get(at, 0), at in returns)


def cause_of_death(number: int) -> str:
    """Describes a signal. Before an abort, the C or C++ library has usually said more."""
    errors = Path("errors").read_bytes()[-2000:].decode(errors="replace")
    said = re.search(r"(Assertion .*|terminate called .*\n?(  what\(\).*)?)\n?\Z", errors)
    if number == signal.SIGABRT and said:
        text = re.sub(r"terminate called after throwing an instance of '(.*)'(\s*what\(\))?",
                      r"uncaught \1", said[1])
        return " ".join(text.split())[:200]
    names = {each.value: each.name for each in signal.Signals}
    return f"{signal.strsignal(number)} ({names.get(number, number)})"


def main() -> None:
    tracer = Tracer()
    for setting in SETTINGS:
        with contextlib.suppress(gdb.error):  # An older gdb lacks some of them.
            gdb.execute("set " + setting)
    gdb.execute("handle all SIGINT nostop noprint pass")
    try:
        gdb.execute("starti")
    except gdb.error:
        tracer.write("cannot", "gdb may not start the program: allow ptrace, as with "
                     "`docker run --cap-add SYS_PTRACE` or `sysctl kernel.yama.ptrace_scope=1`")
        return
    lines = line_starts()
    for address in lines:
        block = gdb.block_for_pc(address)
        while block and not block.function:
            block = block.superblock
        if block and block.start == address:
            watch(tracer, block, lines)
    gdb.execute("continue")
    # gdb keeps SIGTRAP for itself, so that signal leaves the program stopped.
    number = signal.SIGTRAP if gdb.selected_thread() else gdb.convenience_variable("_exitsignal")
    if number is None:
        tracer.write("end")
    else:
        tracer.write("raise")
        tracer.write("crash", cause_of_death(int(number)))


main()
