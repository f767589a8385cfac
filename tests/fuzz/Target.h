#pragma once

#include "core/bytes/Result.h"
#include "tests/fuzz/Originals.h"

#include <functional>

namespace reliquary::fuzz {

using Seeds = std::function<Inputs(const Originals&)>;

Seeds given(Inputs inputs);
Seeds texts(const std::vector<std::string>& lines);

/// One way to read bytes. Refusing them is a Failure; any other exception is a finding.
struct Parser {
    std::function<void(ByteView)> run;
    /// Inputs that `run` should mostly accept.
    Seeds seeds;
};

/// Parsers of one family. An input's first byte picks one, which gets the rest.
struct Target {
    std::string_view name;
    std::vector<Parser> parsers;
    /// What all inputs share, so that the first one's time limit does not pay for it.
    std::function<void()> prepare = [] {};

    /// False if the input was refused.
    bool run(ByteView input) const;
    Inputs seeds(const Originals& originals) const;
};

using Targets = std::vector<Target>;

Targets ultimaTargets();
Targets morrowindTargets();
Targets daggerfallTargets();
Targets oniTargets();
Targets importTargets();
Targets storageTargets();
Target packTarget();
Targets allTargets();

/// Throws a finding unless it holds.
void require(bool holds, std::string_view what);

/// `guarded` turns any exception into an Error, but only ours are fit for a person to read.
void requireOwnWords(const std::string& message);

template <class T>
Result<T> checked(Result<T> result)
{
    if (!result) {
        requireOwnWords(result.error().message());
    }
    return result;
}

/// The encoder may refuse what the decoder gave, but what it writes must decode to the same.
template <class Decoded, class Encode, class Decode>
void requireRoundTrip(const Decoded& decoded, Encode encode, Decode decode)
{
    const auto encoded = encode(decoded);
    const auto again = guarded([&] { return decode(encoded); });
    require(again.has_value(), again ? "" : "what was encoded is refused: " + again.error().message());
    require(*again == decoded, "what was encoded decodes to something else");
}

/// Under the sanitizers, work on more pixels than this would only slow the search.
inline constexpr std::size_t largestExercisedArea = std::size_t{256} * 256;

} // namespace reliquary::fuzz
