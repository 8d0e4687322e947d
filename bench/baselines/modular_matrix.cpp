// A batch modulo 10^9+7 with k up to 10^18, by powers of the matrix of moves.
// A walk alternates colours, so each matrix is 45x45. A query multiplies a vector by one of them for each set bit of k.
#include "batch.hpp"
#include "modular.hpp"

constexpr int kHalf = kPoints / 2, kPadded = 48, kBits = 60;

// Points 2i and 2i+1 differ in colour, so point/2 numbers the points of each colour.
constexpr int rowOf(int point) { return point / 2; }

// leaps[b] counts the walks of 2^b moves from the corner's colour, scaled.
alignas(64) uint64_t leaps[kBits][kHalf][kPadded];

void findLeaps() {
  for (int point = 0; point < kPoints; point++) {
    if (colourOf(point) != 0) continue;
    for (int first : movesFrom(point)) {
      leaps[0][rowOf(point)][rowOf(first)] = scaled(1);
      for (int second : movesFrom(first)) {
        uint64_t& walks = leaps[1][rowOf(point)][rowOf(second)];
        walks = (walks + scaled(1)) % kPrime;
      }
    }
  }
  for (int bit = 2; bit < kBits; bit++) {
    for (int row = 0; row < kHalf; row++) {
      mixRows<kHalf, kPadded>(leaps[bit - 1][row], leaps[bit - 1][0], kPadded, leaps[bit][row]);
    }
  }
}

uint64_t count(int point, uint64_t steps) {
  if (uint64_t(colourOf(point)) != steps % 2) return 0;
  uint64_t walks[kPadded] = {1};
  for (int bit = kBits - 1; bit >= 0; bit--) {  // the single move, which leaves the colour, comes last
    if (steps >> bit & 1) mixRows<kHalf, kPadded>(walks, leaps[bit][0], kPadded, walks);
  }
  return walks[rowOf(point)];
}

int main() {
  findLeaps();
  answerBatch(count);
}
