#include "tests/fuzz/Target.h"

#include <stdexcept>

namespace reliquary::fuzz {

Seeds given(Inputs inputs)
{
    return [inputs = std::move(inputs)](const Originals& /*originals*/) { return inputs; };
}

Seeds texts(const std::vector<std::string>& lines)
{
    return given(textsAsInputs(lines));
}

bool Target::run(ByteView input) const
{
    if (input.empty()) {
        return false;
    }
    try {
        parsers[input.front() % parsers.size()].run(input.subspan(1));
    } catch (const Failure& refusal) {
        requireOwnWords(refusal.what());
        return false;
    }
    return true;
}

Inputs Target::seeds(const Originals& originals) const
{
    Inputs all;
    for (std::size_t index = 0; index < parsers.size(); ++index) {
        for (Bytes& seed : parsers[index].seeds(originals)) {
            seed.insert(seed.begin(), static_cast<std::uint8_t>(index));
            all.push_back(std::move(seed));
        }
    }
    return all;
}

Targets allTargets()
{
    Targets all;
    for (const auto family :
         {ultimaTargets, morrowindTargets, daggerfallTargets, oniTargets, importTargets, storageTargets}) {
        std::ranges::move(family(), std::back_inserter(all));
    }
    return all;
}

void require(bool holds, std::string_view what)
{
    if (!holds) {
        throw std::logic_error(std::string(what));
    }
}

void requireOwnWords(const std::string& message)
{
    for (const std::string_view sign :
         {"std::get", "::_M_", "basic_string", "map::at", "array::at", "max_size()",
          "vector::", "bad optional", "std::bad_", "not enough memory"}) {
        // Not `find`: the fuzzer watches memcmp, and would put these words into names that messages quote.
        const auto same = [](char first, char second) { return first == second; };
        require(std::ranges::search(message, sign, same).empty(), message);
    }
}

} // namespace reliquary::fuzz
