#include "core/games/morrowind/plugins/order/Mentions.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Reader.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/plugins/PluginRecord.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace reliquary::morrowind {
namespace {

struct NamingField {
    std::string_view records;
    std::string_view subrecords;
    std::string_view name;
    std::string_view nameSpace = objectSpace;
    std::size_t offset = 0;
    /// Of a text of fixed size.
    std::size_t room = 0;
};

/// FRMR stands for a cell's placed objects. A condition tells its own name space.
constexpr auto namingFields = std::to_array<NamingField>(
    {{"ACTI ALCH APPA ARMO BOOK CLOT CONT CREA DOOR INGR LIGH LOCK MISC NPC_ PROB REPA WEAP", "SCRI",
      "script", "SCPT"},
     {"ARMO BOOK CLOT WEAP", "ENAM", "enchantment", "ENCH"},
     {"ARMO CLOT", "BNAM CNAM", "parts"},
     {"BODY", "FNAM", "race", "RACE"},
     {"BSGN CREA NPC_ RACE", "NPCS", "spells", "SPEL", 0, 32},
     {"CELL", "RGNN", "region", "REGN"},
     {"CONT CREA NPC_", "NPCO", "inventory", objectSpace, 4, 32},
     {"CREA NPC_", "AI_A", "packages", objectSpace, 0, 32},
     {"CREA NPC_", "AI_E AI_F", "packages", objectSpace, 14, 32},
     {"CREA NPC_", "CNDT", "packages", "CELL"},
     {"CREA NPC_", "DNAM", "destinations", "CELL"},
     {"CREA", "CNAM", "sounds_like"},
     {"DOOR", "ANAM", "close_sound", "SOUN"},
     {"DOOR", "SNAM", "open_sound", "SOUN"},
     {"FACT", "ANAM", "reactions", "FACT"},
     {"FRMR", "ANAM KNAM NAME XSOL", "references"},
     {"FRMR", "BNAM", "references", "GLOB"},
     {"FRMR", "CNAM", "references", "FACT"},
     {"FRMR", "DNAM", "references", "CELL"},
     {"FRMR", "TNAM", "references", "SPEL"},
     {"GMST", "STRV", "value"},
     {"INFO", "ANAM", "cell", "CELL"},
     {"INFO", "BNAM", "result", scriptSpace},
     {"INFO", "CNAM", "class", "CLAS"},
     {"INFO", "DNAM", "player_faction", "FACT"},
     {"INFO", "FNAM", "faction", "FACT"},
     {"INFO", "ONAM", "speaker"},
     {"INFO", "RNAM", "race", "RACE"},
     {"INFO", "SCVR", "conditions", "", 5},
     {"LEVC", "CNAM", "entries"},
     {"LEVI", "INAM", "entries"},
     {"LIGH", "SNAM", "sound", "SOUN"},
     {"LUAL", "LUAR", "records", objectSpace, 1},
     {"MGEF", "ASND", "area_sound", "SOUN"},
     {"MGEF", "AVFX", "area_visual"},
     {"MGEF", "BSND", "bolt_sound", "SOUN"},
     {"MGEF", "BVFX", "bolt_visual"},
     {"MGEF", "CSND", "cast_sound", "SOUN"},
     {"MGEF", "CVFX", "cast_visual"},
     {"MGEF", "HSND", "hit_sound", "SOUN"},
     {"MGEF", "HVFX", "hit_visual"},
     {"NPC_", "ANAM", "faction", "FACT"},
     {"NPC_", "BNAM", "head"},
     {"NPC_", "CNAM", "class", "CLAS"},
     {"NPC_", "KNAM", "hair"},
     {"NPC_", "RNAM", "race", "RACE"},
     {"PGRD", "NAME", "cell", "CELL"},
     {"REGN", "BNAM", "sleep_creature"},
     {"REGN", "SNAM", "sounds", "SOUN", 0, 32},
     {"SCPT", "SCTX", "text", scriptSpace},
     {"SNDG", "CNAM", "creature"},
     {"SNDG", "SNAM", "sound", "SOUN"},
     {"SSCR", "NAME", "id", "SCPT"}});

bool listsTag(std::string_view tags, std::string_view tag)
{
    return tags.find(tag) != std::string_view::npos;
}

/// A tag as one number, since a master has millions to compare.
constexpr std::uint32_t codeOfTag(std::string_view tag)
{
    const auto byteAt = [tag](unsigned at) {
        return std::uint32_t{static_cast<std::uint8_t>(tag[at])} << 8 * at;
    };
    return byteAt(0) | byteAt(1) | byteAt(2) | byteAt(3);
}

/// The code of each subrecord that names something, and how.
using NamingParts = std::span<const std::pair<std::uint32_t, const NamingField*>>;

NamingParts namingPartsOf(std::string_view record)
{
    static const auto byRecord = [] {
        std::unordered_map<std::string_view, std::vector<NamingParts::value_type>> all;
        for (const NamingField& field : namingFields) {
            for (const std::string_view owner : wordsOf(field.records, " ")) {
                for (const std::string_view part : wordsOf(field.subrecords, " ")) {
                    all[owner].emplace_back(codeOfTag(part), &field);
                }
            }
        }
        return all;
    }();
    const auto found = byRecord.find(record);
    return found != byRecord.end() ? found->second : NamingParts();
}

/// Empty for a condition on a function or a local variable.
std::string_view nameSpaceOfCondition(char kind)
{
    constexpr std::string_view kinds = "2456789AB";
    constexpr auto spaces = std::to_array<std::string_view>(
        {"GLOB", "DIAL", objectSpace, objectSpace, objectSpace, "FACT", "CLAS", "RACE", "CELL"});
    const std::size_t position = kinds.find(kind);
    return position != std::string_view::npos ? spaces.at(position) : "";
}

bool isTokenLetter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_' || letter == '\'' || letter == '`' ||
           static_cast<std::uint8_t>(letter) >= 0x80;
}

