// Block input and output for the batch baselines. Every line must be "x y k\n" with single spaces: nothing is checked.
#pragma once
#include <unistd.h>

#include <charconv>
#include <cstdlib>
#include <cstring>

#include "board.hpp"

// Answers the query at text, and moves both pointers past their lines.
template <class Counter>
inline void answerLine(const char*& text, char*& out, Counter& count) {
  int point = pointAt(text[0] - '0', text[2] - '0');
  uint64_t steps = 0;
  for (text += 4; *text != '\n'; text++) steps = 10 * steps + (*text - '0');
  text++;
  out = std::to_chars(out, out + 20, uint64_t{count(point, steps)}).ptr;
  *out++ = '\n';
}

// Prints count(point, steps) for each line of standard input.
template <class Counter>
void answerBatch(Counter count) {
  constexpr size_t kBlock = 1 << 16;
  static char input[kBlock], output[4 * kBlock];  // a query has at least 6 bytes, and an answer at most 21
  size_t held = 0;
  for (ssize_t got; (got = read(STDIN_FILENO, input + held, kBlock - held)) > 0;) {
    held += got;
    size_t whole = held;
    while (whole > 0 && input[whole - 1] != '\n') whole--;
    char* out = output;
    for (const char* text = input; text < input + whole;) answerLine(text, out, count);
    if (write(STDOUT_FILENO, output, out - output) != out - output) std::exit(1);
    held -= whole;
    std::memmove(input, input + whole, held);
  }
}
