#pragma once

#include "core/games/morrowind/DataFiles.h"
#include "core/games/morrowind/LoadOrder.h"
#include "core/games/morrowind/RecordType.h"
#include "core/workspace/Capabilities.h"

namespace reliquary::morrowind {

/// The winning version of each record of one type.
class Records : public Collection {
public:
    Records(CollectionInfo info, const RecordType& type, std::shared_ptr<const LoadOrder> order);

    std::vector<Key> keys(const Snapshot& snapshot) const override;
    std::string idOf(const Snapshot& snapshot, Key key) const override;
    std::string labelOf(const Snapshot& snapshot, Key key) const override;
    std::optional<Key> find(const Snapshot& snapshot, std::string_view id) const override;
    bool isModified(const Snapshot& snapshot, Key key) const override;

protected:
    const LoadOrder& order() const { return *m_order; }
    const RecordType& type() const { return m_type; }
    std::size_t indexOf(std::string_view field) const { return requireField(fields(), field); }
    PluginRecord decode(const Snapshot& snapshot, const Version& version) const;

    /// Adds the fields that have no subrecord of their own.
    virtual Record valuesOf(const Snapshot& snapshot, const PluginRecord& record) const;
    virtual void apply(PluginRecord& record, const Record& values) const;

    Record readRecord(const Snapshot& snapshot, Key key) const override;
    bool reencodesIdentically(const Snapshot& snapshot, Key key) const override;
    void writeRecord(Draft& draft, Key key, const Record& values) const override;
    Key addEntry(Draft& draft, std::string_view id, std::optional<Key> original) const override;
    void removeEntry(Draft& draft, Key key) const override;
    std::string sourceOf(const Snapshot& snapshot, Key key) const override;

private:
    /// Which type of record has the id already, if any other than `self` does.
    std::optional<std::string_view> ownerOfId(const Snapshot& snapshot, std::string_view id,
                                              std::optional<Key> self) const;
    void requireFreeId(const Snapshot& snapshot, std::string_view id, std::optional<Key> self) const;
    PluginRecord edited(const Snapshot& snapshot, Key key, const Record& values) const;

    const RecordType& m_type;
    std::shared_ptr<const LoadOrder> m_order;
    std::size_t m_deletedField;
};

/// Records of things with an inventory icon.
class Items : public Records, public Icons {
public:
    Items(CollectionInfo info, const RecordType& type, std::shared_ptr<const LoadOrder> order,
          std::shared_ptr<const DataFiles> files);

    Image icon(const Snapshot& snapshot, Key key) const override;

protected:
    const DataFiles& dataFiles() const { return *m_files; }

private:
    std::shared_ptr<const DataFiles> m_files;
};

} // namespace reliquary::morrowind
