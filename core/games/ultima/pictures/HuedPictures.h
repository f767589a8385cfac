#pragma once

#include "core/collections/Paintable.h"
#include "core/collections/View.h"
#include "core/collections/kinds/PictureCollection.h"

#include <array>

namespace reliquary::ultima {

/// A color for each of the 32 levels of red.
using HueRamp = std::array<std::uint16_t, 32>;

/// hues.mul, if the folder has it.
struct HueTable {
    std::optional<ContainerId> container;
    std::size_t count = 0;

    /// Empty for hue 0 and for one that the file lacks.
    std::optional<HueRamp> ramp(const Snapshot& snapshot, int hue) const;
    Image tinted(const Snapshot& snapshot, Image picture, const ViewSettings& settings) const;
    /// The hue, up to the last that the file has.
    ViewParameter parameter() const;
};

/// Any of the client's pictures: all can be shown in a hue.
class HuedPictures : public PictureCollection, public Paintable {
public:
    HuedPictures(CollectionInfo info, HueTable hues, const FieldTable& moreFields = {});

    std::vector<View> views() const override;
    std::string collectionCalled(std::string_view word) const override;
    Color storedColor(Color color) const override;

protected:
    const HueTable& hues() const { return m_hues; }
    /// Whether the game changes only this entry's greys, whatever the user chooses.
    virtual bool takesOnlyPartialHues(const Snapshot& /*snapshot*/, Key /*key*/) const { return false; }

private:
    HueTable m_hues;
};

} // namespace reliquary::ultima
