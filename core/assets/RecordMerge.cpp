#include "core/assets/RecordMerge.h"

#include "core/assets/fields/FieldText.h"
#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"

#include <set>

namespace reliquary {
namespace {

bool isNamedIn(const std::vector<std::string>& names, const std::string& name)
{
    return std::ranges::find(names, name) != names.end();
}

/// The value in the form in which sides are compared.
Value comparableOf(const Field& field, const Value& value, bool isCaseBlind)
{
    if (field.type == FieldType::Text && (isCaseBlind || !field.targets.empty())) {
        return foldCase(value.text());
    }
    if (field.type != FieldType::List) {
        return value;
    }
    Rows rows = value.rows();
    for (Record& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = comparableOf(field.columns[column], row[column], isCaseBlind);
        }
    }
    return rows;
}

/// Tells the rows of a tallied list apart, and sorts them.
using TallyKey = std::pair<std::vector<double>, std::vector<std::string>>;

TallyKey tallyKeyOf(const Field& list, const Record& row)
{
    TallyKey key;
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (list.columns[column].type == FieldType::Text) {
            key.second.push_back(foldCase(row[column].text()));
        } else {
            key.first.push_back(row[column].number());
        }
    }
    return key;
}

/// A field, or some of its flags.
struct MergedPart {
    std::size_t field = 0;
    std::int64_t bits = -1;
};

class SideMerger {
public:
    SideMerger(const FieldTable& fields, const std::vector<MergeSide>& sides, const MergeRules& rules,
               const ClashChooser& choose)
        : m_fields(fields), m_sides(sides), m_rules(rules), m_choose(choose), m_merged{sides.back().values}
    {
    }

    MergedRecord run() &&
    {
        std::vector<std::int64_t> untied(m_fields.size(), -1);
        for (const std::vector<std::string>& tie : m_rules.ties) {
            const std::vector<MergedPart> parts =
                mapped(tie, [&](const auto& name) { return partNamed(name); });
            mergeParts(tie.front(), parts);
            for (const MergedPart& part : parts) {
                untied[part.field] &= ~part.bits;
            }
        }
        for (std::size_t field = 0; field < m_fields.size(); ++field) {
            const auto isAsLast = [&](const MergeSide& side) {
                return side.values[field] == m_sides.back().values[field];
            };
            if (untied[field] != 0 && !m_fields[field].isReadOnly &&
                !std::ranges::all_of(m_sides, isAsLast)) {
                mergeField(field, untied[field]);
            }
        }
        const auto nameOfField = [&](std::size_t field) { return m_fields[field].name; };
        m_merged.differing = mapped(m_differing, nameOfField);
        m_merged.lost = mapped(m_lost, nameOfField);
        return std::move(m_merged);
    }

private:
    struct Verdict {
        std::size_t supplier = 0;
        /// The sides whose changes no later one has knowingly replaced.
        std::vector<std::size_t> claimants;
    };

    MergedPart partNamed(std::string_view name) const
    {
        const std::vector<std::string_view> steps = split(name, '.');
        const std::size_t field = requireField(m_fields, steps[0]);
        return {field, steps.size() > 1 ? parseValue(m_fields[field], steps[1]).integer() : -1};
    }

    std::vector<std::size_t> claimantsAmong(const std::vector<Value>& values) const
    {
        std::vector<std::size_t> claimants;
        for (std::size_t side = 0; side < m_sides.size(); ++side) {
            const std::vector<std::size_t>& seen = m_sides[side].builtOn;
            const bool isChange = seen.empty() || values[side] != values[seen.back()];
            // A side that keeps the value in force has settled the clashes that it saw.
            if (isChange || values[side] == values[claimants.back()]) {
                std::erase_if(claimants, [&, inForce = isChange ? side : claimants.back()](std::size_t each) {
                    return each != inForce && descendsFrom(side, each);
                });
            }
            if (isChange) {
                claimants.push_back(side);
            }
        }
        return claimants;
    }

