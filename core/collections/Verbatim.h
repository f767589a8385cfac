#pragma once

#include "core/collections/Collection.h"

namespace reliquary {

/// A capability of records whose stored bytes mean something else in another file, so that `setContent` makes
/// them from their fields.
class Verbatim {
public:
    virtual ~Verbatim() = default;
    /// Stores the record as it is, if here it says what the entry says already. Throws Failure.
    virtual void adoptBytes(Draft& draft, Key key, const RawRecord& record) const = 0;
};

} // namespace reliquary
