#include "core/operations/query/Fixing.h"

#include "core/collections/Capabilities.h"

namespace reliquary {
namespace {

void fixProblem(Batch& batch, const Collection& collection, const Problem& problem)
{
    const std::optional<Key> key = collection.find(batch.snapshot(), problem.id);
    const auto* advisor = collection.as<Advice>();
    if (!key || advisor == nullptr) {
        return;
    }
    Problems present = advisor->advice(batch.snapshot(), *key);
    // An entry may have several of one code, and the one that was chosen goes first.
    std::ranges::stable_partition(present,
                                  [&](const Problem& each) { return each.message == problem.message; });
    for (const Problem& each : present) {
        const bool isAllowed = !fixDiscardsContent(each) || fixDiscardsContent(problem);
        if (each.code == problem.code && each.fix && isAllowed &&
            (each.id.empty() || each.id == problem.id)) {
            batch.turnTo(collection);
            batch.write(*key, each.fix->apply);
            batch.note({.key = *key, .id = problem.id, .summary = each.fix->label});
            return;
        }
    }
}

} // namespace

bool fixDiscardsContent(const Problem& problem)
{
    return problem.fix && problem.fix->discardsContent;
}

Result<Outcome> fixProblems(const Snapshot& snapshot,
                            const std::vector<std::shared_ptr<const Collection>>& collections,
                            const Problems& problems, Job& job)
{
    return guarded([&] {
        job.addWork(problems.size());
        std::optional<Batch> batch;
        for (const Problem& problem : problems) {
            const auto owner = std::ranges::find(collections, problem.collection,
                                                 [](const auto& each) { return each->info().name; });
            if (problem.fix && owner != collections.end()) {
                Batch& steps = batch ? *batch : batch.emplace(snapshot, **owner);
                within((*owner)->info().source, problem.collection + ' ' + problem.id,
                       [&] { fixProblem(steps, **owner, problem); });
            }
            job.advance();
        }
        return batch ? batch->finish("Fix") : Outcome();
    });
}

} // namespace reliquary
