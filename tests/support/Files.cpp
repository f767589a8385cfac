#include "tests/support/Files.h"

#include "core/storage/Output.h"

namespace reliquary::test {

Path corpus(std::string_view relative)
{
    const Path root = qEnvironmentVariable("RELIQUARY_CORPUS").toStdU16String();
    return root.empty() ? root : root / pathFromUtf8(relative);
}

Bytes bytesOf(const Path& file)
{
    return copyOf(File(file).readAll());
}

Path Scratch::write(std::string_view name, ByteView bytes) const
{
    writeFile(*this / name, bytes);
    return *this / name;
}

Path Scratch::copy(const Path& file) const
{
    return write(fileNameOf(file), bytesOf(file));
}

} // namespace reliquary::test
