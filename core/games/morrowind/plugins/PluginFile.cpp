#include "core/games/morrowind/plugins/PluginFile.h"

#include "core/bytes/Reader.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/plugins/TopicNote.h"

#include <set>

namespace reliquary::morrowind {
namespace {

constexpr std::size_t windowSize = std::size_t{256} * 1024;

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

Blob readIfSmall(const File& file)
{
    const std::string start(asText(file.read(0, std::min<std::uint64_t>(4, file.size()))));
    if (start != "TES3") {
        throw Failure({file.name(), "byte 0",
                       start == "TES4" ? "this plugin is for a later game than Morrowind"
                                       : "this is not a Morrowind plugin, which would begin with TES3"});
    }
    constexpr std::uint64_t largestWholeRead = std::uint64_t{16} * 1024 * 1024;
    return file.size() <= largestWholeRead ? file.readAll() : Blob();
}

} // namespace

PluginFile::PluginFile(const File& file) : PluginFile(file.known(), file, readIfSmall(file)) {}

PluginFile PluginFile::toCreate(const Path& path)
{
    return {KnownFile{path, {}}, {}, newHeader().encode()};
}

PluginFile::PluginFile(KnownFile file, std::optional<File> source, Blob whole)
    : m_file(std::move(file)),
      m_source(whole.empty() ? std::move(source) : std::nullopt),
      m_whole(std::move(whole))
{
    findRecords();
    if (endKey() == 0 && m_brokenTail) {
        throw Failure(*m_brokenTail);
    }
    m_header = bytesAt(0, m_offsets[1]);
    within(fileNameOf(m_file.path), "the header",
           [&] { requirePluginHeader(PluginRecord::decode(m_header)); });
}

Blob PluginFile::bytesAt(std::size_t offset, std::size_t length) const
{
    return m_source ? m_source->read(offset, length) : m_whole.slice(offset, length);
}

Blob PluginFile::bytesOf(Key key) const
{
    return key == headerKey ? m_header : bytesAt(m_offsets[key], m_offsets[key + 1] - m_offsets[key]);
}

Blob PluginFile::headerAfter(const Changes& changes) const
{
    const auto change = changes.find(headerKey);
    return change == changes.end() ? m_header : change->second.value_or(Entry{m_header}).bytes;
}

std::vector<Master> PluginFile::masters(CodePage page) const
{
    return mastersOf(PluginRecord::decode(m_header), page);
}

std::string PluginFile::identityOf(ByteView entry) const
{
    const std::string id = foldCase(rawIdOf(entry));
    return id.empty() || isIgnored(entry) ? "" : fmt::format("{} {}", tagOf(entry), id);
}

void PluginFile::forEachRecord(std::span<const Key> keys,
                               const std::function<void(Key, ByteView)>& visit) const
{
    while (!keys.empty()) {
        const std::size_t start = m_offsets[keys.front()];
        std::size_t count = 1;
        while (count < keys.size() && m_offsets[keys[count] + 1] - start <= windowSize) {
            ++count;
        }
        const Blob window = bytesAt(start, m_offsets[keys[count - 1] + 1] - start);
        for (const Key key : keys.first(count)) {
            visit(key, window.view().subspan(m_offsets[key] - start, m_offsets[key + 1] - m_offsets[key]));
        }
        keys = keys.subspan(count);
    }
}

void PluginFile::findRecords()
{
    std::size_t offset = 0;
    Blob window;
    std::size_t windowStart = 0;
    const auto ahead = [&](std::size_t length) {
        if (offset + length > windowStart + window.size()) {
            windowStart = offset;
            window = bytesAt(offset, std::min(std::max(length, windowSize), size() - offset));
        }
        return window.view().subspan(offset - windowStart, length);
    };
    const auto here = [&](std::string cause) {
        return Error{fileNameOf(m_file.path), fmt::format("byte {}", offset), std::move(cause)};
    };
    m_offsets.push_back(0);
    std::string tag;
    std::vector<Key>* keysOfTag = nullptr;
    for (; offset < size(); offset = m_offsets.back()) {
        const std::size_t rest = size() - offset;
        const ByteView header = ahead(std::min(recordHeaderSize, rest));
        const std::size_t length =
            recordHeaderSize + (rest < recordHeaderSize ? 0 : readAt<std::uint32_t>(header, 4));
        if (!isTag(tagOf(header)) || length > rest) {
            m_brokenTail =
                here(isTag(tagOf(header)) ? fmt::format("the file ends {} bytes into a {} record of {}", rest,
                                                        tagOf(header), length)
                                          : "a record should begin here, but these bytes are no record type");
            return;
        }
        if (tagOf(header) != tag) {
            tag = tagOf(header);
            keysOfTag = &m_keysByTag[tag];
        }
        const ByteView record = ahead(length);
        if (!m_malformedRecord && !isWellFramed(record)) {
            m_malformedRecord =
                here(fmt::format("the subrecords of this {} record do not fill it exactly", tag));
        }
        if (isIgnored(record)) {
            m_hasIgnoredRecords = true;
        } else if (tag == "DIAL") {
            m_topicIds[endKey()] = foldCase(rawIdOf(record));
        }
        keysOfTag->push_back(endKey());
        m_offsets.push_back(offset + length);
    }
}

std::span<const Key> PluginFile::keysOf(std::string_view tag) const
{
    const auto found = m_keysByTag.find(tag);
    return found == m_keysByTag.end() ? std::span<const Key>() : found->second;
}

std::optional<Entry> PluginFile::read(Key key) const
{
    return contains(key) ? std::optional(Entry{bytesOf(key)}) : std::nullopt;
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
    return endOfResponses(place - 1);
}

Blob PluginFile::recounted(const Blob& header, const Changes& changes) const
{
    std::size_t added = 0;
    std::size_t removed = 0;
    for (const auto& [key, entry] : changes) {
        added += entry && !contains(key) ? 1 : 0;
        removed += !entry && contains(key) ? 1 : 0;
    }
    // Many published files have a wrong count, which stays unless records come or go.
    if (added + removed == 0) {
        return header;
    }
    PluginRecord counted = PluginRecord::decode(header);
    setRecordCount(counted, endKey() - 1 + added - removed);
    return counted.encode();
}

Changes PluginFile::keepingOwnObjects(Changes changes) const
{
    const std::size_t before = masters(CodePage::Win1252).size();
    const std::size_t after = mastersOf(PluginRecord::decode(headerAfter(changes)), CodePage::Win1252).size();
    if (after <= before) {
        return changes;
    }
    // The top byte of an object's number counts the masters from 1. Beyond them it means the same as 0.
    forEachRecord(keysOf("CELL"), [&](Key key, ByteView opened) {
        std::set<std::string_view> captured;
        forEachSubrecord(opened, [&](std::string_view tag, ByteView data) {
            if (tag == "FRMR" && data.size() >= 4 && data[3] > before && data[3] <= after) {
                captured.insert(asText(data));
            }
            return true;
        });
        std::optional<Entry>* cell =
            captured.empty() ? nullptr : &changes.try_emplace(key, Entry{copyOf(opened)}).first->second;
        if (cell != nullptr && cell->has_value()) {
            PluginRecord record = PluginRecord::decode(cell->value().bytes);
            for (Subrecord& each : record.subrecords) {
                if ((each.tag == "FRMR" || each.tag == "MVRF") && captured.contains(asText(each.data))) {
                    each.data[3] = 0;
                }
            }
            *cell = Entry{record.encode()};
        }
    });
    return changes;
}

std::vector<PluginFile::Splice> PluginFile::splicesFor(const Changes& changes) const
{
    std::vector<Splice> splices;
    Blob header = m_header;
    const std::map<std::string, Key> topics = topicsAfter(changes);
    for (const auto& [key, entry] : changes) {
        const Blob bytes = entry ? entry->bytes : Blob();
        if (key == headerKey) {
            header = bytes;
        } else if (contains(key)) {
            splices.push_back({key, true, 0, key, withoutTopicNote(bytes)});
        } else if (const auto topic = notedTopicOf(bytes)) {
            const Key place = topics.at(foldCase(rawIdOf(*topic)));
            splices.push_back({contains(place) ? endOfResponses(place) : keyToPrecede("DIAL"), false,
                               contains(place) ? 0 : rankOf("DIAL"), key, withoutTopicNote(bytes), place});
        } else if (entry) {
            // Land and path grids stay behind the cell that they were added with.
            const bool isOfCell = tagOf(bytes) == "LAND" || tagOf(bytes) == "PGRD";
            splices.push_back({keyToPrecede(tagOf(bytes)), false, rankOf(isOfCell ? "CELL" : tagOf(bytes)),
                               key, bytes, tagOf(bytes) == "DIAL" ? key : 0});
        }
    }
    splices.push_back({headerKey, true, 0, headerKey, recounted(header, changes)});
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) {
        return std::tuple(splice.at, splice.replaces, splice.rank, splice.topic,
                          tagOf(splice.bytes) == "INFO");
    });
    return splices;
}

