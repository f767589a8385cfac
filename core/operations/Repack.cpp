#include "core/operations/Repack.h"

#include "core/bytes/Text.h"
#include "core/storage/Folder.h"

namespace reliquary {

Result<RepackReport> repackInto(const Snapshot& snapshot, const Collection& collection, std::string_view form,
                                const Path& folder, Job& job)
{
    return guarded([&] {
        const auto* archive = collection.as<Repacking>();
        if (archive == nullptr) {
            fail("{} is not in an archive that can be converted or compacted", collection.info().name);
        }
        const std::vector<std::string> forms = archive->forms();
        const std::string wanted = form.empty() ? forms.front() : foldCase(form);
        if (std::ranges::find(forms, wanted) == forms.end()) {
            fail("{} can be written as {}, not as \"{}\"", collection.info().name, join(forms, " or "), form);
        }
        Repacked repacked = archive->repack(snapshot, wanted, job);
        const Folder present(folder);
        for (const auto& file : repacked.files) {
            if (const auto taken = present.find(file.first)) {
                throw Failure({.file = toUtf8(*taken), .cause = "exists already; choose another folder"});
            }
        }
        RepackReport report{.remarks = std::move(repacked.remarks)};
        for (const auto& [name, bytes] : repacked.files) {
            writeFile(report.files.emplace_back(folder / pathFromUtf8(name)), bytes);
        }
        return report;
    });
}

} // namespace reliquary
