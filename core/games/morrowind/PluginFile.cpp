#include "core/games/morrowind/PluginFile.h"

#include "core/bytes/Reader.h"
#include "core/games/morrowind/PluginHeader.h"

#include <numeric>

namespace reliquary::morrowind {
namespace {

/// The order in which the Construction Set writes the types.
std::size_t rankOf(std::string_view tag)
{
    constexpr std::string_view order = "TES3 GMST GLOB CLAS FACT RACE SOUN SKIL MGEF SCPT REGN BSGN SSCR "
                                       "LTEX SPEL STAT DOOR MISC WEAP CONT CREA BODY "
                                       "LIGH ENCH NPC_ ARMO CLOT REPA ACTI APPA LOCK PROB INGR BOOK ALCH "
                                       "LEVI LEVC CELL LAND PGRD SNDG DIAL INFO";
    return order.find(tag);
}

bool isTag(std::string_view text)
{
    return std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; });
}

Blob readPlugin(const File& file)
{
    const std::string start(asText(file.read(0, std::min<std::uint64_t>(4, file.size()))));
    if (start != "TES3") {
        throw Failure({file.name(), "byte 0",
                       start == "TES4" ? "this plugin is for a later game than Morrowind"
                                       : "this is not a Morrowind plugin, which would begin with TES3"});
    }
    return file.readAll();
}

} // namespace

PluginFile::PluginFile(const File& file) : PluginFile(file.known(), readPlugin(file)) {}

PluginFile PluginFile::toCreate(const Path& path)
{
    return {KnownFile{path, {}}, newHeader().encode()};
}

PluginFile::PluginFile(KnownFile file, Blob bytes) : m_file(std::move(file)), m_bytes(std::move(bytes))
{
    findRecords();
    if (endKey() == 0 && m_brokenTail) {
        throw Failure(*m_brokenTail);
    }
    within(fileNameOf(m_file.path), "the header",
           [&] { requirePluginHeader(PluginRecord::decode(bytesOf(headerKey))); });
}

void PluginFile::findRecords()
{
    m_offsets.push_back(0);
    std::string_view lastTag;
    std::vector<Key>* keysOfLastTag = nullptr;
    for (ByteView rest = m_bytes; !rest.empty();) {
        const std::string_view tag = tagOf(rest);
        const std::size_t size =
            recordHeaderSize + (rest.size() < recordHeaderSize ? 0 : readAt<std::uint32_t>(rest, 4));
        if (!isTag(tag) || size > rest.size()) {
            m_brokenTail = {fileNameOf(m_file.path), fmt::format("byte {}", m_offsets.back()),
                            isTag(tag) ? fmt::format("the file ends {} bytes into a {} record of {}",
                                                     rest.size(), tag, size)
                                       : "a record should begin here, but these bytes are no record type"};
            return;
        }
        if (tag != lastTag) {
            lastTag = tag;
            keysOfLastTag = &m_keysByTag[std::string(tag)];
        }
        keysOfLastTag->push_back(endKey());
        m_offsets.push_back(m_offsets.back() + size);
        rest = rest.subspan(size);
    }
}

std::span<const Key> PluginFile::keysOf(std::string_view tag) const
{
    const auto found = m_keysByTag.find(tag);
    return found == m_keysByTag.end() ? std::span<const Key>() : found->second;
}

std::vector<Key> PluginFile::keys() const
{
    std::vector<Key> all(endKey());
    std::iota(all.begin(), all.end(), headerKey);
    return all;
}

std::optional<Entry> PluginFile::read(Key key) const
{
    return contains(key) ? std::optional(Entry{m_bytes.slice(m_offsets[key], bytesOf(key).size())})
                         : std::nullopt;
}

Key PluginFile::keyToPrecede(std::string_view tag) const
{
    Key place = headerKey + 1;
    if (!keysOf(tag).empty()) {
        place = keysOf(tag).back() + 1;
    } else {
        for (const auto& [other, keys] : m_keysByTag) {
            place = rankOf(other) < rankOf(tag) ? std::max(place, keys.back() + 1) : place;
        }
    }
    // A response belongs to the topic before it, so nothing may come between them.
    while (place < endKey() && tagOf(bytesOf(place)) == "INFO") {
        ++place;
    }
    return place;
}

SavePlan PluginFile::planSave(const Changes& changes) const
{
    struct Splice {
        Key at = 0;
        /// Insertions sort before the record that they precede.
        bool replaces = false;
        std::size_t rank = 0;
        Blob bytes;
    };
    std::vector<Splice> splices;
    std::size_t added = 0;
    std::size_t removed = 0;
    Blob header = m_bytes.slice(0, m_offsets[1]);
    for (const auto& [key, entry] : changes) {
        const Blob bytes = entry ? entry->bytes : Blob();
        if (key == headerKey) {
            header = bytes;
        } else if (contains(key)) {
            splices.push_back({key, true, 0, bytes});
            removed += entry ? 0 : 1;
        } else if (entry) {
            splices.push_back({keyToPrecede(tagOf(bytes)), false, rankOf(tagOf(bytes)), bytes});
            ++added;
        }
    }
    // Many published files have a wrong count, which stays unless records come or go.
    if (added + removed > 0) {
        PluginRecord counted = PluginRecord::decode(header);
        setRecordCount(counted, endKey() - 1 + added - removed);
        header = counted.encode();
    }
    splices.push_back({headerKey, true, 0, header});
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) {
        return std::tuple(splice.at, splice.replaces, splice.rank);
    });

    const auto produce = [this, splices](Output& output) {
        std::size_t written = 0;
        for (const Splice& splice : splices) {
            output.write(m_bytes.view().subspan(written, m_offsets[splice.at] - written));
            output.write(splice.bytes);
            written = m_offsets[splice.at + (splice.replaces ? 1 : 0)];
        }
        output.write(m_bytes.view().subspan(written));
    };
    // The original game orders plugins by modification time.
    return {{{.target = m_file, .produce = produce, .keepModifiedTime = true}}};
}

} // namespace reliquary::morrowind
