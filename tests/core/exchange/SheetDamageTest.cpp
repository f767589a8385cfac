#include "core/operations/records/CellBlocks.h"
#include "core/operations/transfer/Import.h"
#include "tests/core/support/Expected.h"
#include "tests/core/support/Handmade.h"
#include "tests/core/support/Opened.h"

namespace reliquary::test {
namespace {

class SheetDamage : public testing::Test {
protected:
    Opened open(const std::vector<Bytes>& records, std::string_view collection)
    {
        return {folder.write("Mod.esp", plugin(records)), collection};
    }

    /// Returns the notes.
    Texts import(Opened& table, const std::string& text, std::string_view name = "sheet.csv")
    {
        Job job;
        const Outcome outcome = take(
            importEntries(table.snapshot(), table.collection(), {{folder.write(name, asBytes(text))}}, job));
        table.apply(outcome);
        return outcome.notes;
    }

    Scratch folder;
};

TEST_F(SheetDamage, WhatIsLeftOutIsNamed)
{
    Opened armor = open({helmet("helm", "Helm", 10)}, "armor");
    EXPECT_THAT(import(armor, "id,health,price,,empty,weight_class\nhelm,7,500,x,,heavy\n"),
                ElementsAre(HasSubstr("\"price\" is no field"), HasSubstr("column 4 has no title"),
                            HasSubstr("\"weight_class\" cannot be set")));
    EXPECT_THAT(import(armor,
                       R"({"id": "helm", "price": 1, "weight_class": "heavy", "parts": [{"side": 1}]})",
                       "a.json"),
                ElementsAre(HasSubstr("price"), HasSubstr("weight_class"), HasSubstr("side")));
    EXPECT_EQ(armor.show("helm", "health"), "7");
    for (const char* name : {"out.csv", "out.json"}) {
        EXPECT_THAT(import(armor, textOf(armor.exportTo(folder / name).at(0)), name), IsEmpty());
    }
}

TEST_F(SheetDamage, ARespelledIdFindsItsRecord)
{
    Opened armor =
        open({helmet("helm ", "A", 1), helmet("007", "B", 1), helmet("01", "C", 1), helmet("001", "D", 1)},
             "armor");
    EXPECT_THAT(import(armor, "id,health\nhelm,5\n7,6\n"),
                ElementsAre(HasSubstr("\"helm \""), HasSubstr("\"007\"")));
    EXPECT_EQ(armor.show("helm ", "health") + armor.show("007", "health"), "56");
    EXPECT_THAT(failureOf([&] { import(armor, "id,health\n1,5\n"); }), HasSubstr("any of 2 ids"));
}

TEST_F(SheetDamage, RespelledTextIsNoEdit)
{
    const std::vector<std::pair<std::string, std::string>> respellings{
        {"007", "7"},     {"1.50", "1,5"},   {"123456789012", "1.23457E+11"},
        {"True", "TRUE"}, {"1-2", "02-Jan"}, {"3/4", "3/4/2026"}};
    for (const auto& [stored, cell] : respellings) {
        Opened armor = open({helmet("helm", stored, 1)}, "armor");
        EXPECT_THAT(import(armor, "id;name\nhelm;" + cell), ElementsAre(HasSubstr("respelled")));
        EXPECT_EQ(armor.show("helm", "name"), stored);
        import(armor, "id;name\nhelm;8");
        EXPECT_EQ(armor.show("helm", "name"), "8");
    }
}

TEST_F(SheetDamage, ATextCutAtTheCellLimitIsKeptWhole)
{
    const std::string words(40'000, 'w');
    Opened books =
        open({pluginRecord("BOOK", {subrecord("NAME", padded("tome", 5)), subrecord("BKDT", Bytes(20)),
                                    subrecord("TEXT", padded(words))})},
             "books");
    const std::string cut = words.substr(0, 32'767);
    EXPECT_THAT(import(books, "id,value,text\ntome,25," + cut), ElementsAre(HasSubstr("cut")));
    const std::vector<std::size_t> text{requireField(books.collection().fields(), "text")};
    books.apply(
        pasteCellBlock(books.snapshot(), books.collection(), {books.keys(), text, books.keys(), text}, cut));
    EXPECT_EQ(books.show("tome", "value text"), "25|" + words);
    EXPECT_THAT(failureOf([&] { import(books, "id,text\ntome,X" + cut.substr(1)); }),
                AllOf(HasSubstr("column text"), HasSubstr("32,767")));
    import(books, "id,text\ntome,ww");
    EXPECT_EQ(books.show("tome", "text"), "ww");
}

TEST_F(SheetDamage, OnlyANumericSettingTakesADecimalComma)
{
    Opened settings =
        open({pluginRecord("GMST", {subrecord("NAME", padded("fJump")), subrecord("FLTV", hex("0000003F"))}),
              pluginRecord("GMST", {subrecord("NAME", padded("iGold")), subrecord("INTV", longs({1}))}),
              pluginRecord("GMST", {subrecord("NAME", padded("sRatio")), subrecord("STRV", padded("half"))})},
             "game-settings");
    import(settings, "id;value\nfJump;-0,75\niGold;1.200\nsRatio;0,5\n");
    EXPECT_EQ(settings.show("fJump", "value"), "-0.75");
    EXPECT_EQ(settings.show("iGold", "value"), "1200");
    EXPECT_EQ(settings.show("sRatio", "value"), "0,5");
}

} // namespace
} // namespace reliquary::test
