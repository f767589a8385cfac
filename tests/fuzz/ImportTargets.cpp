#include "core/assets/fields/FieldText.h"
#include "core/collections/TableCapabilities.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/exchange/sound/WavFiles.h"
#include "core/exchange/tables/Csv.h"
#include "core/exchange/tables/RecordCsv.h"
#include "core/exchange/tables/RecordJson.h"
#include "core/exchange/tables/TrackCsv.h"
#include "core/games/Registry.h"
#include "core/operations/query/Expression.h"
#include "core/operations/records/CellBlocks.h"
#include "core/operations/transfer/Import.h"
#include "core/operations/world/terrain/BrushFiles.h"
#include "tests/core/support/Handmade.h"
#include "tests/fuzz/GameFolder.h"

namespace reliquary::fuzz {
namespace {

using test::hex;
using test::joined;
using test::longs;
using test::padded;
/// A hand-built collection to import into, and its first entry.
struct Table {
    SharedSnapshot snapshot;
    std::shared_ptr<const Collection> collection;
    Key key = 0;
    Record record;

    const FieldTable& fields() const { return collection->fields(); }
};

const Table& tableNamed(const std::string& name)
{
    static const std::map<std::string, Table> tables = [] {
        const test::Scratch folder;
        test::writeUltima(folder);
        folder.write("Cliloc.enu", joined({hex("02000000 0100  20a10700 00 0200"), padded("Hi")}));
        folder.write("speech.mul", joined({hex("0007 0004"), padded("hail")}));
        std::map<std::string, Table> all;
        for (const Path& path : {folder.path(), folder.write("mw/Armory.esp", test::armoryPlugin()),
                                 folder.write("oni/TRAMwalk.oni", test::walkAnimation())}) {
            const Workspace workspace = take(openWorkspace(path));
            const SharedSnapshot snapshot = workspace.snapshot();
            for (const auto& collection : workspace.collections()) {
                const std::vector<Key> keys = collection->keys(*snapshot);
                if (const auto record =
                        keys.empty() ? Record() : collection->record(*snapshot, keys.front())) {
                    all[collection->info().name] = {snapshot, collection, keys.empty() ? 0 : keys.front(),
                                                    *record};
                }
            }
        }
        return all;
    }();
    return tables.at(name);
}

void store(const Table& table, const std::function<void(Record&)>& change)
{
    Record record = table.record;
    change(record);
    Draft draft(*table.snapshot);
    take(table.collection->setRecord(draft, table.key, record));
    std::ignore = checked(table.collection->record(draft.snapshot(), table.key));
}

void storeRows(const Table& table, const std::vector<ImportedRow>& rows)
{
    constexpr std::size_t mostRows = 8;
    for (const ImportedRow& row : std::span(rows).first(std::min(rows.size(), mostRows))) {
        table.collection->find(*table.snapshot, row.id);
        store(table, row.applyTo);
    }
}

std::string textIn(ByteView input)
{
    return decodeTextFile(input, CodePage::Win1252);
}

Parser csv(const std::string& name)
{
    const auto run = [name](ByteView input) {
        storeRows(tableNamed(name), parseCsvRecords(tableNamed(name).fields(), textIn(input)));
    };
    const auto seeds = [name](const Originals& /*originals*/) {
        const Table& table = tableNamed(name);
        return textsAsInputs({formatCsvRecords(table.fields(), {table.record}),
                              formatCsvRecords(table.fields(), {table.record, table.record}, ';')});
    };
    return {run, seeds};
}

Parser json(const std::string& name)
{
    const auto run = [name](ByteView input) {
        storeRows(tableNamed(name), parseJsonRecords(tableNamed(name).fields(), textIn(input)));
    };
    const auto seeds = [name](const Originals& /*originals*/) {
        const Json object = toJson(tableNamed(name).fields(), tableNamed(name).record);
        return textsAsInputs({object.dump(), Json::array({object, object}).dump()});
    };
    return {run, seeds};
}

Parser foreign(const std::string& name, const std::string& seed)
{
    const auto run = [name](ByteView input) {
        const Table& table = tableNamed(name);
        const auto rows = rowsInOtherForm(*table.collection, textIn(input));
        if (!rows) {
            fail("it is not in the other tool's form");
        }
        storeRows(table, *rows);
    };
    return {run, texts({seed})};
}

void paste(ByteView input)
{
    const Table& armor = tableNamed("armor");
    PasteTarget target{
        .rows = armor.collection->keys(*armor.snapshot), .selectedRows = {armor.key}, .selectedColumns = {1}};
    for (std::size_t column = 1; column < armor.fields().size(); ++column) {
        target.columns.push_back(column);
    }
    take(pasteCellBlock(*armor.snapshot, *armor.collection, target, textIn(input)));
}

void evaluate(ByteView input)
{
    const Table& armor = tableNamed("armor");
    looksLikeCondition(armor.fields(), asText(input));
    compileCondition(armor.fields(), asText(input))(armor.record);
}

/// FIELD=VALUE, as on the command line.
Parser assignment(const std::string& name, const std::vector<std::string>& seeds)
{
    const auto run = [name](ByteView input) {
        const std::string_view text = asText(input);
        const std::size_t equals = std::min(text.find('='), text.size());
        const Assignment typed{std::string(text.substr(0, equals)),
                               std::string(text.substr(std::min(equals + 1, text.size())))};
        store(tableNamed(name), compileAssignments(tableNamed(name).fields(), {typed}));
    };
    return {run, texts(seeds)};
}

void readFileName(ByteView input)
{
    const std::string text(asText(input));
    require(unescapeFileName(escapeFileName(text)) == text, "a name changes as a file name");
    idInFileName(text, BareNumbers::Hexadecimal);
}

Parser pictureFile(const char* extension, const Inputs& handmade)
{
    const auto seeds = [extension, handmade](const Originals& originals) {
        Inputs inputs = originals.files(std::string("*") + extension);
        inputs.insert(inputs.end(), handmade.begin(), handmade.end());
        return inputs;
    };
    return {[extension](ByteView input) { decodePictureFile(input, extension); }, seeds};
}

Target pictureFiles()
{
    const auto dds = [](const Bytes& format) {
        return joined(
            {padded("DDS "), longs({124, 0x1007, 2, 2}), Bytes(56), longs({32}), format, Bytes(60, 0x35)});
    };
    return {"picture-files",
            {pictureFile(".dds", {dds(joined({longs({4}), padded("DXT3")})),
                                  dds(joined({longs({4}), padded("DXT5")})),
                                  dds(longs({0x41, 0, 16, 0xF00, 0xF0, 0xF, 0xF000}))}),
             pictureFile(".tga", {hex("00 00 0a 0000 0000 00 0000 0000 0200 0200 18 20  82ff0000 000000ff")}),
             pictureFile(".bmp", {encodePictureFile(Image({2, 2}, test::red), "bmp")})}};
}

Target wav()
{
    const auto run = [](ByteView input) {
        const Sound sound = decodeWav(input);
        requireRoundTrip(sound, encodeWav, decodeWav);
        if (sound.samples.size() < 256) {
            resampled(sound, 22'050);
        }
    };
    const auto seeds = [](const Originals& /*originals*/) {
        const auto file = [](const Bytes& format) {
            return joined({padded("RIFF", 8), padded("WAVEfmt "), longs({std::ssize(format)}), format,
                           padded("data"), longs({48}), Bytes(48, 0x35)});
        };
        return Inputs{encodeWav({8000, {1, -2, 3}}), file(hex("0300 0200 44ac0000 00000000 0000 2000")),
                      file(hex("feff 0200 44ac0000 00000000 0000 1800  1600 1800 00000000 0100"))};
    };
    return {"wav", {{run, seeds}}};
}

Target foreignTables()
{
    const std::string zeros = [](int count) {
        std::string cells;
        while (count-- > 0) {
            cells += ";0";
        }
        return cells;
    }(32);
    return {
        "foreign-tables",
        {foreign("animations", "id,frame,x,z\r\nwalk,0,0,0\r\nwalk,1,\"1,5\",2\r\n"),
         foreign("land-data", "ID;Name;TextureID" + zeros + "\r\n0x0003;water;0x0001" + zeros + "\r\n"),
         foreign("item-data", "ID;Name;Weight/Quantity;Layer/Quality;Gump/AnimID;Height;Hue;Class/Quantity;"
                              "StackingOffset;MiscData;Unknown2;Unknown3" +
                                  zeros + "\r\n0x0002;wall;255;1;0x026A;20;0;0;0;0;0;0" + zeros + "\r\n"),
         foreign("cliloc-enu", "Number;Text;Flag\r\n500000;Hi; there;Custom\r\n"),
         foreign("speech", "Order;ID;KeyWord\r\n0;7;*hail*\r\n")}};
}

Target typedText()
{
    return {"typed-text",
            {{evaluate, texts({"type = cuirass and not (weight > 2.5e1 or name contains \"x y\")", "deleted",
                               "round(armor_rating * -1.15, 1) / max(1, abs(value)) <> 0x10", "parts >= 1"})},
             assignment("armor", {"name=Helm", "weight=weight*2", "type=left pauldron", "parts.1.slot=3",
                                  "deleted=yes"}),
             assignment("item-data", {"flags=wall|bit_40, 0x10", "height=20.00"}),
             assignment("hues", {"colors.3=0x7FFF", "name=Rust"}),
             assignment("skill-groups", {"skills=1 2 3", "name=Lore"}),
             {[](ByteView input) { parseColor(asText(input)); }, texts({"#FF00FF", "255, 0,255", "magenta"})},
             {readFileName, texts({"Gump 0x07D0", "plate_12", "con.12"})}}};
}

} // namespace

Targets importTargets()
{
    return {
        pictureFiles(),
        wav(),
        {"csv",
         {csv("armor"),
          csv("item-data"),
          csv("multis"),
          csv("hues"),
          csv("map0"),
          {paste, texts({"Cap\t\"helmet\"\r\nHat\tcuirass"})}}},
        {"json",
         {json("armor"), json("item-data"), json("multis"), json("hues"), json("map0"), json("animations"),
          json("header")}},
        {"terrain-brushes",
         {{[](ByteView input) { parseBrushes(textIn(input)); },
           texts(
               {R"({"a": {"Tiles": [3], "Transitions": {"a": [{"TileID": 9, "Direction": 1}]}}})",
                R"(<B><Brush Id="1"><Land ID="3" Chance="1"/><Edge To="1"><Land Type="UU" ID="9"/></Edge></Brush></B>)"})}}},
        foreignTables(),
        typedText()};
}

} // namespace reliquary::fuzz
