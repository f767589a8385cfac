#include "widgets/editors/grid/overlays/TerrainOverlays.h"

#include "core/render/GridOverlays.h"
#include "widgets/canvas/ImageItem.h"
#include "widgets/editors/grid/overlays/BorderItem.h"
#include "widgets/support/Convert.h"

#include <QPainter>

namespace reliquary {

TerrainOverlays::TerrainOverlays(std::shared_ptr<const GridCollection> grid, GridPainter& painter,
                                 ImageItem& relief, BorderItem& waterline)
    : QObject(&painter),
      m_grid(std::move(grid)),
      m_topography(*m_grid->as<GridContext>()->topography()),
      m_paintsHeights(&m_topography.heights() == m_grid.get()),
      m_painter(painter),
      m_relief(relief),
      m_waterline(waterline)
{
    connect(&painter, &GridPainter::sketched, this, &TerrainOverlays::follow);
}

void TerrainOverlays::load(const SharedSnapshot& snapshot)
{
    const Revision revision = m_topography.heights().revision(*snapshot);
    if (std::exchange(m_revision, revision) == revision) {
        return;
    }
    struct Loaded {
        Terrain terrain;
        QImage relief;
    };
    const auto work = [snapshot, grid = m_grid](Job& /*job*/) {
        const Topography& topography = *grid->as<GridContext>()->topography();
        const Terrain terrain{take(topography.heights().grid(*snapshot)), topography.water(*snapshot)};
        return Loaded{terrain, toQImage(hillShade(terrain.heights, terrain.water, Rect::of(grid->size())))};
    };
    m_loading.start(work, [this](Result<Loaded> loaded) {
        if (!loaded) {
            Q_EMIT failed(tr("There is no relief: %1").arg(toQt(loaded.error())));
            return;
        }
        m_stored = std::move(loaded->terrain);
        m_shownHeights = m_stored.heights;
        m_relief.setImage(loaded->relief);
        m_waterline.setCells(m_stored.water);
    });
}

std::optional<int> TerrainOverlays::heightAt(Point cell) const
{
    return m_shownHeights.size().contains(cell) ? std::optional<int>(m_shownHeights.at(cell)) : std::nullopt;
}

void TerrainOverlays::follow(Rect cells)
{
    if (m_shownHeights.size() != m_grid->size() || !(m_paintsHeights || movesCoast(m_painter.effect()))) {
        return;
    }
    m_loading.cancel();
    m_revision.reset();
    foresee(cells);
    // A cell's shade comes from its neighbors.
    const Rect shaded = widened(cells, 1).intersected(Rect::of(m_grid->size()));
    QPainter painter(&m_relief.image());
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(shaded.x, shaded.y, toQImage(hillShade(m_shownHeights, m_waterline.cells(), shaded)));
    m_relief.update(toQt(shaded));
    m_waterline.update(toQt(shaded));
}

void TerrainOverlays::foresee(Rect cells)
{
    const int waterLevel = m_topography.waterLevel();
    const GridEffect effect = m_painter.effect();
    const Grid& heights = m_paintsHeights ? m_painter.shown() : m_stored.heights;
    Grid& water = m_waterline.cells();
    forEachPoint(cells, [&](Point cell) {
        int height = heights.at(cell);
        if (movesCoast(effect) && m_painter.covers(cell)) {
            height = effect == GridEffect::MakeSea ? std::min(height, waterLevel)
                                                   : std::max(height, waterLevel + 1);
        }
        m_shownHeights.at(cell) = static_cast<std::uint8_t>(height);
        // The detail within a changed cell is not known until the edit has been made.
        water.at(cell) = std::cmp_equal(height, m_stored.heights.at(cell))
                             ? m_stored.water.at(cell)
                             : static_cast<std::uint8_t>(height <= waterLevel);
    });
}

} // namespace reliquary
