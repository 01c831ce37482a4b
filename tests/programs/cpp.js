// Right solutions in C++, each in another style. `slips` turn one into a wrong one: the text to
// replace, its replacement, the kind of difference, and text on the line that must be pointed to.
const raw = String.raw;

export const cpp = [
  {
    name: 'a snake as a vector in a set',
    puzzle: 'snake',
    source: raw`#include <bits/stdc++.h>
using namespace std;
typedef vector<pair<int, int>> Body;
struct Node { Body body; int steps; };
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
int main() {
  int n, m;
  cin >> n >> m;
  vector<string> g(n);
  Body body(9);
  int length = 0;
  for (int i = 0; i < n; i++) {
    cin >> g[i];
    for (int j = 0; j < m; j++)
      if (isdigit(g[i][j])) body[g[i][j] - '1'] = {i, j}, length++;
  }
  body.resize(length);
  set<Body> seen{body};
  queue<Node> q;
  q.push({body, 0});
  while (!q.empty()) {
    Node now = q.front();
    q.pop();
    if (g[now.body[0].first][now.body[0].second] == '@') return cout << now.steps << endl, 0;
    for (int d = 0; d < 4; d++) {
      int x = now.body[0].first + dx[d], y = now.body[0].second + dy[d];
      if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == '#') continue;
      bool bites = false;
      for (int k = 1; k < length - 1; k++) bites |= now.body[k] == make_pair(x, y);
      if (bites) continue;
      Body next{{x, y}};
      next.insert(next.end(), now.body.begin(), now.body.end() - 1);
      if (!seen.insert(next).second) continue;
      q.push({next, now.steps + 1});
    }
  }
  cout << -1 << endl;
}`,
    slips: {
      'a collision loop that ends early': [
        'k < length - 1',
        'k < length - 2',
        'illegal',
        'q.push({next',
      ],
      'a tail that blocks': ['k < length - 1', 'k < length', 'missing', 'if (bites)'],
    },
  },
  {
    name: 'a block with a table of moves',
    puzzle: 'bloxorz',
    source: raw`#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct Rec { int x, y, l; };
char s[510][510];
int n, m, hash[510][510][3];
const int nx[3][4] = {{0, 0, -2, 1}, {0, 0, -1, 1}, {0, 0, -1, 2}};
const int ny[3][4] = {{-2, 1, 0, 0}, {-1, 2, 0, 0}, {-1, 1, 0, 0}};
const int nl[3][4] = {{1, 1, 2, 2}, {0, 0, 1, 1}, {2, 2, 0, 0}};
bool floorAt(int x, int y) { return x >= 1 && y >= 1 && x <= n && y <= m && s[x][y] != '#'; }
bool valid(Rec r) {
  if (!floorAt(r.x, r.y)) return false;
  return r.l == 0 ? s[r.x][r.y] != 'E' : floorAt(r.x + (r.l == 2), r.y + (r.l == 1));
}
int bfs(Rec start) {
  for (int i = 1; i <= n; i++) memset(hash[i], -1, sizeof hash[i]);
  queue<Rec> q;
  q.push(start);
  hash[start.x][start.y][start.l] = 0;
  while (q.size()) {
    Rec now = q.front();
    q.pop();
    if (now.l == 0 && s[now.x][now.y] == 'O') return hash[now.x][now.y][0];
    for (int i = 0; i < 4; i++) {
      Rec next = {now.x + nx[now.l][i], now.y + ny[now.l][i], nl[now.l][i]};
      if (!valid(next) || hash[next.x][next.y][next.l] >= 0) continue;
      hash[next.x][next.y][next.l] = hash[now.x][now.y][now.l] + 1;
      q.push(next);
    }
  }
  return -1;
}
int main() {
  freopen("in.txt", "r", stdin);
  while (scanf("%d%d", &n, &m) == 2 && n) {
    memset(s, 0, sizeof s);
    for (int i = 1; i <= n; i++) scanf("%s", s[i] + 1);
    Rec start = {0, 0, 0};
    for (int i = n; i; i--)
      for (int j = m; j; j--)
        if (s[i][j] == 'X') start = {i, j, s[i][j + 1] == 'X' ? 1 : s[i + 1][j] == 'X' ? 2 : 0};
    int steps = bfs(start);
    if (steps < 0) puts("Impossible");
    else printf("%d\n", steps);
  }
}`,
    slips: {
      'a wrong entry in a table of columns': [
        '{-1, 2, 0, 0}',
        '{-1, 1, 0, 0}',
        'illegal missing',
        'q.push(next)',
      ],
      'a wrong entry in a table of poses': [
        '{2, 2, 0, 0}',
        '{2, 2, 0, 2}',
        'missing',
        '!valid(next)',
      ],
      'a lying start read as standing': [
        "s[i + 1][j] == 'X' ? 2 : 0",
        '0',
        'start illegal missing',
        '',
      ],
    },
  },
  {
    name: 'a queue in an array of structs',
    puzzle: 'atcoder-abc007c',
    source: raw`#include <stdio.h>
struct Point { int y, x, d; } q[3000];
char c[60][60];
int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};
int main() {
  int R, C, sy, sx, gy, gx, head = 0, tail = 0;
  scanf("%d %d %d %d %d %d", &R, &C, &sy, &sx, &gy, &gx);
  for (int i = 1; i <= R; i++) scanf("%s", c[i] + 1);
  q[tail++] = (Point){sy, sx, 0};
  c[sy][sx] = '#';
  while (head < tail) {
    Point p = q[head++];
    if (p.y == gy && p.x == gx) { printf("%d\n", p.d); break; }
    for (register int i = 0; i < 4; i++) {
      int y = p.y + dy[i], x = p.x + dx[i];
      if (c[y][x] != '.') continue;
      c[y][x] = '#';
      q[tail++] = (Point){y, x, p.d + 1};
    }
  }
}`,
    slips: { 'a move left out': ['i < 4', 'i < 3', 'missing', 'q[head++]'] },
  },
  {
    name: 'two arrays that move together',
    puzzle: 'ybt-1252',
    source: raw`#include <iostream>
using namespace std;
int qx[2000], qy[2000], dist[45][45];
char a[45][45];
int main() {
  int r, c, h = 1, t = 1;
  cin >> r >> c;
  for (int i = 1; i <= r; i++) for (int j = 1; j <= c; j++) cin >> a[i][j];
  qx[t] = 1; qy[t] = 1;
  dist[1][1] = 1;
  while (h <= t) {
    for (int k = 0; k < 4; k++) {
      int x = qx[h] + (k == 0) - (k == 1), y = qy[h] + (k == 2) - (k == 3);
      if (a[x][y] == '.' && !dist[x][y]) {
        t++;
        qx[t] = x; qy[t] = y;
        dist[x][y] = dist[qx[h]][qy[h]] + 1;
      }
    }
    h++;
  }
  cout << dist[r][c] << endl;
}`,
    slips: { 'a count that is off': ['dist[r][c] <<', 'dist[r][c] - 1 <<', 'none'] },
  },
  {
    name: 'a cell packed into one integer',
    puzzle: 'poj-1915',
    source: raw`#include <bits/stdc++.h>
using namespace std;
const int dr[] = {1, 2, 2, 1, -1, -2, -2, -1}, dc[] = {2, 1, -1, -2, -2, -1, 1, 2};
int main() {
  int cases, n, a, b, c, d;
  for (cin >> cases; cases--;) {
    cin >> n >> a >> b >> c >> d;
    vector<int> dist(512 * 512, -1);
    queue<int> q;
    q.push(a << 9 | b);
    dist[a << 9 | b] = 0;
    while (dist[c << 9 | d] < 0 && !q.empty()) {
      int u = q.front();
      q.pop();
      for (int k = 0; k < 8; k++) {
        int r = (u >> 9) + dr[k], s = (u & 511) + dc[k];
        if (r < 0 || s < 0 || r >= n || s >= n) continue;
        if (dist[r << 9 | s] >= 0) continue;
        dist[r << 9 | s] = dist[u] + 1;
        q.push(r << 9 | s);
      }
    }
    cout << dist[c << 9 | d] << "\n";
  }
}`,
    slips: {
      'a first row that is taken for the edge': ['r < 0', 'r <= 0', 'missing', 'r <= 0'],
      'a row past the last': ['r >= n', 'r > n', 'illegal', 'q.push(r'],
    },
  },
  {
    name: 'three dimensions, checked on the pop',
    puzzle: 'poj-2251',
    source: raw`#include <bits/stdc++.h>
using namespace std;
int main() {
  for (int L, R, C; cin >> L >> R >> C && L;) {
    vector<vector<string>> g(L, vector<string>(R));
    queue<tuple<int, int, int, int>> q;
    for (int z = 0; z < L; z++)
      for (int y = 0; y < R; y++) {
        cin >> g[z][y];
        if (g[z][y].find('S') != string::npos) q.emplace(z, y, g[z][y].find('S'), 0);
      }
    int answer = -1;
    while (!q.empty() && answer < 0) {
      auto [z, y, x, t] = q.front();
      q.pop();
      if (z < 0 || y < 0 || x < 0 || z >= L || y >= R || x >= C || g[z][y][x] == '#') continue;
      if (g[z][y][x] == 'E') answer = t;
      g[z][y][x] = '#';
      for (int d : {-1, 1}) {
        q.emplace(z + d, y, x, t + 1);
        q.emplace(z, y + d, x, t + 1);
        q.emplace(z, y, x + d, t + 1);
      }
    }
    if (answer < 0) cout << "Trapped!\n";
    else cout << "Escaped in " << answer << " minute(s).\n";
  }
}`,
  },
  {
    name: 'a LeetCode class that prunes',
    puzzle: 'leetcode-1293',
    source: raw`class Solution {
public:
  int shortestPath(vector<vector<int>>& grid, int k) {
    int m = grid.size(), n = grid[0].size(), dirs[] = {0, 1, 0, -1, 0};
    vector<vector<int>> best(m, vector<int>(n, -1));
    queue<array<int, 3>> q;
    q.push({0, 0, k});
    for (int steps = 0; !q.empty(); steps++) {
      for (int size = q.size(); size--; q.pop()) {
        auto [r, c, left] = q.front();
        if (r == m - 1 && c == n - 1) return steps;
        for (int d = 0; d < 4; d++) {
          int x = r + dirs[d], y = c + dirs[d + 1];
          if (x < 0 || y < 0 || x >= m || y >= n) continue;
          if (left - grid[x][y] <= best[x][y]) continue;
          best[x][y] = left - grid[x][y];
          q.push({x, y, best[x][y]});
        }
      }
    }
    return -1;
  }
};`,
    slips: {
      'a visited set without the count': [
        'left - grid[x][y] <= best[x][y]',
        'left < grid[x][y] || best[x][y] >= 0',
        'missing',
        'left < grid',
      ],
    },
  },
  {
    name: 'a priority queue',
    puzzle: 'leetcode-1368',
    source: raw`class Solution {
public:
  struct Item {
    int cost, r, c;
    bool operator<(const Item& other) const { return cost > other.cost; }
  };
  int minCost(vector<vector<int>>& grid) {
    int m = grid.size(), n = grid[0].size(), dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    vector<vector<int>> dist(m, vector<int>(n, 1e9));
    priority_queue<Item> heap;
    heap.push({dist[0][0] = 0, 0, 0});
    while (!heap.empty()) {
      Item top = heap.top();
      heap.pop();
      for (int d = 0; d < 4; d++) {
        int r = top.r + dr[d], c = top.c + dc[d], cost = top.cost + (grid[top.r][top.c] != d + 1);
        if (r < 0 || c < 0 || r >= m || c >= n) continue;
        if (cost >= dist[r][c]) continue;
        heap.push({dist[r][c] = cost, r, c});
      }
    }
    return dist[m - 1][n - 1];
  }
};`,
    slips: {
      'a state settled when pushed': [
        'cost >= dist[r][c]',
        'dist[r][c] < 1e9',
        'detour',
        'cost, r, c}',
      ],
    },
  },
  {
    name: 'a number line, with the habits of an old judge',
    puzzle: 'poj-3278',
    source: raw`#include <bits/stdc++.h>
using namespace std;
int visit[200005], y1, unused[50000000];
main() {
  char line[50];
  __int64 n, k;
  gets(line);
  sscanf(line, "%I64d %I64d", &n, &k);
  long wide = 1L << 40;
  unused[n] = y1 = __gcd(6, 4) / 2 * (wide >> 40);
  deque<int> q;
  q.push_back(n);
  visit[n] = unused[n];
  while (!visit[k]) {
    int x = q.front();
    q.pop_front();
    for (int to : {x - 1, x + 1, 2 * x})
      if (to >= 0 && to <= 100000 && !visit[to]) visit[to] = visit[x] + 1, q.push_back(to);
  }
  printf("%ld\n", (long)visit[k] - 1);
  system("pause");
}`,
  },
];
