#pragma once

#include "core/assets/Image.h"
#include "core/collections/Collection.h"

#include <chrono>

// More that a table may offer. Editors ask with Collection::as. All may throw Failure.
namespace reliquary {

/// Records that have a "color", or a list of "colors".
class Swatches {
public:
    virtual ~Swatches() = default;
    static std::size_t colorsIn(const FieldTable& fields)
    {
        return requireField(fields, findField(fields, "colors") ? "colors" : "color");
    }
    virtual Color colorOf(std::int64_t stored) const = 0;
    /// What to store for a color in place of `stored`, whose other bits stay.
    virtual std::int64_t storedFor(Color color, std::int64_t stored) const = 0;
    /// The collection of pictures on which an entry can be tried out, or nothing.
    virtual std::string trialCollection() const = 0;
    virtual Image triedOn(const Snapshot& snapshot, Key key, std::string_view pictureId) const = 0;
};

struct Film {
    std::vector<Image> frames;
    std::chrono::milliseconds frameTime{};
};

/// Records that describe an animation.
class Playable {
public:
    virtual ~Playable() = default;
    virtual Film film(const Snapshot& snapshot, Key key) const = 0;
};

/// Records whose values can be worked out from other data.
class Computable {
public:
    virtual ~Computable() = default;
    /// Completes "Compute from ...".
    virtual std::string computedFrom() const = 0;
    /// Leaves the record alone where there is nothing to compute from.
    virtual void compute(const Snapshot& snapshot, Key key, Record& record) const = 0;
};

/// Ordered groups. A member added to one leaves its old group.
class Grouping {
public:
    virtual ~Grouping() = default;
    /// The list of each one's members.
    virtual std::size_t membersField() const = 0;
    /// The two change their keys too.
    virtual void swapGroups(Draft& draft, Key first, Key second) const = 0;
};

} // namespace reliquary
