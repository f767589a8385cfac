#include "core/bytes/PlatformCodePages.h"
#include "core/bytes/Reader.h"
#include "core/bytes/Result.h"

#include <iconv.h>

#include <array>
#include <bit>

namespace reliquary {

std::optional<char16_t> characterInCodePage(std::uint8_t byte, int pageNumber)
{
    iconv_t converter = iconv_open("UTF-16LE", fmt::format("CP{}", pageNumber).c_str());
    if (std::bit_cast<std::intptr_t>(converter) == -1) {
        fail("this system lacks code page {}", pageNumber);
    }
    auto input = static_cast<char>(byte);
    std::array<std::uint8_t, sizeof(char16_t)> output{};
    char* from = &input;
    auto* to = reinterpret_cast<char*>(output.data());
    std::size_t unread = 1;
    std::size_t room = output.size();
    const bool isAssigned = iconv(converter, &from, &unread, &to, &room) == 0;
    iconv_close(converter);
    return isAssigned ? std::optional(readAt<char16_t>(output, 0)) : std::nullopt;
}

} // namespace reliquary
