#include "core/workspace/Catalog.h"

#include <array>

namespace reliquary {

std::string_view nameOf(Severity severity)
{
    constexpr std::array names{"error", "warning", "advice"};
    return names.at(static_cast<std::size_t>(severity));
}

ContainerId Catalog::add(std::shared_ptr<const Container> container)
{
    containers.push_back(std::move(container));
    return ContainerId{containers.size() - 1};
}

void Catalog::attempt(const std::string& collection, const std::function<void()>& part)
{
    if (const auto outcome = guarded(part); !outcome) {
        problems.push_back({Severity::Error, collection, {}, outcome.error().message()});
    }
}

void Catalog::warn(const std::string& collection, std::string message)
{
    problems.push_back({Severity::Warning, collection, {}, std::move(message)});
}

} // namespace reliquary
