// The usual contest answer: a table by length, file and rank. Reads one "x y k", with k up to 20.
#include <iostream>

constexpr int kMoves[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

long long ways[21][9][10];

int main() {
  int targetX, targetY, steps;
  std::cin >> targetX >> targetY >> steps;
  ways[0][0][0] = 1;
  for (int k = 0; k < steps; k++) {
    for (int x = 0; x < 9; x++) {
      for (int y = 0; y < 10; y++) {
        for (auto [dx, dy] : kMoves) {
          if (0 <= x + dx && x + dx < 9 && 0 <= y + dy && y + dy < 10) ways[k + 1][x + dx][y + dy] += ways[k][x][y];
        }
      }
    }
  }
  std::cout << ways[steps][targetX][targetY] << '\n';
}
