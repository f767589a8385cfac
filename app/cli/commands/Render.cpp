#include "core/operations/pictures/Render.h"

#include "app/cli/Arguments.h"
#include "app/cli/Printing.h"
#include "app/cli/commands/Commands.h"
#include "app/cli/terminal/Progress.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/kinds/AreaCollection.h"
#include "core/collections/kinds/WorldCollection.h"

namespace reliquary::cli {
namespace {

std::string optionFor(const ViewParameter& parameter)
{
    return fmt::format("--{}", parameter.name);
}

void parseSetting(std::string_view text, std::optional<Sex>& sex)
{
    sex = text == "female" ? Sex::Female : Sex::Male;
}

void parseSetting(std::string_view text, std::optional<Size>& size)
{
    const std::vector<int> sides = parseNumbers(text, "xX,", 2, "WIDTHxHEIGHT");
    size = {sides[0], sides[1]};
}

void parseSetting(std::string_view text, std::optional<Camera>& camera)
{
    const auto numbers = mapped(split(text, ','), [](std::string_view part) {
        return static_cast<float>(std::clamp(parseReal(trimmed(part)).value_or(1e9), -1e9, 1e9));
    });
    const float zoom = numbers.size() == 3 ? numbers[2] : 1;
    if (numbers.size() < 2 || numbers.size() > 3 || std::abs(numbers[0]) > 360 ||
        std::abs(numbers[1]) > Camera::steepest || zoom < Camera::leastZoom || zoom > Camera::mostZoom) {
        failAs(ErrorKind::Usage,
               "\"{}\" is not of the form YAW,PITCH[,ZOOM], with a yaw within 360 degrees, a pitch within {} "
               "and a zoom from {} to {}",
               text, Camera::steepest, Camera::leastZoom, Camera::mostZoom);
    }
    camera = {numbers[0], numbers[1], zoom};
}

template <class Setting>
concept ParsedSetting = requires(Setting setting) { parseSetting("", setting); };

class RenderCommand final : public Command {
public:
    Syntax syntax() override
    {
        Parameters options{
            {"ID", &m_ids, "Several for a set that is worn; none for a map or a grid", ValueKind::Entry},
            required({"--to", &m_target, "A PNG file", ValueKind::Path}),
            {"--view", &m_request.view,
             "A way to draw it, such as a map's radar, height or iso, or armor's ground, worn or icon",
             ValueKind::View},
            {"--rect", &m_rect, "X,Y,W,H in cells"}};
        for (const ViewParameter* parameter : viewParameters) {
            // The opening has this option already.
            if (parameter == &sizeParameter) {
                continue;
            }
            Parameter option{.name = optionFor(*parameter),
                             .help = std::string(parameter->help),
                             .kind = std::holds_alternative<ViewParameter::Line>(parameter->setting)
                                         ? ValueKind::ViewSetting
                                         : ValueKind::Text,
                             .most = parameter->most};
            std::visit([&](auto member) { bind(option, m_request.settings.*member); }, parameter->setting);
            if (parameter == &sexParameter) {
                option.help = "Who wears it";
                option.choices = {"male", "female"};
            }
            options.push_back(std::move(option));
        }
        return {"render",
                "Draw what the window shows",
                "demo/uo map0 --view iso --rect 100,100,40,40 --to village.png",
                {m_opening.parameters(), options}};
    }

    ExitStatus run() override
    {
        const Path target = pathFromUtf8(m_target);
        if (extensionOf(target) != ".png") {
            failAs(ErrorKind::Usage, "render writes a PNG file, so --to must end in .png");
        }
        if (!m_rect.empty()) {
            m_request.cells = parseRect(m_rect);
        }
        for (const std::function<void()>& parse : m_parsers) {
            parse();
        }
        const Context context = m_opening.open();
        if (!m_opening.mapSize.empty() && context.collection().as<WorldCollection>() == nullptr) {
            parseSetting(m_opening.mapSize, m_request.settings.size);
        }
        if (m_ids.size() == 1 && m_request.view.empty() && namesView(context.collection(), m_ids.front())) {
            m_request.view = std::exchange(m_ids, {}).front();
        }
        requireFittingOptions(context.collection());
        if (!m_ids.empty()) {
            m_request.key = context.keyOf(m_ids.front());
            m_request.others =
                mapped(std::span(m_ids).subspan(1), [&](const std::string& id) { return context.keyOf(id); });
        }
        if (const std::string& notice = context.collection().info().notice; !notice.empty()) {
            printNotes({notice});
        }
        const std::vector<std::string> notes = writingWithProgress("Rendering", [&](Job& job) {
            return renderToFile(context.snapshot(), context.collection(), m_request, target, job);
        });
        printNotes(notes);
        printWritten({target}, wantsJson());
        return ExitStatus::Done;
    }

private:
    template <class Setting>
    void bind(Parameter& option, Setting& setting)
    {
        if constexpr (ParsedSetting<Setting>) {
            std::string& text = m_texts[option.name];
            option.target = &text;
            m_parsers.emplace_back([&text, &setting, name = option.name] {
                if (!text.empty()) {
                    within("", name, [&] { parseSetting(text, setting); });
                }
            });
        } else {
            option.target = &setting;
        }
    }

    void requireFittingOptions(const Collection& collection) const
    {
        const bool isArea = collection.as<AreaCollection>() != nullptr;
        requireApplies("ID", !m_ids.empty(), !isArea, "an entry; a part of a map is chosen with --rect");
        requireApplies("--rect", !m_rect.empty(), isArea, "maps and grids");
        const ViewSettings& settings = m_request.settings;
        const View view = within("", m_request.view.empty() ? "" : "--view", [&] {
            return chooseView(collection, m_request.view, settings, m_ids.size());
        });
        for (const ViewParameter* parameter : viewParameters) {
            const bool isGiven = parameter->isSetIn(settings);
            requireApplies(optionFor(*parameter), isGiven, view.find(*parameter) != nullptr,
                           parameter->purpose);
            if (const ViewParameter* refined = parameter->refines) {
                requireApplies(optionFor(*parameter), isGiven, refined->isSetIn(settings),
                               "use with " + optionFor(*refined));
            }
        }
    }

    Opening m_opening{.takesOtherSizes = true};
    std::vector<std::string> m_ids;
    std::string m_target;
    std::string m_rect;
    RenderRequest m_request;
    /// The options that are parsed here, by name.
    std::map<std::string, std::string> m_texts;
    std::vector<std::function<void()>> m_parsers;
};

} // namespace

const CommandMaker renderCommand = makeCommand<RenderCommand>;

} // namespace reliquary::cli
