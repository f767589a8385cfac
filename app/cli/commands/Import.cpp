#include "core/operations/transfer/Import.h"

#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "core/bytes/Text.h"
#include "core/collections/kinds/AreaCollection.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/operations/transfer/Formats.h"

namespace reliquary::cli {
namespace {

class ImportCommand final : public ChangingCommand {
public:
    ImportCommand() : ChangingCommand({.readsText = true}) {}

    Syntax syntax() override
    {
        return {
            "import",
            "Read what export writes",
            "demo/uo gumps scroll.png --id 0x7D0",
            {sharedParameters(),
             {required({"SOURCE", &m_source,
                        fmt::format("A file, or a folder of them: {}, or a game's own",
                                    join(formatEndings(commonFormats()), " ")),
                        ValueKind::Path}),
              {"--id", &m_id, "The entry for one file, instead of the id in its name", ValueKind::Entry},
              {"--key-color", &m_keyColor, "Pixels of this color become clear, such as #FF00FF"},
              {.name = "--bare",
               .target = &m_bareNumbers,
               .help = "How to read file names such as 0100",
               .choices = {"decimal", "hex"}},
              {"--color", &m_colorValues, "For a grid: COLOR=VALUE reads one more color; may be repeated"}}}};
    }

private:
    std::string_view activity() const override { return "Importing"; }

    Result<Outcome> change(const Context& context, Job& job) override
    {
        const Collection& collection = context.collection();
        const auto* grid = collection.as<GridCollection>();
        requireApplies("--color", !m_colorValues.empty(), grid != nullptr, "importing a picture into a grid");
        requireApplies("--key-color", !m_keyColor.empty(),
                       grid == nullptr &&
                           std::ranges::any_of(formatEndings(formatsOf(collection)), isPictureExtension),
                       "pictures and animations");
        requireApplies("--bare", !m_bareNumbers.empty(),
                       m_id.empty() && grid == nullptr && collection.kind() != AssetKind::Record,
                       "files whose names give their ids");

        ImportRequest request{.sources = {pathFromUtf8(m_source)}, .id = m_id};
        request.encoding = codePageNamed(opening().encoding)
                               .value_or(context.workspace().catalog().encoding.value_or(request.encoding));
        if (!m_bareNumbers.empty()) {
            request.bareNumbers = m_bareNumbers == "hex" ? BareNumbers::Hexadecimal : BareNumbers::Decimal;
        }
        if (!m_keyColor.empty()) {
            request.keyColor = parseColor(m_keyColor);
        }
        for (const Assignment& mapping : parseAssignments(m_colorValues)) {
            request.extraColors[parseColor(mapping.path)] =
                static_cast<std::uint8_t>(take(grid->parsePaint(mapping.text)));
        }
        return importEntries(context.snapshot(), collection, request, job);
    }

    std::string m_source;
    std::string m_id;
    std::string m_keyColor;
    std::string m_bareNumbers;
    std::vector<std::string> m_colorValues;
};

} // namespace

const CommandMaker importCommand = makeCommand<ImportCommand>;

} // namespace reliquary::cli
