#pragma once

#include "core/containers/Job.h"
#include "core/storage/File.h"

namespace reliquary {

/// A file on its way into a folder or a zip. It is read only then, a piece at a time, so that neither the
/// memory nor the number of open files grows with a package.
struct OutgoingFile {
    struct Piece {
        std::uint64_t size = 0;
        /// Gives just so many bytes, or throws Failure.
        std::function<Blob()> read;
    };

    /// Relative, with forward slashes.
    std::string path;
    std::vector<Piece> pieces;
    /// The files that it is made from, which writing it must not replace.
    std::vector<Path> sources;
    /// Why it is there, or what it holds, for a preview.
    std::string remark;

    static OutgoingFile holding(std::string path, const Blob& bytes);
    static OutgoingFile holdingText(std::string path, std::string_view text, std::string remark = {});
    /// Reading fails if the source has changed since this call.
    static OutgoingFile copying(std::string path, const Path& source);

    std::uint64_t size() const;
};
using OutgoingFiles = std::vector<OutgoingFile>;

/// Fails unless the path names a file below a folder on every system: it has no "..", root, drive or
/// backslash, and no name that Windows forbids.
void requireInnerPath(std::string_view path);

/// Writes all the files or none. The folder is made if need be; there they replace their namesakes, and other
/// files stay.
void writeFolder(const Path& folder, const OutgoingFiles& files, Job& job);

} // namespace reliquary
