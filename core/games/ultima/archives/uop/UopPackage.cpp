#include "core/games/ultima/archives/uop/UopPackage.h"

#include "core/games/ultima/archives/Compression.h"
#include "core/storage/Spill.h"

#include <set>

namespace reliquary::ultima {
namespace {

template <class Number>
Bytes bytesOfNumber(Number number)
{
    Writer writer;
    writer.write(number);
    return writer.finish();
}

[[noreturn]] void failAt(std::uint64_t offset, std::string cause)
{
    throw Failure({.place = fmt::format("byte {}", offset), .cause = std::move(cause)});
}

} // namespace

UopPackage::UopPackage(File file, UopMethod usualMethod, std::vector<UopMethod> readable)
    : m_file(std::move(file)),
      m_openedSize(m_file.size()),
      m_usualMethod(usualMethod),
      m_readable(std::move(readable))
{
    if (const auto read = guarded([this] { readTables(); }); !read) {
        m_damage = read.error().within(m_file.name(), "");
        if (m_slots.empty()) {
            throw Failure(*m_damage);
        }
    }
    std::map<UopMethod, std::size_t> votes;
    for (const auto& [slot, at] : m_slots) {
        if (slot.position != 0 && isReadable(slot.method) && ++votes[slot.method] > votes[m_usualMethod]) {
            m_usualMethod = slot.method;
        }
    }
}

void UopPackage::readTables()
{
    m_header = UopHeader::decode(m_file.read(0, std::min<std::uint64_t>(UopHeader::size, m_openedSize)));
    std::uint64_t tableBytes = 0;
    std::set<std::uint64_t> seen;
    for (m_lastLink = m_header.firstTable; m_lastLink != 0;) {
        const std::uint64_t table = m_lastLink;
        if (table < UopHeader::size || table > m_openedSize - UopSlot::tableHeadSize) {
            m_lostTableSize = table < UopHeader::size ? std::nullopt : std::optional(UopSlot::tableHeadSize);
            failAt(
                m_lastLinkAt,
                fmt::format("a table is said to lie at byte {}, but the file's tables lie between {} and {}",
                            table, UopHeader::size, m_openedSize));
        }
        const Blob head = m_file.read(table, UopSlot::tableHeadSize);
        const std::uint64_t first = table + UopSlot::tableHeadSize;
        const std::uint64_t length = std::uint64_t{readAt<std::uint32_t>(head, 0)} * UopSlot::size;
        if (length > m_openedSize - first) {
            m_lostTableSize = UopSlot::tableHeadSize + length;
            failAt(table, fmt::format("the file ends within this table of {} slots", length / UopSlot::size));
        }
        tableBytes += UopSlot::tableHeadSize + length;
        if (!seen.insert(table).second || tableBytes > m_openedSize) {
            failAt(m_lastLinkAt, "the tables overlap or are linked in a loop");
        }
        const Blob rows = m_file.read(first, length);
        for (Reader reader(rows); !reader.atEnd();) {
            const std::uint64_t at = first + reader.position();
            const UopSlot slot = UopSlot::read(reader);
            if (slot.position != 0) {
                m_slotOfHash.try_emplace(slot.hash, m_slots.size());
            }
            m_slots.push_back({slot, at});
        }
        m_lastLinkAt = table + 4;
        m_lastLink = readAt<std::uint64_t>(head, 4);
    }
}

/// A table that a truncated file has lost must not come to be read from other entries' new bytes.
std::uint64_t UopPackage::lastLinkFor(std::uint64_t newSize) const
{
    const bool wouldFit =
        m_lostTableSize && m_lastLink <= newSize && *m_lostTableSize <= newSize - m_lastLink;
    return wouldFit ? newSize : m_lastLink;
}

std::vector<UopSlot> UopPackage::usedSlots() const
{
    std::vector<UopSlot> used;
    for (const auto& [slot, at] : m_slots) {
        if (slot.position != 0) {
            used.push_back(slot);
        }
    }
    return used;
}

const UopSlot* UopPackage::find(NameHash hash) const
{
    const auto found = m_slotOfHash.find(hash);
    return found == m_slotOfHash.end() ? nullptr : &m_slots[found->second].slot;
}

std::string UopPackage::damageOf(const UopSlot& slot) const
{
    return slot.position <= m_openedSize && slot.length() <= m_openedSize - slot.position
               ? ""
               : fmt::format("its slot gives it {} bytes from byte {}, but the file ends at {}",
                             slot.length(), slot.position, m_openedSize);
}

Blob UopPackage::stored(const UopSlot& slot) const
{
    return m_file.read(slot.position + slot.headerSize, slot.storedSize);
}

Entry UopPackage::read(const UopSlot& slot, const std::function<Entry(const Blob&)>& entryOf) const
{
    if (std::string damage = damageOf(slot); !damage.empty()) {
        return Entry{.damage = std::move(damage)};
    }
    const Blob bytes = stored(slot);
    const Result<Entry> entry = guarded([&] { return entryOf(unpackPayload(slot, bytes)); });
    return entry ? *entry
                 : Entry{.damage = fmt::format("at byte {}, {}", slot.position, entry.error().cause)};
}

PackedEntry UopPackage::pack(NameHash hash, const Blob& payload) const
{
    const UopSlot* old = find(hash);
    const bool keepsMethod = old != nullptr && isReadable(old->method);
    const PackedEntry packed =
        packEntry(hash, payload, keepsMethod ? old->method : m_usualMethod, m_header.version);
    return {packed.slot, spilled(packed.bytes)};
}

/// An entry that cannot be unpacked stays as it is.
PackedEntry UopPackage::carriedOver(const UopSlot& slot) const
{
    if (!isReadable(slot.method)) {
        if (const Result<Blob> payload = guarded([&] { return unpackPayload(slot, stored(slot)); })) {
            return pack(slot.hash, *payload);
        }
    }
    return {slot, m_file.read(slot.position, slot.length())};
}

std::vector<PackedEntry> UopPackage::additionsIn(const Replacements& replacements) const
{
    std::vector<PackedEntry> additions;
    for (const auto& [hash, replacement] : replacements) {
        if (const std::optional<Blob>& payload = replacement; payload && find(hash) == nullptr) {
            additions.push_back(pack(hash, *payload));
        }
    }
    return additions;
}

FileWrite UopPackage::planWrite(const Replacements& replacements, Placement placement) const
{
    std::vector<PackedEntry> additions = additionsIn(replacements);
    std::vector<PlacedSlot> placed = m_slots;
    Patches patches;
    std::vector<Blob> tail;
    std::uint64_t end = m_openedSize;
    const auto append = [&](const PackedEntry& entry) {
        UopSlot slot = entry.slot;
        slot.position = std::exchange(end, end + entry.bytes.size());
        tail.push_back(entry.bytes);
        return slot;
    };
    std::int64_t liveCount = m_header.liveCount + std::ssize(additions);
    std::vector<UopSlot*> lost;
    for (auto& [slot, at] : placed) {
        const auto found = replacements.find(slot.hash);
        if (slot.position == 0 && !additions.empty()) {
            slot = append(additions.back());
            additions.pop_back();
        } else if (slot.position == 0 || found == replacements.end()) {
            if (slot.position != 0 && !damageOf(slot).empty()) {
                lost.push_back(&slot);
            }
        } else if (const std::optional<Blob>& payload = found->second; !payload) {
            slot = {};
            --liveCount;
        } else if (placement == Placement::Overwrite && find(slot.hash)->position == slot.position) {
            patches[slot.position + slot.headerSize] = *payload;
            // The checksum is the header's, or without a header the payload's.
            slot.checksum = slot.headerSize == 0 ? adler32Of(*payload) : slot.checksum;
        } else {
            slot = append(pack(slot.hash, *payload));
        }
    }
    patches[m_lastLinkAt] = bytesOfNumber(additions.empty() ? lastLinkFor(end) : end);
    const std::size_t slotsInTable = std::clamp<std::size_t>(m_header.slotsInTable, 1, 1000);
    for (std::span<const PackedEntry> rest = additions; !rest.empty();) {
        const auto batch = rest.first(std::min(rest.size(), slotsInTable));
        rest = rest.subspan(batch.size());
        Writer table;
        const std::size_t linkAt = appendTables(table, end, batch, slotsInTable);
        end += table.size();
        table.patch(linkAt, rest.empty() ? lastLinkFor(end) : end);
        tail.push_back(spilled(table.finish()));
    }
    patches[UopHeader::liveCountAt] =
        bytesOfNumber(static_cast<std::uint32_t>(std::max<std::int64_t>(liveCount, 0)));

    // What a truncated file has lost must go on pointing past its end, not into other entries' new bytes.
    for (UopSlot* slot : end > m_openedSize ? lost : std::vector<UopSlot*>()) {
        slot->position = std::max(slot->position, end);
    }
    for (const auto& [slot, at] : placed) {
        patches[at] = slot.encode();
    }
    return {m_file.known(), [this, patches = std::move(patches), tail = std::move(tail)](Output& output) {
                write(output, patches, tail);
            }};
}

void UopPackage::write(Output& output, const Patches& patches, const std::vector<Blob>& tail) const
{
    std::uint64_t written = 0;
    for (const auto& [at, bytes] : patches) {
        if (at < written) {
            failAt(at, "the package's tables and entries overlap, so it cannot be saved safely");
        }
        output.copy(m_file, written, at - written);
        output.write(bytes);
        written = at + bytes.size();
    }
    output.copy(m_file, written, m_openedSize - written);
    for (const Blob& added : tail) {
        output.write(added);
    }
}

Bytes UopPackage::compacted(const Replacements& replacements, std::uint32_t version) const
{
    std::vector<PackedEntry> entries;
    for (const auto& [slot, at] : m_slots) {
        if (find(slot.hash) != &slot) {
            continue;
        }
        if (const auto found = replacements.find(slot.hash); found == replacements.end()) {
            if (const std::string damage = damageOf(slot); !damage.empty()) {
                throw Failure({m_file.name(), fmt::format("byte {}", at), damage});
            }
            entries.push_back(carriedOver(slot));
        } else if (const std::optional<Blob>& payload = found->second) {
            entries.push_back(pack(slot.hash, *payload));
        }
    }
    std::ranges::move(additionsIn(replacements), std::back_inserter(entries));
    return encodePackage(entries, version);
}

} // namespace reliquary::ultima
