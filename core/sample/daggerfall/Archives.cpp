#include "core/bytes/Writer.h"
#include "core/games/daggerfall/map/Legends.h"
#include "core/games/daggerfall/map/PakFile.h"
#include "core/render/Noise.h"
#include "core/sample/daggerfall/Parts.h"
#include "core/sample/drawing/Vector.h"

namespace reliquary::sample {
namespace {

using daggerfall::worldSize;

struct Kind {
    int type = 0;
    std::string_view suffix;
    int dungeonType = 255;
};

constexpr Kind city{0, ""};
constexpr auto lesserKinds = std::to_array<Kind>({{1, " Green"},
                                                  {2, " End"},
                                                  {3, " Farm"},
                                                  {5, " Abbey"},
                                                  {6, " Inn"},
                                                  {7, " Keep", 2},
                                                  {8, " Manor"},
                                                  {10, " Ruins", 11},
                                                  {12, " Barrows", 18}});

constexpr auto nameStarts = std::to_array<std::string_view>(
    {"Alder", "Ash",  "Bracken", "Cold",   "Crow", "Elder", "Fen",  "Gull",  "Hart",  "Heather",
     "Iron",  "Lark", "Marl",    "Nether", "Oak",  "Raven", "Salt", "Stone", "Thorn", "Willow"});
constexpr auto nameEnds =
    std::to_array<std::string_view>({"bridge", "brook", "bury", "combe", "dale", "field", "ford", "gate",
                                     "haven", "hollow", "mere", "moor", "stead", "wick"});

template <class Choices>
auto pick(const Choices& choices, Point pixel, int seed)
{
    return choices[wholeOf(chance(pixel.x, pixel.y, seed) * static_cast<double>(choices.size()))];
}

struct RegionMembers {
    Writer names;
    Writer table;
    std::size_t count = 0;

    void add(Point pixel, const Kind& kind)
    {
        constexpr std::size_t nameSize = 32;
        constexpr std::size_t unitsInPixel = 32'768;
        names.text(
            fmt::format("{}{}{}", pick(nameStarts, pixel, 82), pick(nameEnds, pixel, 83), kind.suffix));
        names.alignTo(nameSize);
        table.u32(count << 20U | static_cast<std::size_t>(pixel.y * worldSize.width + pixel.x));
        table.u32(static_cast<std::size_t>(kind.type) << 25U | pixel.x * unitsInPixel);
        table.u32((worldSize.height - 1 - pixel.y) * unitsInPixel);
        table.u8(kind.dungeonType);
        table.u32(0); // services
        ++count;
    }
};

/// One location at most in each square of a lattice, so that no two share a pixel.
std::vector<RegionMembers> scatterLocations(const Grid& regions)
{
    constexpr int spacing = 20;
    constexpr double cityShare = 0.07;
    std::vector<RegionMembers> members(daggerfall::regionNames().size());
    for (int y = 0; y < worldSize.height; y += spacing) {
        for (int x = 0; x < worldSize.width; x += spacing) {
            const Point pixel{x + wholeOf(spacing * chance(x, y, 80)),
                              y + wholeOf(spacing * chance(x, y, 81))};
            if (const std::uint8_t value = regions.at(pixel + Point{1, 0}); value != daggerfall::seaRegion) {
                members[value - daggerfall::firstRegion].add(
                    pixel, chance(x, y, 84) < cityShare ? city : pick(lesserKinds, pixel, 85));
            }
        }
    }
    return members;
}

Bytes bell(double pitch)
{
    constexpr double rate = 11'025;
    Bytes samples(static_cast<std::size_t>(rate));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(index) / rate;
        const double turns = fullTurn * pitch * time;
        const double level = (std::sin(turns) + 0.4 * std::sin(2.76 * turns)) * std::exp(-5 * time);
        samples[index] = static_cast<std::uint8_t>(128 + wholeOf(80 * level));
    }
    return samples;
}

} // namespace

Bytes locationArchive(const Grid& regions)
{
    constexpr std::size_t memberNameSize = 14;
    const std::vector<RegionMembers> members = scatterLocations(regions);
    Writer archive;
    Writer directory;
    archive.u16(static_cast<int>(4 * members.size()));
    archive.u16(0x0100);
    for (std::size_t region = 0; region < members.size(); ++region) {
        const auto add = [&](std::string_view stem, ByteView content) {
            const std::string name = fmt::format("{}.{:03}", stem, region);
            directory.text(name);
            directory.zeros(memberNameSize - name.size());
            directory.u32(content.size());
            archive.bytes(content);
        };
        Writer names;
        if (members[region].count > 0) {
            names.u32(members[region].count);
            names.bytes(members[region].names.view());
        }
        // The layouts of towns and dungeons are left out.
        add("MAPPITEM", {});
        add("MAPDITEM", Bytes(4));
        add("MAPTABLE", members[region].table.view());
        add("MAPNAMES", names.view());
    }
    archive.bytes(directory.view());
    return archive.finish();
}

Bytes soundArchive()
{
    constexpr std::array pitches{262, 330, 392};
    Writer archive;
    Writer directory;
    archive.u16(pitches.size());
    archive.u16(0x0200);
    for (const int pitch : pitches) {
        const Bytes samples = bell(pitch);
        directory.u32(pitch);
        directory.u32(samples.size());
        archive.bytes(samples);
    }
    archive.bytes(directory.view());
    return archive.finish();
}

} // namespace reliquary::sample
