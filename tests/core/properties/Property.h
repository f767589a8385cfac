#pragma once

#include <rapidcheck.h>

#include <functional>

namespace reliquary::test {

/// Fails the test, with the smallest case found, unless the property holds in that many cases. They are the
/// same on every run, unless RC_PARAMS says otherwise: RC_PARAMS="seed=7 max_success=1000".
void expectToHold(int cases, const std::function<void()>& property);

/// Both ends included, and evenly spread from the first case on.
inline rc::Gen<int> between(int lowest, int highest)
{
    return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

} // namespace reliquary::test
