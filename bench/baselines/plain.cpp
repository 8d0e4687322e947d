// Every question but a batch, as a contestant would answer it: arrays with a border, one thread, and stdio.
//
//   plain [MAP]
//
// The input is KIND WIDTH HEIGHT horse|free MODULUS SHORTEST LONGEST WALKS, and then five lists of points, each after its
// length: the moves, the holes, the blocks, the starts and the targets. No target stands for every point. The modulus 0
// asks for exact counts, in GMP's integers. For the kind "any", each move leads right or straight up.
#include <gmpxx.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

using Point = std::pair<long, long>;
using Points = std::vector<Point>;

std::string kind, legs;
long width, height, shortest, longest, walksWanted;
uint64_t modulus;
Points moves, holes, blocks, starts, targets;

// Each function that adds takes the modulus by value, so that the compiler need not read it again after every store.
void addTo(uint64_t& sum, uint64_t term, uint64_t mod) { sum = std::min(sum + term, sum + term - mod); }
void addTo(mpz_class& sum, const mpz_class& term, uint64_t) { sum += term; }

void print(uint64_t count) { std::printf("%llu\n", static_cast<unsigned long long>(count)); }
void print(const mpz_class& count) {
  mpz_out_str(stdout, 10, count.get_mpz_t());
  std::putchar('\n');
}

// The board, with a border of holes that no move can cross.
struct Grid {
  enum Cell : char { kFree, kHole, kBlock };
  struct Step {
    long to, leg;  // a leg of 0 is the piece's own point, and so never hobbles
  };
  long border = 0, pitch;
  std::vector<Cell> cells;
  std::vector<Step> steps;

  Grid() {
    for (auto [dx, dy] : moves) border = std::max({border, std::labs(dx), std::labs(dy)});
    pitch = height + 2 * border;
    cells.assign((width + 2 * border) * pitch, kHole);
    for (long x = 0; x < width; x++) std::fill_n(cells.begin() + at({x, 0}), height, kFree);
    for (Point p : holes) cells[at(p)] = kHole;
    for (Point p : blocks) cells[at(p)] = kBlock;
    for (auto [dx, dy] : moves) steps.push_back({dx * pitch + dy, legs == "horse" ? dx / 2 * pitch + dy / 2 : 0});
  }

  long size() const { return cells.size(); }
  long at(Point p) const { return (p.first + border) * pitch + p.second + border; }
  Point pointAt(long cell) const { return {cell / pitch - border, cell % pitch - border}; }
  bool allows(long from, Step step) const {
    return cells[from + step.to] == kFree && (step.leg == 0 || cells[from + step.leg] != kBlock);
  }
};

// A count, a range, a sequence or a table, with a layer for each move.
template <class Count>
void byLayers() {
  const Grid grid;
  const uint64_t mod = modulus;
  std::vector<Count> layer(grid.size()), next(grid.size());
  for (Point p : starts) layer[grid.at(p)] = 1;
  Count total = 0;
  bool hasWalks = true;
  for (long k = 0; k <= longest; k++) {
    if (k > 0 && hasWalks) {
      hasWalks = false;
      for (long cell = 0; cell < grid.size(); cell++) {
        if (layer[cell] == 0) continue;
        hasWalks = true;
        for (Grid::Step step : grid.steps) {
          if (grid.allows(cell, step)) addTo(next[cell + step.to], layer[cell], mod);
        }
        layer[cell] = 0;
      }
      layer.swap(next);
    }
    if (k < shortest) continue;
    if (kind == "sequence") total = 0;
    for (Point p : targets) addTo(total, layer[grid.at(p)], mod);
    if (targets.empty() && hasWalks) {
      for (const Count& count : layer) addTo(total, count, mod);
    }
    if (kind == "sequence") {
      std::printf("%ld ", k);
      print(total);
    }
  }
  if (kind == "table") {
    std::puts("steps,x,y,count");
    for (long cell = 0; cell < grid.size(); cell++) {
      if (grid.cells[cell] != Grid::kFree) continue;
      auto [x, y] = grid.pointAt(cell);
      std::printf("%ld,%ld,%ld,", longest, x, y);
      print(layer[cell]);
    }
  } else if (kind != "sequence") {
    print(total);
  }
}

// The first walks in order, by a depth-first search that only makes moves after which the target is still in reach.
struct Lister {
  Grid grid;
  std::vector<std::vector<char>> arrives{size_t(longest + 1), std::vector<char>(grid.size())};  // by moves left
  std::vector<long> walk;

  void list() {
    for (Point p : targets) arrives[0][grid.at(p)] = true;
    for (long left = 1; left <= longest; left++) {
      for (long cell = 0; cell < grid.size(); cell++) {
        if (grid.cells[cell] != Grid::kFree) continue;
        auto leadsOn = [&](Grid::Step step) { return arrives[left - 1][cell + step.to] && grid.allows(cell, step); };
        arrives[left][cell] = std::any_of(grid.steps.begin(), grid.steps.end(), leadsOn);
      }
    }
    for (Point p : starts) extend(grid.at(p), longest);
  }

  void extend(long cell, long left) {
    if (walksWanted == 0 || !arrives[left][cell]) return;
    walk.push_back(cell);
    if (left == 0) {
      for (size_t i = 0; i < walk.size(); i++) {
        auto [x, y] = grid.pointAt(walk[i]);
        std::printf("%ld,%ld%c", x, y, i + 1 < walk.size() ? ' ' : '\n');
      }
      walksWanted--;
    } else {
      for (Grid::Step step : grid.steps) {
        if (grid.allows(cell, step)) extend(cell + step.to, left - 1);
      }
    }
    walk.pop_back();
  }
};

