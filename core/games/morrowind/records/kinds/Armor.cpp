#include "core/games/morrowind/records/kinds/Armor.h"

#include "core/assets/fields/FieldText.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/outfitting/ArmorPlan.h"
#include "core/games/morrowind/records/Lookup.h"
#include "core/games/morrowind/records/RecordTypes.h"

#include <cmath>

namespace reliquary::morrowind {
namespace {

/// "left", "right" or nothing, for the name of a type or a slot.
std::string_view sideOf(std::string_view name)
{
    return name.starts_with("left_") ? "left" : name.starts_with("right_") ? "right" : "";
}

/// The ids that the other piece of a pair may have: "left" for "right", or one "l" for an "r".
std::vector<std::string> mirroredIds(const std::string& id, std::string_view side, std::string_view otherSide)
{
    std::vector<std::string> ids;
    for (const std::size_t length : {side.size(), std::size_t{1}}) {
        const std::string_view word = side.substr(0, length);
        const std::string_view other = otherSide.substr(0, length == 1 ? 1 : otherSide.size());
        for (std::size_t at = id.find(word); at != std::string::npos; at = id.find(word, at + 1)) {
            ids.push_back(std::string(id).replace(at, length, other));
        }
    }
    return ids;
}

} // namespace

WeightRules WeightRules::of(const LoadOrder& order, const Snapshot& snapshot)
{
    constexpr std::array pieces{"Helm",     "Cuirass",  "Pauldron", "Pauldron", "Greaves", "Boots",
                                "Gauntlet", "Gauntlet", "Shield",   "Gauntlet", "Gauntlet"};
    WeightRules rules;
    for (std::size_t type = 0; type < pieces.size(); ++type) {
        rules.baseWeights[type] =
            numberSetting(order, snapshot, fmt::format("i{}Weight", pieces[type]), rules.baseWeights[type]);
    }
    rules.lightLimit = numberSetting(order, snapshot, "fLightMaxMod", rules.lightLimit);
    rules.mediumLimit = numberSetting(order, snapshot, "fMedMaxMod", rules.mediumLimit);
    return rules;
}

WeightClass WeightRules::classOf(std::int64_t armorType, double weight) const
{
    if (armorType < 0 || armorType >= std::ssize(baseWeights)) {
        return WeightClass::None;
    }
    // The game's own allowance. Many pieces sit exactly on a limit, and 0.9 as a float is just under 0.9.
    constexpr float allowance = 0.0005F;
    const auto isWithin = [&](float limit) {
        return static_cast<float>(weight) <= baseWeights[armorType] * limit + allowance;
    };
    if (isWithin(lightLimit)) {
        return WeightClass::Light;
    }
    return isWithin(mediumLimit) ? WeightClass::Medium : WeightClass::Heavy;
}

MeshPlan Armor::planFrom(const Snapshot& snapshot, const MeshRequest& request) const
{
    return planArmor(order(), meshes(), snapshot, request);
}

Record Armor::valuesOf(const Snapshot& snapshot, const PluginRecord& record) const
{
    Record values = Items::valuesOf(snapshot, record);
    const auto rules = m_rules.get(snapshot.revision(), [&] { return WeightRules::of(order(), snapshot); });
    const WeightClass weightClass =
        rules->classOf(values[m_typeField].integer(), values[m_weightField].number());
    values[m_classField] = static_cast<int>(record.isDeleted() ? WeightClass::None : weightClass);
    const double weight = values[m_weightField].number();
    values[m_perWeightField] =
        weight > 0 ? std::round(100 * values[m_ratingField].number() / weight) / 100 : 0.0;
    return values;
}

void Armor::advise(const Snapshot& snapshot, const Record& values, Problems& remarks) const
{
    Items::advise(snapshot, values, remarks);
    if (enumName(fields()[m_typeField], values[m_typeField].integer()) == nullptr) {
        remarks.push_back(
            {"unknown-value", fmt::format("{} is not an armor type", values[m_typeField].integer())});
    }
    adviseOnSides(snapshot, values, remarks);
}

void Armor::adviseOnSides(const Snapshot& snapshot, const Record& values, Problems& remarks) const
{
    const auto shown = [this](const Record& record, std::size_t field) {
        return formatValue(fields()[field], record[field]);
    };
    const std::string type = shown(values, m_typeField);
    const std::string_view side = sideOf(type);
    if (side.empty()) {
        return;
    }
    const std::string_view otherSide = side == "left" ? "right" : "left";
    const std::size_t parts = indexOf("parts");
    const FieldTable& columns = fields()[parts].columns;
    const std::size_t slot = requireField(columns, "slot");
    const auto slotsOn = [&](std::string_view wanted) {
        return std::ranges::count(values[parts].rows(), wanted, [&](const Record& row) {
            return sideOf(formatValue(columns[slot], row[slot]));
        });
    };
    if (slotsOn(otherSide) > 0 && slotsOn(side) == 0) {
        remarks.push_back({"parts-on-other-side",
                           fmt::format("it is a {}, but its body parts are on the {}", type, otherSide)});
    }
    const std::string id = foldCase(values[indexOf("id")].text());
    const std::string words = id + ' ' + foldCase(shown(values, indexOf("name")));
    // "right" also occurs in "bright".
    const auto says = [&](std::string_view word) {
        return words.find(word) != std::string::npos && words.find("bright") == std::string::npos;
    };
    if (says(otherSide) && !says(side)) {
        remarks.push_back(
            {"named-for-other-side", fmt::format("it is a {}, but its id or name says {}", type, otherSide)});
    }
    for (const std::string& mirrored : mirroredIds(id, side, otherSide)) {
        const auto key = order().find(snapshot, "ARMO", mirrored);
        const Record twin = key ? outlineOf(snapshot, *key).value_or(values) : values;
        if (shown(twin, m_typeField) == std::string(otherSide) + type.substr(side.size()) &&
            twin[m_classField] != values[m_classField]) {
            remarks.push_back(
                {"unlike-pair",
                 fmt::format("it is {}, but its other half {} is {}", shown(values, m_classField),
                             twin[indexOf("id")].text(), shown(twin, m_classField))});
            return;
        }
    }
}

} // namespace reliquary::morrowind
