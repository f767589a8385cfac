#pragma once

#include "core/containers/Memo.h"
#include "core/containers/SideFile.h"

// The names and tags that users give to entries. Failures are thrown.
namespace reliquary {

struct Naming {
    std::string name;
    /// Single words, without their "#".
    std::vector<std::string> tags;

    /// Words that begin with "#" are tags, and the others are the name.
    static Naming parse(std::string_view text);
    std::string spelled() const;
    /// The name, the label that the entry has by itself, and the tags.
    std::string around(const std::string& label) const;
    /// Tags are the same in any letter case.
    void addTag(std::string_view tag);
    void removeTag(std::string_view tag);

    bool operator==(const Naming&) const = default;
};

/// By id. Numbers are in decimal.
using Namings = std::map<std::string, Naming>;

/// A line "COLLECTION ID NAME #TAG..." for each entry that has either.
class NamesFile : public SideFile {
public:
    static constexpr std::string_view fileName = "reliquary-names.txt";

    explicit NamesFile(const Path& path) : SideFile(path, "names", 1) {}

    /// Null if the workspace has none.
    static const NamesFile* in(const Snapshot& snapshot);
    /// None if the workspace has no such file.
    static std::shared_ptr<const Namings> namingsOf(const Snapshot& snapshot, const std::string& collection);
    /// An empty naming removes the entry's line. Other lines stay as they are.
    static void change(Draft& draft, const std::string& collection, const Namings& namings, bool prefersHex);

private:
    /// By collection.
    Memo<std::map<std::string, Namings>, 2> m_parsed;
};

} // namespace reliquary
