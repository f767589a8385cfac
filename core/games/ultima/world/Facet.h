#pragma once

#include "core/assets/Piece.h"
#include "core/containers/Snapshot.h"
#include "core/containers/TableFile.h"
#include "core/games/ultima/world/FacetPatches.h"

// A facet is cut into blocks of 8 x 8 cells, which are stored column by column.
namespace reliquary::ultima {

inline constexpr int blockSide = 8;
inline constexpr std::size_t landBlockSize = 196;
inline constexpr std::size_t staticSize = 7;
/// In a block: 64 on every cell. A wrong index can give each block the whole data file.
inline constexpr std::size_t mostStatics = 4096;
/// ClassicUO reads no more of a block.
inline constexpr std::size_t mostDrawnStatics = 1024;
/// What a new file of statics begins with, since ClassicUO draws no block that lies at offset 0.
inline constexpr std::size_t staticsPadding = staticSize;

struct LandCell {
    std::uint16_t id = 0;
    std::int8_t z = 0;

    bool operator==(const LandCell&) const = default;
};

struct Static {
    std::uint16_t item = 0;
    /// Within the block.
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    std::int8_t z = 0;
    std::uint16_t hue = 0;

    bool isInBlock() const { return x < blockSide && y < blockSide; }
    bool standsOn(Point inBlock) const { return Point{x, y} == inBlock; }
    Placement placedAt(Point cell) const { return {item, cell, z, hue}; }
    bool operator==(const Static&) const = default;
};

/// `inBlock` runs from 0 to 7 each way. The block must be whole.
inline LandCell landCellAt(ByteView block, Point inBlock)
{
    const std::size_t at = 4 + 3 * (inBlock.y * blockSide + inBlock.x);
    return {static_cast<std::uint16_t>(block[at] | block[at + 1] << 8U),
            static_cast<std::int8_t>(block[at + 2])};
}

void setLandCell(Bytes& block, Point inBlock, LandCell cell);

/// The bytes must hold it.
inline Static storedStatic(ByteView statics, std::size_t index)
{
    const ByteView stored = statics.subspan(index * staticSize, staticSize);
    return {static_cast<std::uint16_t>(stored[0] | stored[1] << 8U), stored[2], stored[3],
            static_cast<std::int8_t>(stored[4]), static_cast<std::uint16_t>(stored[5] | stored[6] << 8U)};
}

/// Fails on a value that does not fit.
Static staticOf(const Placement& object);
/// Fails unless the bytes are a whole number of statics.
std::vector<Static> decodeStatics(ByteView bytes);
Bytes encodeStatics(const std::vector<Static>& statics);

TableFile::Layout landLayout(std::uint64_t fileSize);

/// Where one facet's blocks are. A folder may have only its land or only its statics.
struct Facet {
    Size blocks;
    std::optional<ContainerId> land;
    std::optional<ContainerId> statics;
    /// Laid over both when reading.
    FacetPatches patches;

    Size cells() const { return {blocks.width * blockSide, blocks.height * blockSide}; }
    Key keyOfBlock(Point block) const { return static_cast<Key>(block.x) * blocks.height + block.y; }
    Point cornerOf(Key block) const
    {
        return {static_cast<int>(block / blocks.height) * blockSide,
                static_cast<int>(block % blocks.height) * blockSide};
    }
    static Point blockOf(Point cell) { return {cell.x / blockSide, cell.y / blockSide}; }
    static Point inBlock(Point cell) { return {cell.x % blockSide, cell.y % blockSide}; }
};

/// Blocks that follow each other southward, as stored and under their patches. They are counted from `first`.
class BlockColumn {
public:
    BlockColumn(const Snapshot& snapshot, const Facet& facet, Point first, int count);

    /// Empty if there is none.
    const Blob& land(int row) const { return bytesOf(m_land[row]); }
    /// The whole ones, or none if they are beyond the limit.
    ByteView statics(int row) const
    {
        const ByteView bytes = bytesOf(m_statics[row]);
        const std::size_t count = bytes.size() / staticSize;
        return bytes.first(count <= mostStatics ? count * staticSize : 0);
    }
    bool hasSoundStatics(int row) const;

private:
    const Blob& bytesOf(const std::optional<Entry>& entry) const { return entry ? entry->bytes : m_nothing; }

    std::vector<std::optional<Entry>> m_land;
    std::vector<std::optional<Entry>> m_statics;
    Blob m_nothing;
};

/// The blocks under a rectangle of cells, read a column at a time for drawing. Damaged blocks are empty.
class FacetWindow {
public:
    struct Block {
        /// Empty if there is no land.
        Blob land;
        std::vector<Static> statics;
        /// False if its statics are damaged.
        bool isSound = true;
    };

    FacetWindow(const Snapshot& snapshot, const Facet& facet, Rect cells);

    /// The part of the cells asked for that lies on the facet.
    Rect cells() const { return m_cells; }
    Rect blocks() const { return m_blocks; }
    const Block& block(Point block) const
    {
        return m_loaded[static_cast<std::size_t>(block.x - m_blocks.x) * m_blocks.height + block.y -
                        m_blocks.y];
    }
    /// A cell outside gives the nearest one inside. The window must not be empty.
    LandCell land(Point cell) const;

    /// Calls `visit(cell, static)` for the statics of all its blocks, but for those that lie outside their
    /// own.
    template <class Visit>
    void forEachStatic(Visit visit) const
    {
        for (int x = m_blocks.x; x < m_blocks.right(); ++x) {
            for (int y = m_blocks.y; y < m_blocks.bottom(); ++y) {
                for (const Static& each : block({x, y}).statics) {
                    if (each.isInBlock()) {
                        visit(Point{x * blockSide + each.x, y * blockSide + each.y}, each);
                    }
                }
            }
        }
    }

private:
    Rect m_cells;
    Rect m_blocks;
    std::vector<Block> m_loaded;
};

} // namespace reliquary::ultima
