"""Runs the Python program on standard input, and lists its calls as an answer key should.

Given a number of disks, which start on A, it lists no call that begins after an illegal move.
"""
import sys

pegs = {peg: [] for peg in "ABC"}
is_refereed = len(sys.argv) > 1
if is_refereed:
    pegs["A"] = list(range(int(sys.argv[1]), 0, -1))
rows, stack = [], []
moves, is_legal = 0, True


def watch(frame, event, _):
    code = frame.f_code
    if code.co_name not in ("hanoi", "gather"):
        return
    if event == "call":
        values = [str(frame.f_locals[name]) for name in code.co_varnames[: code.co_argcount]]
        stack.append((f"{code.co_name}({', '.join(values)})", []))
        if is_legal:
            rows.append(stack[-1])
    elif event == "return":
        stack.pop()


def note_move(*words):
    global moves, is_legal
    _, disk, _, source, _, target = words
    moves += 1
    stack[-1][1].append(f" {moves} disk {disk} {source}→{target}")
    if is_refereed and is_legal:
        is_legal = pegs[source][-1:] == [disk] and all(other > disk for other in pegs[target])
        if is_legal:
            pegs[target].append(pegs[source].pop())


sys.setprofile(watch)
exec(sys.stdin.read(), {"print": note_move})
sys.setprofile(None)
for number, (call, printed) in enumerate(rows, 1):
    print(f"{number} {call}" + "\n".join(printed).replace("\n ", "\n"))
