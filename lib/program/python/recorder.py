"""Queues that write the trace which docs/debugging.md describes."""

import ast
import collections
import heapq
import itertools
import json
import queue
import sys

MOST_ITEMS = 100
MOST_POPS_WITH_SKIPS = 20_000


def plain(value, depth=0):
    """As JSON can hold it."""
    if isinstance(value, (int, type(None))):
        return value and int(value)
    if isinstance(value, float):
        return value if abs(value) < float("inf") else None
    if isinstance(value, str):
        return value[:MOST_ITEMS]
    if depth > 2:
        return []
    parts = value if hasattr(value, "__len__") else (part for _, part in fields_of(value))
    return [plain(part, depth + 1) for part in itertools.islice(parts, MOST_ITEMS)]


def fields_of(value):
    names = getattr(value, "_fields", None) or getattr(value, "__slots__", None)
    names = names or getattr(value, "__dict__", ())
    return [(name, getattr(value, name, None)) for name in names]


def describe(state):
    fields = fields_of(state)
    if not fields:
        fields = [("", part) for part in (state if isinstance(state, (tuple, list)) else [state])]
    texts = []
    for name, part in fields[:MOST_ITEMS]:
        text = part if type(part) is int else json.dumps(plain(part), separators=(",", ":"))
        texts.append(f" {name}={text}" if name else f" {text}")
    return "".join(texts)


