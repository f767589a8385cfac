#pragma once

#include "core/assets/Image.h"

#include <cstring>
#include <string>

namespace reliquary {

/// One byte for each cell, top row first.
class Grid {
public:
    Grid() = default;
    Grid(Size size, std::uint8_t fill) : m_size(size), m_cells(size.area(), fill) {}

    Size size() const { return m_size; }
    std::span<std::uint8_t> cells() { return m_cells; }
    std::span<const std::uint8_t> cells() const { return m_cells; }
    std::span<std::uint8_t> row(int y) { return cells().subspan(indexOf({0, y}), m_size.width); }
    std::span<const std::uint8_t> row(int y) const { return cells().subspan(indexOf({0, y}), m_size.width); }
    std::uint8_t& at(Point cell) { return m_cells[indexOf(cell)]; }
    std::uint8_t at(Point cell) const { return m_cells[indexOf(cell)]; }

    bool operator==(const Grid&) const = default;

private:
    std::size_t indexOf(Point cell) const { return static_cast<std::size_t>(cell.y) * m_size.width + cell.x; }

    Size m_size;
    std::vector<std::uint8_t> m_cells;
};

/// Calls `found` with each position in `first` at which the two differ.
template <class Found>
void forEachDifference(std::span<const std::uint8_t> first, std::span<const std::uint8_t> second, Found found)
{
    // Most of a map is alike, and comparing words skips that fastest.
    constexpr std::size_t stride = 8;
    for (std::size_t start = 0; start < first.size(); start += stride) {
        const std::size_t end = std::min(start + stride, first.size());
        if (end - start == stride && std::memcmp(&first[start], &second[start], stride) == 0) {
            continue;
        }
        for (std::size_t at = start; at < end; ++at) {
            if (first[at] != second[at]) {
                found(static_cast<int>(at));
            }
        }
    }
}

struct LegendEntry {
    std::uint8_t value = 0;
    std::string name;
    /// For the screen.
    Color color = 0;
    /// For exported and imported pictures, where a community may have settled on other colors.
    Color exchangeColor = 0;
    /// One text for each of the legend's `detailTitles`.
    std::vector<std::string> details;
    /// What to know before painting with it.
    std::string remark;
};

struct Legend {
    std::vector<std::string> detailTitles;
    std::vector<LegendEntry> entries;
    /// The values are consecutive amounts, such as heights, and in exchanged pictures each is its own gray.
    bool isScale = false;

    /// For a scale.
    std::uint8_t clamped(int value) const
    {
        return static_cast<std::uint8_t>(std::clamp<int>(value, entries.front().value, entries.back().value));
    }

    const LegendEntry* find(std::int64_t value) const
    {
        const auto found = std::ranges::find(entries, value, &LegendEntry::value);
        return found == entries.end() ? nullptr : &*found;
    }
};

/// The cells x to x + length - 1 of row y. Every painting tool comes down to these.
struct Span {
    int x = 0;
    int y = 0;
    int length = 0;

    bool operator==(const Span&) const = default;
};
using Spans = std::vector<Span>;

} // namespace reliquary
