#pragma once

#include "core/bytes/Bytes.h"
#include "core/storage/Platform.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

/// Skips the test, visibly, where the real files are not at hand.
#define REQUIRE_CORPUS()                                                                                     \
    if (reliquary::test::corpus().empty())                                                                   \
    GTEST_SKIP() << "set RELIQUARY_CORPUS to run this test on real files"

/// Skips the rest of a test where no symbolic link can be made.
#define REQUIRE_SYMBOLIC_LINKS()                                                                             \
    if (reliquary::isWindows())                                                                              \
    GTEST_SKIP() << "the rest needs a symbolic link, which neither MinGW nor Wine can make"

namespace reliquary::test {

/// A path under RELIQUARY_CORPUS. Empty if that is not set.
Path corpus(std::string_view relative = {});

Bytes bytesOf(const Path& file);

/// A folder that goes away with the test.
class Scratch {
public:
    Path path() const { return m_folder.path().toStdU16String(); }
    Path operator/(std::string_view name) const { return path() / pathFromUtf8(name); }

    Path write(std::string_view name, ByteView bytes) const;
    /// A writable copy of a file, under its own name.
    Path copy(const Path& file) const;

private:
    QTemporaryDir m_folder;
};

} // namespace reliquary::test
