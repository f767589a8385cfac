#include "core/assets/fields/FieldText.h"
#include "core/assets/fields/Reference.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/install/BsaFile.h"
#include "core/games/morrowind/meshes/Meshes.h"
#include "core/games/morrowind/plugins/order/Mentions.h"
#include "core/games/morrowind/records/Records.h"

#include <array>

// What records answer when asked for their uses, and how they are renamed.
namespace reliquary::morrowind {
namespace {

bool isKnownToEngine(std::string_view tag, std::string_view id)
{
    constexpr std::array objects{"gold_001", "misc_soulgem", "werewolfrobe", "templemarker"};
    const std::string folded = foldCase(id);
    return tag == "GMST" ||
           (nameSpaceOf(tag) == objectSpace &&
            std::ranges::any_of(objects, [&](const char* start) { return folded.starts_with(start); }));
}

bool hasBytecode(ByteView record)
{
    bool isCompiled = false;
    forEachSubrecord(record, [&](std::string_view tag, ByteView data) {
        isCompiled = tag == "SCDT" && !data.empty();
        return !isCompiled;
    });
    return isCompiled;
}

std::string adviceToRecompile(const std::vector<std::string>& scripts, bool isTextChanged)
{
    return fmt::format("the original game needs {} {}recompiled in the Construction Set: {}",
                       counted(scripts.size(), "script", "scripts"), isTextChanged ? "" : "changed and ",
                       join(scripts, ", "));
}

} // namespace

std::vector<Use> Records::usesIn(const Snapshot& snapshot, const User& user, std::string_view tag,
                                 const std::string& id) const
{
    const Blob bytes = snapshot.require(user.version.address).bytes;
    const CodePage page = order().codePage();
    const SoughtId sought(tag, id, page);
    std::vector<Use> uses;
    for (const RawMention& mention : rawMentionsIn(bytes)) {
        if (sought.matches(mention) && !mention.isInDeletedObject &&
            std::ranges::count(uses, mention.field, &Use::field) == 0) {
            uses.push_back({info().name, user.key, idOf(snapshot, user.key), std::string(mention.field),
                            order().fileAt(user.version.plugin).name(), id,
                            decodeText(asBytes(trimmed(mention.line)), page)});
        }
    }
    return uses;
}

std::vector<Use> Records::usesOf(const Snapshot& snapshot, const Collection& target,
                                 const std::string& id) const
{
    std::vector<Use> uses;
    if (const auto* records = target.as<Records>()) {
        const std::string& tag = records->m_type.tag;
        for (const User& user : order().activeUsersOf(snapshot, tag, id, m_type.tag)) {
            std::ranges::move(usesIn(snapshot, user, tag, id), std::back_inserter(uses));
        }
    } else if (const auto model = findField(fields(), "model"); model && target.as<Meshes>() != nullptr) {
        const std::string wanted = normalizedPath(id);
        for (const Key key : keys(snapshot)) {
            if (const Result<Record> values = outlineOf(snapshot, key);
                values && normalizedPath((*values)[*model].text()) == wanted) {
                uses.push_back({info().name, key, idOf(snapshot, key), "model", sourceOf(snapshot, key), id});
            }
        }
    }
    return uses;
}

std::optional<Version> Records::redirectUser(Draft& draft, const User& user, const Records& target,
                                             const IdChange& change) const
{
    const Snapshot& snapshot = draft.snapshot();
    const bool isOwn = order().isWritable(user.version.plugin);
    const auto winner = [&] { return order().winner(snapshot, m_type.tag, user.key); };
    // Some records are known by the id that they hold, so no override can hold another.
    if (!isOwn && (order().patch() < user.version.plugin || m_type.tag == "LUAL" || m_type.tag == "PGRD" ||
                   m_type.tag == "SSCR")) {
        return std::nullopt;
    }
    if (!isOwn && m_type.tag == "CELL") {
        // Its override holds only the objects that change.
        const Record before = readRecord(snapshot, user.key);
        Record values = before;
        for (const Reference& each : referencesIn(fields(), before)) {
            if (each.target->leadsTo(target.info().name) && equalFolded(each.id, change.from)) {
                each.valueIn(values) = change.to;
            }
        }
        take(setRecord(draft, user.key, values));
        return values != before ? std::optional(winner()) : std::nullopt;
    }
    if (!isOwn && winner().plugin != user.version.plugin) {
        return std::nullopt;
    }
    const Blob before = snapshot.require(user.version.address).bytes;
    const Bytes after =
        withIdReplaced(before, {target.m_type.tag, change.from, order().codePage()},
                       asText(encodeText(change.to, order().codePage())), change.includesText);
    if (before == after) {
        return std::nullopt;
    }
    isOwn ? order().replace(draft, user.version, after) : order().store(draft, user.key, after);
    return isOwn ? user.version : winner();
}

Redirected Records::redirect(Draft& draft, const Collection& target, const IdChange& change) const
{
    const auto* records = target.as<Records>();
    if (records == nullptr) {
        return {};
    }
    const Snapshot& snapshot = draft.snapshot();
    const std::string& tag = records->m_type.tag;
    Redirected redirected;
    std::vector<std::string> compiled;
    for (const User& user : order().usersOf(snapshot, tag, change.from, m_type.tag)) {
        const std::vector<Use> uses = usesIn(snapshot, user, tag, change.from);
        const std::string id = idOf(snapshot, user.key);
        if (m_type.tag == "SCPT" &&
            order().winner(snapshot, m_type.tag, user.key).plugin == user.version.plugin &&
            hasBytecode(snapshot.require(user.version.address).bytes)) {
            compiled.push_back(id);
        }
        const auto written = within(order().fileAt(user.version.plugin).name(), info().name + ' ' + id,
                                    [&] { return redirectUser(draft, user, *records, change); });
        if (!written) {
            continue;
        }
        const std::vector<Use> now = usesIn(snapshot, {user.tag, user.key, *written}, tag, change.to);
        const auto line = std::ranges::find_if(now, &Use::isInText);
        for (const Use& use : uses) {
            if (!use.isInText() || change.includesText) {
                redirected.uses.push_back(use);
                redirected.results.push_back(use.isInText() && line != now.end() ? line->line : change.to);
            }
        }
    }
    if (!compiled.empty()) {
        redirected.notes.push_back(adviceToRecompile(compiled, change.includesText));
    }
    return redirected;
}

Renamed Records::changeId(Draft& draft, Key key, const std::string& id) const
{
    const Snapshot& snapshot = draft.snapshot();
    const std::vector<Version> versions = order().versions(snapshot, m_type.tag, key);
    const Record before = readRecord(snapshot, key);
    const std::string& old = before.front().text();
    if (before[m_deletedField].boolean()) {
        fail("the record is marked deleted; clear that mark to edit it");
    }
    Record values = before;
    values.front() = id;
    validateChanges(fields(), before, values);
    if (equalFolded(old, id)) {
        take(setRecord(draft, key, values));
        return {key};
    }
    requireFreeId(snapshot, id, key);

    Renamed renamed{key};
    const auto fixed = std::ranges::find_if(versions, [&](const Version& version) {
        return !order().isWritable(version.plugin) || decode(snapshot, version).isDeleted();
    });
    // A copy of one of these would leave behind what belongs to it.
    const bool hasMembers = m_type.tag == "CELL" || m_type.tag == "DIAL" || m_type.tag == "INFO";
    if (hasMembers || (versions.size() == 1 && fixed == versions.end())) {
        writeRecord(draft, key, values);
    } else if (fixed != versions.end()) {
        renamed.key = addEntry(draft, id, key);
        renamed.notes.push_back(fmt::format("{} is not changed, so {} stays in the game beside its copy {}",
                                            order().fileAt(fixed->plugin).name(), old, id));
    } else {
        for (const Version& version : versions) {
            PluginRecord record = decode(snapshot, version);
            Record own = valuesOf(snapshot, record);
            own.front() = id;
            apply(record, own);
            order().replace(draft, version, record.encode());
        }
    }
    if (m_type.tag == "SCPT") {
        // Its text begins with its own name.
        redirectUser(draft, {m_type.tag, renamed.key, order().winner(snapshot, m_type.tag, renamed.key)},
                     *this, {old, id, true});
    }
    if (isKnownToEngine(m_type.tag, old)) {
        renamed.notes.push_back(
            fmt::format("the game itself looks for {}, and will not follow the new id", old));
    }
    return renamed;
}

std::vector<std::string> Records::variantEndings() const
{
    // A body part as it looks in the first person.
    return m_type.tag == "BODY" ? std::vector<std::string>{".1st"} : std::vector<std::string>();
}

} // namespace reliquary::morrowind
