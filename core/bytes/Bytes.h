#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace reliquary {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline std::string_view asText(ByteView bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView asBytes(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline Bytes copyOf(ByteView bytes)
{
    return {bytes.begin(), bytes.end()};
}

/// Immutable bytes that are cheap to copy and to slice, and safe to share between threads.
class Blob {
public:
    Blob() = default;
    Blob(Bytes bytes);
    Blob(std::shared_ptr<const void> owner, ByteView view) : m_owner(std::move(owner)), m_view(view) {}

    ByteView view() const { return m_view; }
    operator ByteView() const { return m_view; }
    std::size_t size() const { return m_view.size(); }
    bool empty() const { return m_view.empty(); }

    /// Shares the bytes. Fails if the range leaves them.
    Blob slice(std::size_t offset, std::size_t length) const;

    bool operator==(const Blob& other) const { return std::ranges::equal(m_view, other.m_view); }

private:
    std::shared_ptr<const void> m_owner;
    ByteView m_view;
};

} // namespace reliquary
