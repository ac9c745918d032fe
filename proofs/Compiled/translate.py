"""Turns the LLVM IR of caller.rs, on standard input, into a Coq definition in the words of Llvm.v.

The proofs trust this script. So it stops at any line, attribute, flag or operand that it
does not know.
"""

import re
import sys
from typing import NoReturn

FUNCTION = re.compile(
    r"^define noundef (range\(i8 (?P<low>\d+), (?P<high>\d+)\) )?i8 "
    r"@winner\(i64 noundef (?P<a>%\w+), i64 noundef (?P<b>%\w+)\) unnamed_addr #\d+ \{\n"
    r"\w+:\n(?P<body>(  .*\n)*)  ret i8 (?P<result>\S+)\n\}$",
    re.MULTILINE,
)

HARMLESS_LINE = re.compile(
    r"|;.*|source_filename = .*|target .*|!.*|declare i\d+ @llvm\.[\w.]+\(i\d+, i\d+\) #\d+"
)

ATTRIBUTES_LINE = re.compile(r"attributes #\d+ = \{ (?P<attributes>.*) \}")

# An attribute can be a promise too: `noreturn` would let the compiler drop the whole function.
HARMLESS_ATTRIBUTES = {
    # Promises that any straight run of the instructions below keeps.
    "memory(none)", "mustprogress", "nocallback", "nofree", "norecurse", "nosync", "nounwind",
    "willreturn",
    # Promises that LLVM makes of `umin`, which has a result for all operands.
    "nocreateundeforpoison", "speculatable",
    # Choices of machine code.
    "nonlazybind", "uwtable", '"frame-pointer"', '"probe-stack"', '"target-cpu"', '"target-features"',
}

COMPARISONS = {
    "eq": "Z.eqb", "ne": "differ", "ult": "Z.ltb", "ule": "Z.leb", "ugt": "Z.gtb", "uge": "Z.geb",
}

# What stands in Coq for each register so far.
registers: dict[str, str] = {}


def refuse(what: str, text: str) -> NoReturn:
    sys.exit(f"translate.py: unknown {what}: {text}")


def width(kind: str) -> int:
    if not re.fullmatch(r"i\d+", kind):
        refuse("type", kind)
    return int(kind[1:])


def operand(kind: str, text: str) -> str:
    if text in registers:
        return registers[text]
    if not re.fullmatch(r"-?\d+", text):
        refuse("operand", text)
    # LLVM prints constants as signed.
    return f"(Number {int(text) % 2 ** width(kind)})"


def cut(flags: list[str], kind: str) -> str:
    if flags not in ([], ["nuw"]):
        refuse("flags", " ".join(flags))
    return f"({'nuw' if flags else 'wrapping'} {width(kind)})"


def expression(instruction: str) -> str:
    match re.findall(r"[^ ,()]+", instruction.removeprefix("tail ")):
        case ["add" | "sub" | "mul" as name, *flags, kind, x, y]:
            return f"{name} {cut(flags, kind)} {operand(kind, x)} {operand(kind, y)}"
        case ["trunc", *flags, kind, x, "to", narrow_kind]:
            return f"trunc {cut(flags, narrow_kind)} {operand(kind, x)}"
        case ["zext", kind, x, "to", _]:
            return f"zext {operand(kind, x)}"
        case ["lshr", kind, x, y]:
            return f"lshr {width(kind)} {operand(kind, x)} {operand(kind, y)}"
        case ["call", "i64", "@llvm.umin.i64", "i64", x, "i64", y]:
            return f"umin {operand('i64', x)} {operand('i64', y)}"
        case ["icmp", test, kind, x, y] if test in COMPARISONS:
            return f"icmp {COMPARISONS[test]} {operand(kind, x)} {operand(kind, y)}"
        case ["select", "i1", test, kind, yes, _, no]:
            return f"select {operand('i1', test)} {operand(kind, yes)} {operand(kind, no)}"
    refuse("instruction", instruction)


def check_is_harmless(line: str) -> None:
    if group := ATTRIBUTES_LINE.fullmatch(line):
        for attribute in group["attributes"].split():
            name, _, _ = attribute.partition("=")
            if name not in HARMLESS_ATTRIBUTES:
                refuse("attribute", attribute)
    elif not HARMLESS_LINE.fullmatch(line):
        refuse("line", line)


def translate(module: str) -> None:
    function = FUNCTION.search(module)
    if function is None:
        refuse("signature, or more than one block", module)
    for line in module.replace(function[0], "").splitlines():
        check_is_harmless(line)

    print("From PerfectPlay Require Import Compiled.Llvm.")
    print("Definition winner (a b : Z) : value :=")
    registers[function["a"]] = "(Number a)"
    registers[function["b"]] = "(Number b)"
    for index, line in enumerate(function["body"].splitlines()):
        assignment = re.fullmatch(r"  (%[\w.]+) = (.*)", line)
        if assignment is None:
            refuse("instruction", line)
        print(f"  let step{index} := {expression(assignment[2])} in")
        registers[assignment[1]] = f"step{index}"
    low, high = function["low"] or "0", function["high"] or "256"
    print(f"  range {low} {high} {operand('i8', function['result'])}.")


translate(sys.stdin.read())