class Recorder:
    def __init__(self, write):
        self.write = write
        self.pops = 0
        # The number of pops when a queue was last found empty.
        self.ended_at = 0
        self.heaps = {}
        # The last record, if a queue of numbers made it: its verb, its line and its queues.
        self.joint = (None, 0, [])

    def record(self, verb, state, owner, lead=""):
        """Queues of numbers that move together, as one for x and one for y do, hold one state."""
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_filename != "main.py":
            frame = frame.f_back
        line, is_number = frame.f_lineno, type(state) is int
        last_verb, last_line, owners = self.joint
        is_near = last_verb == verb and abs(line - last_line) <= 2
        joins = is_number and is_near and id(owner) not in owners
        self.joint = (is_number and verb, line, [id(owner), *(owners if joins else [])])
        self.write(describe(state) if joins else f"{lead}\n@{verb} {line}{describe(state)}")
        return not joins

    def push(self, state, owner, made_at):
        is_new = self.pops in (made_at, self.ended_at)
        self.record("push", state, owner, "\n@search" if is_new else "")

    def pop(self, state, owner):
        self.pops += self.record("pop", state, owner)
        return state

    def guard(self, line, throws_away, value):
        if bool(value) == throws_away and 0 < self.pops < MOST_POPS_WITH_SKIPS:
            self.joint = (None, 0, [])
            self.write(f"\n@skip {line}")
        return value

    def watched(self, base):
        """A deque or a list that records its pushes and pops."""
        recorder = self

        class Watched(base):
            def __init__(self, items=(), *rest, **options):
                super().__init__(items, *rest, **options)
                self.made_at = recorder.pops
                self.read_to = 0
                self.is_front_seen = False
                # A queue that is copied into being is a part of a state, such as a snake's body.
                self.is_silent = isinstance(items, Watched)
                for item in super().__iter__():
                    self.pushed(item)

            def pushed(self, item):
                if not self.is_silent:
                    recorder.push(item, self, self.made_at)
                return item

            def popped(self, item):
                was_seen, self.is_front_seen = self.is_front_seen, False
                return item if self.is_silent or was_seen else recorder.pop(item, self)

            def __getitem__(self, place):
                # Some programs look at the front, and remove it only after its moves.
                item = super().__getitem__(place)
                if place == 0 and base is not list:
                    self.popped(item)
                    self.is_front_seen = True
                return item

            def append(self, item):
                super().append(self.pushed(item))

            def appendleft(self, item):
                super().appendleft(self.pushed(item))

            def extend(self, items):
                for item in items:
                    self.append(item)

            def __iadd__(self, items):
                self.extend(items)
                return self

            def pop(self, *place):
                return self.popped(super().pop(*place))

            def popleft(self):
                return self.popped(super().popleft())

            def clear(self):
                super().clear()
                self.made_at = recorder.pops

            def __bool__(self):
                if len(self) == 0 and not self.is_silent and is_loop_test(sys._getframe(1)):
                    recorder.ended_at = recorder.pops
                return len(self) > 0

        class Walked(Watched):
            """A list that is read from its front, and never shortened."""

            def __getitem__(self, place):
                item = super().__getitem__(place)
                if place == self.read_to:
                    self.read_to += 1
                    self.popped(item)
                return item

            def __iter__(self):
                place = 0
                while place < len(self):
                    yield self[place]
                    place += 1

            def pop(self, *place):
                if self.read_to == 0:
                    return super().pop(*place)
                self.read_to = 0
                return base.pop(self, *place)

        def is_loop_test(frame):
            return frame.f_lineno in recorder.loop_lines

        Watched.__name__ = base.__name__
        return Walked if base is list else Watched

    def made_at(self, heap):
        """What a heap held when it was first seen counts as pushed."""
        if id(heap) not in self.heaps:
            self.heaps[id(heap)] = (heap, self.pops)
            for item in heap:
                self.push(item, heap, self.pops)
        return self.heaps[id(heap)][1]

    def replacements(self):
        """Each is a module or a class, a name in it, and what takes that name's place."""
        heappush, heappop, put, get = (
            heapq.heappush,
            heapq.heappop,
            queue.Queue.put,
            queue.Queue.get,
        )

        def watched_heappush(heap, item):
            self.push(item, heap, self.made_at(heap))
            heappush(heap, item)

        def watched_heappop(heap):
            self.made_at(heap)
            return self.pop(heappop(heap), heap)

        def watched_put(waiting, item, *rest, **options):
            self.push(item, waiting, self.made_at(waiting.queue))
            put(waiting, item, *rest, **options)

        def watched_get(waiting, *rest, **options):
            return self.pop(get(waiting, *rest, **options), waiting)

        return [
            (collections, "deque", self.watched(collections.deque)),
            (heapq, "heappush", watched_heappush),
            (heapq, "heappop", watched_heappop),
            (queue.Queue, "put", watched_put),
            (queue.Queue, "get", watched_get),
            (queue, "SimpleQueue", queue.Queue),
        ]

    def instrument(self, tree, lists):
        """Returns the globals that the changed tree needs."""
        self.loop_lines = {node.lineno for node in ast.walk(tree) if isinstance(node, ast.While)}
        for node in list(ast.walk(tree)):
            if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
                follow_guards(node)
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in lists:
                node.value = call("__statewave_list__", node.value)
        ast.fix_missing_locations(tree)
        return {"__statewave_guard__": self.guard, "__statewave_list__": self.watched(list)}


def call(name, *arguments):
    made = ast.Call(ast.Name(name, ast.Load()), list(arguments), [])
    return ast.copy_location(made, arguments[-1])


def within(statements):
    """Their nodes, less those of loops and functions further in."""
    for node in statements:
        if not isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            yield node
            yield from within(ast.iter_child_nodes(node))


def pushes_in(statements):
    calls = (node for node in within(statements) if isinstance(node, ast.Call))
    endings = (".append", ".appendleft", ".put", "heappush")
    return [each for each in calls if ast.unparse(each.func).endswith(endings)]


def follow_guards(scope):
    last_push = max((push.lineno for push in pushes_in(scope.body)), default=0)
    leaving = ast.Return if isinstance(scope, ast.FunctionDef) else (ast.Continue, ast.Break)
    for test in [node for node in within(scope.body) if isinstance(node, ast.If)]:
        holds_push = bool(pushes_in(test.body))
        is_guard = not test.orelse if holds_push else isinstance(test.body[-1], leaving)
        if is_guard and test.lineno <= last_push:
            facts = ast.Constant(test.lineno), ast.Constant(not holds_push)
            test.test = call("__statewave_guard__", *facts, test.test)
