// Right solutions in Python, laid out as those of cpp.js are.
const raw = String.raw;

const maze = raw`R, C = map(int, input().split())
sy, sx = (int(word) - 1 for word in input().split())
gy, gx = (int(word) - 1 for word in input().split())
grid = [input() for _ in range(R)]
`;

export const python = [
  {
    name: 'a deque of tuples',
    puzzle: 'atcoder-abc007c',
    source: raw`from collections import deque
${maze}seen = {(sy, sx)}
q = deque([(sy, sx, 0)])
while q:
    y, x, d = q.popleft()
    if (y, x) == (gy, gx):
        print(d)
        break
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        if not (0 <= y + dy < R and 0 <= x + dx < C) or grid[y + dy][x + dx] == '#':
            continue
        if (y + dy, x + dx) not in seen:
            seen.add((y + dy, x + dx))
            q.append((y + dy, x + dx, d + 1))
else:
    print(0)`,
    slips: {
      'a start with row and column swapped': ['sy, sx = (', 'sx, sy = (', 'start', 'q = deque'],
      'a start that is not moved to count from 0': [
        'sy, sx = (int(word) - 1',
        'sy, sx = (int(word)',
        'start missing',
        '',
      ],
      'a stack in place of the queue': ['q.popleft()', 'q.pop()', 'detour', 'q.append'],
      'a diagonal among the moves': [
        '(0, -1), (-1, 0)',
        '(0, -1), (-1, 0), (1, 1)',
        'illegal',
        'q.append',
      ],
      'a goal test of the row alone': ['(y, x) == (gy, gx)', 'y == gy', 'none'],
    },
  },
  {
    name: 'backwards from the goal',
    puzzle: 'atcoder-abc007c',
    isBackwards: true,
    source: raw`from collections import deque
${maze}dist = {(gy, gx): 0}
q = deque([(gy, gx)])
while q:
    y, x = q.popleft()
    for to in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
        if grid[to[0]][to[1]] == '.' and to not in dist:
            dist[to] = dist[y, x] + 1
            q.append(to)
print(dist[sy, sx])`,
    slips: {
      'a count that is off, searching backwards': ['dist[sy, sx])', 'dist[sy, sx] + 1)', 'none'],
    },
  },
  {
    name: 'from both ends',
    isBackwards: true,
    puzzle: 'atcoder-abc007c',
    source: raw`from collections import deque
${maze}def search():
    if (sy, sx) == (gy, gx):
        return 0
    dists = [{(sy, sx): 0}, {(gy, gx): 0}]
    queues = [deque([(sy, sx)]), deque([(gy, gx)])]
    while True:
        for _ in range(len(queues[0])):
            y, x = queues[0].popleft()
            for to in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                if to in dists[1]:
                    return dists[0][y, x] + 1 + dists[1][to]
                if grid[to[0]][to[1]] == '.' and to not in dists[0]:
                    dists[0][to] = dists[0][y, x] + 1
                    queues[0].append(to)
        dists.reverse()
        queues.reverse()
print(search())`,
  },
  {
    name: 'A* on a heap',
    puzzle: 'atcoder-abc007c',
    source: raw`import heapq
${maze}heap = [(0, 0, sx, sy)]
done = set()
while True:
    f, g, x, y = heapq.heappop(heap)
    if (y, x) == (gy, gx):
        break
    if (x, y) in done:
        continue
    done.add((x, y))
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if grid[b][a] == '.':
            heapq.heappush(heap, (g + 1 + abs(a - gx) + abs(b - gy), g + 1, a, b))
print(g)`,
  },
  {
    name: 'a list that is walked, of packed cells',
    puzzle: 'ybt-1252',
    source: raw`r, c = map(int, input().split())
cells = ''.join(input() for _ in range(r))
dist = {0: 1}
order = [0]
for at in order:
    for to in at - c, at + c, at - 1 if at % c else -1, at + 1 if (at + 1) % c else -1:
        if 0 <= to < r * c and cells[to] == '.' and to not in dist:
            dist[to] = dist[at] + 1
            order.append(to)
print(dist.get(r * c - 1, 0))`,
    slips: {
      'a row that wraps round': [
        'at + 1 if (at + 1) % c else -1',
        'at + 1',
        'illegal',
        'order.append',
      ],
    },
  },
  {
    name: 'a snake as a tuple, with a deque for its body',
    puzzle: 'snake',
    source: raw`import sys
from collections import deque
n, m, *rows = sys.stdin.read().split()
n, m = int(n), int(m)
snake = tuple(cell for _, cell in sorted((rows[i][j], (i, j)) for i in range(n) for j in range(m) if rows[i][j].isdigit()))
seen = {snake}
q = deque()
q.append((snake, 0))
while q:
    snake, steps = q.popleft()
    x, y = snake[0]
    if rows[x][y] == '@':
        print(steps)
        sys.exit()
    for head in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if not (0 <= head[0] < n and 0 <= head[1] < m) or rows[head[0]][head[1]] == '#':
            continue
        body = deque(snake)
        body.pop()
        if head in body:
            continue
        body.appendleft(head)
        key = tuple(body)
        if key in seen:
            continue
        seen.add(key)
        q.append((tuple(body), steps + 1))
print(-1)`,
    slips: {
      'a visited set of heads': ['key = tuple(body)', 'key = head', 'missing', 'if key in seen'],
      'no test of the lower edge': [
        '0 <= head[0] < n',
        '-n <= head[0] < n',
        'illegal',
        'q.append((tuple',
      ],
    },
  },
  {
    name: 'tiles as a string',
    puzzle: 'leetcode-773',
    source: raw`class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        beside = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]
        start = ''.join(str(tile) for row in board for tile in row)
        q, seen = deque([(start, 0)]), {start}
        while q:
            tiles, steps = q.popleft()
            if tiles == '123450':
                return steps
            for to in beside[tiles.index('0')]:
                moved = tiles.translate(str.maketrans('0' + tiles[to], tiles[to] + '0'))
                if moved not in seen:
                    seen.add(moved)
                    q.append((moved, steps + 1))
        return -1`,
    slips: {
      'a wrong neighbour in a table': [
        '[1, 5], [0, 4]',
        '[1, 3, 5], [0, 4]',
        'illegal',
        'q.append',
      ],
    },
  },
  {
    name: 'many starts, by levels',
    puzzle: 'leetcode-542',
    source: raw`class Solution:
    def updateMatrix(self, mat):
        m, n = len(mat), len(mat[0])
        dist = [[-1 if value else 0 for value in row] for row in mat]
        q = deque((i, j) for i in range(m) for j in range(n) if mat[i][j] == 0)
        level = 0
        while q:
            level += 1
            for _ in range(len(q)):
                i, j = q.popleft()
                for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                    if 0 <= x < m and 0 <= y < n and dist[x][y] < 0:
                        dist[x][y] = level
                        q.append((x, y))
        return dist`,
    slips: {
      'a last column that is left out': [
        '0 <= y < n and',
        '0 <= y < n - 1 and',
        'missing',
        'if 0 <= x',
      ],
    },
  },
  {
    name: 'keys in a named tuple, in a Queue',
    puzzle: 'leetcode-864',
    source: raw`from queue import Queue
State = namedtuple('State', 'row col keys')
class Solution:
    def shortestPathAllKeys(self, grid):
        marks = {(r, c): mark for r, row in enumerate(grid) for c, mark in enumerate(row)}
        start = next(State(*cell, 0) for cell in marks if marks[cell] == '@')
        every = sum(1 << ord(mark) - 97 for mark in marks.values() if mark.islower())
        dist, q = {start: 0}, Queue()
        q.put(start)
        while not q.empty():
            now = q.get()
            if now.keys == every:
                return dist[now]
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                mark = marks.get((now.row + dr, now.col + dc), '#')
                if mark == '#' or mark.isupper() and not now.keys >> ord(mark) - 65 & 1:
                    continue
                to = State(now.row + dr, now.col + dc, now.keys | (1 << ord(mark) - 97 if mark.islower() else 0))
                if to not in dist:
                    dist[to] = dist[now] + 1
                    q.put(to)
        return -1`,
    slips: {
      'any key for any door': [
        'now.keys >> ord(mark) - 65 & 1',
        'now.keys',
        'illegal',
        'q.put(to)',
      ],
    },
  },
  {
    name: 'a deque for each coordinate, read before it is popped',
    puzzle: 'atcoder-abc007c',
    source: raw`from collections import deque
${maze}dist = {(sy, sx): 0}
ys, xs = deque([sy]), deque([sx])
while ys:
    y, x = ys[0], xs[0]
    for to in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
        if grid[to[0]][to[1]] == '.' and to not in dist:
            dist[to] = dist[y, x] + 1
            ys.append(to[0])
            xs.append(to[1])
    ys.popleft()
    xs.popleft()
print(dist[gy, gx])`,
  },
  {
    name: 'a whole level popped before any move',
    puzzle: 'leetcode-994',
    source: raw`class Solution:
    def orangesRotting(self, grid):
        cells = {(i, j): mark for i, row in enumerate(grid) for j, mark in enumerate(row)}
        q, minutes = deque(cell for cell in cells if cells[cell] == 2), 0
        while q and 1 in cells.values():
            minutes += 1
            for i, j in [q.popleft() for _ in range(len(q))]:
                for to in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                    if cells.get(to) == 1:
                        cells[to] = 2
                        q.append(to)
        return -1 if 1 in cells.values() else minutes`,
    slips: {
      'a row above the first that is taken for the last': [
        /for i, j in \[[^]*cells\[to\] = 2/,
        `for _ in range(len(q)):
                i, j = q.popleft()
                for to in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                    if to[0] < len(grid) and to[1] < len(grid[0]) and cells[own := (to[0] % len(grid), to[1] % len(grid[0]))] == 1:
                        cells[own] = 2`,
        'illegal',
        'q.append',
      ],
    },
  },
  {
    name: 'a lock whose dead ends are skipped on the pop',
    puzzle: 'leetcode-752',
    source: raw`class Solution:
    def openLock(self, deadends, target):
        q, seen = deque([('0000', 0)]), {'0000'}
        while q:
            s, d = q.popleft()
            if s in deadends:
                continue
            if s == target:
                return d
            for i in range(4):
                for by in 1, -1:
                    t = s[:i] + str((int(s[i]) + by) % 10) + s[i + 1:]
                    if t not in seen:
                        seen.add(t)
                        q.append((t, d + 1))
        return -1`,
    slips: {
      'a count that is off, beside a counter that looks like a state': [
        'return d',
        'return d + 1',
        'none',
      ],
    },
  },
  {
    name: 'floors counted from 0',
    puzzle: 'luogu-p1135',
    source: raw`from collections import deque
n, a, b = map(int, input().split())
jumps = list(map(int, input().split()))
dist = [-1] * n
dist[a - 1] = 0
q = deque([a - 1])
while q:
    floor = q.popleft()
    for to in floor + jumps[floor], floor - jumps[floor]:
        if 0 <= to < n and dist[to] < 0:
            dist[to] = dist[floor] + 1
            q.append(to)
print(dist[b - 1])`,
    slips: { 'a lowest floor that is left out': ['0 <= to', '0 < to', 'missing', 'if 0 < to'] },
  },
  {
    name: 'a fire first, and then the runner',
    puzzle: 'uva-11624',
    source: raw`from collections import deque
def spread(mark, burns):
    dist = {(r, c): 0 for r in range(R) for c in range(C) if grid[r][c] == mark}
    q = deque(dist)
    while q:
        r, c = q.popleft()
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < R and 0 <= x < C and grid[y][x] != '#' and (y, x) not in dist and dist[r, c] + 1 < burns.get((y, x), 1e9):
                dist[y, x] = dist[r, c] + 1
                q.append((y, x))
    return dist
for _ in range(int(input())):
    R, C = map(int, input().split())
    grid = [input() for _ in range(R)]
    dist = spread('J', spread('F', {}))
    print(min((dist[r, c] + 1 for r, c in dist if r in (0, R - 1) or c in (0, C - 1)), default='IMPOSSIBLE'))`,
    slips: { 'a tie with the fire': ['+ 1 < burns', '+ 1 <= burns', 'illegal', 'q.append'] },
  },
  {
    name: 'whole paths in the queue',
    puzzle: 'cses-1667',
    source: raw`from collections import defaultdict, deque
n, m = map(int, input().split())
links = defaultdict(list)
for _ in range(m):
    a, b = map(int, input().split())
    links[a].append(b)
    links[b].append(a)
q, seen = deque([(1, [1])]), {1}
while q:
    at, path = q.popleft()
    if at == n:
        print(len(path))
        print(*path)
        break
    for to in links[at]:
        if to not in seen:
            seen.add(to)
            q.append((to, path + [to]))
else:
    print('IMPOSSIBLE')`,
    slips: { 'links that go one way': ['links[b].append(a)', 'pass', 'missing', ''] },
  },
];