/// Where the bare word ends that begins at `start`.
std::size_t endOfWord(std::string_view line, std::size_t start)
{
    const auto continues = [&](std::size_t at) {
        return isTokenLetter(line[at]) ||
               (line[at] == '-' && at + 1 < line.size() && isTokenLetter(line[at + 1]));
    };
    std::size_t end = start + 1;
    while (end < line.size() && continues(end)) {
        ++end;
    }
    return end;
}

/// Adds the quoted strings and bare words of the source in `whole`, without the comments.
void addWordsOfScript(const RawMention& whole, std::vector<RawMention>& mentions)
{
    for (const std::string_view line : wordsOf(whole.id, "\r\n")) {
        const auto add = [&](std::size_t start, std::size_t end, bool isQuoted) {
            RawMention& word = mentions.emplace_back(whole);
            word.id = line.substr(start, end - start);
            word.offset = word.id.data() - whole.id.data();
            word.line = line;
            word.isQuoted = isQuoted;
        };
        for (std::size_t at = 0; at < line.size() && line[at] != ';';) {
            std::size_t end = at + 1;
            if (line[at] == '"') {
                end = std::min(line.find('"', end), line.size());
                if (end > at + 1) {
                    add(at + 1, end, true);
                }
                ++end;
            } else if (isTokenLetter(line[at])) {
                end = endOfWord(line, at);
                add(at, end, false);
            }
            at = end;
        }
    }
}

/// As it has to be written in place of a word.
std::string spelledForScript(std::string_view id, bool isQuoted)
{
    if (id.find_first_of("\"\r\n") != std::string_view::npos) {
        fail("a script cannot name an id that has a quotation mark or a line break");
    }
    const bool isBare =
        isTokenLetter(id.front()) && (id.front() < '0' || id.front() > '9') && endOfWord(id, 0) == id.size();
    return isQuoted || isBare ? std::string(id) : fmt::format("\"{}\"", id);
}

void replaceMention(Bytes& data, const RawMention& mention, std::string_view id)
{
    std::string text = mention.line.empty() ? std::string(id) : spelledForScript(id, mention.isQuoted);
    std::size_t length = mention.id.size();
    if (mention.room > 0) {
        if (id.size() > mention.room) {
            fail("its {} takes ids of at most {} bytes, and the new one has {}", mention.field, mention.room,
                 id.size());
        }
        length = std::min(mention.room, data.size() - mention.offset);
        text.resize(mention.room);
    }
    const auto start = data.begin() + static_cast<std::ptrdiff_t>(mention.offset);
    data.insert(data.erase(start, start + static_cast<std::ptrdiff_t>(length)), text.begin(), text.end());
}

bool isNamedInScripts(std::string_view tag)
{
    return nameSpaceOf(tag) == objectSpace ||
           listsTag("CELL CLAS DIAL FACT GLOB RACE REGN SCPT SOUN SPEL", tag);
}

/// The settings that choose a summoned creature or a bound item.
bool isObjectSetting(ByteView record)
{
    const std::string id = foldCase(rawIdOf(record));
    return id.starts_with("smagic") && id.ends_with("id");
}

} // namespace

std::span<const std::string_view> placeableTags()
{
    static constexpr auto tags = std::to_array<std::string_view>(
        {"ACTI", "ALCH", "APPA", "ARMO", "BODY", "BOOK", "CLOT", "CONT", "CREA", "DOOR", "INGR",
         "LEVC", "LEVI", "LIGH", "LOCK", "MISC", "NPC_", "PROB", "REPA", "STAT", "WEAP"});
    return tags;
}

