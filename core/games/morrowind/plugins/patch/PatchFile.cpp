#include "core/games/morrowind/plugins/patch/PatchFile.h"

#include "core/games/morrowind/plugins/patch/PatchMasters.h"

namespace reliquary::morrowind {
namespace {

/// Settles a save's notes when its plan goes, however the save has ended.
struct PendingNotes {
    Path plugin;

    ~PendingNotes()
    {
        if (!plugin.empty()) {
            settlePatchNotes(plugin);
        }
    }
};

} // namespace

PatchFile::PatchFile(std::shared_ptr<const LoadOrder> order,
                     std::optional<std::filesystem::file_time_type> loadsAfter)
    : PluginFile(*order->plugins().at(order->patch().value_or(0)).file),
      m_order(std::move(order)),
      m_loadsAfter(loadsAfter)
{
    settlePatchNotes(path());
    if (const Result<PatchNotes>& notes = m_order->notesOf(m_order->patch().value_or(0))) {
        m_notes = &*notes;
    }
}

std::vector<Key> PatchFile::keys() const
{
    std::vector<Key> all = PluginFile::keys();
    if (contains(recipeKey)) {
        all.push_back(recipeKey);
    }
    return all;
}

bool PatchFile::contains(Key key) const
{
    return key == recipeKey ? m_notes != nullptr && m_notes->recipe : PluginFile::contains(key);
}

std::optional<Entry> PatchFile::read(Key key) const
{
    return key == recipeKey && m_notes != nullptr ? m_notes->recipe : PluginFile::read(key);
}

std::string PatchFile::identityOf(ByteView entry) const
{
    return tagOf(entry) == recipeTag ? std::string(recipeTag) : PluginFile::identityOf(entry);
}

PatchNotes PatchFile::notesAfter(const Changes& changes) const
{
    const auto recipe = changes.find(recipeKey);
    PatchNotes notes{recipe != changes.end() ? recipe->second : m_notes->recipe};
    const bool isRebuilt = generationIn(notes.recipe) != generationIn(m_notes->recipe);
    const auto note = [&](Key key, ByteView record, bool isEdited) {
        const std::string identity = identityOf(record);
        const auto old = key < endKey() ? m_notes->beneath.find(identity) : m_notes->beneath.end();
        const bool wasNoted = old != m_notes->beneath.end();
        if (wasNoted && !isRebuilt) {
            notes.beneath.insert(*old);
        } else if (wasNoted || isEdited) {
            // A large master that has changed on disk can no longer be read, which must not stop the save.
            auto layers =
                guarded([&] { return m_order->layersBeneathPatch(record); }).value_or(RecordLayers());
            if (!layers.empty()) {
                notes.beneath[identity] = std::move(layers);
            }
        }
    };
    for (Key key = headerKey + 1; !m_notes->beneath.empty() && key < endKey(); ++key) {
        if (!changes.contains(key)) {
            note(key, bytesOf(key), false);
        }
    }
    for (const auto& [key, entry] : changes) {
        if (entry && key != headerKey && key != recipeKey) {
            note(key, entry->bytes, true);
        }
    }
    return notes;
}

SavePlan PatchFile::planSave(const Changes& changes) const
{
    Changes completed = changes;
    completed.erase(recipeKey);
    completed[headerKey] =
        Entry{within(name(), "its masters", [&] { return headerOfPatch(*m_order, changes); })};
    SavePlan plan = PluginFile::planSave(completed);
    if (m_notes != nullptr) {
        plan.writes.front().annotate = [this, &changes, pending = std::make_shared<PendingNotes>()](
                                           const Path& file, const Fingerprint& content) {
            pending->plugin = file;
            writePatchNotes(file, content, notesAfter(changes));
        };
    }
    if (m_loadsAfter && dateOf(path()) <= m_loadsAfter) {
        FileWrite& write = plan.writes.front();
        write.keepModifiedTime = false;
        // Some file systems and archives keep time in steps of two seconds.
        write.modifiedTime = std::max<std::filesystem::file_time_type>(
            *m_loadsAfter + std::chrono::seconds(2), std::filesystem::file_time_type::clock::now());
    }
    return plan;
}

Changes PatchFile::rekeyed(const Changes& entries, const Changes& saved) const
{
    Changes completed = entries;
    if (const auto header = entries.find(headerKey); header != entries.end()) {
        Changes onDisk = saved;
        onDisk[headerKey] = header->second;
        // The save has indexed all that this needs, but of a large patch it may have to read records again.
        if (const auto written = guarded([&] { return headerOfPatch(*m_order, onDisk); })) {
            completed[headerKey] = Entry{*written};
        }
    }
    Changes records = saved;
    records.erase(recipeKey);
    return PluginFile::rekeyed(completed, records);
}

std::optional<Key> PatchFile::reservedKeyFor(ByteView entry) const
{
    return tagOf(entry) == recipeTag ? recipeKey : m_order->overrideKeyFor(entry);
}

} // namespace reliquary::morrowind
