#include "core/operations/files/Package.h"

#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/tables/RecordJson.h"

namespace reliquary::cli {
namespace {

class PackageCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"package",
                "Gather what a player or a server needs",
                "\"Data Files/My Armor.esp\" --to my-armor.zip",
                {m_opening.wholeGameParameters(),
                 {required({"--to", &m_target, "A folder, or a file that ends in .zip", ValueKind::Path}),
                  {"--format", &m_format,
                   "folder or zip, instead of the ending. Morrowind: bsa. Daggerfall: dfu, a mod for "
                   "Daggerfall Unity",
                   ValueKind::PackageForm},
                  {"--from", &m_original, "The game as players have it, instead of each file's first backup",
                   ValueKind::Path},
                  {"--title", &m_label.title, "For dfu: the mod's title, instead of its folder's name"},
                  {"--author", &m_label.author, "For dfu: its author"},
                  {"--mod-version", &m_label.version, "For dfu: its version (1.0)"},
                  {"--force", &m_isForced, "Ultima Online: package although the checks find damage"},
                  {"--dry-run", &m_isDryRun, "List the files and write nothing"}}}};
    }

    ExitStatus run() override
    {
        const std::string format = foldCase(m_format);
        const bool isPlain = format == "folder" || format == "zip";
        const auto target = PackageTarget::at(pathFromUtf8(m_target),
                                              isPlain ? std::optional(format == "zip") : std::nullopt);
        const Context context = m_opening.open();
        const PackageRequest request =
            requestFor(context.workspace().catalog(), isPlain ? "" : format, target);
        const Package package = showingProgress(
            "Gathering", [&](Job& job) { return gatherPackage(context.workspace(), request, job); });
        requireSound(package.damage);
        const PackageReport report = writingWithProgress("Packaging", [&](Job& job) {
            return m_isDryRun ? previewPackage(package, target) : writePackage(package, target, job);
        });
        printNotes(package.notes);
        wantsJson() ? printJson(package, report) : printText(package, report);
        return ExitStatus::Done;
    }

private:
    PackageRequest requestFor(const Catalog& catalog, const std::string& form,
                              const PackageTarget& target) const
    {
        const bool takesLabel = std::ranges::any_of(packageFormsOf(catalog), [&](const PackageForm& each) {
            return each.name == form && each.takesLabel;
        });
        requireApplies("--title", !m_label.title.empty(), takesLabel, "a format that has a manifest");
        requireApplies("--author", !m_label.author.empty(), takesLabel, "a format that has a manifest");
        requireApplies("--mod-version", !m_label.version.empty(), takesLabel, "a format that has a manifest");
        PackageRequest request{.form = form, .label = m_label, .target = target.path};
        request.label.name = target.name();
        if (!m_opening.patch.empty()) {
            request.plugin = catalog.patch;
        }
        if (!m_original.empty()) {
            request.original = pathFromUtf8(m_original);
        }
        return request;
    }

    void requireSound(const Problems& damage) const
    {
        constexpr std::size_t mostListed = 10;
        for (const Problem& problem : std::span(damage).first(std::min(damage.size(), mostListed))) {
            printMessage("damage: " + problem.message);
        }
        if (!damage.empty() && !m_isForced) {
            failAs(ErrorKind::Damaged,
                   "the checks found {}, so nothing was packaged; --force packages all the same",
                   counted(damage.size(), "error", "errors"));
        }
    }

    static void printJson(const Package& package, const PackageReport& report)
    {
        print(formatJson({{"written", mapped(report.written, toUtf8)},
                          {"missing", mapped(package.missing, &PackageContent::Missing::path)},
                          {"files", mapped(package.files, &OutgoingFile::path)},
                          {"replaced", mapped(report.replaced, toUtf8)},
                          {"notes", package.notes}}));
    }

    void printText(const Package& package, const PackageReport& report) const
    {
        TextTable rows;
        for (const PackageContent::Missing& missing : package.missing) {
            rows.push_back({fmt::format("missing {}, named by {}", missing.path, missing.user)});
        }
        for (const Path& file : report.written) {
            rows.push_back(
                {fmt::format("{} {}", m_isDryRun ? "dry run: would write" : "wrote", toUtf8(file))});
        }
        std::string total = counted(package.files.size(), "file", "files") + " in the package";
        total += package.missing.empty() ? "" : fmt::format(", {} missing", package.missing.size());
        total +=
            report.replaced.empty() ? "" : ", replacing " + counted(report.replaced.size(), "file", "files");
        rows.push_back({total});
        printTable(rows);
    }

    Opening m_opening;
    std::string m_target;
    std::string m_format;
    std::string m_original;
    PackageLabel m_label;
    bool m_isForced = false;
    bool m_isDryRun = false;
};

} // namespace

const CommandMaker packageCommand = makeCommand<PackageCommand>;

} // namespace reliquary::cli
