#include "core/bytes/PlatformCodePages.h"
#include "core/bytes/Result.h"

#include <windows.h>

namespace reliquary {

std::optional<char16_t> characterInCodePage(std::uint8_t byte, int pageNumber)
{
    const auto page = static_cast<UINT>(pageNumber);
    if (IsValidCodePage(page) == 0) {
        fail("this system lacks code page {}", pageNumber);
    }
    const auto input = static_cast<char>(byte);
    wchar_t character = 0;
    const bool isAssigned = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, &input, 1, &character, 1) == 1;
    return isAssigned ? std::optional(static_cast<char16_t>(character)) : std::nullopt;
}

} // namespace reliquary
