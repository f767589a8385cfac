#pragma once

#include "core/bytes/CodePage.h"

#include <span>
#include <string>
#include <vector>

// Where one record names another.
namespace reliquary::morrowind {

/// The name space of all that a cell or an inventory can name by id alone. Any other type's is its tag.
inline constexpr std::string_view objectSpace = "object";
/// Stands for the name space of a word of script source, which may be an id of any type.
inline constexpr std::string_view scriptSpace = "word";

/// The types that make up `objectSpace`.
std::span<const std::string_view> placeableTags();
std::string_view nameSpaceOf(std::string_view tag);

struct Mention {
    std::string_view nameSpace;
    std::string id;
};

/// A mention as it lies in the record's bytes.
struct RawMention {
    std::string_view nameSpace;
    std::string_view id;
    /// As the record's collection calls it.
    std::string_view field;
    /// The position of the subrecord, and of the id in that.
    std::size_t subrecord = 0;
    std::size_t offset = 0;
    /// Of a text of fixed size.
    std::size_t room = 0;
    /// Around a word of script source.
    std::string_view line;
    bool isQuoted = false;
    /// The FRMR of the placed object that it is in, and whether the cell deletes that.
    std::optional<std::uint32_t> object;
    bool isInDeletedObject = false;
};

/// An id of one type of record, to look for among mentions.
class SoughtId {
public:
    SoughtId(std::string_view tag, std::string_view id, CodePage page);

    bool matches(const RawMention& mention) const;
    /// What `indexWordOf` gives for the mentions that match.
    std::vector<std::string> indexWords() const;

private:
    std::string m_nameSpace;
    bool m_isInScripts;
    /// Empty if the code page cannot spell it.
    std::string m_id;
};

/// Whether a record of this type does nothing in the game unless something names it.
bool needsUses(std::string_view tag);
/// In their order. None if the record is deleted or ignored. Does not fail on damage.
std::vector<RawMention> rawMentionsIn(ByteView record);
/// Overwrites `mentions` with them, so that one buffer serves a whole file.
void readRawMentions(ByteView record, std::vector<RawMention>& mentions);
/// The same, decoded.
std::vector<Mention> mentionsIn(ByteView record, CodePage page);
/// The id in lower case, a NUL and the name space.
std::string indexWordOf(const RawMention& mention);
/// Changes nothing else. `id` is in the record's code page. Fails if it does not fit a place.
Bytes withIdReplaced(ByteView record, const SoughtId& old, std::string_view id, bool includesText);
/// Whether such a record depends on other plugins only through its mentions.
bool hasOnlyKnownMentions(std::string_view tag);

} // namespace reliquary::morrowind
