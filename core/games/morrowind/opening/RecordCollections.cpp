#include "core/games/morrowind/opening/RecordCollections.h"

#include "core/bytes/Lists.h"
#include "core/games/morrowind/records/RecordTypes.h"
#include "core/games/morrowind/records/kinds/Armor.h"
#include "core/games/morrowind/records/kinds/Cells.h"
#include "core/games/morrowind/records/kinds/Dialogue.h"
#include "core/games/morrowind/records/kinds/Enchantments.h"
#include "core/games/morrowind/records/kinds/SpecialRecords.h"

#include <set>

namespace reliquary::morrowind {

void addRecordCollections(Catalog& catalog, const std::string& source,
                          const std::shared_ptr<const LoadOrder>& order,
                          const std::shared_ptr<const MeshLibrary>& meshes)
{
    std::set<std::string> unlisted;
    for (const Plugin& plugin : order->plugins()) {
        for (const auto& [tag, keys] : plugin.file->keysByTag()) {
            unlisted.insert(tag);
        }
    }
    const auto describe = [&](const RecordType& type, const char* group, bool isEditable = true) {
        unlisted.erase(type.tag);
        return CollectionInfo{.name = type.name,
                              .title = type.title,
                              .source = source,
                              .canAdd = isEditable && type.tag != "MGEF" && type.tag != "SKIL",
                              .canRemove = isEditable,
                              .group = group};
    };

    catalog.addCollection<Armor>(describe(armorType(), ""), armorType(), order, meshes);
    catalog.addCollection<Headers>(describe(headerType(), "", false), order);
    for (const RecordType& type : itemTypes()) {
        catalog.addCollection<Items>(describe(type, "Other items"), type, order, meshes);
    }
    const auto addAll = [&](const std::vector<RecordType>& types, const char* group) {
        for (const RecordType& type : types) {
            if (type.tag == "ENCH") {
                catalog.addCollection<Enchantments>(describe(type, group), type, order, meshes);
            } else {
                catalog.addCollection<Records>(describe(type, group), type, order, meshes);
            }
        }
    };
    addAll(holderTypes(), "Lists and owners");
    addAll(supportTypes(), "Parts, magic, settings");
    catalog.addCollection<GameSettings>(describe(gameSettingType(), "Parts, magic, settings"),
                                        gameSettingType(), order, meshes);
    catalog.addCollection<Cells>(describe(cellType(), "World"), cellType(), order, meshes);
    addAll(worldTypes(), "World");
    catalog.addCollection<Records>(describe(scriptType(), "Scripts and dialogue"), scriptType(), order,
                                   meshes);
    catalog.addCollection<Topics>(describe(topicType(), "Scripts and dialogue"), topicType(), order, meshes);
    catalog.addCollection<Responses>(describe(responseType(), "Scripts and dialogue"), responseType(), order,
                                     meshes);
    addAll(characterTypes(), "Character rules");

    std::vector<RecordType> others = mapped(unlisted, listedType);
    std::ranges::sort(others, {}, &RecordType::name);
    for (const RecordType& type : others) {
        catalog.addCollection<ListedRecords>(describe(type, "Other records", false), type, order, meshes);
    }
}

} // namespace reliquary::morrowind
