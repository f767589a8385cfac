#include "core/games/ultima/world/drawing/FacetDrawing.h"
#include "core/render/Drawing.h"

#include <bit>

namespace reliquary::ultima {
namespace {

/// Along one axis, the pixels that show cells of one block.
struct BlockSamples {
    int block = 0;
    int firstPixel = 0;
    int firstCell = 0;
    int count = 0;
};

/// For the blocks below `blockCount`, of `pixelCount` pixels that show every `step`th cell from `origin`.
std::vector<BlockSamples> samplesByBlock(int origin, int pixelCount, int step, int blockCount)
{
    std::vector<BlockSamples> samples;
    for (int pixel = 0, cell = origin; pixel < pixelCount && cell < blockCount * blockSide;
         ++pixel, cell += step) {
        if (cell < 0) {
            continue;
        }
        if (samples.empty() || samples.back().block != cell / blockSide) {
            samples.push_back({cell / blockSide, pixel, cell % blockSide});
        }
        ++samples.back().count;
    }
    return samples;
}

/// One block, and the pixels that show its cells.
struct SampledBlock {
    /// Either may be empty.
    ByteView land;
    ByteView statics;
    BlockSamples across;
    BlockSamples down;
    int step = 1;
    Image& image;

    template <class ColorOf>
    void paint(ColorOf colorOf) const
    {
        for (int y = 0; y < down.count; ++y) {
            Point cell{across.firstCell, down.firstCell + y * step};
            for (Color& pixel : image.row(down.firstPixel + y).subspan(across.firstPixel, across.count)) {
                pixel = colorOf(cell);
                cell.x += step;
            }
        }
    }

    /// A bit for each cell that a pixel shows, row by row.
    std::uint64_t shownCells() const
    {
        std::uint64_t row = 0;
        for (int x = 0; x < across.count; ++x) {
            row |= 1U << (across.firstCell + x * step);
        }
        std::uint64_t cells = 0;
        for (int y = 0; y < down.count; ++y) {
            cells |= row << blockSide * (down.firstCell + y * step);
        }
        return cells;
    }

    Color& pixelOf(Point cell) const
    {
        return image.at(across.firstPixel + (cell.x - across.firstCell) / step,
                        down.firstPixel + (cell.y - down.firstCell) / step);
    }
};

template <class Draw>
Image drawByBlock(const Snapshot& snapshot, const Facet& facet, Rect cells, int step, Job& job, Draw draw)
{
    Image image({ceilDivide(cells.width, step), ceilDivide(cells.height, step)});
    const std::vector<BlockSamples> rows = samplesByBlock(cells.y, image.height(), step, facet.blocks.height);
    if (rows.empty()) {
        return image;
    }
    const int top = rows.front().block;
    for (const BlockSamples& across : samplesByBlock(cells.x, image.width(), step, facet.blocks.width)) {
        job.checkpoint();
        const BlockColumn column(snapshot, facet, {across.block, top}, rows.back().block + 1 - top);
        for (const BlockSamples& down : rows) {
            draw(SampledBlock{column.land(down.block - top), column.statics(down.block - top), across, down,
                              step, image});
        }
    }
    return image;
}

/// Lit from the north-west. The slope is taken within the block, so that no neighbor need be read.
Color withRelief(Color color, ByteView block, Point cell)
{
    const Point from{std::min(cell.x, blockSide - 2), std::min(cell.y, blockSide - 2)};
    const int rise = landCellAt(block, from + Point{1, 1}).z - landCellAt(block, from).z;
    return shaded(color, 1 + static_cast<float>(std::clamp(rise, -8, 8)) * 0.04F);
}

void paintRadarLand(const SampledBlock& block, const TileSet& tiles)
{
    const auto colorOf = [&](Point cell) {
        const LandCell land = landCellAt(block.land, cell);
        return tiles.landColor(land.id, land.z);
    };
    if (block.land.empty()) {
        block.paint([](Point /*cell*/) { return missingLandColor; });
    } else if (tiles.hasRadarColors()) {
        block.paint(colorOf);
    } else {
        block.paint([&](Point cell) { return withRelief(colorOf(cell), block.land, cell); });
    }
}

/// A cell shows the static that reaches highest, unless that is under the land.
void paintRadarStatics(const SampledBlock& block, const TileSet& tiles, const WorldOptions* hiding)
{
    const auto topOf = [&](const Static& each) { return each.z + tiles.item(each.item).height; };
    const std::uint64_t shown = block.shownCells();
    std::uint64_t covered = 0;
    // A rank is the top, then the foot, then the place in the list.
    std::array<std::uint32_t, std::size_t{blockSide} * blockSide> highest;
    for (std::uint32_t index = 0; index < block.statics.size() / staticSize; ++index) {
        const Static each = storedStatic(block.statics, index);
        const int cell = each.y * blockSide + each.x;
        if (each.isInBlock() && (shown >> cell & 1U) != 0 && each.item != 0 && each.item != 0xFFFF &&
            (hiding == nullptr || isLeftIn(each.placedAt({}), tiles, *hiding))) {
            const std::uint32_t rank =
                ((topOf(each) - lowestZ) * 256 + each.z - lowestZ) * mostStatics + index;
            highest[cell] = (covered >> cell & 1U) != 0 ? std::max(highest[cell], rank) : rank;
            covered |= std::uint64_t{1} << cell;
        }
    }
    for (; covered != 0; covered &= covered - 1) {
        const Static top = storedStatic(block.statics, highest[std::countr_zero(covered)] % mostStatics);
        if (block.land.empty() || topOf(top) >= landCellAt(block.land, {top.x, top.y}).z) {
            block.pixelOf({top.x, top.y}) = tiles.itemColor(top.item, top.hue);
        }
    }
}

} // namespace

Image drawRadar(const FacetScene& scene, Rect cells, int step, Job& job, const WorldOptions& options)
{
    const bool hidesSome = options.ceiling < highestZ || options.filter != ObjectFilter();
    return drawByBlock(scene.snapshot, scene.facet, cells, step, job, [&](const SampledBlock& block) {
        paintRadarLand(block, scene.tiles);
        if (!block.statics.empty()) {
            paintRadarStatics(block, scene.tiles, hidesSome ? &options : nullptr);
        }
    });
}

Image drawHeights(const FacetScene& scene, Rect cells, int step, Job& job)
{
    const Facet landOnly{scene.facet.blocks, scene.facet.land, {}, scene.facet.patches};
    return drawByBlock(scene.snapshot, landOnly, cells, step, job, [](const SampledBlock& block) {
        block.paint([&](Point cell) {
            return block.land.empty()
                       ? missingLandColor
                       : withRelief(reliefColor(landCellAt(block.land, cell).z), block.land, cell);
        });
    });
}

} // namespace reliquary::ultima
