#pragma once

#include "core/operations/Outcome.h"
#include "tests/support/Files.h"

#include <random>

namespace reliquary::test {

/// Gives the same numbers on every platform, which the standard distributions do not.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : m_engine(seed) {}

    /// Both ends included.
    int between(int lowest, int highest)
    {
        return lowest + static_cast<int>(m_engine() % (highest - lowest + 1));
    }

    template <class Items>
    const auto& among(const Items& items)
    {
        return items[m_engine() % items.size()];
    }

private:
    std::mt19937 m_engine;
};

/// All of a small collection, and both ends of a large one. Edits go to these, so that they often meet.
std::vector<Key> watchedKeys(const Snapshot& snapshot, const Collection& collection);

/// One of the operations that the collection offers, with arguments that it may refuse. Files to import are
/// written into `exchange`.
Result<Outcome> randomEdit(const Snapshot& snapshot, const Collection& collection, Dice& dice,
                           const Scratch& exchange);

} // namespace reliquary::test
