#include "core/games/ultima/archives/uop/UopContainers.h"

#include "core/bytes/Text.h"
#include "core/storage/Spill.h"

namespace reliquary::ultima {

std::vector<UopMethod> UopScheme::readableMethods() const
{
    return prefix == UopPrefix::GumpSize ? std::vector{method, UopMethod::Mythic} : std::vector{method};
}

NameHash UopScheme::hashOf(Key id) const
{
    return hashName(fmt::format("build/{}/{:0{}}.{}", folder, id, digits, extension));
}

Blob UopScheme::payloadOf(Key id, const Entry& entry) const
{
    Writer writer;
    if (prefix == UopPrefix::GumpSize) {
        writer.u32(static_cast<std::uint32_t>(entry.extra) >> 16U);
        writer.u32(entry.extra & 0xFFFF);
    } else if (prefix == UopPrefix::Id) {
        writer.u32(id);
    }
    writer.bytes(entry.bytes);
    return writer.finish();
}

Entry UopScheme::entryOf(const Blob& payload) const
{
    Reader reader(payload);
    std::uint32_t extra = 0;
    if (prefix == UopPrefix::GumpSize) {
        const std::uint32_t width = reader.u32();
        const std::uint32_t height = reader.u32();
        if (std::max(width, height) > 0xFFFF) {
            fail("a size of {} x {} is impossible", width, height);
        }
        extra = width << 16U | height;
    } else if (prefix == UopPrefix::Id) {
        reader.skip(4);
    }
    return {payload.slice(reader.position(), reader.remaining()), static_cast<std::int32_t>(extra)};
}

UopEntries::UopEntries(const File& file, const UopScheme& scheme)
    : PackagedContainer({file, scheme.method, scheme.readableMethods()}),
      m_scheme(scheme),
      m_isPresent(scheme.idCount),
      m_unnumberedCount(package().entryCount())
{
    for (Key key = 0; key < scheme.idCount && m_unnumberedCount > 0; ++key) {
        const UopSlot* slot = slotOf(key);
        m_unnumberedCount -= slot != nullptr ? 1 : 0;
        m_isPresent[key] = slot != nullptr && !isPlaceholder(*slot);
    }
}

std::optional<Blob> UopEntries::payloadNamed(std::string_view entryName) const
{
    const UopSlot* slot = package().find(hashName(entryName));
    if (slot == nullptr) {
        return std::nullopt;
    }
    const Entry entry = package().read(*slot, [](const Blob& payload) { return Entry{payload}; });
    if (!entry.damage.empty()) {
        throw Failure({name(), std::string(entryName), entry.damage});
    }
    return entry.bytes;
}

std::vector<std::string> UopEntries::faults() const
{
    std::vector<std::string> found;
    const std::vector<UopSlot> used = package().usedSlots();
    if (used.size() > package().entryCount()) {
        found.emplace_back("a name occurs twice, so ClassicUO does not load it");
    }
    const auto isUnreadable = [this](const UopSlot& slot) { return !package().isReadable(slot.method); };
    if (const std::size_t count = std::ranges::count_if(used, isUnreadable); count > 0) {
        found.push_back(fmt::format("{} stored by a method that ClassicUO does not read here",
                                    counted(count, "entry is", "entries are")));
    }
    if (const std::uint32_t version = package().header().version; version != versionToWrite()) {
        found.push_back(fmt::format("it is of version {}, and ModernUO opens only version {}", version,
                                    versionToWrite()));
    }
    return found;
}

std::uint32_t UopEntries::versionToWrite() const
{
    return m_scheme.isReadByServers ? m_scheme.version : package().header().version;
}

std::vector<NameHash> UopEntries::hashesOf(Key key) const
{
    std::vector hashes{m_scheme.hashOf(key)};
    // One stock build names a gump with a digit less.
    if (m_scheme.prefix == UopPrefix::GumpSize) {
        UopScheme shorter = m_scheme;
        --shorter.digits;
        hashes.push_back(shorter.hashOf(key));
    }
    return hashes;
}

const UopSlot* UopEntries::slotOf(Key key) const
{
    for (const NameHash hash : hashesOf(key)) {
        if (const UopSlot* slot = package().find(hash)) {
            return slot;
        }
    }
    return nullptr;
}

/// Stock packages fill some free ids with gumps of 0 x 0, which are 8 zero bytes.
bool UopEntries::isPlaceholder(const UopSlot& slot) const
{
    constexpr std::size_t placeholderSize = 8;
    constexpr std::size_t mythicOverhead = 1040;
    const std::size_t largest = placeholderSize + (slot.method == UopMethod::Mythic ? mythicOverhead : 0);
    if (m_scheme.prefix != UopPrefix::GumpSize || slot.unpackedSize > largest) {
        return slot.storedSize == 0;
    }
    return guarded(
               [&] { return unpackPayload(slot, package().stored(slot)) == Blob(Bytes(placeholderSize)); })
        .value_or(false);
}

std::optional<Entry> UopEntries::read(Key key) const
{
    if (!contains(key)) {
        return std::nullopt;
    }
    return package().read(*slotOf(key), [this](const Blob& payload) { return m_scheme.entryOf(payload); });
}

Replacements UopEntries::replacementsFor(const Changes& changes) const
{
    Replacements replacements;
    for (const auto& [key, change] : changes) {
        const std::optional<Entry>& entry = change;
        if (entry == read(key)) {
            continue;
        }
        if (entry) {
            const UopSlot* slot = slotOf(key);
            replacements[slot != nullptr ? slot->hash : m_scheme.hashOf(key)] =
                spilled(m_scheme.payloadOf(key, *entry));
        } else {
            for (const NameHash hash : hashesOf(key)) {
                replacements[hash] = std::nullopt;
            }
        }
    }
    return replacements;
}

SavePlan UopEntries::planSave(const Changes& changes) const
{
    return planSaveOf(*this, changes, UopPackage::Placement::Append);
}

} // namespace reliquary::ultima