std::string_view nameSpaceOf(std::string_view tag)
{
    return std::ranges::binary_search(placeableTags(), tag) ? objectSpace : tag;
}

SoughtId::SoughtId(std::string_view tag, std::string_view id, CodePage page)
    : m_nameSpace(nameSpaceOf(tag)),
      m_isInScripts(isNamedInScripts(tag)),
      m_id(asText(guarded([&] { return encodeText(id, page); }).value_or(Bytes())))
{
}

bool SoughtId::matches(const RawMention& mention) const
{
    return equalFolded(mention.id, m_id) &&
           (mention.nameSpace == m_nameSpace || (m_isInScripts && mention.nameSpace == scriptSpace));
}

std::vector<std::string> SoughtId::indexWords() const
{
    std::vector words{indexWordOf({m_nameSpace, m_id})};
    if (m_isInScripts) {
        words.push_back(indexWordOf({scriptSpace, m_id}));
    }
    return words;
}

bool needsUses(std::string_view tag)
{
    return (isNamedInScripts(tag) && tag != "CELL" && tag != "DIAL") || tag == "ENCH";
}

std::vector<RawMention> rawMentionsIn(ByteView record)
{
    std::vector<RawMention> mentions;
    readRawMentions(record, mentions);
    return mentions;
}

void readRawMentions(ByteView record, std::vector<RawMention>& mentions)
{
    mentions.clear();
    if (isIgnored(record) || (tagOf(record) == "GMST" && !isObjectSetting(record))) {
        return;
    }
    static const NamingParts ofObjects = namingPartsOf("FRMR");
    NamingParts parts = namingPartsOf(tagOf(record));
    std::size_t position = 0;
    std::size_t firstOfObject = 0;
    std::optional<std::uint32_t> object;
    forEachSubrecord(record, [&](std::string_view tag, ByteView data) {
        const std::size_t subrecord = position++;
        const std::uint32_t code = codeOfTag(tag);
        if (code == codeOfTag("FRMR")) {
            parts = ofObjects;
            firstOfObject = mentions.size();
            object = data.size() >= 4 ? readAt<std::uint32_t>(data, 0) : 0;
        } else if (code == codeOfTag("DELE") && !object) {
            mentions.clear();
            return false;
        } else if (code == codeOfTag("DELE")) {
            for (RawMention& mention : std::span(mentions).subspan(firstOfObject)) {
                mention.isInDeletedObject = true;
            }
        } else if (const auto part = std::ranges::find(parts, code, &NamingParts::value_type::first);
                   part != parts.end() && part->second->offset < data.size()) {
            const NamingField* field = part->second;
            const std::string_view text =
                asText(data).substr(field->offset, field->room > 0 ? field->room : data.size());
            const RawMention mention{field->nameSpace.empty() ? nameSpaceOfCondition(asText(data)[1])
                                                              : field->nameSpace,
                                     text.substr(0, text.find('\0')),
                                     field->name,
                                     subrecord,
                                     field->offset,
                                     field->room};
            if (mention.nameSpace == scriptSpace) {
                addWordsOfScript(mention, mentions);
            } else if (!mention.nameSpace.empty() && !mention.id.empty()) {
                mentions.emplace_back(mention).object = object;
            }
        }
        return true;
    });
}

std::vector<Mention> mentionsIn(ByteView record, CodePage page)
{
    return mapped(rawMentionsIn(record), [page](const RawMention& mention) {
        return Mention{mention.nameSpace, decodeText(asBytes(mention.id), page)};
    });
}

std::string indexWordOf(const RawMention& mention)
{
    return foldCase(mention.id).append(1, '\0').append(mention.nameSpace);
}

Bytes withIdReplaced(ByteView record, const SoughtId& old, std::string_view id, bool includesText)
{
    PluginRecord changed = PluginRecord::decode(record);
    const std::vector<RawMention> mentions = rawMentionsIn(record);
    // The last first, so that the offsets of the others hold.
    for (std::size_t left = mentions.size(); left > 0; --left) {
        if (const RawMention& mention = mentions[left - 1];
            old.matches(mention) && (includesText || mention.line.empty())) {
            replaceMention(changed.subrecords[mention.subrecord].data, mention, id);
        }
    }
    return changed.encode();
}

bool hasOnlyKnownMentions(std::string_view tag)
{
    return listsTag(
        "TES3 ALCH APPA ARMO BODY BOOK CLOT CONT ENCH GLOB GMST INGR LEVC LEVI LIGH LOCK MISC PROB "
        "REPA SPEL STAT WEAP",
        tag);
}

} // namespace reliquary::morrowind
