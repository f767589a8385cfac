#include "core/games/morrowind/RecordTypes.h"

namespace reliquary::morrowind {
namespace {

Field text(std::string name, std::string tag)
{
    return Field::text(std::move(name), Storage::TerminatedText).in(std::move(tag));
}

Field amount(std::string name, std::string tag, std::size_t offset)
{
    return Field::integer(std::move(name), Storage::I32, offset).in(std::move(tag)).atLeast(0);
}

Field bodyParts()
{
    const Names slots =
        namesFrom("head hair neck cuirass groin skirt right_hand left_hand right_wrist left_wrist shield "
                  "right_forearm left_forearm right_upper_arm left_upper_arm right_foot left_foot "
                  "right_ankle left_ankle right_knee left_knee right_upper_leg left_upper_leg "
                  "right_pauldron left_pauldron weapon tail");
    return Field::list("parts", {Field::choice("slot", slots, Storage::U8).in("INDX"),
                                 Field::text("male", Storage::BareText).in("BNAM").referring("body-parts"),
                                 Field::text("female", Storage::BareText).in("CNAM").referring("body-parts")})
        .in("INDX")
        .labelled("Body parts")
        .hinted("A slot with no part hides what was there; without a female part, the male one is worn");
}

} // namespace

const RecordType& armorType()
{
    static const RecordType type{
        "ARMO",
        "armor",
        "Armor",
        "NAME MODL FNAM SCRI AODT:24 ITEX INDX:1 BNAM CNAM ENAM",
        {text("id", "NAME").labelled("ID").required(), text("name", "FNAM"),
         Field::choice("type",
                       namesFrom("helmet cuirass left_pauldron right_pauldron greaves boots left_gauntlet "
                                 "right_gauntlet shield left_bracer right_bracer"),
                       Storage::I32, 0)
             .in("AODT"),
         Field::real("weight", 4).in("AODT").atLeast(0),
         Field::choice("weight_class", namesFrom("none light medium heavy"))
             .labelled("Class")
             .readOnly()
             .hinted("Follows from the type, the weight and the game settings"),
         amount("armor_rating", "AODT", 20).labelled("Rating"), amount("value", "AODT", 8).hinted("In gold"),
         amount("health", "AODT", 12).initially(100).hinted("Durability when new"),
         amount("enchant_points", "AODT", 16).hinted("The game shows a tenth of this"),
         text("model", "MODL").required().hinted("The mesh on the ground, under meshes\\"),
         text("icon", "ITEX").hinted("Under icons\\"), text("script", "SCRI").referring("scripts"),
         text("enchantment", "ENAM").referring("enchantments"),
         Field::boolean("deleted").hinted("Removes the id that an earlier plugin defines"), bodyParts()}};
    return type;
}

std::span<const std::string_view> placeableTags()
{
    static constexpr auto tags = std::to_array<std::string_view>(
        {"ACTI", "ALCH", "APPA", "ARMO", "BODY", "BOOK", "CLOT", "CONT", "CREA", "DOOR", "INGR",
         "LEVC", "LEVI", "LIGH", "LOCK", "MISC", "NPC_", "PROB", "REPA", "STAT", "WEAP"});
    return tags;
}

} // namespace reliquary::morrowind
