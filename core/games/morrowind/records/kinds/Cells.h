#pragma once

#include "core/collections/Verbatim.h"
#include "core/games/morrowind/records/Records.h"

#include <set>

namespace reliquary::morrowind {

/// A cell as the game puts it together: the winner's head, and the references of every version, each in its
/// latest form. An override holds only the references that it changes.
class Cells : public Records, public Verbatim {
public:
    using Records::Records;

    std::string labelOf(const Snapshot& snapshot, Key key) const override;
    /// Each is the whole cell as that plugin leaves it.
    std::vector<EntryVersion> versions(const Snapshot& snapshot, Key key) const override;
    std::optional<std::size_t> omittedField() const override { return m_references; }
    /// The plugin's own references may have other numbers in it, if no other cell has those.
    void adoptBytes(Draft& draft, Key key, const RawRecord& record) const override;

protected:
    Record readOutline(const Snapshot& snapshot, Key key) const override;
    Record readRecord(const Snapshot& snapshot, Key key) const override;
    void writeRecord(Draft& draft, Key key, const Record& values) const override;
    void apply(PluginRecord& record, const Record& values) const override;
    PluginRecord edited(const Snapshot& snapshot, Key key, const Record& values) const override;
    PluginRecord created(const Snapshot& snapshot, const std::string& id,
                         std::optional<Key> original) const override;
    bool repeats(const Snapshot& snapshot, const PluginRecord& overridden,
                 const PluginRecord& record) const override;
    /// Takes only the head, since references name masters by their place in another file's list.
    Key writeAsset(Draft& draft, std::optional<Key> key, std::string_view id,
                   const Asset& asset) const override;

private:
    static PluginRecord withoutReferences(PluginRecord cell);
    /// The file that first placed a reference, in lower case, and its number there.
    using Identity = std::pair<std::string, std::int64_t>;

    struct Placed {
        /// With the plugin's name.
        Record row;
        /// Its place in the last version that has it, and that version's plugin.
        std::size_t plugin = 0;
        std::size_t position = 0;
        /// As the versions before that one have it.
        std::optional<Record> earlier;
    };

    Identity identityOf(const Record& row) const;
    /// Turns places in the list of masters into names.
    Rows named(const Snapshot& snapshot, const Version& version, Rows rows) const;
    std::vector<Placed> placedBy(const Snapshot& snapshot, std::span<const Version> versions) const;
    Record valuesAfter(const Snapshot& snapshot, std::span<const Version> versions) const;
    /// The last one's head, with what it leaves to the others.
    PluginRecord headOf(const Snapshot& snapshot, std::span<const Version> versions) const;
    /// What `plugin` must hold for the cell to have these references. New ones name no plugin.
    std::vector<std::pair<Record, std::optional<std::size_t>>>
    rowsToHold(const Snapshot& snapshot, Key key, std::size_t plugin, const Rows& wanted) const;
    /// Visits the numbers of the plugin's own references, as it was opened and as it is now.
    void forEachNumberIn(const Snapshot& snapshot, std::size_t plugin,
                         const std::function<void(std::uint32_t)>& visit) const;
    std::uint32_t highestNumberIn(const Snapshot& snapshot, std::size_t plugin) const;
    /// A new row keeps the number that it came with, unless the plugin has ever had that.
    void numberNewRows(const Snapshot& snapshot, std::size_t plugin, std::span<Record* const> rows) const;
    bool isAnyUsedElsewhere(const Snapshot& snapshot, const Version& cell,
                            const std::set<std::uint32_t>& numbers) const;
    /// Makes the name or the position agree with the id.
    Record placedAtId(Record values) const;

    std::size_t columnOf(std::string_view name) const
    {
        return requireField(fields()[m_references].columns, name);
    }

    std::size_t m_references = indexOf("references");
    std::size_t m_plugin = columnOf("plugin");
    std::size_t m_number = columnOf("number");
    std::size_t m_isDeleted = columnOf("deleted");
};

} // namespace reliquary::morrowind
