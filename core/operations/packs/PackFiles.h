#pragma once

#include "core/exchange/packages/OutgoingFile.h"
#include "core/operations/packs/ChangePack.h"
#include "core/workspace/Catalog.h"

// A pack as a zip or a folder.
namespace reliquary {

/// Reading refuses what is beyond these, and so does writing. Sizes are of the unpacked bytes.
struct PackLimits {
    static constexpr std::uint64_t mostFiles = 200'000;
    static constexpr std::uint64_t largestFile = std::uint64_t{64} << 20U;
    static constexpr std::uint64_t largestTotal = std::uint64_t{512} << 20U;
    static constexpr std::uint64_t largestJsonTotal = std::uint64_t{128} << 20U;
    /// These two are for one file.
    static constexpr std::size_t mostJsonValues = 2'000'000;
    static constexpr int deepestJson = 16;
    /// That one entry gains, or loses.
    static constexpr std::size_t mostTags = 64;
    static constexpr std::uint64_t largestPicture = std::uint64_t{4096} * 4096;
    static constexpr std::uint64_t mostPixels = std::uint64_t{1} << 30U;
};

/// The manifest first. The same changes give the same bytes. Throws Failure.
OutgoingFiles filesOfPack(const ChangePack& pack);

/// A zip if the name ends in .rqpack or .zip, and otherwise a folder, from which the files of an earlier pack
/// are cleared. Returns the zip, or the folder's files.
Result<std::vector<Path>> writePack(const ChangePack& pack, const Path& target, Job& job,
                                    bool isDryRun = false);

/// Reads a zip, a folder, or the folder of a manifest, for the collections of one workspace.
Result<ChangePack> readPack(const Path& path, const Catalog& catalog, Job& job);

/// The same for files from anywhere. `read` fails for a path that is not there. Throws Failure.
ChangePack decodePack(const std::function<Blob(const std::string& path)>& read, const Catalog& catalog,
                      Job& job);

} // namespace reliquary
