// Arithmetic modulo 10^9+7, with the one vector routine that both modular baselines spend their time in.
#pragma once
#include <immintrin.h>

#include <cstddef>
#include <cstdint>

constexpr uint64_t kPrime = 1'000'000'007;

constexpr uint64_t power(uint64_t base, uint64_t exponent) {
  uint64_t result = 1;
  for (; exponent > 0; exponent /= 2, base = base * base % kPrime) {
    if (exponent % 2) result = result * base % kPrime;
  }
  return result;
}

constexpr uint64_t inverse(uint64_t a) { return power(a, kPrime - 2); }

// A count that stays reduced, for tableOfWalks.
struct Residue {
  uint64_t value = 0;
  Residue() = default;
  explicit Residue(uint64_t v) : value(v) {}
  void operator+=(Residue other) { value = (value + other.value) % kPrime; }
};

// Montgomery's method divides by 2^32 as it reduces. So one factor of each product is stored times 2^32.
constexpr uint64_t kScale = (uint64_t{1} << 32) % kPrime;
constexpr uint64_t scaled(uint64_t a) { return a * kScale % kPrime; }

namespace lanes {

inline __m256i all(uint64_t v) { return _mm256_set1_epi64x(v); }
inline __m256i load(const uint64_t* at) { return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(at)); }

// Takes m from each lane that is at least m, where m fills only one half of its 64 bits.
inline __m256i takeIfPossible(__m256i v, uint64_t m) { return _mm256_min_epu32(v, _mm256_sub_epi32(v, all(m))); }

// Keeps each sum's residue, and makes room for eight more products: at most 17.2·10^18 becomes at most 8.6·10^18.
inline __m256i makeRoom(__m256i sums) { return takeIfPossible(sums, 2 * kPrime << 32); }

// Returns sums / 2^32, reduced.
inline __m256i reduce(__m256i sums) {
  constexpr uint32_t kInverse = [] {  // of the prime modulo 2^32, by Newton's method
    uint32_t x = 1;
    for (int i = 0; i < 5; i++) x *= 2 - uint32_t{kPrime} * x;
    return x;
  }();
  sums = makeRoom(sums);
  __m256i multiple = _mm256_mul_epu32(_mm256_mul_epu32(sums, all(-kInverse)), all(kPrime));
  __m256i quotient = _mm256_srli_epi64(_mm256_add_epi64(sums, multiple), 32);
  return takeIfPossible(takeIfPossible(quotient, 2 * kPrime), kPrime);
}

}  // namespace lanes

// Sets out[j] to (the sum over i < Rows of weights[i] · rows[i·pitch + j]) / 2^32, for each j < Width.
// The weights may be out.
template <int Rows, int Width, class Weight>
inline void mixRows(const Weight* weights, const uint64_t* rows, ptrdiff_t pitch, uint64_t* out) {
  static_assert(Width % 4 == 0);
  __m256i sums[Width / 4] = {};
  for (int first = 0, end; first < Rows; first = end) {
    end = first == 0 ? 16 : first + 8;
    for (int i = first; i < end && i < Rows; i++) {
      __m256i weight = _mm256_set1_epi32(weights[i]);
      for (int j = 0; j < Width / 4; j++) {
        sums[j] = _mm256_add_epi64(sums[j], _mm256_mul_epu32(weight, lanes::load(rows + i * pitch + 4 * j)));
      }
    }
    for (auto& sum : sums) sum = end < Rows ? lanes::makeRoom(sum) : lanes::reduce(sum);
  }
  for (int j = 0; j < Width / 4; j++) _mm256_storeu_si256(reinterpret_cast<__m256i*>(out) + j, sums[j]);
}
