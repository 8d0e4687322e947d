// One count on a big board, modulo 10^9+7, by the table. Reads "width height startX startY targetX targetY k".
//
// A layer holds only the colour that the horse is on, and only the points that the start has reached and that can
// still reach the target are filled. A walk that returns to its start meets itself in the middle.
// The compiler vectorises the ranks, and OpenMP shares them among the cores.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr uint32_t kPrime = 1'000'000'007;

struct Point {
  long x, y;
};

struct Range {
  long first, last;
  Range within(Range other) const { return {std::max(first, other.first), std::min(last, other.last)}; }
};

// The ranks that lie within some moves of a point.
Range ranksNear(Point p, long moves) { return {p.y - 2 * moves, p.y + 2 * moves}; }

// The files of rank y that do.
Range filesNear(Point p, long moves, long y) {
  long reach = std::min(2 * moves, 3 * moves - std::labs(y - p.y));
  return {p.x - reach, p.x + reach};
}

// The points of one colour, with (x,y) at rank(y)[x/2], and zeros all round.
class Layer {
 public:
  Layer(long width, long height) : pitch((width / 2 + 18) / 16 * 16), counts(pitch * (height + 4) + 2) {}
  uint32_t* rank(long y) { return &counts[(y + 2) * pitch + 1]; }

  const long pitch;
  std::vector<uint32_t> counts;
};

inline uint32_t takeIfPossible(uint32_t sum, uint32_t m) { return std::min(sum, sum - m); }

// Fills the files of a rank whose live points have x%2 == odd, from the same rank of the layer before.
void fillRank(uint32_t* __restrict out, const uint32_t* __restrict before, long pitch, long odd, Range files) {
  // One rank away a move comes from x-2 or x+2, and two ranks away from x-1 or x+1.
  const uint32_t *below = before - pitch, *farBelow = before - 2 * pitch + odd;
  const uint32_t *above = before + pitch, *farAbove = before + 2 * pitch + odd;
  for (long i = (files.first + 1 - odd) >> 1, last = (files.last - odd) >> 1; i <= last; i++) {
    // Four counts fit 32 bits.
    uint32_t near = below[i - 1] + below[i + 1] + above[i - 1] + above[i + 1];
    uint32_t far = farBelow[i - 1] + farBelow[i] + farAbove[i - 1] + farAbove[i];
    uint32_t sum = takeIfPossible(near, 2 * kPrime) + takeIfPossible(far, 2 * kPrime);
    out[i] = takeIfPossible(takeIfPossible(sum, 2 * kPrime), kPrime);
  }
}

uint64_t count(long width, long height, Point start, Point target, long steps) {
  if ((start.x + start.y + target.x + target.y + steps) % 2 != 0) return 0;
  bool returns = start.x == target.x && start.y == target.y;
  long lastStep = returns ? steps / 2 : steps;
  Layer layers[2] = {{width, height}, {width, height}};
  layers[0].rank(start.y)[start.x / 2] = 1;
#pragma omp parallel
  for (long made = 1; made <= lastStep; made++) {
    Layer &now = layers[made % 2], &before = layers[1 - made % 2];
    long left = steps - made;
    Range ranks = Range{0, height - 1}.within(ranksNear(start, made)).within(ranksNear(target, left));
#pragma omp for schedule(static)
    for (long y = ranks.first; y <= ranks.last; y++) {
      Range files = Range{0, width - 1}.within(filesNear(start, made, y)).within(filesNear(target, left, y));
      fillRank(now.rank(y), before.rank(y), now.pitch, (start.x + start.y + made + y) % 2, files);
    }
  }
  Layer& last = layers[lastStep % 2];
  if (!returns) return last.rank(target.y)[target.x / 2];
  unsigned __int128 pairs = 0;  // of a walk out and a walk back
  for (uint64_t walks : last.counts) pairs += walks * walks;
  return pairs % kPrime;
}

int main() {
  long width, height, steps;
  Point start, target;
  if (std::scanf("%ld %ld %ld %ld %ld %ld %ld", &width, &height, &start.x, &start.y, &target.x, &target.y, &steps) != 7) return 2;
  std::printf("%llu\n", static_cast<unsigned long long>(count(width, height, start, target, steps)));
}
