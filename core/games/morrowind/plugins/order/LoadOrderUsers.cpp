#include "core/bytes/Text.h"
#include "core/games/morrowind/plugins/order/LoadOrder.h"
#include "core/games/morrowind/plugins/order/Mentions.h"
#include "core/games/morrowind/references/CellVersions.h"

namespace reliquary::morrowind {

const MentionIndex& LoadOrder::mentionsOf(std::size_t plugin) const
{
    const std::scoped_lock lock(m_mentionsMutex);
    return m_mentions.try_emplace(plugin, fileAt(plugin)).first->second;
}

std::vector<User> LoadOrder::usersOf(const Snapshot& snapshot, std::string_view tag, std::string_view id,
                                     std::string_view ofType) const
{
    std::vector<User> users;
    const auto add = [&](std::string_view type, std::size_t plugin, Address address) {
        if (ofType.empty() || type == ofType) {
            users.push_back({std::string(type), keyAt(type, address), {plugin, address}});
        }
    };
    for (const std::string& word : SoughtId(tag, id, m_page).indexWords()) {
        for (std::size_t plugin = 0; plugin < m_plugins.size(); ++plugin) {
            const ContainerId container = m_plugins[plugin].container;
            const MentionIndex& index = mentionsOf(plugin);
            for (const Key record : index.recordsWith(word)) {
                if (snapshot.overlay(container).find(record) == nullptr) {
                    add(index.tagAt(record), plugin, {container, record});
                }
            }
        }
        for (const Address address : m_editedMentions.find(snapshot, word)) {
            add(tagOf(snapshot.require(address).bytes), pluginIn(address.container), address);
        }
    }
    const auto place = [](const User& user) { return std::pair(user.key, user.version.plugin); };
    std::ranges::sort(users, {}, place);
    users.erase(std::ranges::unique(users, {}, place).begin(), users.end());
    return users;
}

bool LoadOrder::isOverriddenIn(const Snapshot& snapshot, const User& cell, const std::string& word) const
{
    std::vector<Version> fromIt = possibleVersions("CELL", cell.key);
    const bool isEdited = std::ranges::any_of(fromIt, [&](const Version& version) {
        return snapshot.overlay(version.address.container).find(version.address.key) != nullptr;
    });
    std::erase_if(fromIt, [&](const Version& version) {
        return version.plugin < cell.version.plugin || !snapshot.contains(version.address);
    });
    if (isEdited) {
        return wordsOverriddenIn(*this, snapshot, fromIt).contains(word);
    }
    const std::scoped_lock lock(m_mentionsMutex);
    auto known = m_overriddenWords.find(cell.version.address);
    if (known == m_overriddenWords.end()) {
        known =
            m_overriddenWords.emplace(cell.version.address, wordsOverriddenIn(*this, snapshot, fromIt)).first;
    }
    return known->second.contains(word);
}

std::vector<User> LoadOrder::activeUsersOf(const Snapshot& snapshot, std::string_view tag,
                                           std::string_view id, std::string_view ofType) const
{
    std::vector<User> active;
    for (User& user : usersOf(snapshot, tag, id, ofType)) {
        const bool isItself = user.tag == tag && equalFolded(idOf(snapshot, tag, user.key), id);
        const bool hasLost = winner(snapshot, user.tag, user.key).plugin != user.version.plugin;
        if (isItself ||
            (hasLost && (user.tag != "CELL" ||
                         isOverriddenIn(snapshot, user, SoughtId(tag, id, m_page).indexWords().front())))) {
            continue;
        }
        if (!active.empty() && active.back().key == user.key) {
            active.pop_back();
        }
        active.push_back(std::move(user));
    }
    return active;
}

} // namespace reliquary::morrowind
