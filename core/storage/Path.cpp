#include "core/storage/Path.h"

#include "core/bytes/Result.h"
#include "core/bytes/Text.h"

#include <algorithm>
#include <array>

namespace reliquary {
namespace {

bool isForbiddenInNames(char letter)
{
    return static_cast<unsigned char>(letter) < ' ' ||
           std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos;
}

} // namespace

#ifdef _WIN32

// The standard conversions throw on text that is not valid, which another system or program may have stored.

Path pathFromUtf8(std::string_view text)
{
    const std::u16string units = toUtf16(text);
    return std::wstring(units.begin(), units.end());
}

std::string toUtf8(const Path& path)
{
    std::u16string units(path.native().begin(), path.native().end());
    std::ranges::replace(units, u'\\', u'/');
    return fromUtf16(units);
}

#else

Path pathFromUtf8(std::string_view text)
{
    return text;
}

std::string toUtf8(const Path& path)
{
    return path.native();
}

#endif

std::string extensionOf(const Path& path)
{
    return foldCase(toUtf8(path.extension()));
}

bool namesADevice(std::string_view name)
{
    constexpr std::array plain{"con", "prn", "aux", "nul", "conin$", "conout$"};
    constexpr std::array ports{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"};
    const std::string stem = foldCase(trimmed(name.substr(0, name.find('.'))));
    return std::ranges::count(plain, stem) > 0 || ((stem.starts_with("com") || stem.starts_with("lpt")) &&
                                                   std::ranges::count(ports, stem.substr(3)) > 0);
}

void requireNameForWindows(std::string_view name)
{
    const auto refuse = [name](std::string_view reason) {
        fail("Windows cannot have a file or folder named \"{}\": {}", name, reason);
    };
    if (std::ranges::any_of(name, isForbiddenInNames)) {
        refuse(R"(a name may hold none of \ : * ? " < > |)");
    }
    if (namesADevice(name)) {
        refuse("that is the name of a device");
    }
    if (name.ends_with('.') || name.ends_with(' ')) {
        refuse("a name may not end in a dot or a space");
    }
}

std::string escapeFileName(std::string_view text)
{
    std::string name;
    for (const char letter : text) {
        const bool hides = letter == '.' && name.empty();
        if (hides || letter == '%' || isForbiddenInNames(letter)) {
            name += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
        } else {
            name += letter;
        }
    }
    return name;
}

std::string unescapeFileName(std::string_view name)
{
    std::string text;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool escaped = name[at] == '%' && at + 2 < name.size();
        if (const auto code =
                escaped ? parseInteger(fmt::format("0x{}", name.substr(at + 1, 2))) : std::nullopt) {
            text += static_cast<char>(*code);
            at += 2;
        } else {
            text += name[at];
        }
    }
    return text;
}

} // namespace reliquary
