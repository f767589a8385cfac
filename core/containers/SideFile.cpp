#include "core/containers/SideFile.h"

#include "core/bytes/CodePage.h"
#include "core/bytes/Result.h"
#include "core/bytes/Text.h"

namespace reliquary {

SideFile::SideFile(const Path& path, std::string_view subject, int version)
    : m_file{path},
      m_subject(subject),
      m_heading(fmt::format("# Reliquary {}, version ", subject)),
      m_version(version)
{
    if (!stampOf(path)) {
        return;
    }
    const File file(path);
    requireSize(file.size());
    m_file = file.known();
    m_bytes = file.readAll();
    const std::string text =
        within(file.name(), "", [this] { return decodeTextFile(m_bytes, CodePage::Win1252); });
    const std::string_view first = trimmed(std::string_view(text).substr(0, text.find('\n')));
    if (first.starts_with(m_heading) && parseInteger(first.substr(m_heading.size())) > version) {
        throw Failure({.file = file.name(), .place = "line 1", .cause = "a later Reliquary wrote this file"});
    }
}

void SideFile::requireSize(std::uint64_t size) const
{
    if (constexpr std::uint64_t largest = 16U << 20U; size > largest) {
        throw Failure({.file = fileNameOf(m_file.path),
                       .cause = fmt::format("a file of {} may have 16 MiB at most", m_subject)});
    }
}

bool SideFile::isAt(const Snapshot& snapshot, const Path& file)
{
    return std::ranges::any_of(keysBelow(snapshot.containerCount()), [&](std::size_t index) {
        const auto* own = dynamic_cast<const SideFile*>(&snapshot.base(ContainerId{index}));
        return own != nullptr && own->m_file.path == file;
    });
}

std::string SideFile::textAt(const Snapshot& snapshot, Address address)
{
    return decodeTextFile(snapshot.require(address).bytes, CodePage::Win1252);
}

void SideFile::putText(Draft& draft, Address address, const std::string& text)
{
    const auto& file = dynamic_cast<const SideFile&>(draft.snapshot().base(address.container));
    const std::string whole = text.starts_with(file.m_heading)
                                  ? text
                                  : fmt::format("{}{}{}{}", file.m_heading, file.m_version,
                                                text.find("\r\n") != std::string::npos ? "\r\n" : "\n", text);
    file.requireSize(whole.size());
    draft.put(address, Entry{copyOf(asBytes(whole))});
}

std::optional<Entry> SideFile::read(Key key) const
{
    return contains(key) ? std::optional(Entry{m_bytes}) : std::nullopt;
}

SavePlan SideFile::planSave(const Changes& changes) const
{
    const Blob bytes = changes.at(onlyKey).value_or(Entry()).bytes;
    return {{{m_file, [bytes](Output& output) { output.write(bytes); }}}};
}

} // namespace reliquary