    bool descendsFrom(std::size_t side, std::size_t earlier) const
    {
        for (; !m_sides[side].builtOn.empty(); side = m_sides[side].builtOn.back()) {
            if (std::ranges::binary_search(m_sides[side].builtOn, earlier)) {
                return true;
            }
        }
        return false;
    }

    /// `values` has what each side gives one field, as it is compared.
    Verdict judge(const std::string& name, const std::vector<Value>& values,
                  const std::function<std::string(std::size_t side)>& shown)
    {
        const std::vector<std::size_t> claimants = claimantsAmong(values);
        const auto agrees = [&](std::size_t side) { return values[side] == values[claimants.back()]; };
        if (std::ranges::all_of(claimants, agrees)) {
            return {claimants.back(), claimants};
        }
        Clash clash{.field = name, .chosen = claimants.size() - 1};
        if (const std::vector<std::size_t>& seen = m_sides[claimants.front()].builtOn; !seen.empty()) {
            clash.original = shown(seen.back());
        }
        clash.claims =
            mapped(claimants, [&](std::size_t side) { return Claim{m_sides[side].source, shown(side)}; });
        clash.chosen = m_choose ? m_choose(clash) : clash.chosen;
        return {claimants.at(m_merged.clashes.emplace_back(std::move(clash)).chosen), claimants};
    }

    void note(std::size_t field, const std::vector<Value>& values, const Verdict& verdict)
    {
        if (std::ranges::count(values, values.back()) < std::ssize(values)) {
            m_differing.insert(field);
        }
        if (std::ranges::any_of(verdict.claimants,
                                [&](std::size_t side) { return values[side] != values.back(); })) {
            m_lost.insert(field);
        }
    }

    Value partOf(const MergeSide& side, const MergedPart& part) const
    {
        const Value& value = side.values[part.field];
        return m_fields[part.field].type == FieldType::Flags ? Value(value.integer() & part.bits) : value;
    }

    Value comparable(const MergeSide& side, const MergedPart& part) const
    {
        const Field& field = m_fields[part.field];
        return comparableOf(field, partOf(side, part), isNamedIn(m_rules.caseBlind, field.name));
    }

    std::string describe(const MergeSide& side, const std::vector<MergedPart>& parts) const
    {
        const auto one = [&](const MergedPart& part) {
            const Field& field = m_fields[part.field];
            const std::string text = displayValue(field, partOf(side, part));
            return parts.size() > 1 ? fmt::format("{} {}", field.label, text) : text;
        };
        return join(mapped(parts, one), ", ");
    }

