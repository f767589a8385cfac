#include "core/operations/files/Repack.h"

#include "core/bytes/Text.h"
#include "core/workspace/Workspace.h"

namespace reliquary {

Result<RepackReport> repackInto(const Snapshot& snapshot, const Collection& collection, std::string_view form,
                                const Path& folder, Job& job)
{
    return guarded([&] {
        const auto& archive =
            collection.needing<Repacking>("{} is not in an archive that can be converted or compacted");
        const std::vector<std::string> forms = archive.forms();
        const std::string wanted = form.empty() ? forms.front() : foldCase(form);
        if (std::ranges::find(forms, wanted) == forms.end()) {
            fail("{} can be written as {}, not as \"{}\"", collection.info().name, join(forms, " or "), form);
        }
        Repacked repacked = archive.repack(snapshot, wanted, job);
        std::vector<FileWrite> writes;
        writes.reserve(repacked.files.size());
        RepackReport report{.remarks = std::move(repacked.remarks)};
        for (const auto& file : repacked.files) {
            writes.push_back({{report.files.emplace_back(folder / pathFromUtf8(file.first)), {}},
                              [&file](Output& output) { output.write(file.second); }});
        }
        saveFilesInto(folder, writes, reportingTo(job, {}));
        return report;
    });
}

} // namespace reliquary
