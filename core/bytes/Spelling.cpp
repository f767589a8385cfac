#include "core/bytes/Spelling.h"

#include "core/bytes/Text.h"

#include <algorithm>
#include <numeric>

namespace reliquary {
namespace {

/// A slip is a letter too many, too few or wrong, or two that have changed places.
std::size_t slipsBetween(std::string_view first, std::string_view second)
{
    std::vector<std::size_t> current(second.size() + 1);
    std::iota(current.begin(), current.end(), std::size_t{0});
    std::vector<std::size_t> previous = current;
    std::vector<std::size_t> older = current;
    for (std::size_t row = 1; row <= first.size(); ++row) {
        older.swap(previous);
        previous.swap(current);
        current[0] = row;
        for (std::size_t column = 1; column <= second.size(); ++column) {
            const std::size_t replacing = first[row - 1] == second[column - 1] ? 0 : 1;
            current[column] =
                std::min({previous[column] + 1, current[column - 1] + 1, previous[column - 1] + replacing});
            if (row > 1 && column > 1 && first[row - 1] == second[column - 2] &&
                first[row - 2] == second[column - 1]) {
                current[column] = std::min(current[column], older[column - 2] + 1);
            }
        }
    }
    return current.back();
}

} // namespace

std::string didYouMean(std::string_view typed, const std::vector<std::string>& valid)
{
    constexpr std::size_t longestName = 100;
    // An option's dashes say nothing of which one was meant.
    const auto lettersOf = [](std::string_view name) {
        return foldCase(name.substr(std::min(name.find_first_not_of('-'), name.size())));
    };
    const std::string wanted = lettersOf(typed);
    if (wanted.size() < 2 || wanted.size() > longestName) {
        return {};
    }
    std::size_t tooMany = wanted.size() < 6 ? 2 : 3;
    const std::string* nearest = nullptr;
    std::vector<const std::string*> longer;
    for (const std::string& name : valid) {
        const std::string letters = lettersOf(name);
        if (letters.starts_with(wanted)) {
            longer.push_back(&name);
        }
        if (letters.size() < wanted.size() + tooMany && wanted.size() < letters.size() + tooMany) {
            if (const std::size_t slips = slipsBetween(wanted, letters); slips < tooMany) {
                tooMany = slips;
                nearest = &name;
            }
        }
    }
    if (longer.size() == 1 && tooMany > 0) {
        nearest = longer.front();
    }
    return nearest == nullptr ? "" : "; did you mean " + *nearest + '?';
}

} // namespace reliquary
