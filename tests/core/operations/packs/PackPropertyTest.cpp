#include "core/bytes/Lists.h"
#include "core/collections/kinds/AnimationCollection.h"
#include "core/collections/kinds/PictureCollection.h"
#include "core/collections/kinds/SoundCollection.h"
#include "core/collections/kinds/WorldCollection.h"
#include "core/operations/packs/Originals.h"
#include "tests/core/operations/packs/PackSupport.h"
#include "tests/core/support/SaveCases.h"

#include <random>
#include <set>

namespace reliquary::test {
namespace {

/// Edits a collection at random. What it refuses is passed over.
class PackScrambler {
public:
    PackScrambler(const Collection& collection, unsigned seed) : m_collection(collection), m_random(seed) {}

    void step(Workspace& workspace)
    {
        Draft draft(*workspace.snapshot());
        if (guarded([&] {
                m_collection.as<AreaCollection>() != nullptr ? changeCells(draft) : changeEntry(draft);
            })) {
            workspace.apply(draft.finish({}));
        }
    }

private:
    int below(std::size_t count) { return static_cast<int>(m_random() % count); }

    void changeCells(Draft& draft)
    {
        const auto& area = *m_collection.as<AreaCollection>();
        const Point cell{below(area.size().width - 20), below(area.size().height)};
        const auto* grid = area.as<GridCollection>();
        take(area.paint(draft, {{cell.x, cell.y, 1 + below(20)}},
                        grid != nullptr ? grid->legend().entries[below(grid->legend().entries.size())].value
                                        : below(200)));
        if (const auto* world = area.as<WorldCollection>()) {
            world->changeGround(draft, {{cell.x, cell.y, 2}},
                                [&](Point, Ground& ground) { ground.z = below(40) - 20; });
            world->changeObjects(draft, {100 + below(40), 100 + below(40), 6, 6},
                                 [&](Placement&) { return below(2) == 0; });
            world->addObjects(draft, {{2 + below(50), cell, below(20), below(9)}, {2 + below(50), cell}});
        }
    }

    void changeEntry(Draft& draft)
    {
        const std::vector<Key> keys = m_collection.keys(draft.snapshot());
        const std::optional<Key> any = keys.empty() ? std::nullopt : std::optional(keys[below(keys.size())]);
        const int what = below(6);
        if (what == 0 && any) {
            take(m_collection.remove(draft, *any));
            return;
        }
        const std::string id =
            m_collection.fields().front().isNumber() ? "" : fmt::format("new_{}", below(1000));
        const Key key = what == 1 || !any ? take(m_collection.add(draft, id, any)) : *any;
        changeAsset(draft, key);
        Record record = take(m_collection.record(draft.snapshot(), key));
        changeRow(m_collection.fields(), 1, record);
        take(m_collection.setRecord(draft, key, record));
    }

    void changeAsset(Draft& draft, Key key)
    {
        if (const auto* pictures = m_collection.as<PictureCollection>()) {
            Image image = take(pictures->picture(draft.snapshot(), key));
            image.at(image.width() / 2, image.height() / 2) =
                image.at(below(image.width()), below(image.height())) ^ 0x181818U;
            take(pictures->setPicture(draft, key, image));
        } else if (const auto* sounds = m_collection.as<SoundCollection>()) {
            Sound sound = take(sounds->sound(draft.snapshot(), key));
            sound.samples.resize(1 + below(300), 7);
            take(sounds->setSound(draft, key, sound, {}));
        }
    }

    void changeRow(const FieldTable& fields, std::size_t first, Record& record)
    {
        std::vector<std::size_t> editable;
        for (std::size_t index = first; index < fields.size(); ++index) {
            editable.insert(editable.end(),
                            fields[index].isReadOnly || fields[index].name == "deleted" ? 0 : 1, index);
        }
        if (!editable.empty()) {
            const std::size_t index = editable[below(editable.size())];
            changeValue(fields[index], record[index]);
        }
    }

