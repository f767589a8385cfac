#pragma once

#include "core/operations/query/Listing.h"
#include "core/workspace/Workspace.h"

namespace reliquary {

struct Finding {
    /// Better findings have lower ranks.
    enum class Rank { NamedCollection, Collection, Id, StartOfName, Name };

    std::shared_ptr<const Collection> collection;
    /// Empty for the collection itself.
    std::string id;
    std::string label;
    Rank rank = Rank::Name;
};

/// Finds collections and entries anywhere in a workspace. It lists each collection once, so that typing is
/// quick. One thread at a time may use it.
class Finder {
public:
    explicit Finder(const Workspace& workspace)
        : m_snapshot(workspace.snapshot()), m_collections(workspace.collections())
    {
    }

    /// Takes words or an id. A first word that starts a collection's name, as in "gump 0x7D0", looks only
    /// there. The best come first. Throws Failure if it is canceled.
    std::vector<Finding> find(std::string_view query, std::size_t most, Job& job);

private:
    void findEntries(const std::shared_ptr<const Collection>& collection, std::string_view query,
                     std::size_t most, std::vector<Finding>& findings, Job& job);

    SharedSnapshot m_snapshot;
    std::vector<std::shared_ptr<const Collection>> m_collections;
    std::map<const Collection*, Listing> m_listings;
};

/// Whether each word of the query is in the text, in any case.
bool containsEveryWord(std::string_view text, std::string_view query);

} // namespace reliquary
