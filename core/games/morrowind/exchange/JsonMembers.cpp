#include "core/games/morrowind/exchange/JsonMembers.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"

#include <nlohmann/json.hpp>

namespace reliquary::morrowind::tes3conv {
namespace {

Json zerosIn(const Shape& shape)
{
    // Enough for a landscape's normals.
    static const Bytes zeros(16384);
    Reader reader(zeros);
    return shape.read(reader);
}

} // namespace

Member member(const std::string& key, const std::string& tag, const Shape& shape, Absence absence)
{
    return {[=](const Subrecords& subrecords, Json& object) {
                const Subrecord* found = findSubrecord(subrecords, tag);
                if (found != nullptr || absence != Absence::NoKey) {
                    const Json value = found != nullptr            ? jsonOf(*found, shape)
                                       : absence == Absence::Empty ? jsonOf({tag, {}}, shape)
                                                                   : zerosIn(shape);
                    key.empty() ? object.update(value) : void(object[key] = value);
                }
            },
            [=](const Json& object, Runs& runs) {
                if (absence == Absence::NoKey && (!object.contains(key) || object[key].is_null())) {
                    return;
                }
                Bytes data = bytesAt(object, key, shape);
                if (absence != Absence::Empty || (!data.empty() && data != Bytes{0})) {
                    runs.push_back({{tag, std::move(data)}});
                }
            },
            tag};
}

Member texts(std::string_view members)
{
    return together(mapped(split(members, ' '), [](std::string_view pair) {
        const auto parts = split(pair, ':');
        const auto says = [&](char mark) {
            return parts.size() > 2 && parts[2].find(mark) != std::string_view::npos;
        };
        return member(std::string(parts[0]), std::string(parts[1]), shape(says('s') ? "s" : "z"),
                      says('!')   ? Absence::Zeros
                      : says('?') ? Absence::NoKey
                                  : Absence::Empty);
    }));
}

Member together(std::vector<Member> members)
{
    const auto shared = std::make_shared<const std::vector<Member>>(std::move(members));
    return {[shared](const Subrecords& subrecords, Json& object) {
                for (const Member& part : *shared) {
                    part.read(subrecords, object);
                }
            },
            [shared](const Json& object, Runs& runs) {
                for (const Member& part : *shared) {
                    part.write(object, runs);
                }
            },
            join(mapped(*shared, &Member::tags), " ")};
}

Member each(const std::string& key, const std::string& tag, const Shape& item)
{
    return groups(
        key, tag,
        {[item](const Subrecords& run, Json& value) { value = jsonOf(run.front(), item); },
         [item, tag](const Json& value, Runs& runs) { runs.push_back({{tag, bytesAt(value, "", item)}}); },
         tag});
}

Member groups(const std::string& key, const std::string& openers, const Member& item)
{
    return {[=](const Subrecords& subrecords, Json& object) {
                Runs found;
                for (const Subrecord& subrecord : subrecords) {
                    if (openers.find(subrecord.tag) != std::string::npos) {
                        found.emplace_back();
                    }
                    if (!found.empty() && item.tags.find(subrecord.tag) != std::string::npos) {
                        found.back().push_back(subrecord);
                    }
                }
                Json& array = object[key] = Json::array();
                for (const Subrecords& run : found) {
                    item.read(run, array.emplace_back(Json::object()));
                }
            },
            [=](const Json& object, Runs& runs) {
                Runs parts;
                std::size_t index = 0;
                const Json& array = valueAt(object, key);
                for (const Json& value : within("", key, [&] { return asArray(array); })) {
                    within("", fmt::format("{}[{}]", key, index++), [&] { item.write(value, parts); });
                }
                runs.push_back(inOrder(std::move(parts), ""));
            },
            item.tags};
}

Subrecords inOrder(Runs runs, std::string_view layout)
{
    std::erase(runs, Subrecords());
    std::ranges::stable_sort(runs, {}, [&](const Subrecords& run) { return layout.find(run.front().tag); });
    Subrecords all;
    for (Subrecords& run : runs) {
        std::ranges::move(run, std::back_inserter(all));
    }
    return all;
}

} // namespace reliquary::morrowind::tes3conv
