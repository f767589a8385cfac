#include "core/render/WorldRenderer.h"

#include "core/exchange/pictures/PngEncoder.h"
#include "core/render/Drawing.h"
#include "core/render/Isometric.h"

namespace reliquary {
namespace {

/// Further out a tile is under six pixels wide, and its radar color says as much as its art.
constexpr int coarsestArtReduction = 4;

Image drawRadarAsIsometric(const WorldCollection& world, const Snapshot& snapshot, Rect pixels, int reduction,
                           Job& job, WorldOptions options)
{
    const int step = std::max(1, reduction / 32);
    const Rect under = isometric::cellsUnder(pixels);
    // Aligned, so that neighbouring tiles sample the same cells.
    const Rect cells = Rect::between(floorDivide(under.x, step) * step, floorDivide(under.y, step) * step,
                                     under.right(), under.bottom());
    const Image radar = world.drawFromAbove(snapshot, WorldView::Radar, cells, step, job, options);
    Image image({pixels.width / reduction, pixels.height / reduction});
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Point pixel{pixels.x + x * reduction + reduction / 2,
                              pixels.y + y * reduction + reduction / 2};
            const Point cell = isometric::cellAt(pixel, 0) - cells.origin();
            image.at(x, y) = radar.at(cell.x / step, cell.y / step);
        }
    }
    return image;
}

} // namespace

void requireInside(const AreaCollection& area, Rect cells)
{
    if (cells.empty() || cells.intersected(Rect::of(area.size())) != cells) {
        fail("the area leaves {}, which is {} x {}", area.info().name, area.size().width, area.size().height);
    }
}

Rect viewBounds(WorldView view, Rect cells)
{
    if (view != WorldView::Isometric) {
        return cells;
    }
    constexpr int headroom = 256;
    constexpr int footroom = 64;
    const Rect ground = isometric::boundsOf(cells);
    return Rect::between(ground.x, ground.y - headroom, ground.right(), ground.bottom() + footroom);
}

Result<Image> drawWorldTile(const WorldCollection& world, const Snapshot& snapshot, WorldView view,
                            Rect pixels, int reduction, Job& job, WorldOptions options)
{
    return guarded([&] {
        if (view != WorldView::Isometric) {
            return world.drawFromAbove(snapshot, view, pixels, reduction, job, options);
        }
        if (reduction > coarsestArtReduction) {
            return drawRadarAsIsometric(world, snapshot, pixels, reduction, job, options);
        }
        Image image = world.drawIsometric(snapshot, pixels, job, options);
        return reduction > 1 ? reduced(image, reduction) : image;
    });
}

Result<Image> drawWorld(const WorldCollection& world, const Snapshot& snapshot, WorldView view, Rect cells,
                        Job& job, WorldOptions options)
{
    return guarded([&] {
        requireInside(world, cells);
        return drawWorldPixels(world, snapshot, view, viewBounds(view, cells), job, options);
    });
}

Result<Image> drawWorldPixels(const WorldCollection& world, const Snapshot& snapshot, WorldView view,
                              Rect pixels, Job& job, WorldOptions options)
{
    return guarded([&] {
        if (pixels.size().area() > Image::largestArea) {
            fail("the picture would be {} x {} pixels, and the limit is {} in all: choose a smaller area",
                 pixels.width, pixels.height, Image::largestArea);
        }
        constexpr int side = 512;
        Image image(pixels.size());
        const int columns = ceilDivide(pixels.width, side);
        forEachInParallel(columns * ceilDivide(pixels.height, side), job, [&](std::size_t index) {
            const Point offset{static_cast<int>(index % columns) * side,
                               static_cast<int>(index / columns) * side};
            const Rect tile = Rect::at(pixels.origin() + offset, {side, side}).intersected(pixels);
            copyImage(image, take(drawWorldTile(world, snapshot, view, tile, 1, job, options)), offset);
        });
        return image;
    });
}

Result<void> exportWorldPixels(const WorldCollection& world, const Snapshot& snapshot, WorldView view,
                               Rect pixels, const Path& target, Job& job, WorldOptions options)
{
    return guarded([&] {
        if (pixels.empty()) {
            fail("nothing of {} lies in the area", world.info().name);
        }
        // Thin bands would each read a little of every column, and draw again the objects that reach into
        // them.
        constexpr int mostBandPixels = 8 * 1024 * 1024;
        const int rows =
            std::clamp(mostBandPixels / pixels.width, 1, view == WorldView::Isometric ? 512 : 256);
        writePngInBands(target, pixels.size(), rows, job, [&](Rect band) {
            Job drawing;
            const Rect part = Rect::at(pixels.origin() + band.origin(), band.size());
            return take(view == WorldView::Isometric
                            ? drawWorldPixels(world, snapshot, view, part, drawing, options)
                            : drawWorldTile(world, snapshot, view, part, 1, drawing, options));
        });
    });
}

} // namespace reliquary
