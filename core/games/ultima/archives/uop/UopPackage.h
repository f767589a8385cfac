#pragma once

#include "core/containers/Container.h"
#include "core/games/ultima/archives/uop/UopFormat.h"

#include <unordered_map>

namespace reliquary::ultima {

/// New payloads, not yet compressed. An empty value is a removal.
using Replacements = std::map<NameHash, std::optional<Blob>>;

/// A UOP file's tables as they were first opened. Every save starts from those again, so that saving twice
/// appends nothing twice, and saving after an undo gives the original file back.
class UopPackage {
public:
    /// Only `readable` methods are written. Of those, an entry keeps its own, or else takes the commonest, or
    /// else `usualMethod`.
    UopPackage(File file, UopMethod usualMethod,
               std::vector<UopMethod> readable = {UopMethod::Stored, UopMethod::Zlib, UopMethod::Mythic});

    const File& file() const { return m_file; }
    const UopHeader& header() const { return m_header; }
    /// All that are not empty, also those whose hash is a repeat.
    std::vector<UopSlot> usedSlots() const;
    bool isReadable(UopMethod method) const { return std::ranges::count(m_readable, method) > 0; }
    std::size_t entryCount() const { return m_slotOfHash.size(); }
    /// Why the list of tables breaks off, if it does. The entries of those before are usable.
    const std::optional<Error>& damage() const { return m_damage; }
    /// Null if there is none. Of two slots with one hash, the first counts.
    const UopSlot* find(NameHash hash) const;
    /// Why the entry's bytes cannot be had; empty if they can.
    std::string damageOf(const UopSlot& slot) const;
    Blob stored(const UopSlot& slot) const;
    /// What `entryOf` makes of the unpacked payload, or a damaged entry.
    Entry read(const UopSlot& slot, const std::function<Entry(const Blob&)>& entryOf) const;

    /// Where a changed payload goes. Overwriting is for stored payloads that keep their size.
    enum class Placement { Append, Overwrite };
    /// The package must outlive the write.
    FileWrite planWrite(const Replacements& replacements, Placement placement) const;
    /// Goes on with the file that the write has made.
    void reopen() { m_file = File(m_file.path()); }
    /// The same entries without the bytes that nothing refers to, and stored by readable methods.
    Bytes compacted(const Replacements& replacements, std::uint32_t version) const;

private:
    struct PlacedSlot {
        UopSlot slot;
        std::uint64_t at = 0;
    };
    /// Bytes to write over the opened file, by offset.
    using Patches = std::map<std::uint64_t, Blob>;

    void readTables();
    std::uint64_t lastLinkFor(std::uint64_t newSize) const;
    PackedEntry pack(NameHash hash, const Blob& payload) const;
    PackedEntry carriedOver(const UopSlot& slot) const;
    std::vector<PackedEntry> additionsIn(const Replacements& replacements) const;
    void write(Output& output, const Patches& patches, const std::vector<Blob>& tail) const;

    File m_file;
    std::uint64_t m_openedSize = 0;
    UopHeader m_header;
    UopMethod m_usualMethod;
    std::vector<UopMethod> m_readable;
    std::vector<PlacedSlot> m_slots;
    std::unordered_map<NameHash, std::size_t> m_slotOfHash;
    /// The link behind the last table that could be read, and where it lies. It is 0 in a sound package.
    std::uint64_t m_lastLink = 0;
    std::uint64_t m_lastLinkAt = UopHeader::firstTableAt;
    /// Of the table that the link leads to, if the file ends before it does.
    std::optional<std::uint64_t> m_lostTableSize;
    std::optional<Error> m_damage;
};

/// A container whose entries lie in a package.
class PackagedContainer : public Container {
public:
    explicit PackagedContainer(UopPackage package) : m_package(std::move(package)) {}

    std::string name() const override { return m_package.file().name(); }
    std::vector<KnownFile> files() const override { return {m_package.file().known()}; }
    /// Why entries may be missing. A save keeps their bytes, but a new package would not have them.
    virtual std::optional<Error> damage() const { return m_package.damage(); }
    /// What keeps a client or a server from reading it as it is read here, a clause each.
    virtual std::vector<std::string> faults() const = 0;
    Bytes compacted(const Changes& changes) const
    {
        return m_package.compacted(replacementsFor(changes), versionToWrite());
    }
    const UopPackage& package() const { return m_package; }

protected:
    virtual std::uint32_t versionToWrite() const { return m_package.header().version; }
    virtual Replacements replacementsFor(const Changes& changes) const = 0;

    template <class Self>
    static SavePlan planSaveOf(const Self& self, const Changes& changes, UopPackage::Placement placement)
    {
        const PackagedContainer& base = self;
        const auto plan = [&] { return base.m_package.planWrite(base.replacementsFor(changes), placement); };
        return {{within(base.name(), "", plan)}, [original = &self] {
                    auto reopened = std::make_shared<Self>(*original);
                    static_cast<PackagedContainer&>(*reopened).m_package.reopen();
                    return reopened;
                }};
    }

private:
    UopPackage m_package;
};

} // namespace reliquary::ultima
