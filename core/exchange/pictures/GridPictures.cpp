#include "core/exchange/pictures/GridPictures.h"

#include "core/assets/LegendColors.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Result.h"
#include "core/bytes/Text.h"
#include "core/exchange/pictures/PictureFiles.h"

#include <unordered_map>

namespace reliquary {
namespace {

constexpr std::size_t cellsListed = 3;
constexpr std::size_t colorsListed = 12;

/// In any one channel. It is well under half the distance between two colors of a legend.
constexpr int widestShift = 4;

bool countsAsClear(Color color)
{
    return alphaOf(color) < 128;
}

Color withoutAlpha(Color color)
{
    return rgba(redOf(color), greenOf(color), blueOf(color));
}

int shiftBetween(Color a, Color b)
{
    return std::max(
        {std::abs(redOf(a) - redOf(b)), std::abs(greenOf(a) - greenOf(b)), std::abs(blueOf(a) - blueOf(b))});
}

/// Tells what the colors of one picture stand for.
class ColorReader {
public:
    ColorReader(const Image& picture, const Legend& legend, const ColorMap& extraColors)
        : m_extraColors(extraColors)
    {
        ColorMap byGrey;
        for (const LegendEntry& entry : legend.entries) {
            m_values[entry.color] = entry.value;
            byGrey[rgba(entry.value, entry.value, entry.value)] = entry.value;
        }
        for (const LegendEntry& entry : legend.entries) {
            m_values[entry.exchangeColor] = entry.value;
        }
        const auto known = [&](const ColorMap& map) {
            return std::ranges::count_if(picture.pixels(), [&](Color color) {
                return !countsAsClear(color) && map.contains(withoutAlpha(color));
            });
        };
        const bool isGrey = std::ranges::all_of(picture.pixels(), [](Color color) {
            return countsAsClear(color) ||
                   (redOf(color) == greenOf(color) && greenOf(color) == blueOf(color));
        });
        if (isGrey && known(byGrey) > known(m_values)) {
            m_values = std::move(byGrey);
            m_allowedShift = 0;
        }
    }

    /// Of an opaque color. Empty for a stray.
    std::optional<std::uint8_t> valueOf(Color color)
    {
        const auto [known, isNew] = m_met.try_emplace(color);
        if (isNew) {
            known->second = lookUp(color);
        }
        return known->second;
    }

private:
    std::optional<std::uint8_t> lookUp(Color color) const
    {
        if (const auto given = m_extraColors.find(color); given != m_extraColors.end()) {
            return given->second;
        }
        const auto nearest = std::ranges::min_element(
            m_values, {}, [&](const auto& each) { return shiftBetween(each.first, color); });
        if (nearest != m_values.end() && shiftBetween(nearest->first, color) <= m_allowedShift) {
            return nearest->second;
        }
        return std::nullopt;
    }

    const ColorMap& m_extraColors;
    ColorMap m_values;
    int m_allowedShift = widestShift;
    std::unordered_map<Color, std::optional<std::uint8_t>> m_met;
};

/// How the cells lie in a picture.
struct CellLayout {
    int scale = 1;
    int skippedColumns = 0;

