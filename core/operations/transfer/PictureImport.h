#pragma once

#include "core/operations/transfer/ImportSources.h"

namespace reliquary {

enum class ImportVerdict { Added, Replaced, Identical, Rejected, Skipped };

/// What importing would make of one file.
struct ImportedPicture {
    Path file;
    ImportVerdict verdict = ImportVerdict::Rejected;
    /// Empty if the file names no entry.
    std::optional<Key> key;
    Size size;
    /// The opaque colors in the file, and how many fewer the entry can tell apart.
    std::size_t colorCount = 0;
    std::size_t colorsLost = 0;
    /// Why it is rejected or skipped.
    Error error;
};

struct PictureImport {
    std::vector<ImportedPicture> files;
    /// Of the files that are not rejected.
    Outcome outcome;
    /// The entries as they would then be.
    SharedSnapshot after;
    /// A name such as "0100", whose base the request has to give. Empty if there is none.
    std::string bareName;

    std::size_t count(ImportVerdict verdict) const;
};

/// The request's pictures, with those in subfolders, less those of a folder that are named as another
/// collection's. Throws Failure.
ImportSources pictureSources(const PictureCollection& pictures, const ImportRequest& request);

/// Tries each of the request's files, and changes nothing. A bad file is rejected without stopping the
/// others.
Result<PictureImport> planPictureImport(const Snapshot& snapshot, const PictureCollection& pictures,
                                        const ImportRequest& request, Job& job);

} // namespace reliquary
