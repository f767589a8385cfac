#include "core/operations/query/Selecting.h"

#include "core/collections/Outlined.h"
#include "core/operations/grids/GridChanges.h"
#include "core/operations/query/Expression.h"

namespace reliquary {

Result<std::vector<Key>> keysWhere(const Snapshot& snapshot, const Collection& collection,
                                   std::string_view condition)
{
    return guarded([&] {
        if (collection.as<AreaCollection>() != nullptr) {
            fail("the cells of {} are chosen by position, not by a condition", collection.info().name);
        }
        const Condition holds = compileCondition(collection.fields(), condition);
        std::vector<Key> keys = collection.keys(snapshot);
        const bool needsAll = namesOmittedField(collection, condition);
        std::erase_if(keys, [&](Key key) {
            const auto record =
                needsAll ? collection.record(snapshot, key) : outlineOf(snapshot, collection, key);
            return !record.map(holds).value_or(false);
        });
        return keys;
    });
}

Result<std::vector<Key>> cellsDifferingFrom(const Snapshot& snapshot, const GridCollection& collection,
                                            const Grid& other)
{
    return guarded([&] {
        const Grid grid = take(collection.grid(snapshot));
        if (grid.size() != other.size()) {
            fail("the two grids differ in size");
        }
        return changedCells(other, grid);
    });
}

} // namespace reliquary
