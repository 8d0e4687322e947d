// A batch of exact counts with k up to 20: one table, and a look-up for each line.
#include "batch.hpp"

int main() {
  const auto table = tableOfWalks<uint64_t>(20);
  answerBatch([layers = table.data()](int point, uint64_t steps) { return layers[steps][point]; });
}
