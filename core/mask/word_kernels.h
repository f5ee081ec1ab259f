#pragma once

// The loops over packed bits, vectorised for the CPU that runs them.

#include <cstddef>
#include <cstdint>

namespace hitlab::kernels {

/// out = a & b, word by word. Returns the number of bits set in it. `out` may be `a`.
std::int64_t andAndCount(const std::uint64_t *a, const std::uint64_t *b, std::uint64_t *out,
                         std::size_t words);

std::int64_t countBits(const std::uint64_t *bits, std::size_t words);

/// Sets bit i of `out` where pixel i has alpha >= threshold, and clears the rest of the last word.
void packAlpha(const std::uint32_t *argb, std::size_t pixels, int threshold, std::uint64_t *out);

} // namespace hitlab::kernels
