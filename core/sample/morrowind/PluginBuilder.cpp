#include "core/sample/morrowind/PluginBuilder.h"

#include "core/exchange/pictures/TextureFiles.h"
#include "core/games/morrowind/meshes/StandIn.h"
#include "core/games/morrowind/plugins/PluginHeader.h"
#include "core/sample/morrowind/meshes/NifWriter.h"
#include "core/sample/morrowind/meshes/Stuffs.h"

namespace reliquary::sample {
namespace {

using morrowind::PluginRecord;

constexpr std::string_view customaryOrder = "CLAS RACE SCPT MISC WEAP CONT BODY ENCH NPC_ ARMO CLOT LEVI";

PluginRecord headerFor(std::size_t recordCount)
{
    constexpr std::ptrdiff_t authorOffset = 8;
    constexpr std::ptrdiff_t descriptionOffset = 40;
    PluginRecord header = morrowind::newHeader();
    const auto data = header.subrecords.front().data.begin();
    std::ranges::copy(asBytes("Reliquary"), data + authorOffset);
    std::ranges::copy(asBytes("Invented armor to try the editor on. It has icons and meshes."),
                      data + descriptionOffset);
    morrowind::setRecordCount(header, recordCount);
    return header;
}

} // namespace

morrowind::Subrecord text(std::string tag, std::string_view value)
{
    Bytes data = encodeText(value, CodePage::Win1252);
    data.push_back(0);
    return {std::move(tag), std::move(data)};
}

std::string PluginBuilder::addIcon(const std::string& id, const Image& icon)
{
    m_files["Icons/s/" + id + ".tga"] = encodeTga(icon);
    return "s\\" + id + ".tga";
}

std::string PluginBuilder::addMesh(const std::string& name, Mesh mesh, const Transform& placement)
{
    for (MeshShape& shape : mesh.shapes) {
        shape.transform(placement);
    }
    m_files["Meshes/s/" + name + ".nif"] = encodeNif(mesh);
    return "s\\" + name + ".nif";
}

std::string PluginBuilder::addGroundMesh(const std::string& name, Mesh mesh)
{
    const Box3 box = mesh.box();
    const Vec3 lowest{box.center().x, box.center().y, box.least.z};
    return addMesh(name, std::move(mesh), Transform::scaling({-1, -1, 1}) * Transform{.origin = lowest * -1});
}

void PluginBuilder::addBodyPart(const std::string& id, morrowind::BodySlot slot, Mesh mesh, BodyKind kind)
{
    constexpr std::uint8_t notVampire = 0;
    const Transform& node = morrowind::standInSkeleton().at(morrowind::attachmentOf(slot).node);
    const Bytes data =
        packed(static_cast<std::uint8_t>(morrowind::bodyPartFor(slot)), notVampire,
               kind == BodyKind::FemaleArmor, static_cast<std::uint8_t>(kind == BodyKind::Clothing ? 1 : 2));
    add({.tag = "BODY",
         .subrecords = {
             text("NAME", id), text("MODL", addMesh(id, std::move(mesh), node.inverse())), {"BYDT", data}}});
}

Files PluginBuilder::finish() &&
{
    m_files.merge(stuffTextures());
    std::ranges::stable_sort(m_records, {},
                             [](const PluginRecord& each) { return customaryOrder.find(each.tag); });
    Writer plugin;
    plugin.bytes(headerFor(m_records.size()).encode());
    for (const PluginRecord& record : m_records) {
        plugin.bytes(record.encode());
    }
    m_files["Sample.esp"] = plugin.finish();
    return std::move(m_files);
}

} // namespace reliquary::sample
