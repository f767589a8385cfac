#include "core/exchange/pictures/HuffmanCode.h"

#include <algorithm>

namespace reliquary {
namespace {

/// The depth of each leaf in Huffman's tree. The weights ascend, and there are two at least.
std::vector<unsigned> leafDepths(std::vector<std::uint32_t> weights)
{
    const std::size_t leafCount = weights.size();
    std::vector<std::size_t> parents(2 * leafCount - 1);
    // Branches come about in ascending order too, so the lightest node heads one of two queues.
    for (std::size_t leaf = 0, branch = leafCount; weights.size() < parents.size();) {
        std::uint32_t sum = 0;
        for (int child = 0; child < 2; ++child) {
            const bool isLeaf =
                leaf < leafCount && (branch == weights.size() || weights[leaf] <= weights[branch]);
            const std::size_t lightest = isLeaf ? leaf++ : branch++;
            parents[lightest] = weights.size();
            sum += weights[lightest];
        }
        weights.push_back(sum);
    }
    std::vector<unsigned> depths(parents.size());
    for (std::size_t node = depths.size() - 1; node-- > 0;) {
        depths[node] = depths[parents[node]] + 1;
    }
    depths.resize(leafCount);
    return depths;
}

std::vector<unsigned> limitedDepths(std::vector<std::uint32_t> weights, unsigned deepest)
{
    std::vector<unsigned> depths = leafDepths(weights);
    // The tree gets flatter as the rarest symbols are taken for commoner than they are.
    for (std::uint32_t least = 2; std::ranges::max(depths) > deepest; least *= 2) {
        std::fill(weights.begin(), std::ranges::lower_bound(weights, least), least);
        depths = leafDepths(weights);
    }
    return depths;
}

CodeBits highestFirst(std::uint32_t number, unsigned count)
{
    CodeBits bits{0, count};
    for (; count > 0; --count, number >>= 1U) {
        bits.value = bits.value << 1U | (number & 1U);
    }
    return bits;
}

} // namespace

std::vector<CodeBits> huffmanCode(std::span<const std::uint32_t> counts, unsigned longest)
{
    std::vector<std::pair<std::uint32_t, std::uint32_t>> rarestFirst;
    auto lacking = 2 - std::ranges::count_if(counts, [](std::uint32_t count) { return count > 0; });
    for (std::uint32_t symbol = 0; symbol < counts.size(); ++symbol) {
        if (counts[symbol] > 0 || lacking-- > 0) {
            rarestFirst.emplace_back(counts[symbol], symbol);
        }
    }
    std::ranges::sort(rarestFirst);
    std::vector<std::uint32_t> weights(rarestFirst.size());
    std::ranges::transform(rarestFirst, weights.begin(), [](const auto& each) { return each.first; });
    const std::vector<unsigned> lengths = limitedDepths(std::move(weights), longest);

    std::vector<CodeBits> code(counts.size());
    std::vector<std::uint32_t> nextOfLength(longest + 2);
    for (std::size_t rank = 0; rank < lengths.size(); ++rank) {
        code[rarestFirst[rank].second].count = lengths[rank];
        ++nextOfLength[lengths[rank] + 1];
    }
    for (unsigned length = 1; length <= longest; ++length) {
        nextOfLength[length] = 2 * (nextOfLength[length - 1] + nextOfLength[length]);
    }
    for (CodeBits& bits : code) {
        bits = highestFirst(nextOfLength[bits.count]++, bits.count);
    }
    return code;
}

} // namespace reliquary
