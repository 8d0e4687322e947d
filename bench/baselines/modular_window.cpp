// A batch modulo 10^9+7 with k up to 10^18, by linear recurrences.
//
// Take every second length, from 2 or 3 moves on. The counts at a point plus those at its mirror image obey a
// recurrence of degree 24, and their differences one of degree 20. Term n of each is read off x^n modulo the
// recurrence's polynomial, and x^n is a product of six powers from tables, one for each ten bits of n.
#include <algorithm>

#include "batch.hpp"
#include "modular.hpp"

constexpr int kWindowBits = 10, kWindows = 6, kDigits = 1 << kWindowBits;

// Returns c such that terms[n] = c[0]·terms[n-Degree] + ... + c[Degree-1]·terms[n-1], by Gauss-Jordan elimination.
template <int Degree>
std::array<uint64_t, Degree> findRecurrence(const uint64_t* terms) {
  std::array<std::array<uint64_t, Degree + 1>, Degree> system;
  for (int i = 0; i < Degree; i++) std::copy_n(terms + i, Degree + 1, system[i].begin());
  for (int i = 0; i < Degree; i++) {
    std::swap(system[i], *std::find_if(system.begin() + i, system.end(), [i](auto& row) { return row[i] != 0; }));
    uint64_t scale = inverse(system[i][i]);
    for (auto& entry : system[i]) entry = entry * scale % kPrime;
    for (int other = 0; other < Degree; other++) {
      uint64_t times = other == i ? 0 : kPrime - system[other][i];
      for (int j = i; j <= Degree; j++) system[other][j] = (system[other][j] + times * system[i][j]) % kPrime;
    }
  }
  std::array<uint64_t, Degree> c;
  for (int i = 0; i < Degree; i++) c[i] = system[i][Degree];
  return c;
}

// The sums (sign 1) or the differences (sign -1).
template <int Degree>
class Part {
 public:
  Part(const Table<Residue>& table, int sign) {
    for (int point = 0; point < kPoints; point++) {
      for (int n = 0; n < 2 * Degree; n++) {
        const auto& layer = table[2 + colourOf(point) + 2 * n];
        terms_[point][n] = (layer[point].value + (kPrime + sign) * layer[mirrorOf(point)].value) % kPrime;
      }
    }
    findHighPowers(findRecurrence<Degree>(terms_[0]));
    fillWindows();
  }

  // Returns term n at a point, scaled.
  uint64_t term(int point, uint64_t n) const {
    auto window = [&](int w) -> const Polynomial& { return windows_[w][n >> (kWindowBits * w) & (kDigits - 1)]; };
    Polynomial product = window(0);
    for (int w = 1; w < kWindows - 1; w++) multiply(product, window(w));
    // The last product is not needed in full: move the terms on by this much, and read the last power off them.
    uint64_t later[Degree], sum = 0;
    mixRows<Degree, Degree>(product.data(), terms_[point], 1, later);
    for (int i = 0; i < Degree; i++) sum = (i == 16 ? sum % kPrime : sum) + later[i] * window(kWindows - 1)[i];
    return sum % kPrime;
  }

 private:
  using Polynomial = std::array<uint32_t, Degree>;  // scaled

  void findHighPowers(const std::array<uint64_t, Degree>& recurrence) {
    for (int j = 0; j < Degree; j++) highPowers_[0][j] = scaled(recurrence[j]);
    for (int i = 1; i < Degree; i++) {
      const uint64_t* lower = highPowers_[i - 1];
      for (int j = 0; j < Degree; j++) {
        highPowers_[i][j] = (lower[Degree - 1] * recurrence[j] + (j > 0 ? lower[j - 1] : 0)) % kPrime;
      }
    }
  }

  void fillWindows() {
    Polynomial unit = {0, scaled(1)};  // x^(kDigits^w)
    for (auto& window : windows_) {
      window[0] = {scaled(1)};
      for (int digit = 1; digit < kDigits; digit++) multiply(window[digit] = window[digit - 1], unit);
      multiply(unit, window[kDigits - 1]);
    }
  }

  void multiply(Polynomial& a, const Polynomial& b) const {
    // Each row of the schoolbook product is b shifted along, so it is read from a copy with zeros on both sides.
    uint64_t padded[3 * Degree] = {}, low[Degree], high[Degree];
    std::copy(b.begin(), b.end(), padded + Degree);
    mixRows<Degree, Degree>(a.data(), padded + 2 * Degree, -1, high);
    mixRows<Degree, Degree>(a.data(), padded + Degree, -1, low);
    mixRows<Degree - 1, Degree>(high, highPowers_[0], Degree, high);
    for (int j = 0; j < Degree; j++) {
      uint32_t sum = low[j] + high[j];
      a[j] = std::min(sum, sum - uint32_t{kPrime});
    }
  }

  alignas(64) uint64_t highPowers_[Degree][Degree];  // x^(Degree+i), scaled
  uint64_t terms_[kPoints][2 * Degree];
  Polynomial windows_[kWindows][kDigits];  // x^(digit · kDigits^w)
};

int main() {
  const auto table = tableOfWalks<Residue>(100);
  static const Part<24> sums(table, 1);
  static const Part<20> differences(table, -1);
  answerBatch([&](int point, uint64_t steps) -> uint64_t {
    if (uint64_t(colourOf(point)) != steps % 2) return 0;
    if (steps < 2) return table[steps][point].value;
    constexpr uint64_t kHalfUnscaled = inverse(scaled(2));
    uint64_t n = steps / 2 - 1;
    return (sums.term(point, n) + differences.term(point, n)) * kHalfUnscaled % kPrime;
  });
}
