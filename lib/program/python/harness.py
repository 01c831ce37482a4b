"""Runs a program as `python main.py` would, again and again in one interpreter."""

import ast
import atexit
import builtins
import contextlib
import gc
import json
import linecache
import os
import sys
import threading
import traceback

import leetcode
from recorder import Recorder


def report(error):
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == "main.py"]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
    text = traceback.format_exception_only(error)[-1].strip()
    lack = None
    if isinstance(error, ModuleNotFoundError):
        lack = {"kind": "module", "name": error.name}
    elif isinstance(error, FileNotFoundError):
        lack = {"kind": "files"}
    elif isinstance(error, MemoryError):
        lack = {"kind": "memory"}
    # The line at fault, then those that called it.
    callers = list(dict.fromkeys(each for each in reversed(lines) if each != line))[:5]
    remarks = [{"line": line, "text": text}] + [
        {"line": each, "text": "↑ " + text} for each in callers
    ]
    return {"status": 1, "remarks": remarks, "lack": lack}


def check(source):
    try:
        compile(source, "main.py", "exec")
    except (SyntaxError, ValueError) as error:
        return json.dumps(report(error))


@contextlib.contextmanager
def replaced(replacements):
    before = [(owner, name, getattr(owner, name)) for owner, name, _ in replacements]
    for owner, name, value in replacements:
        setattr(owner, name, value)
    try:
        yield
    finally:
        for owner, name, value in before:
            setattr(owner, name, value)


def habits(streams):
    """A thread is how programs get a deep stack, and os.system how they pause."""
    real_open = open

    def open_stream(file, *rest, **options):
        number = {"/dev/stdin": 0, "/dev/stdout": 1}.get(file, file)
        if number in (0, 1, 2):
            return real_open(number, *rest, **{**options, "closefd": False})
        return real_open(file, *rest, **options)

    names = ["stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__"]
    return [
        *((sys, name, stream) for name, stream in zip(names, streams * 2, strict=True)),
        (builtins, "open", open_stream),
        (builtins, "input", input),
        (builtins, "print", print),
        (threading, "stack_size", lambda size=0: 0),
        (threading.Thread, "start", lambda thread: thread.run()),
        (threading.Thread, "join", lambda thread, timeout=None: None),
        (os, "system", lambda command: 0),
        (os, "_exit", sys.exit),
    ]


def execute(source, recorder, lists):
    tree = ast.parse(source, "main.py")
    method = leetcode.method_in(tree)
    names = {"__name__": "__main__", "exit": sys.exit, "quit": sys.exit}
    if recorder:
        names.update(recorder.instrument(tree, lists))
    with replaced(recorder.replacements() if recorder else []):
        if method:
            exec(leetcode.PRELUDE, names)
        exec(compile(tree, "main.py", "exec"), names)
        if method:
            leetcode.run(names["Solution"], method)


def run(source, write_trace, lists):
    """Standard input is a real file, so that os.read and os.fstat work on it."""
    file = os.open("/input.txt", os.O_RDONLY)
    os.dup2(file, 0)
    os.close(file)
    streams = [open(number, mode, closefd=False) for number, mode in enumerate("rww")]
    linecache.clearcache()
    atexit._clear()
    sys.setrecursionlimit(1000)
    ending = {"status": 0}
    try:
        with replaced(habits(streams)):
            try:
                execute(source, write_trace and Recorder(write_trace), lists.split())
            finally:
                atexit._run_exitfuncs()
                for stream in (sys.stdout, sys.stderr):
                    with contextlib.suppress(ValueError):
                        stream.flush()
    except SystemExit as stop:
        ending = {"status": stop.code if isinstance(stop.code, int) else int(stop.code is not None)}
    except BaseException as error:
        ending = report(error)
    # What the program opened for itself is flushed as it is collected.
    gc.collect()
    return json.dumps({**ending, "hasRead": os.lseek(0, 0, os.SEEK_CUR) > 0})
