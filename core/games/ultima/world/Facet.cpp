#include "core/games/ultima/world/Facet.h"

#include "core/bytes/Writer.h"

namespace reliquary::ultima {
namespace {

void requireWithinLimit(std::size_t count)
{
    if (count > mostStatics) {
        fail("{} statics are beyond the limit of {} in a block", count, mostStatics);
    }
}

std::vector<std::optional<Entry>> readPatched(const Snapshot& snapshot, std::optional<ContainerId> container,
                                              const Dif* dif, Key first, std::size_t count)
{
    if (!container) {
        return std::vector<std::optional<Entry>>(count);
    }
    auto entries = snapshot.readRun({*container, first}, count);
    for (std::size_t row = 0; dif != nullptr && row < count; ++row) {
        if (const auto patch = dif->addressOf(first + row)) {
            entries[row] = snapshot.read(*patch);
        }
    }
    return entries;
}

} // namespace

void setLandCell(Bytes& block, Point inBlock, LandCell cell)
{
    const std::size_t at = 4 + 3 * (inBlock.y * blockSide + inBlock.x);
    writeAt(block, at, cell.id);
    writeAt(block, at + 2, cell.z);
}

std::vector<Static> decodeStatics(ByteView bytes)
{
    requireWithinLimit(bytes.size() / staticSize);
    Reader reader(bytes);
    std::vector<Static> statics((bytes.size() + staticSize - 1) / staticSize);
    for (Static& each : statics) {
        each = storedStatic(reader.bytes(staticSize), 0);
    }
    return statics;
}

Bytes encodeStatics(const std::vector<Static>& statics)
{
    requireWithinLimit(statics.size());
    Writer writer;
    for (const Static& each : statics) {
        writer.u16(each.item);
        writer.u8(each.x);
        writer.u8(each.y);
        writer.write(each.z);
        writer.u16(each.hue);
    }
    return writer.finish();
}

TableFile::Layout landLayout(std::uint64_t fileSize)
{
    return TableFile::Layout::grouped(fileSize, 0, 1, landBlockSize);
}

BlockColumn::BlockColumn(const Snapshot& snapshot, const Facet& facet, Point first, int count)
    : m_land(readPatched(snapshot, facet.land, facet.patches.land.get(), facet.keyOfBlock(first), count)),
      m_statics(
          readPatched(snapshot, facet.statics, facet.patches.statics.get(), facet.keyOfBlock(first), count))
{
}

bool BlockColumn::hasSoundStatics(int row) const
{
    const std::optional<Entry>& entry = m_statics[row];
    return !entry || (entry->damage.empty() && statics(row).size() == entry->bytes.size());
}

FacetWindow::FacetWindow(const Snapshot& snapshot, const Facet& facet, Rect cells)
    : m_cells(cells.intersected(Rect::of(facet.cells())))
{
    if (m_cells.empty()) {
        return;
    }
    m_blocks = Rect::spanning(Facet::blockOf(m_cells.origin()),
                              Facet::blockOf({m_cells.right() - 1, m_cells.bottom() - 1}));
    m_loaded.reserve(m_blocks.size().area());
    for (int x = m_blocks.x; x < m_blocks.right(); ++x) {
        const BlockColumn column(snapshot, facet, {x, m_blocks.y}, m_blocks.height);
        for (int row = 0; row < m_blocks.height; ++row) {
            m_loaded.push_back(
                {column.land(row), decodeStatics(column.statics(row)), column.hasSoundStatics(row)});
        }
    }
}

LandCell FacetWindow::land(Point cell) const
{
    const Point inside{std::clamp(cell.x, m_cells.x, m_cells.right() - 1),
                       std::clamp(cell.y, m_cells.y, m_cells.bottom() - 1)};
    const Blob& bytes = block(Facet::blockOf(inside)).land;
    return bytes.empty() ? LandCell{} : landCellAt(bytes, Facet::inBlock(inside));
}

} // namespace reliquary::ultima
