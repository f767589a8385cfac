#include "app/cli/ChangingCommand.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/operations/records/Assembly.h"

namespace reliquary::cli {
namespace {

/// Each text is "VALUE" for all the pieces, or "NAME=VALUE" for one, which then wins.
void forEachChosenPiece(std::vector<NewPiece>& pieces, std::vector<std::string> texts,
                        const std::function<void(NewPiece&, const std::string&)>& choose)
{
    std::ranges::stable_partition(
        texts, [](const std::string& text) { return text.find('=') == std::string::npos; });
    for (const std::string& text : texts) {
        const std::size_t sign = text.rfind('=');
        const bool isForAll = sign == std::string::npos;
        bool isTaken = false;
        for (NewPiece& piece : pieces) {
            if (isForAll || asIdentifier(piece.name) == asIdentifier(text.substr(0, sign))) {
                choose(piece, isForAll ? text : text.substr(sign + 1));
                isTaken = true;
            }
        }
        if (!isTaken) {
            failAs(ErrorKind::Usage, "no files are named for \"{}\"; the items are {}", text.substr(0, sign),
                   join(mapped(pieces, &NewPiece::name), ", "));
        }
    }
}

class NewItemsCommand final : public Command {
public:
    Syntax syntax() override
    {
        return {"new-items",
                "Make items and wearables of picture files, under ids that are free in every file",
                "demo/uo pieces/ --like helm=499",
                {{pathParameter(m_opening.path),
                  required({"FILE", &m_sources,
                            "Files or folders: helm.png, helm_male.png, helm_female.png, and helm.vd or "
                            "helm.sheet.png",
                            ValueKind::Path}),
                  {"--layer", &m_layers, "Where they are worn, such as helmet; NAME=LAYER for one of them",
                   ValueKind::Layer},
                  {"--like", &m_originals, "The id of an item to take after; NAME=ID for one of them"},
                  {"--name", &m_name, "For a single item, in place of its files' name"}},
                 m_saving.parameters()}};
    }

    ExitStatus run() override
    {
        Context context = m_opening.open();
        const auto& all = context.workspace().collections();
        const auto pages = std::ranges::find_if(all, [](const std::shared_ptr<const Collection>& each) {
            return each->as<Assembled>() != nullptr;
        });
        if (pages == all.end()) {
            fail("new items need an Ultima Online folder with art and tiledata.mul");
        }
        const Collection& items = **pages;
        for (const std::string& source : m_sources) {
            if (!std::filesystem::exists(pathFromUtf8(source))) {
                throw Failure({.file = source, .cause = "there is no such file or folder"});
            }
        }
        FoundPieces found = take(findPieces(items, mapped(m_sources, pathFromUtf8)));
        const Field& layer = items.fields()[items.as<Assembled>()->placeField()];
        forEachChosenPiece(found.pieces, m_layers, [&](NewPiece& piece, const std::string& text) {
            piece.place = within("", "--layer", [&] { return parseValue(layer, text).integer(); });
        });
        forEachChosenPiece(found.pieces, m_originals,
                           [](NewPiece& piece, const std::string& id) { piece.original = id; });
        requireApplies("--name", !m_name.empty(), found.pieces.size() == 1, "the files of a single item");
        if (!m_name.empty()) {
            found.pieces.front().name = m_name;
        }
        Outcome outcome = writingWithProgress(
            "Importing", [&](Job& job) { return addPieces(context.snapshot(), items, found.pieces, job); });
        std::ranges::move(found.notes, std::back_inserter(outcome.notes));
        saveAndReport(context.workspace(), outcome, m_saving, wantsJson());
        return ExitStatus::Done;
    }

private:
    Opening m_opening;
    Saving m_saving;
    std::vector<std::string> m_sources;
    std::vector<std::string> m_layers;
    std::vector<std::string> m_originals;
    std::string m_name;
};

} // namespace

const CommandMaker newItemsCommand = makeCommand<NewItemsCommand>;

} // namespace reliquary::cli