// The walks of any length, column by column, keeping only the columns that a move can come from.
template <class Count>
void byColumns() {
  const uint64_t mod = modulus;
  const long rows = height;
  std::vector<long> rises;
  for (auto [dx, dy] : moves) {
    if (dx == 0) rises.push_back(dy);
  }
  Points obstacles = holes;
  obstacles.insert(obstacles.end(), blocks.begin(), blocks.end());
  std::sort(obstacles.begin(), obstacles.end());
  auto obstacle = obstacles.begin();
  auto start = starts.begin(), target = targets.begin();
  std::vector<std::vector<Count>> columns(moves.back().first + 1, std::vector<Count>(rows));
  Count total = 0;
  for (long x = 0; target != targets.end(); x++) {
    Count* __restrict column = columns[x % columns.size()].data();
    std::fill_n(column, rows, 0);
    for (; start != starts.end() && start->first == x; ++start) column[start->second] = 1;
    for (auto [dx, dy] : moves) {
      if (dx == 0 || dx > x) continue;
      const Count* __restrict earlier = columns[(x - dx) % columns.size()].data();
      for (long y = std::max(0L, dy), end = rows + std::min(0L, dy); y < end; y++) addTo(column[y], earlier[y - dy], mod);
    }
    for (long y = 0; y < rows; y++) {
      for (long rise : rises) {
        if (rise <= y) addTo(column[y], column[y - rise], mod);
      }
      if (obstacle != obstacles.end() && *obstacle == Point(x, y)) {
        column[y] = 0;
        ++obstacle;
      }
    }
    for (; target != targets.end() && target->first == x; ++target) addTo(total, column[target->second], mod);
  }
  print(total);
}

// A distance, all the distances, or the number of the shortest walks, by a breadth-first search.
template <class Count>
void bySearch() {
  const Grid grid;
  const uint64_t mod = modulus;
  const bool counts = kind == "shortest";
  std::vector<int> distance(grid.size(), -1), level, next;
  std::vector<Count> ways(counts ? grid.size() : 0);
  for (Point p : starts) {
    level.push_back(grid.at(p));
    distance[grid.at(p)] = 0;
    if (counts) ways[grid.at(p)] = 1;
  }
  auto isReached = [&](Point p) { return distance[grid.at(p)] >= 0; };
  int made = 0;
  for (; !level.empty() && std::none_of(targets.begin(), targets.end(), isReached); made++) {
    for (int cell : level) {
      for (Grid::Step step : grid.steps) {
        if (!grid.allows(cell, step)) continue;
        const int to = cell + step.to;
        if (distance[to] < 0) {
          distance[to] = made + 1;
          next.push_back(to);
        }
        if (counts && distance[to] == made + 1) addTo(ways[to], ways[cell], mod);
      }
    }
    level.swap(next);
    next.clear();
  }
  if (counts) {
    Count total = 0;
    for (Point p : targets) addTo(total, ways[grid.at(p)], mod);
    print(total);
  } else if (kind == "distance") {
    std::printf("%d\n", level.empty() ? -1 : made);
  } else {
    std::puts("x,y,distance");
    for (long cell = 0; cell < grid.size(); cell++) {
      auto [x, y] = grid.pointAt(cell);
      if (grid.cells[cell] == Grid::kFree) std::printf("%ld,%ld,%d\n", x, y, distance[cell]);
    }
  }
}

// Long moves on the unbounded board, with a hash map for each layer.
template <class Count>
void byMaps() {
  auto code = [](Point p) { return p.first * 4'000'000'007 + p.second; };  // so that a move adds its own code
  std::unordered_set<long> taken, wanted;
  for (Point p : holes) taken.insert(code(p));
  for (Point p : targets) wanted.insert(code(p));
  std::unordered_map<long, Count> layer;
  for (Point p : starts) layer[code(p)] = 1;
  Count total = 0;
  for (long k = 0; k <= longest; k++) {
    std::unordered_map<long, Count> next(2 * layer.size());
    for (const auto& [from, count] : layer) {
      if (k >= shortest && (wanted.empty() || wanted.count(from))) addTo(total, count, modulus);
      if (k == longest) continue;
      for (Point move : moves) {
        if (!taken.count(from + code(move))) addTo(next[from + code(move)], count, modulus);
      }
    }
    layer.swap(next);
  }
  print(total);
}

template <class Count>
void answer() {
  if (kind == "any") {
    byColumns<Count>();
  } else if (kind == "shortest" || kind == "distance" || kind == "distances") {
    bySearch<Count>();
  } else if (kind == "sparse") {
    byMaps<Count>();
  } else if (kind == "walks") {
    Lister().list();
  } else {
    byLayers<Count>();
  }
}

// Adds the obstacles and the starts of a map in horsewalk's format.
void readMap(const char* path) {
  std::ifstream map(path);
  std::string rank;
  for (long y = height - 1; y >= 0 && map >> rank; y--) {
    for (long x = 0; x < width; x++) {
      if (rank[x] != '.') (rank[x] == '#' ? holes : rank[x] == 'x' ? blocks : starts).push_back({x, y});
    }
  }
}

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin >> kind >> width >> height >> legs >> modulus >> shortest >> longest >> walksWanted;
  for (Points* list : {&moves, &holes, &blocks, &starts, &targets}) {
    size_t length = 0;
    std::cin >> length;
    list->resize(length);
    for (Point& p : *list) std::cin >> p.first >> p.second;
  }
  if (!std::cin) return 2;
  if (argc > 1) readMap(argv[1]);
  for (Points* list : {&moves, &starts, &targets}) std::sort(list->begin(), list->end());
  if (modulus == 0) {
    answer<mpz_class>();
  } else {
    answer<uint64_t>();
  }
}