    void changeValue(const Field& field, Value& value)
    {
        if (field.type == FieldType::Text) {
            value = fmt::format("é \"{}", below(100));
        } else if (field.type == FieldType::Flags || field.type == FieldType::Boolean) {
            value = value.integer() ^ 1;
        } else if (field.type != FieldType::List) {
            value = nearestValue(field, value.number() + 1.25);
        } else if (Rows& rows = value.rows(); !rows.empty()) {
            const int what = field.isResizable && field.rowCount == 0 ? below(3) : 0;
            const int row = below(rows.size());
            if (what == 0) {
                changeRow(field.columns, 0, rows[row]);
            } else if (what == 1) {
                rows.push_back(rows[row]);
            } else {
                rows.erase(rows.begin() + row);
            }
        }
    }

    const Collection& m_collection;
    std::mt19937 m_random;
};

class PackProperties : public testing::TestWithParam<const char*> {};

TEST_P(PackProperties, ThePackOfAToBMakesBOfAInEveryCollectionAndThenChangesNothing)
{
    const Scratch scratch;
    const Workspace original = take(openWorkspace(packSample(GetParam())));
    std::set<std::string_view> kinds;
    for (unsigned seed = 1; const auto& collection : original.collections()) {
        const std::string& name = collection->info().name;
        SCOPED_TRACE(name);
        if (collection->info().isSurroundings) {
            continue;
        }
        Workspace edited = original;
        PackScrambler scrambler(*collection, ++seed);
        for (int step = 0; step < 10; ++step) {
            scrambler.step(edited);
        }
        if (!edited.isModified() || leftAfterPack(original, edited, name).empty()) {
            continue;
        }
        kinds.insert(nameOf(collection->kind()));
        Workspace applied = original;
        const auto check = [&] {
            const Path pack = packUnsaved(edited, scratch / "changes.rqpack");
            EXPECT_THAT(applyPackTo(applied, pack).clashes, IsEmpty());
            for (const Workspace* each : {&applied, &edited}) {
                Job job;
                for (const std::string& touched : modifiedCollections(*each, job)) {
                    EXPECT_THAT(leftAfterPack(applied, edited, touched), IsEmpty());
                }
            }
            const AppliedPack again = applyPackTo(applied, pack, {.movesTakenIds = true});
            EXPECT_THAT(again.clashes, IsEmpty());
            EXPECT_TRUE(again.outcome.edit.empty());
        };
        EXPECT_EQ(failureOf(check), "");
    }
    const std::map<std::string, Texts> expected{{"uo", {"picture", "record", "scene", "sound"}},
                                                {"morrowind", {"record"}},
                                                {"daggerfall", {"grid"}},
                                                {"oni", {"track"}}};
    EXPECT_THAT(kinds, testing::IsSupersetOf(expected.at(GetParam())));
}

INSTANTIATE_TEST_SUITE_P(Games, PackProperties, testing::Values("uo", "morrowind", "daggerfall", "oni"));

class PackingContainers : public SaveCaseTest {};

TEST_P(PackingContainers, ASavedEditIsPackedAgainstTheFirstOriginalAndReachesAnotherInstall)
{
    const Scratch here;
    const Scratch there;
    GetParam().setUp(here);
    GetParam().setUp(there);
    Opened ours = GetParam().open(here);
    Opened theirs = GetParam().open(there);
    GetParam().edit(theirs, there);
    theirs.save();

    Job job;
    Opened reopened = GetParam().open(there);
    const Side first = firstOriginalOf(reopened.workspace(), GetParam().options(there), job);
    take(writePack(take(makePack(reopened.workspace(), first, job)), here / "pack.rqpack", job));
    EXPECT_THAT(applyPackTo(ours.workspace(), here / "pack.rqpack").clashes, IsEmpty());
    EXPECT_TRUE(ours.workspace().isModified());
    EXPECT_THAT(leftAfterPack(ours.workspace(), theirs.workspace(), GetParam().collection), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Containers, PackingContainers, testing::ValuesIn(saveCases()),
                         testing::PrintToStringParamName());

} // namespace
} // namespace reliquary::test
