// The Xiangqi board, and the table of walks from its corner that most of the baselines start from.
#pragma once
#include <array>
#include <cstdint>
#include <vector>

constexpr int kFiles = 9, kRanks = 10, kPoints = kFiles * kRanks;

constexpr int pointAt(int x, int y) { return x * kRanks + y; }
constexpr int colourOf(int point) { return (point / kRanks + point % kRanks) % 2; }

// The image of a point in the middle file. It has the same colour.
constexpr int mirrorOf(int point) { return pointAt(kFiles - 1 - point / kRanks, point % kRanks); }

inline std::vector<int> movesFrom(int point) {
  std::vector<int> landings;
  for (int dx = -2; dx <= 2; dx++) {
    for (int dy = -2; dy <= 2; dy++) {
      int x = point / kRanks + dx, y = point % kRanks + dy;
      if (dx * dx + dy * dy == 5 && 0 <= x && x < kFiles && 0 <= y && y < kRanks) landings.push_back(pointAt(x, y));
    }
  }
  return landings;
}

template <class Count>
using Table = std::vector<std::array<Count, kPoints>>;

// table[k][point] is the number of walks of k moves from (0,0), for k up to maxSteps.
template <class Count>
Table<Count> tableOfWalks(int maxSteps) {
  std::array<std::vector<int>, kPoints> moves;
  for (int point = 0; point < kPoints; point++) moves[point] = movesFrom(point);
  Table<Count> table(maxSteps + 1);
  table[0][0] = Count(1);
  for (int k = 0; k < maxSteps; k++) {
    for (int point = 0; point < kPoints; point++) {
      if (colourOf(point) != k % 2) continue;
      for (int landing : moves[point]) table[k + 1][landing] += table[k][point];
    }
  }
  return table;
}
