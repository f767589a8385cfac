#include "core/games/morrowind/plugins/order/LoadOrder.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/plugins/TopicNote.h"
#include "core/games/morrowind/plugins/order/FreeNumber.h"
#include "core/games/morrowind/plugins/order/Mentions.h"

namespace reliquary::morrowind {
namespace {

// A key is the plugin and the record where its id first appears.
constexpr Key keysInPlugin = PluginFile::positionLimit;
// The patch keeps a new override under the overridden key with this bit set.
constexpr Key overrideBit = Key{1} << 62U;

Key keyOf(std::size_t plugin, Key record)
{
    return plugin * keysInPlugin + record;
}

std::string indexWord(std::string_view kind, std::string_view id)
{
    return foldCase(id).append(" ").append(kind);
}

std::vector<std::string> mentionWords(ByteView record)
{
    std::vector<std::string> words;
    for (const RawMention& mention : rawMentionsIn(record)) {
        if (!mention.isInDeletedObject) {
            words.push_back(indexWordOf(mention));
        }
    }
    return words;
}

} // namespace

LoadOrder::LoadOrder(std::vector<Plugin> plugins, std::optional<std::size_t> patch, CodePage page)
    : m_plugins(std::move(plugins)),
      m_patch(patch),
      m_page(page),
      m_editedIds([page](ByteView record) {
          return std::vector{indexWord(tagOf(record), decodedIdOf(record, page))};
      }),
      m_editedMentions(mentionWords)
{
    std::vector<std::string> absent;
    for (const Plugin& plugin : m_plugins) {
        std::set<std::size_t>& masters = m_masters.emplace_back();
        for (const Master& master : plugin.file->masters(m_page)) {
            if (const auto position = positionOf(master.name)) {
                masters.insert(*position);
            } else if (std::ranges::count(absent, foldCase(master.name), foldCase) == 0) {
                absent.push_back(master.name);
            }
        }
    }
    m_absentMasters = absent.size() > 1
                          ? fmt::format("one of the {} masters that are not here", absent.size())
                          : join(absent, "");
}

const LoadOrder::TypeIndex& LoadOrder::indexOf(std::string_view tag) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_indexes.find(tag); known != m_indexes.end()) {
        return known->second;
    }
    TypeIndex index;
    for (std::size_t plugin = 0; plugin < m_plugins.size(); ++plugin) {
        const PluginFile& file = *m_plugins[plugin].file;
        file.forEachRecord(file.keysOf(tag), [&](Key record, ByteView bytes) {
            if (isIgnored(bytes) && !m_plugins[plugin].showsIgnored) {
                return;
            }
            const std::string id = foldCase(decodedIdOf(bytes, m_page));
            const auto [known, isNew] = index.keysById.try_emplace(id, keyOf(plugin, record));
            Key key = known->second;
            // An id that repeats within one file is listed twice, so that neither record is hidden.
            // A response's id need only be unique within its topic.
            const auto isOfOtherTopic = [&](const Version& other) {
                return tag == "INFO" &&
                       file.topicIdAt(record) != fileAt(other.plugin).topicIdAt(other.address.key);
            };
            if (!isNew && (id.empty() || index.versions[key].back().plugin == plugin ||
                           isOfOtherTopic(index.versions[key].back()))) {
                key = keyOf(plugin, record);
                known->second = isIgnored(bytes) ? known->second : key;
            }
            if (key != keyOf(plugin, record)) {
                index.keysOfLaterVersions[{m_plugins[plugin].container, record}] = key;
            }
            index.versions[key].push_back({plugin, {m_plugins[plugin].container, record}});
        });
    }
    return m_indexes.emplace(tag, std::move(index)).first->second;
}

std::vector<Version> LoadOrder::possibleVersions(std::string_view tag, Key key) const
{
    const auto& opened = indexOf(tag).versions;
    const auto found = opened.find(key);
    if (found == opened.end()) {
        const std::size_t plugin = key / keysInPlugin;
        return {{plugin, {m_plugins.at(plugin).container, key % keysInPlugin}}};
    }
    std::vector<Version> all = found->second;
    if (m_patch) {
        all.insert(std::ranges::upper_bound(all, *m_patch, {}, &Version::plugin),
                   {*m_patch, {m_plugins[*m_patch].container, overrideBit | key}});
    }
    return all;
}

std::vector<Version> LoadOrder::versions(const Snapshot& snapshot, std::string_view tag, Key key) const
{
    std::vector<Version> present = possibleVersions(tag, key);
    std::erase_if(present, [&](const Version& version) { return !snapshot.contains(version.address); });
    return present;
}

