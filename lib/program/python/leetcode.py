"""The main program that LeetCode's own site supplies: arguments in, and the result out, as JSON."""

import ast
import contextlib
import inspect
import json
import re
import sys

PRELUDE = """
import bisect, collections, functools, heapq, itertools, math, operator, re, string, sys
from bisect import *
from collections import *
from functools import *
from heapq import *
from itertools import *
from math import *
from string import *
from typing import *
from collections import Counter, OrderedDict
from builtins import pow
"""


def method_in(tree):
    """The first method of Solution that nothing else calls, unless the program uses Solution."""
    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.Call) and ast.unparse(node.func) == "Solution" for node in nodes):
        return None
    called = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    for each in tree.body:
        if isinstance(each, ast.ClassDef) and each.name == "Solution":
            names = [node.name for node in each.body if isinstance(node, ast.FunctionDef)]
            return next((name for name in names if name not in called and name[0] != "_"), None)
    return None


def values_in(text):
    lead = re.compile(r"[\s,]*(\w+\s*=\s*)?")
    place = lead.match(text).end()
    while place < len(text):
        value, place = json.JSONDecoder().raw_decode(text, place)
        place = lead.match(text, place).end()
        yield value


def run(solution, name):
    values = list(values_in(sys.stdin.read()))
    count = len(inspect.signature(getattr(solution(), name)).parameters)
    for first in range(0, len(values), count):
        # The judge reads only the result.
        with contextlib.redirect_stdout(sys.stderr):
            result = getattr(solution(), name)(*values[first : first + count])
        print(json.dumps(result, separators=(",", ":")))
