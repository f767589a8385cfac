#pragma once

#include "core/bytes/CodePage.h"
#include "core/containers/Edit.h"
#include "core/games/morrowind/plugins/order/EditIndex.h"
#include "core/games/morrowind/plugins/order/MentionIndex.h"
#include "core/games/morrowind/plugins/patch/PatchNotes.h"

#include <mutex>
#include <unordered_map>

namespace reliquary::morrowind {

struct Plugin {
    ContainerId container{};
    std::shared_ptr<const PluginFile> file;
    /// False for the masters found beside a lone plugin: they are consulted, but their own records are not
    /// shown.
    bool isListed = true;
    /// A plugin that is opened by itself shows even the records that the game ignores.
    bool showsIgnored = false;
    /// A patch that nobody has named, and that only a save would create.
    bool isImplied = false;
};

std::optional<std::size_t> positionIn(const std::vector<Plugin>& plugins, std::string_view fileName);

/// One plugin's record of an id.
struct Version {
    std::size_t plugin = 0;
    Address address;
};

/// A version of a record that names an id.
struct User {
    std::string tag;
    Key key = 0;
    Version version;
};

/// Plugins in the order in which they override one another. A key stands for one id in all of them,
/// and survives a change of that id. Thread-safe. The search for what names an id is in LoadOrderUsers.cpp,
/// and what merging needs in LoadOrderLayers.cpp.
class LoadOrder {
public:
    LoadOrder(std::vector<Plugin> plugins, std::optional<std::size_t> patch, CodePage page);

    const std::vector<Plugin>& plugins() const { return m_plugins; }
    const PluginFile& fileAt(std::size_t plugin) const { return *m_plugins.at(plugin).file; }
    /// The plugin that takes all changes. Without one, a record is changed where it lies.
    std::optional<std::size_t> patch() const { return m_patch; }
    CodePage codePage() const { return m_page; }

    /// Names the masters that the plugins list but that are not loaded. Empty if there are none.
    const std::string& absentMasters() const { return m_absentMasters; }

    std::optional<std::size_t> positionOf(std::string_view file) const { return positionIn(m_plugins, file); }

    enum class Scope { Listed, WithMasters };
    /// By first appearance.
    std::vector<Key> keys(const Snapshot& snapshot, std::string_view tag, Scope scope = Scope::Listed) const;
    /// How many keys are listed.
    std::size_t count(const Snapshot& snapshot, std::string_view tag) const;
    /// Also finds what only an unlisted master defines.
    std::optional<Key> find(const Snapshot& snapshot, std::string_view tag, std::string_view id) const;
    bool isListed(const Snapshot& snapshot, std::string_view tag, Key key) const;
    bool isModified(const Snapshot& snapshot, std::string_view tag, Key key) const;
    /// In load order, so the last one wins.
    std::vector<Version> versions(const Snapshot& snapshot, std::string_view tag, Key key) const;
    /// Fails if there is no version left.
    Version winner(const Snapshot& snapshot, std::string_view tag, Key key) const;
    std::string idOf(const Snapshot& snapshot, std::string_view tag, Key key) const;

    /// The versions of records that name the id, in a field or in a script, by key and then in load
    /// order. `ofType` keeps only those with that tag.
    std::vector<User> usersOf(const Snapshot& snapshot, std::string_view tag, std::string_view id,
                              std::string_view ofType = {}) const;
    /// Those that count in the game, each record once and never the named one itself: the winner, or the
    /// last such version of a cell, whose versions add up.
    std::vector<User> activeUsersOf(const Snapshot& snapshot, std::string_view tag, std::string_view id,
                                    std::string_view ofType = {}) const;

    /// The plugins that had a record of the id when they were opened, in order.
    std::vector<std::size_t> definersOf(std::string_view tag, std::string_view id) const;
    /// Where the patch keeps this record as a new override. Empty if it overrides nothing.
    std::optional<Key> overrideKeyFor(ByteView record) const;

    /// Where the patch would keep a new override of that key.
    Version newOverrideOf(Key key) const;

    /// By the lists of masters as they were opened.
    bool isMasterOf(std::size_t master, std::size_t plugin) const
    {
        return m_masters[plugin].contains(master);
    }
    /// The types of record that a plugin has, or has had since it was opened.
    std::set<std::string> tagsIn(const Snapshot& snapshot, std::size_t plugin) const;
    RecordLayers layersOf(const Snapshot& snapshot, const std::vector<Version>& versions) const;
    /// The versions of that record's id in the plugins before the patch.
    RecordLayers layersBeneathPatch(ByteView record) const;
    /// Read when first asked for.
    const Result<PatchNotes>& notesOf(std::size_t plugin) const;

    /// The DIAL record that a response belongs to. Empty if none comes before it.
    Blob topicOf(const Snapshot& snapshot, const Version& response) const;
    /// Whether it is a topic that its file's responses depend on, so that it cannot be dropped.
    bool holdsResponses(const Snapshot& snapshot, const Version& version) const;

    /// Replaces the winning version, or overrides it in the patch.
    void store(Draft& draft, Key key, const Bytes& record) const;
    /// Whether changes go into this plugin itself.
    bool isWritable(std::size_t plugin) const
    {
        return m_patch ? plugin == *m_patch : m_plugins[plugin].isListed;
    }
    /// Replaces one version where it lies.
    void replace(Draft& draft, const Version& version, const Bytes& record) const;
    /// Adds a record of a new id to the patch, or else to the last plugin.
    Key create(Draft& draft, const Bytes& record) const;
    /// Takes one version out of its plugin.
    void drop(Draft& draft, const Version& version) const;

private:
    /// The files as opened. Edits are looked up in the snapshot.
    struct TypeIndex {
        std::map<Key, std::vector<Version>> versions;
        std::unordered_map<std::string, Key> keysById;
        std::map<Address, Key> keysOfLaterVersions;
    };

    const TypeIndex& indexOf(std::string_view tag) const;
    const MentionIndex& mentionsOf(std::size_t plugin) const;
    /// Empty for a later version of an id that the files had already.
    std::optional<Key> keyStartingAt(std::string_view tag, Address address) const;
    /// Of any version.
    Key keyAt(std::string_view tag, Address address) const;
    /// Whether a version of a cell has the word only in objects that later versions change.
    bool isOverriddenIn(const Snapshot& snapshot, const User& cell, const std::string& word) const;
    RecordLayers layered(const std::vector<Version>& versions,
                         const std::function<Blob(const Version&)>& read, bool hasPatchSeenAll) const;
    std::size_t pluginIn(ContainerId container) const;
    void put(Draft& draft, Address address, std::optional<Entry> entry) const;
    std::vector<Version> possibleVersions(std::string_view tag, Key key) const;

    std::vector<Plugin> m_plugins;
    std::optional<std::size_t> m_patch;
    CodePage m_page;
    std::string m_absentMasters;
    /// For each plugin, those that it lists.
    std::vector<std::set<std::size_t>> m_masters;
    mutable std::mutex m_notesMutex;
    mutable std::map<std::size_t, Result<PatchNotes>> m_notes;
    mutable std::mutex m_mutex;
    mutable std::map<std::string, TypeIndex, std::less<>> m_indexes;
    mutable std::mutex m_mentionsMutex;
    mutable std::map<std::size_t, MentionIndex> m_mentions;
    /// For the versions of cells that have no edits.
    mutable std::map<Address, std::set<std::string>> m_overriddenWords;
    EditIndex m_editedIds;
    EditIndex m_editedMentions;
};

} // namespace reliquary::morrowind
