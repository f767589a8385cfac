#pragma once

#include "core/collections/Capabilities.h"
#include "core/collections/ExchangeFormat.h"
#include "core/collections/Mentioning.h"
#include "core/collections/Outlined.h"
#include "core/collections/RecordCapabilities.h"
#include "core/games/morrowind/plugins/order/LoadOrder.h"
#include "core/games/morrowind/records/RecordType.h"

namespace reliquary::morrowind {

class MeshLibrary;

/// The original game keeps ids, names and paths in buffers of 32 bytes.
inline constexpr std::size_t longestText = 31;

/// The winning version of each record of one type. Records.cpp reads them, RecordWriting.cpp changes them,
/// and RecordAdvice.cpp says what is amiss.
class Records : public Collection,
                public Outlined,
                public Overrides,
                public RawParts,
                public Advice,
                public Mentioning,
                public Renamable,
                public OwnFormats {
public:
    Records(CollectionInfo info, RecordType type, std::shared_ptr<const LoadOrder> order,
            std::shared_ptr<const MeshLibrary> meshes);

    /// A type with a `model` has "ground", and one with `parts` "worn" too.
    std::vector<View> views() const override;
    std::vector<Key> keys(const Snapshot& snapshot) const override;
    std::size_t count(const Snapshot& snapshot) const override;
    std::string idOf(const Snapshot& snapshot, Key key) const override;
    std::string labelOf(const Snapshot& snapshot, Key key) const override;
    std::optional<Key> find(const Snapshot& snapshot, std::string_view id) const override;
    bool isModified(const Snapshot& snapshot, Key key) const override;
    std::vector<Key> referableKeys(const Snapshot& snapshot) const override;
    Revision revision(const Snapshot& snapshot) const override { return snapshot.revision(); }

    // These four are in references/RecordUses.cpp.
    std::vector<Use> usesOf(const Snapshot& snapshot, const Collection& target,
                            const std::string& id) const override;
    Redirected redirect(Draft& draft, const Collection& target, const IdChange& change) const override;
    Renamed changeId(Draft& draft, Key key, const std::string& id) const override;
    std::vector<std::string> variantEndings() const override;

    std::optional<std::size_t> omittedField() const override { return m_usesField; }
    Result<Record> outlineOf(const Snapshot& snapshot, Key key) const final;
    std::vector<EntryVersion> versions(const Snapshot& snapshot, Key key) const override;
    void removeOverride(Draft& draft, Key key) const override;
    std::size_t deletedField() const override { return m_deletedField; }
    std::vector<RawPart> rawParts(const Snapshot& snapshot, Key key) const override;
    Problems advice(const Snapshot& snapshot, Key key) const override;
    std::vector<ExchangeFormat> ownFormats() const override;

    const LoadOrder& order() const { return *m_order; }
    const RecordType& type() const { return m_type; }
    /// Of any version. The next two fill in its plugin and its uses.
    Record valuesIn(const Snapshot& snapshot, ByteView record) const;
    Record withSource(std::string source, Record values) const;
    Record withUses(const Snapshot& snapshot, Record values) const;
    /// The record with these values, and perhaps other flags in its header.
    Blob rewritten(ByteView record, const Record& values, std::optional<std::uint32_t> flags = {}) const;
    /// Whether the game would see no difference.
    bool areAlike(const Snapshot& snapshot, const Blob& first, const Blob& second) const;

protected:
    const MeshLibrary& meshes() const { return *m_meshes; }
    PluginRecord decode(const Snapshot& snapshot, const Version& version) const;

    virtual Record readOutline(const Snapshot& snapshot, Key key) const;

    /// A remark for each other type that has the id too, where the game takes it to mean one object.
    Problems adviceOnSharedId(const Snapshot& snapshot, Key key) const;

    /// Adds the fields that have no subrecord of their own.
    virtual Record valuesOf(const Snapshot& snapshot, const PluginRecord& record) const;
    virtual void apply(PluginRecord& record, const Record& values) const;
    /// What is stored to give the entry these values.
    virtual PluginRecord edited(const Snapshot& snapshot, Key key, const Record& values) const;
    virtual PluginRecord created(const Snapshot& snapshot, const std::string& id,
                                 std::optional<Key> original) const;
    /// Whether an override would change nothing.
    virtual bool repeats(const Snapshot& snapshot, const PluginRecord& overridden,
                         const PluginRecord& record) const;
    /// For a record that is not deleted.
    virtual void advise(const Snapshot& snapshot, const Record& values, Problems& remarks) const;

    Record readRecord(const Snapshot& snapshot, Key key) const override;
    bool reencodesIdentically(const Snapshot& snapshot, Key key) const override;
    void writeRecord(Draft& draft, Key key, const Record& values) const override;
    Asset readAsset(const Snapshot& snapshot, Key key) const override { return rawParts(snapshot, key); }
    Key writeAsset(Draft& draft, std::optional<Key> key, std::string_view id,
                   const Asset& asset) const override;
    Key addEntry(Draft& draft, std::string_view id, std::optional<Key> original) const override;
    void removeEntry(Draft& draft, Key key) const override;
    std::string sourceOf(const Snapshot& snapshot, Key key) const override;

private:
    Blob stored(const Snapshot& snapshot, Key key) const;
    void adviseOnReferences(const Snapshot& snapshot, const Record& values, Problems& remarks) const;
    std::optional<Fix> fixForIdenticalOverride(const Snapshot& snapshot, Key key) const;

    /// Which type of record has the id already, if any other than `self` does.
    std::optional<std::string_view> ownerOfId(const Snapshot& snapshot, std::string_view id,
                                              std::optional<Key> self) const;
    void requireFreeId(const Snapshot& snapshot, std::string_view id, std::optional<Key> self) const;
    std::vector<Use> usesIn(const Snapshot& snapshot, const User& user, std::string_view tag,
                            const std::string& id) const;
    /// Returns the version that has the new id, unless nothing could be changed.
    std::optional<Version> redirectUser(Draft& draft, const User& user, const Records& target,
                                        const IdChange& change) const;
    PluginRecord deletionFor(PluginRecord record, const Version& version) const;

    RecordType m_type;
    std::shared_ptr<const LoadOrder> m_order;
    std::shared_ptr<const MeshLibrary> m_meshes;
    std::size_t m_deletedField = indexOf("deleted");
    std::size_t m_sourceField = indexOf("source");
    std::optional<std::size_t> m_usesField =
        findField(fields(), findField(fields(), "used_by") ? "used_by" : "uses");
};

/// Its subrecords, unless it is damaged, and then the whole record.
std::vector<RawPart> rawPartsOf(const Blob& record);

} // namespace reliquary::morrowind
