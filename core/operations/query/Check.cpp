#include "core/operations/query/Check.h"

#include "core/collections/Capabilities.h"
#include "core/collections/Surveying.h"

#include <mutex>

namespace reliquary {
namespace {

CollectionCheck checkCollection(const Snapshot& snapshot, const Collection& collection, Problems& problems,
                                Job& job)
{
    const auto* surveyor = collection.as<Surveying>();
    Survey survey =
        surveyor != nullptr ? surveyor->survey(snapshot, job) : Survey{.doubtful = collection.keys(snapshot)};
    const std::vector<Key>& keys = survey.doubtful;
    const std::size_t entries = std::max(survey.entries, keys.size());
    const auto* advisor = surveyor == nullptr ? collection.as<Advice>() : nullptr;
    std::atomic<std::size_t> damaged = 0;
    std::atomic<std::size_t> identical = entries - keys.size();
    std::multimap<std::size_t, Problem> found;
    std::mutex mutex;
    forEachInParallel(keys.size(), job, [&](std::size_t index) {
        const Key key = keys[index];
        const auto report = [&](Severity severity, Problem problem) {
            problem.severity = severity;
            problem.collection = collection.info().name;
            if (problem.id.empty()) {
                problem.id = collection.idOf(snapshot, key);
            }
            const std::scoped_lock lock(mutex);
            found.emplace(index, std::move(problem));
        };
        const Result<bool> verdict = collection.verify(snapshot, key);
        if (!verdict) {
            ++damaged;
            const bool isUnread = verdict.error().kind == ErrorKind::InputOutput;
            report(Severity::Error,
                   {isUnread ? "unreadable-file" : "damaged-entry", verdict.error().message()});
            return;
        }
        identical += *verdict ? 1 : 0;
        if (advisor != nullptr) {
            for (Problem& problem :
                 guarded([&] { return advisor->advice(snapshot, key); }).value_or(Problems())) {
                report(Severity::Advice, std::move(problem));
            }
        }
    });
    for (auto& [index, problem] : found) {
        problems.push_back(std::move(problem));
    }
    problems.reserve(problems.size() + survey.advice.size());
    for (Problem& problem : survey.advice) {
        problem.collection = collection.info().name;
        problems.push_back(std::move(problem));
    }
    return {collection.info().name, entries, damaged, identical};
}

} // namespace

bool CheckReport::foundDamage() const
{
    return std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
}

Result<CheckReport> checkCollections(const Snapshot& snapshot,
                                     const std::vector<std::shared_ptr<const Collection>>& collections,
                                     Problems known, Job& job)
{
    return guarded([&] {
        CheckReport report{.problems = std::move(known)};
        // All the entries are announced first, or the progress would fall back with each collection.
        std::vector<std::pair<const Collection*, std::size_t>> announced;
        for (const auto& collection : collections) {
            if (collections.size() == 1 || !collection->info().isSurroundings) {
                const bool isSurveyed = collection->as<Surveying>() != nullptr;
                announced.emplace_back(collection.get(), isSurveyed ? 0 : collection->keys(snapshot).size());
                job.addWork(announced.back().second);
            }
        }
        for (const auto& [collection, steps] : announced) {
            job.report(job.done(), job.total() - steps);
            report.collections.push_back(checkCollection(snapshot, *collection, report.problems, job));
        }
        // Thousands of remarks on a map must not bury one damaged picture.
        std::ranges::stable_partition(
            report.problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
        return report;
    });
}

} // namespace reliquary
