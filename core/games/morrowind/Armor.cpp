#include "core/games/morrowind/Armor.h"

#include "core/bytes/Reader.h"
#include "core/games/morrowind/RecordTypes.h"

namespace reliquary::morrowind {
namespace {

float numberSetting(const LoadOrder& order, const Snapshot& snapshot, std::string_view name, float fallback)
{
    const auto key = order.find(snapshot, "GMST", name);
    if (!key) {
        return fallback;
    }
    const auto read = [&] {
        const auto record =
            PluginRecord::decode(snapshot.require(order.winner(snapshot, "GMST", *key).address).bytes);
        if (const Subrecord* whole = findSubrecord(record.subrecords, "INTV")) {
            return static_cast<float>(Reader(whole->data).i32());
        }
        const Subrecord* real = findSubrecord(record.subrecords, "FLTV");
        return real != nullptr ? Reader(real->data).f32() : fallback;
    };
    return guarded(read).value_or(fallback);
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

Armor::Armor(CollectionInfo info, std::shared_ptr<const LoadOrder> order,
             std::shared_ptr<const DataFiles> files)
    : Items(std::move(info), armorType(), std::move(order), std::move(files))
{
}

Record Armor::valuesOf(const Snapshot& snapshot, const PluginRecord& record) const
{
    Record values = Items::valuesOf(snapshot, record);
    const auto rules = m_rules.get(snapshot.revision(), [&] { return WeightRules::of(order(), snapshot); });
    const WeightClass weightClass =
        rules->classOf(values[m_typeField].integer(), values[m_weightField].number());
    values[m_classField] = static_cast<int>(record.isDeleted() ? WeightClass::None : weightClass);
    return values;
}

} // namespace reliquary::morrowind
