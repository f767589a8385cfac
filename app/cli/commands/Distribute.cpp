#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Spelling.h"
#include "core/operations/references/Distributing.h"

namespace reliquary::cli {
namespace {

class AddToCommand final : public ChangingCommand {
public:
    Syntax syntax() override
    {
        return {"add-to",
                "Put items into leveled lists, merchants' inventories or containers",
                "demo/morrowind armor warden_greaves --to random_watchtower_loot --to maren_the_outfitter "
                "--level 12",
                {sharedParameters(),
                 m_selection.parameters("The items"),
                 {required({"--to", &m_holders, "As COLLECTION:ID, or an id alone; may be repeated"}),
                  {"--level", &m_level, "From which a leveled list gives them; 1 by default"},
                  {.name = "--count",
                   .target = &m_count,
                   .help = "How many an inventory gets; 1 by default. A merchant restocks a negative count",
                   .least = std::numeric_limits<int>::min()}}}};
    }

private:
    static HoldingEntry holdingEntry(const Context& context, const std::string& spelled)
    {
        const std::vector<Holder> holders = holdersOf(context.collection());
        for (const Holder& holder : holders) {
            if (const auto key = holder.collection->find(context.snapshot(), spelled)) {
                return {holder.collection->info().name, *key};
            }
        }
        const std::size_t colon = spelled.find(':');
        if (colon == std::string::npos) {
            std::vector<std::string> ids;
            for (const Holder& holder : holders) {
                for (const Key key : holder.collection->keys(context.snapshot())) {
                    ids.push_back(holder.collection->idOf(context.snapshot(), key));
                }
            }
            fail("nothing that can hold {} is called {}{}", context.collection().info().name, spelled,
                 didYouMean(spelled, ids));
        }
        const auto lists = take(context.workspace().collection(spelled.substr(0, colon)));
        return {lists->info().name, take(lists->resolve(context.snapshot(), spelled.substr(colon + 1)))};
    }

    Result<Outcome> change(const Context& context, Job& job) override
    {
        if (m_selection.empty()) {
            failAs(ErrorKind::Usage, "add-to needs ids or --where");
        }
        Stocking stocking{m_selection.keysIn(context),
                          mapped(m_holders, std::bind_front(holdingEntry, std::cref(context)))};
        for (const auto& [name, amount] : {std::pair("level", m_level), std::pair("count", m_count)}) {
            if (amount) {
                stocking.amounts[name] = *amount;
            }
        }
        return addToHolders(context.snapshot(), context.collection(), stocking, job);
    }

    Selection m_selection;
    std::vector<std::string> m_holders;
    std::optional<int> m_level;
    std::optional<int> m_count;
};

class DistributeCommand final : public ChangingCommand {
public:
    Syntax syntax() override
    {
        return {"distribute",
                "Put items wherever others are listed",
                "demo/morrowind armor tidescale_helm --like warden_helm",
                {sharedParameters(),
                 m_selection.parameters("The items"),
                 {required({"--like", &m_likes,
                            "The item to follow: once for all, or once for each id in their order",
                            ValueKind::Entry}),
                  {"--suit", &m_isSuit, "Each item follows the piece of its own type in the suit of --like"},
                  {"--only", &m_only, "A collection to change, such as leveled-items; may be repeated",
                   ValueKind::Collection}}}};
    }

private:
    Result<Outcome> change(const Context& context, Job& job) override
    {
        if (m_selection.empty()) {
            failAs(ErrorKind::Usage, "distribute needs ids or --where");
        }
        const std::vector<Key> keys = m_selection.keysIn(context);
        if (m_likes.size() != 1 &&
            (m_isSuit || m_likes.size() != m_selection.ids.size() || m_likes.size() != keys.size())) {
            failAs(ErrorKind::Usage, "give --like once, or without --suit once for each id");
        }
        const Collection& items = context.collection();
        const std::vector<std::string> likes =
            m_isSuit              ? counterpartsOf(context.snapshot(), items, keys, m_likes.front(), job)
            : m_likes.size() == 1 ? std::vector(keys.size(), m_likes.front())
                                  : m_likes;
        std::vector<Likeness> likenesses;
        std::vector<std::string> pairs;
        for (std::size_t at = 0; at < keys.size(); ++at) {
            const std::string id = items.idOf(context.snapshot(), keys[at]);
            if (m_isSuit && likes[at].empty()) {
                fail("the suit of {} has no piece of the type of {}", m_likes.front(), id);
            }
            likenesses.push_back({keys[at], likes[at]});
            pairs.push_back(id + " follows " + likes[at]);
        }
        Outcome outcome = take(distributeLike(context.snapshot(), items, likenesses, m_only, job));
        if (m_isSuit) {
            outcome.notes.insert(outcome.notes.begin(), pairs.begin(), pairs.end());
        }
        return outcome;
    }

    Selection m_selection;
    std::vector<std::string> m_likes;
    std::vector<std::string> m_only;
    bool m_isSuit = false;
};

} // namespace

const CommandMaker addToCommand = makeCommand<AddToCommand>;
const CommandMaker distributeCommand = makeCommand<DistributeCommand>;

} // namespace reliquary::cli
