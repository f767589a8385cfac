#pragma once

#include "core/assets/Grid.h"
#include "core/bytes/Bytes.h"

#include <map>

namespace reliquary {

/// Colors that the user has given a value, beyond the legend's own.
using ColorMap = std::map<Color, std::uint8_t>;

struct StrayColor {
    Color color = 0;
    std::size_t count = 0;
    /// The first few.
    std::vector<Point> cells;
};

struct GridReading {
    /// Cells that are clear or of a stray color keep their present value.
    Grid grid;
    /// 1 where the picture gives a cell its value, 0 elsewhere.
    Grid painted;
    /// The commonest first.
    std::vector<StrayColor> strays;
    /// Cells of an enlarged picture whose pixels disagree.
    std::size_t mixedCells = 0;
    /// Not wholly clear, but taken for clear.
    std::size_t faintPixels = 0;
};

/// Goes by color, since paint programs reorder palettes, and allows for the few levels by which they shift
/// colors. A picture wholly in greys whose levels are the legend's values is read as those values. It may
/// have `spareColumns` more at its left, and be enlarged by a whole factor. Fails on any other size.
GridReading gridFromPicture(const Image& picture, const Grid& present, int spareColumns, const Legend& legend,
                            const ColorMap& extraColors);
/// "12,34; 13,34; ..."
std::string describeCells(const StrayColor& stray);
std::string describeStrays(const std::vector<StrayColor>& strays);

Bytes encodeGimpPalette(std::string_view name, const Legend& legend);

} // namespace reliquary