Version LoadOrder::winner(const Snapshot& snapshot, std::string_view tag, Key key) const
{
    const std::vector<Version> present = versions(snapshot, tag, key);
    if (present.empty()) {
        fail("there is no such record");
    }
    return present.back();
}

bool LoadOrder::isListed(const Snapshot& snapshot, std::string_view tag, Key key) const
{
    return std::ranges::any_of(versions(snapshot, tag, key),
                               [&](const Version& version) { return m_plugins[version.plugin].isListed; });
}

bool LoadOrder::isModified(const Snapshot& snapshot, std::string_view tag, Key key) const
{
    return std::ranges::any_of(possibleVersions(tag, key),
                               [&](const Version& version) { return snapshot.isModified(version.address); });
}

std::string LoadOrder::idOf(const Snapshot& snapshot, std::string_view tag, Key key) const
{
    const std::vector<Version> present = versions(snapshot, tag, key);
    return present.empty() ? "" : decodedIdOf(snapshot.require(present.back().address).bytes, m_page);
}

std::size_t LoadOrder::pluginIn(ContainerId container) const
{
    return std::ranges::find(m_plugins, container, &Plugin::container) - m_plugins.begin();
}

std::optional<Key> LoadOrder::keyStartingAt(std::string_view tag, Address address) const
{
    const std::size_t plugin = pluginIn(address.container);
    const Key key = keyOf(plugin, address.key);
    const bool isNew = address.key >= m_plugins.at(plugin).file->endKey();
    return address.key < keysInPlugin && (isNew || indexOf(tag).versions.contains(key)) ? std::optional(key)
                                                                                        : std::nullopt;
}

std::vector<Key> LoadOrder::keys(const Snapshot& snapshot, std::string_view tag, Scope scope) const
{
    const auto& opened = indexOf(tag).versions;
    std::vector<Key> listed;
    for (const auto& [key, ignored] : opened) {
        if (scope == Scope::Listed ? isListed(snapshot, tag, key) : !versions(snapshot, tag, key).empty()) {
            listed.push_back(key);
        }
    }
    for (const Plugin& plugin : m_plugins) {
        for (const auto& [record, entry] : snapshot.overlay(plugin.container).changes()) {
            const bool isOfType = entry && tagOf(entry->bytes) == tag;
            const auto key = isOfType ? keyStartingAt(tag, {plugin.container, record}) : std::nullopt;
            if (key && !opened.contains(*key)) {
                listed.push_back(*key);
            }
        }
    }
    return listed;
}

std::size_t LoadOrder::count(const Snapshot& snapshot, std::string_view tag) const
{
    // Each record of one file has a key to itself, so ids need to be read only where several files have the
    // type.
    std::size_t records = 0;
    for (const Plugin& plugin : m_plugins) {
        const std::size_t own = plugin.isListed ? plugin.file->keysOf(tag).size() : 0;
        const bool hidesSome = plugin.file->hasIgnoredRecords() && !plugin.showsIgnored;
        if (!snapshot.overlay(plugin.container).empty() || (own > 0 && (records > 0 || hidesSome))) {
            return keys(snapshot, tag).size();
        }
        records += own;
    }
    return records;
}

std::optional<Key> LoadOrder::find(const Snapshot& snapshot, std::string_view tag, std::string_view id) const
{
    const auto hasId = [&](Key key) { return !id.empty() && equalFolded(idOf(snapshot, tag, key), id); };
    const auto& opened = indexOf(tag).keysById;
    if (const auto found = opened.find(foldCase(id)); found != opened.end() && hasId(found->second)) {
        return found->second;
    }
    for (const Address address : m_editedIds.find(snapshot, indexWord(tag, id))) {
        if (const auto key = keyStartingAt(tag, address); key && hasId(*key)) {
            return key;
        }
    }
    return std::nullopt;
}

Key LoadOrder::keyAt(std::string_view tag, Address address) const
{
    if ((address.key & overrideBit) != 0) {
        return address.key & ~overrideBit;
    }
    const auto& later = indexOf(tag).keysOfLaterVersions;
    const auto found = later.find(address);
    return found != later.end() ? found->second : keyOf(pluginIn(address.container), address.key);
}

std::vector<std::size_t> LoadOrder::definersOf(std::string_view tag, std::string_view id) const
{
    const TypeIndex& index = indexOf(tag);
    const auto found = index.keysById.find(foldCase(id));
    return found == index.keysById.end() ? std::vector<std::size_t>()
                                         : mapped(index.versions.at(found->second), &Version::plugin);
}

