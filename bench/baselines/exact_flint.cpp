// One exact count, with FLINT on two threads. Reads "x y k".
//
// Take every second length, from 2 or 3 moves on. The counts at a point plus those at its mirror image obey one linear
// recurrence, and their differences another. Term n is read off x^n modulo a recurrence's polynomial.
//
//   exact_flint whole     uses the product of the two polynomials, and leaves the threads to FLINT
//   exact_flint split     gives each its own thread, and replaces the last squaring by a quadratic form
//   exact_flint version   prints the version of FLINT
#include <gmpxx.h>
// FLINT declares its GMP conversions only if GMP comes first.
#include <flint/flint.h>
#include <flint/fmpz.h>
#include <flint/fmpz_mat.h>
#include <flint/fmpz_poly.h>
#include <flint/fmpz_vec.h>

#include <cstdio>
#include <string>
#include <thread>

#include "board.hpp"

constexpr int kTerms = 52;  // enough for the degree 44 of the product, and for twice the degree 24 of a factor

// Sets f to the polynomial of the sums (sign 1) or the differences (sign -1). It is the characteristic polynomial of
// two moves, on the left half of the board. A factor x only delays the recurrence, which the first length allows for.
void findPolynomial(fmpz_poly_t f, int sign) {
  std::vector<int> half;
  for (int point = 0; point < kPoints; point++) {
    if (colourOf(point) == 0 && (point < mirrorOf(point) || (point == mirrorOf(point) && sign > 0))) half.push_back(point);
  }
  fmpz_mat_t twoMoves;
  fmpz_mat_init(twoMoves, half.size(), half.size());
  for (size_t i = 0; i < half.size(); i++) {
    std::array<int, kPoints> walks = {};
    for (int first : movesFrom(half[i])) {
      for (int second : movesFrom(first)) walks[second]++;
    }
    for (size_t j = 0; j < half.size(); j++) {
      int point = half[j], image = mirrorOf(point);
      fmpz_set_si(fmpz_mat_entry(twoMoves, i, j), walks[point] + (image == point ? 0 : sign * walks[image]));
    }
  }
  fmpz_poly_init(f);
  fmpz_mat_charpoly(f, twoMoves);
  if (fmpz_is_zero(f->coeffs)) fmpz_poly_shift_right(f, f, 1);
}

// Returns the first terms at a point, plus sign times those at its mirror image.
fmpz* firstTerms(const Table<mpz_class>& table, int point, int sign) {
  fmpz* terms = _fmpz_vec_init(kTerms);
  for (int n = 0; n < kTerms; n++) {
    const auto& layer = table[2 + colourOf(point) + 2 * n];
    mpz_class term = layer[point] + sign * layer[mirrorOf(point)];
    fmpz_set_mpz(terms + n, term.get_mpz_t());
  }
  return terms;
}

// Sets r to x^n modulo the monic f.
void powerOfX(fmpz_poly_t r, uint64_t n, const fmpz_poly_t f) {
  if (n == 0) {
    fmpz_poly_init(r);
    fmpz_poly_one(r);
    return;
  }
  powerOfX(r, n / 2, f);
  fmpz_poly_sqr(r, r);
  fmpz_poly_shift_left(r, r, n % 2);
  slong degree = fmpz_poly_degree(f);
  for (slong top = fmpz_poly_degree(r); top >= degree; top--) {  // f is small, so long division is the quickest
    _fmpz_vec_scalar_submul_fmpz(r->coeffs + top - degree, f->coeffs, degree, r->coeffs + top);
  }
  fmpz_poly_truncate(r, degree);
}

void termByPower(fmpz_t term, const fmpz* terms, uint64_t n, const fmpz_poly_t f) {
  fmpz_poly_t r;
  powerOfX(r, n, f);
  _fmpz_vec_dot(term, r->coeffs, terms, r->length);
}

// With r = x^(n/2), term n is the sum of r[i]·r[j]·terms[i + j + n%2]. That takes one big product for each i.
void termByQuadraticForm(fmpz_t term, const fmpz* terms, uint64_t n, const fmpz_poly_t f) {
  fmpz_poly_t r;
  powerOfX(r, n / 2, f);
  fmpz_t row, product;
  fmpz_init(row);
  fmpz_init(product);
  for (slong i = 0; i < r->length; i++) {
    const fmpz* diagonal = terms + 2 * i + n % 2;
    _fmpz_vec_dot(row, r->coeffs + i + 1, diagonal + 1, r->length - i - 1);
    fmpz_add(row, row, row);  // j > i stands for j < i as well
    fmpz_addmul(row, r->coeffs + i, diagonal);
    fmpz_mul(product, row, r->coeffs + i);
    fmpz_add(term, term, product);
  }
}

void count(fmpz_t walks, int point, uint64_t steps, bool split) {
  const auto table = tableOfWalks<mpz_class>(2 * kTerms + 1);
  if (steps < 2 || uint64_t(colourOf(point)) != steps % 2) {
    fmpz_set_mpz(walks, table[steps % 2][point].get_mpz_t());
    return;
  }
  uint64_t n = steps / 2 - 1;
  fmpz_poly_t ofSums, ofDifferences;
  findPolynomial(ofSums, 1);
  findPolynomial(ofDifferences, -1);
  if (!split) {
    flint_set_num_threads(2);
    fmpz_poly_mul(ofSums, ofSums, ofDifferences);
    termByPower(walks, firstTerms(table, point, 0), n, ofSums);
    return;
  }
  fmpz_t difference;
  fmpz_init(difference);
  std::thread other([&] { termByQuadraticForm(difference, firstTerms(table, point, -1), n, ofDifferences); });
  termByQuadraticForm(walks, firstTerms(table, point, 1), n, ofSums);
  other.join();
  fmpz_add(walks, walks, difference);
  fmpz_divexact_ui(walks, walks, 2);
  flint_set_num_threads(2);  // for the printing
}

int main(int argc, char** argv) {
  std::string mode = argc == 2 ? argv[1] : "";
  if (mode == "version") {
    std::puts(flint_version);
    return 0;
  }
  int x, y;
  unsigned long long steps;
  if ((mode != "whole" && mode != "split") || std::scanf("%d %d %llu", &x, &y, &steps) != 3) {
    std::fputs("usage: echo X Y K | exact_flint whole|split\n", stderr);
    return 2;
  }
  fmpz_t walks;
  fmpz_init(walks);
  count(walks, pointAt(x, y), steps, mode == "split");
  std::puts(fmpz_get_str(nullptr, 10, walks));
}
