#include "core/games/morrowind/exchange/Tes3convText.h"
#include "core/games/morrowind/install/Installation.h"
#include "core/games/morrowind/install/OpenMwConfig.h"
#include "core/games/morrowind/meshes/BodySlots.h"
#include "core/games/morrowind/meshes/Posing.h"
#include "core/games/morrowind/meshes/StandIn.h"
#include "core/games/morrowind/plugins/PluginFile.h"
#include "core/games/morrowind/plugins/PluginRecord.h"
#include "core/games/morrowind/records/RecordTypes.h"
#include "core/render/mesh/MeshDrawing.h"
#include "tests/core/support/HandmadeNif.h"
#include "tests/fuzz/GameFolder.h"

namespace reliquary::fuzz {
namespace {

using namespace morrowind;

/// One record of each type that each plugin has.
Inputs recordsIn(const Originals& originals)
{
    std::map<std::string, Bytes> records;
    for (const Path& path : originals.paths("all*.esp|Sample.esp|Armory.esp")) {
        const PluginFile plugin{File(path)};
        for (const auto& [tag, keys] : plugin.keysByTag()) {
            records.emplace(tag, copyOf(plugin.bytesOf(keys.front())));
        }
    }
    Inputs seeds;
    for (auto& [tag, record] : records) {
        seeds.push_back(std::move(record));
    }
    return seeds;
}

void readRecord(ByteView input)
{
    if (input.size() < recordHeaderSize) {
        fail("a plugin's records have a whole header");
    }
    rawIdOf(input);
    const PluginRecord record = PluginRecord::decode(input);
    require(PluginRecord::decode(record.encode()).subrecords == record.subrecords, "a record changes");

    const auto readAs = [&](const RecordType& type) {
        if (type.tag == record.tag) {
            PluginRecord patched = record;
            type.patch(patched, type.read(record, CodePage::Win1252), CodePage::Win1252);
            // A reshaped type may mend a count or an order on the way.
            require(patched.subrecords == record.subrecords || type.reshaping.toStored != nullptr ||
                        record.isDeleted(),
                    "setting a record to its own values changes it");
        }
    };
    readAs(headerType());
    if (const RecordType* type = typeWithTag(record.tag)) {
        readAs(*type);
    }
}

Inputs tes3convDocuments(const Originals& originals)
{
    Inputs seeds;
    for (const Bytes& record : recordsIn(originals)) {
        tes3conv::DocumentWriter writer;
        if (guarded([&] { writer.add(PluginRecord::decode(record)); })) {
            seeds.push_back(copyOf(asBytes(writer.finish(newHeader()))));
        }
    }
    return seeds;
}

void readTes3conv(ByteView input)
{
    tes3conv::isDocument(asText(input));
    tes3conv::DocumentWriter writer;
    for (const tes3conv::ParsedRecord& parsed : tes3conv::parseDocument(asText(input))) {
        require(isWellFramed(parsed.record.encode()), "JSON gives a malformed record");
        writer.add(parsed.record);
    }
    const std::string written = writer.finish(newHeader());
    require(guarded([&] { tes3conv::parseDocument(written); }).has_value(),
            "what was written cannot be read");
}

Inputs loadOrders(const Originals& originals)
{
    Inputs seeds{bundled({test::plugin({test::helmet("iron_helm", "Rusty", 2)}, "Master.esm"),
                          test::armoryPlugin(), test::archive("icons\\a\\helm.dds", test::handmadeDds())})};
    for (const Bytes& record : recordsIn(originals)) {
        seeds.push_back(test::plugin({record}));
    }
    return seeds;
}

void readIni(ByteView input)
{
    const test::Scratch folder;
    folder.write("Mod.esp", {});
    const Path ini = folder.write("Morrowind.ini", input);
    for (const Path& plugin : findInstallation({Folder(folder.path()), ini}).plugins) {
        require(plugin.parent_path() == folder.path(), "Morrowind.ini leads out of its data folder");
    }
}

/// Its paths may lead anywhere, so what they name is not opened.
void readConfig(ByteView input)
{
    const test::Scratch folder;
    readOpenMwConfig(folder.write("openmw.cfg", input));
}

Inputs meshFiles(const Originals& originals)
{
    Inputs seeds =
        filesLike("all_types.nif|embedded.nif|w_arrow01.nif|greenCandle.nif|chitinTelHelm01.nif")(originals);
    seeds.push_back(test::squareNif("a.tga"));
    seeds.push_back(test::skinnedSleevesNif());
    return seeds;
}

void drawNif(ByteView input)
{
    const Model model = readModel(input, CodePage::Win1252);
    const auto texture = std::make_shared<const Texture>(Image({3, 2}, rgba(9, 99, 199, 128)));
    for (Mesh mesh :
         {standing(model), attached(model, standInSkeleton(), attachmentOf(BodySlot::LeftForearm)).mesh}) {
        for (MeshShape& shape : mesh.shapes) {
            for (TextureMap& map : shape.material.maps) {
                map.texture = map.texture || map.name.empty() ? map.texture : texture;
            }
        }
        Job job;
        drawMesh(mesh, {.yaw = 30, .pitch = 40, .zoom = 2}, {70, 9}, job);
    }
}

} // namespace

Targets morrowindTargets()
{
    const auto inis = [](const Originals& /*originals*/) {
        return textsAsInputs(
            {"[Game Files]\r\nGameFile0=mod.esp\r\nGameFile1=b.esm\r\n[Archives]\r\nArchive 0=a.bsa"});
    };
    const auto configs = [](const Originals& /*originals*/) {
        return textsAsInputs({"# mods\ndata=\"?local?a &\"b&&\"\ndata-local=c\nconfig=.\nreplace=content\n"
                              "content=Mod.esp\nfallback-archive=a.bsa\nencoding=win1251\n"});
    };
    return {{"morrowind-plugins",
             {{readRecord, recordsIn}, folderOf({{"Mod.esp"}, {"Master.esm"}, {"Icons.bsa"}}, loadOrders)}},
            {"morrowind-meshes", {{drawNif, meshFiles}}},
            {"morrowind-tes3conv", {{readTes3conv, tes3convDocuments}}},
            {"morrowind-install",
             {folderOf({{"Files.bsa"}}, filesLike("Icons.bsa|tes*.bsa")),
              {readIni, inis},
              {readConfig, configs}}}};
}

} // namespace reliquary::fuzz
