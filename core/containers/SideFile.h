#pragma once

#include "core/containers/Edit.h"

namespace reliquary {

/// A text file of Reliquary's own beside the game's, whose first line gives its version. It is one entry, and
/// is made by the first save that has something for it. Failures are thrown.
class SideFile : public Container {
public:
    static constexpr Key onlyKey = 0;

    /// Where the workspace keeps the side file of that kind, if it has one.
    template <class Kind>
    static std::optional<Address> addressOf(const Snapshot& snapshot)
    {
        for (std::size_t index = snapshot.containerCount(); index-- > 0;) {
            if (dynamic_cast<const Kind*>(&snapshot.base(ContainerId{index})) != nullptr) {
                return Address{ContainerId{index}, onlyKey};
            }
        }
        return std::nullopt;
    }

    /// Whether a file of the workspace is one of these.
    static bool isAt(const Snapshot& snapshot, const Path& file);

    std::string name() const override { return fileNameOf(m_file.path); }
    std::vector<KnownFile> files() const override { return {m_file}; }
    std::vector<Key> keys() const override { return {onlyKey}; }
    bool contains(Key key) const override { return key == onlyKey; }
    std::optional<Entry> read(Key key) const override;
    SavePlan planSave(const Changes& changes) const override;

protected:
    /// `subject` is a plural, such as "names". Fails if the file is too large, or is of a later version.
    SideFile(const Path& path, std::string_view subject, int version);

    static std::string textAt(const Snapshot& snapshot, Address address);
    /// Puts the heading before a text that lacks it.
    static void putText(Draft& draft, Address address, const std::string& text);

private:
    void requireSize(std::uint64_t size) const;

    KnownFile m_file;
    std::string m_subject;
    /// Up to the number of the version.
    std::string m_heading;
    int m_version;
    Blob m_bytes;
};

} // namespace reliquary
