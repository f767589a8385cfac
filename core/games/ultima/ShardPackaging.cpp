#include "core/games/ultima/ShardPackaging.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/containers/SideFile.h"
#include "core/exchange/packages/PackageSources.h"
#include "core/games/ultima/archives/Archives.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <set>

namespace reliquary::ultima {
namespace {

constexpr std::string_view playersFolder = "players/";
constexpr std::string_view serverFolder = "server/";

/// By name in lower case.
using ShardFiles = std::map<std::string, Path>;

/// Files that are of use only together, and the package that the client prefers to them.
struct ShippedSet {
    std::vector<std::string> names;
    std::string package;
};

std::vector<ShippedSet> knownShippedSets()
{
    constexpr int facetCount = 6;
    constexpr int lastAnimationFile = 9;
    std::vector<ShippedSet> sets{{{"soundidx.mul", "sound.mul"}, "soundLegacyMUL.uop"},
                                 {{"anim.idx", "anim.mul"}}};
    const auto addPair = [&](const ArchiveKind& kind) {
        sets.push_back({{kind.indexName, kind.dataName}, kind.packageName});
    };
    std::ranges::for_each(std::array{artKind, gumpKind, multiKind, textureKind, lightKind, skillKind},
                          addPair);
    for (int number = 2; number <= lastAnimationFile; ++number) {
        sets.push_back({{fmt::format("anim{}.idx", number), fmt::format("anim{}.mul", number)}});
    }
    for (int number = 0; number < facetCount; ++number) {
        for (const FacetId facet : {FacetId{number, false}, FacetId{number, true}}) {
            const auto named = [&](std::string_view prefix) { return facet.stem(prefix) + ".mul"; };
            addPair(facet.staticsKind());
            sets.push_back({{facet.landName()}, facet.packageName()});
            sets.push_back({{named("mapdifl"), named("mapdif")}});
            sets.push_back({{named("stadifl"), named("stadifi"), named("stadif")}});
        }
    }
    return sets;
}

/// By ServUO and ModernUO, which never read the alternative facets.
bool isReadByServers(const std::string& name)
{
    static const QRegularExpression names(QRegularExpression::anchoredPattern(
        QStringLiteral(R"((tiledata|verdata|multi|(map|staidx|statics|mapdifl?|stadif[il]?)\d+)\.mul|)"
                       R"(multi\.idx|(multicollection|map\d+legacymul)\.uop)")));
    return names.match(QString::fromStdString(name)).hasMatch();
}

/// As sha256sum writes and checks it. The files are read only when the list is written.
OutgoingFile hashListOf(const OutgoingFiles& files)
{
    constexpr std::size_t hashLength = 64;
    OutgoingFile list{.path = fmt::format("{}SHA256SUMS", playersFolder),
                      .remark = "The hash of each game file"};
    for (const OutgoingFile& file : files) {
        const std::string rest = fmt::format("  {}\n", file.path.substr(playersFolder.size()));
        const auto line = [pieces = file.pieces, rest]() -> Blob {
            QCryptographicHash hash(QCryptographicHash::Sha256);
            for (const OutgoingFile::Piece& piece : pieces) {
                hash.addData(QByteArrayView(asText(piece.read())));
            }
            return copyOf(asBytes(hash.result().toHex().toStdString() + rest));
        };
        list.pieces.push_back({hashLength + rest.size(), line});
    }
    return list;
}

/// `hidden` are packages that the shard lacks. A player's own would win over the files that stand for them.
OutgoingFile overrideFileFor(const ShardFiles& shipped, const std::set<std::string>& hidden)
{
    std::string text =
        "# For ClassicUO's files_override setting. The paths start at the folder that it runs in.\n";
    for (const auto& [name, file] : shipped) {
        text += fmt::format("{}={}{}\n", name, playersFolder, fileNameOf(file));
    }
    if (!hidden.empty()) {
        text += "# These lead nowhere on purpose, so that the client reads the MUL files above.\n";
    }
    for (const std::string& package : hidden) {
        text += fmt::format("{}={}{}.unused\n", foldCase(package), playersFolder, package);
    }
    return OutgoingFile::holdingText(fmt::format("{}files_override.txt", playersFolder), text,
                                     "Makes ClassicUO read these files");
}

/// A server prefers one form of land and of multis, whichever is newer.
std::vector<std::string> notesForServer(const ShardFiles& shipped, const ShardFiles& all)
{
    std::vector<std::string> notes;
    const auto warnIfBeaten = [&](const std::string& name, const std::string& winner) {
        if (shipped.contains(name) && isReadByServers(name) && !all.contains(foldCase(winner))) {
            notes.push_back(fmt::format("if the server has a {}, remove it: it is read instead of {}", winner,
                                        fileNameOf(shipped.at(name))));
        }
    };
    warnIfBeaten(multiKind.dataName, multiKind.packageName);
    for (const auto& [name, file] : shipped) {
        if (const std::size_t end = name.find("legacymul.uop"); name.starts_with("map") && end != name.npos) {
            warnIfBeaten(name, name.substr(0, end) + ".mul");
        }
    }
    return notes;
}

} // namespace

std::vector<PackageForm> ShardPackaging::forms() const
{
    return {
        {.title = "Shard",
         .hint =
             "The changed files for players, with their hashes and ClassicUO's override file, and apart from "
             "them those that the server reads. Everything is checked first."}};
}

PackageContent ShardPackaging::gather(PackageSources& sources, const PackageRequest& /*request*/,
                                      Job& job) const
{
    ShardFiles all;
    for (const KnownFile& file : sources.workspace().files()) {
        if (sources.exists(file.path)) {
            all.emplace(foldCase(fileNameOf(file.path)), file.path);
        }
    }
    ShardFiles shipped;
    for (const Path& file : sources.requireChangedFiles(job)) {
        // A launcher's settings and programs differ between any two installs.
        if (const std::string ending = extensionOf(file);
            ending != ".exe" && ending != ".dll" && ending != ".cfg" &&
            !SideFile::isAt(*sources.workspace().snapshot(), file)) {
            shipped.emplace(foldCase(fileNameOf(file)), file);
        }
    }
    if (shipped.empty()) {
        sources.failAsUnchanged("no data file");
    }
    std::set<std::string> hidden;
    for (const ShippedSet& set : knownShippedSets()) {
        if (std::ranges::none_of(set.names,
                                 [&](const std::string& name) { return shipped.contains(name); })) {
            continue;
        }
        for (const std::string& name : set.names) {
            if (all.contains(name)) {
                shipped.emplace(name, all.at(name));
            }
        }
        if (!set.package.empty() && !all.contains(foldCase(set.package))) {
            hidden.insert(set.package);
        }
    }

    const auto placed = [&](std::string_view folder, const Path& file) {
        return sources.outgoing(fmt::format("{}{}", folder, fileNameOf(file)), file);
    };
    PackageContent content{
        .files = mapped(shipped, [&](const auto& each) { return placed(playersFolder, each.second); }),
        .notes = notesForServer(shipped, all)};
    content.files.push_back(hashListOf(content.files));
    content.files.push_back(overrideFileFor(shipped, hidden));
    for (const auto& [name, file] : shipped) {
        if (isReadByServers(name)) {
            content.files.push_back(placed(serverFolder, file));
        }
    }
    return content;
}

} // namespace reliquary::ultima
