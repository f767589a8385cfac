#include "core/games/morrowind/records/kinds/Items.h"

#include "core/games/morrowind/outfitting/WearAdvice.h"
#include "core/games/morrowind/records/kinds/Enchantments.h"

namespace reliquary::morrowind {

Items::Items(CollectionInfo info, RecordType type, std::shared_ptr<const LoadOrder> order,
             std::shared_ptr<const MeshLibrary> library)
    : Records(std::move(info), std::move(type), std::move(order), std::move(library)),
      m_icons(meshes().files())
{
}

std::vector<View> Items::views() const
{
    const auto drawIcon = [this](const ViewInput& input, Job& job) -> Rendering {
        const Record values = readOutline(input.snapshot, input.key);
        const std::string& model = values[indexOf("model")].text();
        const bool hasModel = !model.empty() && meshes().contains(model);
        const bool isAskedOfModel = input.settings.size || input.settings.camera;
        if (auto stored =
                isAskedOfModel ? std::nullopt : m_icons.picture(input.snapshot, values[iconField()].text())) {
            return std::move(*stored);
        }
        if (model.empty() && isAskedOfModel) {
            fail("{} has no model", idOf(input.snapshot, input.key));
        }
        if (!hasModel && !isAskedOfModel) {
            return Image();
        }
        const Size size = input.settings.size.value_or(iconSize());
        Staging staged = meshes().stage(model, {.camera = input.settings.camera, .size = size}, job);
        if (!isAskedOfModel) {
            staged.notes.emplace_back("there is no icon file, so this icon is made from the model");
        }
        return {drawMeshIcon(staged.mesh, staged.settings.camera.value_or(Camera()), size, job),
                staged.notes};
    };
    std::vector<View> all = Records::views();
    all.insert(
        all.begin(),
        {.name = "icon", .title = "Icon", .parameters = {cameraParameter, sizeParameter}, .draw = drawIcon});
    return all;
}

std::string Items::addIcon(Draft& draft, Key key, const Image& icon) const
{
    const Record values = readOutline(draft.snapshot(), key);
    return m_icons.addFor(draft, idOf(draft.snapshot(), key), values[iconField()].text(), icon);
}

void Items::advise(const Snapshot& snapshot, const Record& values, Problems& remarks) const
{
    Records::advise(snapshot, values, remarks);
    const std::string& icon = values[indexOf("icon")].text();
    // Most lights are fixtures, which never reach an inventory.
    if (icon.empty() && type().tag != "LIGH") {
        remarks.push_back({"no-icon", "it has no icon"});
    } else if (!icon.empty() && !m_icons.contains(snapshot, icon)) {
        remarks.push_back({"missing-icon", fmt::format("the icon {} is in no data folder or archive", icon)});
    }
    const auto parts = findField(fields(), "parts");
    if (!parts) {
        return;
    }
    adviseOnWornEnchantment(snapshot, order(), values[indexOf("enchantment")].text(), remarks);
    constexpr std::size_t mostParts = 7;
    if (const std::size_t partCount = values[*parts].rows().size(); partCount > mostParts) {
        remarks.push_back(
            {"too-many-parts",
             fmt::format("it has {} body parts, and the original game takes {}", partCount, mostParts)});
    }
    // One that the game ignores may not be found.
    if (const auto garment = guarded(
            [&] { return garmentCalled(order(), snapshot, type().tag, values[indexOf("id")].text()); })) {
        adviseOnWearing(order(), meshes(), snapshot, *garment, remarks);
    }
}

} // namespace reliquary::morrowind