void PluginFile::forEachSaved(const Changes& changes, const std::function<void(ByteView)>& visit) const
{
    const std::vector<Key> all = keys();
    Key next = 0;
    const auto visitUpTo = [&](Key end) {
        forEachRecord(std::span(all).subspan(next, end - next),
                      [&](Key /*key*/, ByteView record) { visit(record); });
    };
    for (const Splice& splice : splicesFor(withTopics(keepingOwnObjects(changes)))) {
        visitUpTo(splice.at);
        if (!splice.bytes.empty()) {
            visit(splice.bytes);
        }
        next = splice.at + (splice.replaces ? 1 : 0);
    }
    visitUpTo(endKey());
}

SavePlan PluginFile::planSave(const Changes& changes) const
{
    const auto produce = [this,
                          splices = splicesFor(withTopics(keepingOwnObjects(changes)))](Output& output) {
        std::size_t written = 0;
        const auto copyUpTo = [&](std::size_t end) {
            m_source ? output.copy(*m_source, written, end - written)
                     : output.write(m_whole.slice(written, end - written));
        };
        for (const Splice& splice : splices) {
            copyUpTo(m_offsets[splice.at]);
            output.write(splice.bytes);
            written = m_offsets[splice.at + (splice.replaces ? 1 : 0)];
        }
        copyUpTo(size());
    };
    // The original game orders plugins by modification time.
    return {{{.target = m_file, .produce = produce, .keepModifiedTime = true}}};
}

Changes PluginFile::rekeyed(const Changes& entries, const Changes& saved) const
{
    std::map<Key, Key> positions;
    Key inserted = 0;
    Key removed = 0;
    const Changes written = withTopics(saved);
    for (const Splice& splice : splicesFor(written)) {
        if (splice.bytes.empty()) {
            ++removed;
        } else {
            positions[splice.key] = splice.at + inserted - removed;
            inserted += splice.replaces ? 0 : 1;
        }
    }
    Changes moved;
    Key behind = endKey() + inserted - removed;
    for (const auto& [key, entry] : entries) {
        if (key == headerKey && entry) {
            moved[key] = Entry{recounted(entry->bytes, written)};
        } else if (const auto position = positions.find(key); position != positions.end()) {
            moved[position->second] = entry ? std::optional(Entry{withoutTopicNote(entry->bytes)}) : entry;
        } else {
            moved[key < positionLimit ? behind++ : key] = entry;
        }
    }
    return moved;
}

} // namespace reliquary::morrowind