std::optional<Key> LoadOrder::overrideKeyFor(ByteView record) const
{
    const auto& opened = indexOf(tagOf(record)).keysById;
    const auto found = opened.find(foldCase(decodedIdOf(record, m_page)));
    return found == opened.end() || found->second / keysInPlugin == m_patch
               ? std::nullopt
               : std::optional(overrideBit | found->second);
}

void LoadOrder::put(Draft& draft, Address address, std::optional<Entry> entry) const
{
    const Revision before = draft.snapshot().revision();
    draft.put(address, std::move(entry));
    m_editedIds.follow(before, draft.snapshot(), address);
    m_editedMentions.follow(before, draft.snapshot(), address);
}

Version LoadOrder::newOverrideOf(Key key) const
{
    const std::size_t patch = m_patch.value_or(0);
    return {patch, {m_plugins[patch].container, overrideBit | key}};
}

std::set<std::string> LoadOrder::tagsIn(const Snapshot& snapshot, std::size_t plugin) const
{
    std::set<std::string> tags;
    for (const auto& [tag, keys] : fileAt(plugin).keysByTag()) {
        tags.insert(tag);
    }
    for (const auto& [key, entry] : snapshot.overlay(m_plugins[plugin].container).changes()) {
        if (entry && key != PluginFile::recipeKey) {
            tags.emplace(tagOf(entry->bytes));
        }
    }
    tags.erase("TES3");
    return tags;
}

Blob LoadOrder::topicOf(const Snapshot& snapshot, const Version& response) const
{
    const PluginFile& file = fileAt(response.plugin);
    if (!file.contains(response.address.key)) {
        return notedTopicOf(snapshot.require(response.address).bytes).value_or(Bytes());
    }
    const auto topic = file.topicAt(response.address.key);
    const Address address{response.address.container, topic.value_or(0)};
    return topic && snapshot.contains(address) ? snapshot.require(address).bytes : Blob();
}

bool LoadOrder::holdsResponses(const Snapshot& snapshot, const Version& version) const
{
    const PluginFile& file = fileAt(version.plugin);
    const Key key = version.address.key;
    const Key end = file.topicAt(key) == key ? file.endOfResponses(key) : 0;
    for (Key response = key + 1; response < end; ++response) {
        if (snapshot.contains({version.address.container, response})) {
            return true;
        }
    }
    return false;
}

void LoadOrder::drop(Draft& draft, const Version& version) const
{
    if (holdsResponses(draft.snapshot(), version)) {
        fail("{} has responses on this topic, which would pass to another; remove them first",
             fileAt(version.plugin).name());
    }
    put(draft, version.address, std::nullopt);
}

void LoadOrder::replace(Draft& draft, const Version& version, const Bytes& record) const
{
    put(draft, version.address, Entry{record});
}

void LoadOrder::store(Draft& draft, Key key, const Bytes& record) const
{
    const Version present = winner(draft.snapshot(), tagOf(record), key);
    const bool staysInPlace = !m_patch || present.plugin == *m_patch;
    Blob bytes = record;
    if (staysInPlace && fileAt(present.plugin).contains(present.address.key)) {
        bytes = withoutTopicNote(bytes);
    } else if (tagOf(record) == "INFO" && !notedTopicOf(record)) {
        PluginRecord response = PluginRecord::decode(record);
        noteTopic(response, topicOf(draft.snapshot(), present));
        bytes = response.encode();
    }
    if (staysInPlace) {
        put(draft, present.address, Entry{bytes});
        return;
    }
    if (present.plugin > *m_patch) {
        fail("{} loads after {} and would undo the change; move the patch behind it in the load order, "
             "or choose another patch",
             m_plugins[present.plugin].file->name(), m_plugins[*m_patch].file->name());
    }
    put(draft, {m_plugins[*m_patch].container, overrideBit | key}, Entry{bytes});
}

Key LoadOrder::create(Draft& draft, const Bytes& record) const
{
    const std::size_t plugin = m_patch.value_or(m_plugins.size() - 1);
    const ContainerId container = m_plugins[plugin].container;
    const Key key = freeNumberFrom(m_plugins[plugin].file->endKey(), [&](Key each) {
        return draft.snapshot().overlay(container).find(each) != nullptr;
    });
    put(draft, {container, key}, Entry{record});
    return keyOf(plugin, key);
}

std::optional<std::size_t> positionIn(const std::vector<Plugin>& plugins, std::string_view fileName)
{
    return indexWhere(plugins,
                      [&](const Plugin& plugin) { return equalFolded(plugin.file->name(), fileName); });
}

} // namespace reliquary::morrowind
