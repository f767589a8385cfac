#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace reliquary {

/// The first to be written is the lowest.
struct CodeBits {
    std::uint32_t value = 0;
    std::uint32_t count = 0;

    CodeBits followedBy(CodeBits more) const { return {value | more.value << count, count + more.count}; }
};

/// Deflate's canonical code for symbols that occur so often, in at most `longest` bits. One that never occurs
/// gets no bits, except that a whole code needs two symbols.
std::vector<CodeBits> huffmanCode(std::span<const std::uint32_t> counts, unsigned longest);

} // namespace reliquary
