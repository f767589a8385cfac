#include "core/sample/Sample.h"

namespace reliquary {

Result<std::vector<Path>> writeSample(const Path& folder)
{
    return std::vector{folder};
}

} // namespace reliquary