    Rect pixelsOf(Point cell) const
    {
        return {(cell.x + skippedColumns) * scale, cell.y * scale, scale, scale};
    }
};

CellLayout cellLayoutOf(const Image& picture, Size cells, int spareColumns)
{
    const int scale = std::max(picture.height() / std::max(cells.height, 1), 1);
    for (const int skipped : {0, spareColumns}) {
        if (picture.size() == Size{(cells.width + skipped) * scale, cells.height * scale}) {
            return {scale, skipped};
        }
    }
    fail("the picture is {} x {}, and must be {} x {}{}, or a whole multiple of that", picture.width(),
         picture.height(), cells.width, cells.height,
         spareColumns > 0 ? fmt::format(" or {} x {}", cells.width + spareColumns, cells.height) : "");
}

/// In a tie a change wins, since somebody painted it.
std::uint8_t majorityOf(std::vector<std::uint8_t>& votes, std::uint8_t present)
{
    std::ranges::sort(votes);
    return std::ranges::max(votes, {}, [&](std::uint8_t value) {
        return std::pair(std::ranges::equal_range(votes, value).size(), value != present);
    });
}

void noteStray(StrayColor& stray, Color color, Point cell)
{
    stray.color = color;
    ++stray.count;
    if (stray.cells.size() < cellsListed && (stray.cells.empty() || stray.cells.back() != cell)) {
        stray.cells.push_back(cell);
    }
}

} // namespace

GridReading gridFromPicture(const Image& picture, const Grid& present, int spareColumns, const Legend& legend,
                            const ColorMap& extraColors)
{
    const CellLayout layout = cellLayoutOf(picture, present.size(), spareColumns);
    ColorReader colors(picture, legend, extraColors);
    // A value outside the legend that the grid already holds must survive the trip through a picture.
    const auto exported = paletteOf(legend, LegendColors::Exchange);
    GridReading reading{present, Grid(present.size(), 0)};
    std::map<Color, StrayColor> strays;
    std::vector<std::uint8_t> votes;
    const auto vote = [&](Point cell, Color pixel) {
        const Color color = withoutAlpha(pixel);
        std::uint8_t value = present.at(cell);
        if (countsAsClear(pixel)) {
            reading.faintPixels += alphaOf(pixel) > 0 ? 1 : 0;
        } else if (const auto known = colors.valueOf(color); known || color == exported[value]) {
            value = color == exported[value] && !extraColors.contains(color) ? value : known.value_or(value);
            reading.painted.at(cell) = 1;
        } else {
            noteStray(strays[color], color, cell);
        }
        votes.push_back(value);
    };
    forEachPoint(Rect::of(present.size()), [&](Point cell) {
        votes.clear();
        forEachPoint(layout.pixelsOf(cell), [&](Point pixel) { vote(cell, picture.at(pixel.x, pixel.y)); });
        const bool isMixed = std::ranges::adjacent_find(votes, std::not_equal_to()) != votes.end();
        reading.grid.at(cell) = isMixed ? majorityOf(votes, present.at(cell)) : votes.front();
        reading.mixedCells += isMixed ? 1 : 0;
    });
    reading.strays = mapped(strays, [](const auto& each) { return each.second; });
    std::ranges::stable_sort(reading.strays, std::greater(), &StrayColor::count);
    return reading;
}

std::string describeCells(const StrayColor& stray)
{
    const auto cells = mapped(stray.cells, [](Point cell) { return fmt::format("{},{}", cell.x, cell.y); });
    return join(cells, "; ") + (stray.count > cells.size() ? "; ..." : "");
}

std::string describeStrays(const std::vector<StrayColor>& strays)
{
    std::string text = counted(strays.size(), "color is", "colors are") + " not in the legend:";
    for (const StrayColor& stray : std::span(strays).first(std::min(strays.size(), colorsListed))) {
        text += fmt::format("\n  {}: {}, at {}", formatColor(stray.color),
                            counted(stray.count, "pixel", "pixels"), describeCells(stray));
    }
    return text +
           (strays.size() > colorsListed ? fmt::format("\n  and {} more", strays.size() - colorsListed) : "");
}

Bytes encodeGimpPalette(std::string_view name, const Legend& legend)
{
    std::string text = fmt::format("GIMP Palette\nName: {}\n#\n", name);
    for (const LegendEntry& entry : legend.entries) {
        const Color color = entry.exchangeColor;
        text += fmt::format("{:3} {:3} {:3}\t{} {}\n", redOf(color), greenOf(color), blueOf(color),
                            entry.value, entry.name);
    }
    return copyOf(asBytes(text));
}

} // namespace reliquary
