#include "core/games/morrowind/meshes/Wearing.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/games/morrowind/meshes/Mannequin.h"
#include "core/games/morrowind/meshes/Outfit.h"
#include "core/games/morrowind/meshes/StandIn.h"

#include <numbers>

namespace reliquary::morrowind {
namespace {

/// The game turns a skeleton by its animations, so the file may have it facing any side.
Skeleton facingForward(Skeleton skeleton)
{
    const Vec3 right = skeleton.at("bip01 r thigh").origin - skeleton.at("bip01 l thigh").origin;
    constexpr float quarter = std::numbers::pi_v<float> / 2;
    const Transform turn = Transform::turning(-std::round(std::atan2(right.y, right.x) / quarter) * quarter);
    for (auto& [name, bone] : skeleton) {
        bone = turn * bone;
    }
    return skeleton;
}

class Dresser {
public:
    Dresser(const MeshLibrary& library, Sex sex, const Race& race)
        : m_library(library), m_sex(sex), m_race(race), m_skeleton(chooseSkeleton())
    {
    }

    Staging dress(const Outfit& outfit, Job& job) &&
    {
        m_staging.notes.insert(m_staging.notes.begin(), outfit.notes.begin(), outfit.notes.end());
        std::set<std::string> worn;
        std::set<std::string> seen;
        std::set<BodySlot> bare;
        for (int number = 0; number < bodySlotCount; ++number) {
            job.checkpoint();
            const auto slot = static_cast<BodySlot>(number);
            const auto filling = outfit.slots.find(slot);
            if (filling == outfit.slots.end()) {
                const auto skin = m_race.skin.find(slot);
                if (skin == m_race.skin.end() || !attach(skin->second, slot)) {
                    bare.insert(slot);
                }
            } else if (const auto& [model, owner] = filling->second; !model.empty()) {
                const Result<std::size_t> shapes = attach(model, slot);
                if (!shapes) {
                    appendOnce(m_staging.notes, fmt::format("{}: {}", owner, shapes.error().message()));
                    // A whole figure tells more than one with holes.
                    bare.insert(slot);
                } else {
                    (*shapes > 0 ? seen : worn).insert(owner);
                }
            }
        }
        for (const std::string& owner : worn) {
            if (!seen.contains(owner)) {
                m_staging.notes.push_back(
                    fmt::format("{} is not seen: its meshes have no shapes for its slots", owner));
            }
        }
        if (!m_missingBones.empty()) {
            m_staging.notes.push_back("the skeleton lacks " +
                                      join({m_missingBones.begin(), m_missingBones.end()}, ", "));
        }
        add(mannequin(m_skeleton, m_sex, bare));
        for (MeshShape& shape : m_staging.mesh.shapes) {
            shape.transform(Transform::scaling(m_race.scale));
        }
        return std::move(m_staging);
    }

private:
    Skeleton chooseSkeleton()
    {
        const std::string own = m_race.isBeast         ? "base_animkna"
                                : m_sex == Sex::Female ? "base_anim_female"
                                                       : "base_anim";
        for (const std::string& stem : {own, std::string("base_anim")}) {
            const bool isAnimated =
                m_library.contains("x" + stem + ".kf") && m_library.contains("x" + stem + ".nif");
            const std::string path = (isAnimated ? "x" : "") + stem + ".nif";
            if (!m_library.contains(path)) {
                continue;
            }
            const auto skeleton = guarded([&] {
                const std::shared_ptr<const Model> model = m_library.model(path);
                for (const auto& [name, bone] : model->skeleton) {
                    if (!std::isfinite(bone.ofPoint({1, 1, 1}).length() * 1e6F)) {
                        fail("its bone {} lies at no finite place", name);
                    }
                }
                if (!model->skeleton.contains("bip01 r thigh") ||
                    !model->skeleton.contains("bip01 l thigh")) {
                    fail("it has no legs");
                }
                return facingForward(model->skeleton);
            });
            if (skeleton) {
                return *skeleton;
            }
            appendOnce(m_staging.notes,
                       fmt::format("the skeleton {} cannot be used: {}", path, skeleton.error().cause));
        }
        return standInSkeleton();
    }

    /// How many shapes it added.
    Result<std::size_t> attach(const std::string& path, BodySlot slot)
    {
        return guarded([&] {
            AttachedModel part = attached(*m_library.model(path), m_skeleton, attachmentOf(slot));
            m_missingBones.merge(part.missingBones);
            const std::size_t count = part.mesh.shapes.size();
            add(std::move(part.mesh));
            return count;
        });
    }

    void add(Mesh mesh) { std::ranges::move(mesh.shapes, std::back_inserter(m_staging.mesh.shapes)); }

    const MeshLibrary& m_library;
    Sex m_sex;
    const Race& m_race;
    Staging m_staging;
    std::set<std::string> m_missingBones;
    Skeleton m_skeleton;
};

} // namespace

View wornView(const LoadOrder& order, const MeshLibrary& library, std::string tag)
{
    const auto stage = [&order, &library, tag = std::move(tag)](const ViewInput& input, Job& job) {
        const Snapshot& snapshot = input.snapshot;
        std::vector<Garment> garments = mapped(input.keys(), [&](Key key) {
            return garmentCalled(order, snapshot, tag, order.idOf(snapshot, tag, key));
        });
        for (const std::string_view id : split(input.settings.wornWith, ',')) {
            if (!trimmed(id).empty()) {
                garments.push_back(garmentCalled(order, snapshot, {}, trimmed(id)));
            }
        }
        const Sex sex = input.settings.sex.value_or(usualWearerOf(garments));
        const Race race = raceCalled(order, snapshot, input.settings.race, sex);
        Staging staging =
            Dresser(library, sex, race).dress(outfitOf(order, snapshot, std::move(garments), sex, race), job);
        staging.settings = input.settings;
        staging.settings.sex = sex;
        staging.settings.race = race.id;
        staging.settings.camera = input.settings.camera.value_or(Camera{.yaw = -20, .pitch = 6});
        staging.settings.size = input.settings.size.value_or(Size{600, 900});
        library.addTextures(staging, job);
        return staging;
    };
    View view = meshView("worn", "Worn", {sexParameter, raceParameter, wornWithParameter}, stage);
    view.takesSeveral = true;
    return view;
}

} // namespace reliquary::morrowind