    void mergeParts(const std::string& name, const std::vector<MergedPart>& parts)
    {
        const std::vector<Value> values = mapped(m_sides, [&](const MergeSide& side) {
            return Value(Rows{mapped(parts, [&](const MergedPart& part) { return comparable(side, part); })});
        });
        const Verdict verdict =
            judge(name, values, [&](std::size_t side) { return describe(m_sides[side], parts); });
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const MergedPart& part = parts[index];
            const auto own = mapped(values, [&](const Value& all) { return all.rows()[0][index]; });
            note(part.field, own, verdict);
            if (own[verdict.supplier] != own.back()) {
                Value& value = m_merged.values[part.field];
                const Value taken = partOf(m_sides[verdict.supplier], part);
                const bool isFlags = m_fields[part.field].type == FieldType::Flags;
                value = isFlags ? Value((value.integer() & ~part.bits) | taken.integer()) : taken;
            }
        }
    }

    void mergeField(std::size_t index, std::int64_t bits)
    {
        const Field& field = m_fields[index];
        if (const auto keyed = m_rules.keyedLists.find(field.name); keyed != m_rules.keyedLists.end()) {
            mergeKeyedList(index, keyed->second);
        } else if (isNamedIn(m_rules.talliedLists, field.name)) {
            mergeTalliedList(index);
        } else if (field.type != FieldType::Flags) {
            mergeParts(field.name, {{index}});
        } else {
            std::int64_t differing = 0;
            for (const MergeSide& side : m_sides) {
                differing |= side.values[index].integer() ^ m_sides.back().values[index].integer();
            }
            for (auto left = static_cast<std::uint64_t>(differing & bits); left != 0; left &= left - 1) {
                const auto bit = static_cast<std::int64_t>(left & ~(left - 1));
                mergeParts(field.name + '.' + flagNames(field, bit).front(), {{index, bit}});
            }
        }
    }

    void mergeKeyedList(std::size_t index, std::size_t column)
    {
        const Field& list = m_fields[index];
        std::map<std::string, std::vector<Rows>> rowsByKey;
        for (std::size_t side = 0; side < m_sides.size(); ++side) {
            for (const Record& row : m_sides[side].values[index].rows()) {
                auto& bySide =
                    rowsByKey.try_emplace(foldCase(row[column].text()), m_sides.size()).first->second;
                bySide[side].push_back(row);
            }
        }
        std::map<std::string, Rows> replacements;
        for (const auto& keyed : rowsByKey) {
            const std::vector<Rows>& bySide = keyed.second;
            const auto values =
                mapped(bySide, [&](const Rows& rows) { return comparableOf(list, rows, true); });
            const Verdict verdict = judge(list.name + '.' + keyed.first, values,
                                          [&](std::size_t side) { return displayValue(list, bySide[side]); });
            note(index, values, verdict);
            if (values[verdict.supplier] != values.back()) {
                replacements[keyed.first] = bySide[verdict.supplier];
            }
        }
        // Rows keep their places, and new ones go to the end.
        Rows rows;
        for (const Record& row : m_sides.back().values[index].rows()) {
            if (const auto found = replacements.find(foldCase(row[column].text()));
                found == replacements.end()) {
                rows.push_back(row);
            } else {
                std::ranges::move(std::exchange(found->second, {}), std::back_inserter(rows));
            }
        }
        for (auto& [key, added] : replacements) {
            std::ranges::move(added, std::back_inserter(rows));
        }
        m_merged.values[index] = std::move(rows);
    }

    std::size_t talliedCount(const std::vector<std::size_t>& bySide) const
    {
        std::size_t result = 0;
        for (std::size_t side = 0; side < m_sides.size(); ++side) {
            const std::size_t own = bySide[side];
            const std::size_t before =
                m_sides[side].builtOn.empty() ? 0 : bySide[m_sides[side].builtOn.back()];
            result = own > before ? std::max(result, own) : own < before ? std::min(result, own) : result;
        }
        return result;
    }

    void mergeTalliedList(std::size_t index)
    {
        struct Tally {
            Record row;
            std::vector<std::size_t> bySide;
        };
        std::map<TallyKey, Tally> tallies;
        for (std::size_t side = 0; side < m_sides.size(); ++side) {
            for (const Record& row : m_sides[side].values[index].rows()) {
                Tally& tally = tallies[tallyKeyOf(m_fields[index], row)];
                tally.row = row;
                tally.bySide.resize(m_sides.size());
                ++tally.bySide[side];
            }
        }
        Rows rows;
        for (const auto& [key, tally] : tallies) {
            const std::size_t count = talliedCount(tally.bySide);
            rows.insert(rows.end(), count, tally.row);
            if (std::ranges::count(tally.bySide, tally.bySide.back()) < std::ssize(m_sides)) {
                m_differing.insert(index);
            }
            if (count != tally.bySide.back()) {
                m_lost.insert(index);
            }
        }
        if (m_lost.contains(index)) {
            m_merged.values[index] = std::move(rows);
        }
    }

    const FieldTable& m_fields;
    const std::vector<MergeSide>& m_sides;
    const MergeRules& m_rules;
    const ClashChooser& m_choose;
    MergedRecord m_merged;
    std::set<std::size_t> m_differing;
    std::set<std::size_t> m_lost;
};

} // namespace

MergedRecord mergeRecords(const FieldTable& fields, const std::vector<MergeSide>& sides,
                          const MergeRules& rules, const ClashChooser& choose)
{
    return SideMerger(fields, sides, rules, choose).run();
}

} // namespace reliquary
