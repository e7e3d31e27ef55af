"""Runs the Python program on standard input, and prints what a debugger would show.

There is a line for each call, move and return: the line's number and text, the variables, and
the stack with the line that each call has reached.
"""
import contextlib
import io
import sys

SOLVERS = ("hanoi", "gather")
STEPS = ("hanoi(", "gather(", "move(", "move_between(")

program = sys.stdin.read()
lines = program.splitlines()
screen = sys.stdout


def call_of(frame):
    code = frame.f_code
    arguments = [str(frame.f_locals[name]) for name in code.co_varnames[: code.co_argcount]]
    return f"{code.co_name}({', '.join(arguments)})@{frame.f_lineno}"


def trace(frame, event, _):
    if frame.f_code.co_name not in SOLVERS:
        return None
    text = lines[frame.f_lineno - 1].strip()
    if event == "return" or (event == "line" and text.startswith(STEPS)):
        values = "".join(f" {name} = {value} " for name, value in frame.f_locals.items())
        stack = []
        caller = frame
        while caller.f_code.co_name in SOLVERS:
            stack.insert(0, call_of(caller))
            caller = caller.f_back
        print(f"{frame.f_lineno} {text} | {' '.join(stack)} |{values}", file=screen)
    return trace


with contextlib.redirect_stdout(io.StringIO()):
    sys.settrace(trace)
    exec(compile(program, "hanoi.py", "exec"), {})
