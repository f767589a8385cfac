#pragma once

#include "core/games/morrowind/exchange/JsonShapes.h"

// The parts from which the forms of tes3conv's records are put together. Each goes both ways, and throws
// Failure.
namespace reliquary::morrowind::tes3conv {

/// Runs of subrecords that stay together when a record is put in its usual order.
using Runs = std::vector<Subrecords>;

/// How subrecords become members of an object.
struct Member {
    std::function<void(const Subrecords&, Json& object)> read;
    std::function<void(const Json& object, Runs&)> write;
    /// Those that it accounts for, separated by spaces.
    std::string tags;
};

enum class Absence {
    /// It reads as zeros, and is always written.
    Zeros,
    /// It reads as empty, and is left out when it is.
    Empty,
    /// The key is left out too.
    NoKey,
};

Member member(const std::string& key, const std::string& tag, const Shape& shape,
              Absence absence = Absence::Zeros);
/// Space-separated "key:TAG", for terminated texts. ":s" makes one bare, ":!" always written and ":?"
/// optional.
Member texts(std::string_view members);
/// One after another in the same object.
Member together(std::vector<Member> members);
/// An array with an item for each such subrecord.
Member each(const std::string& key, const std::string& tag, const Shape& item);
/// An array with an object for each run that one of the `openers` starts.
Member groups(const std::string& key, const std::string& openers, const Member& item);

/// In the order of `layout`, and else last.
Subrecords inOrder(Runs runs, std::string_view layout);

} // namespace reliquary::morrowind::tes3conv
