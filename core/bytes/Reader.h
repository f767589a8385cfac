#pragma once

#include "core/bytes/Bytes.h"
#include "core/bytes/Result.h"

#include <bit>
#include <cstring>

namespace reliquary {

static_assert(std::endian::native == std::endian::little, "Reader and Writer copy little-endian values");

/// Reads little-endian values, and throws a Failure that names the offset rather than leave its bytes.
class Reader {
public:
    explicit Reader(ByteView bytes, std::size_t position = 0) : m_bytes(bytes) { seek(position); }

    std::size_t position() const { return m_position; }
    std::size_t remaining() const { return m_bytes.size() - m_position; }
    bool atEnd() const { return remaining() == 0; }

    void seek(std::size_t position)
    {
        if (position > m_bytes.size()) {
            failOutside(position);
        }
        m_position = position;
    }

    ByteView bytes(std::size_t count)
    {
        if (count > remaining()) {
            failShort(count);
        }
        m_position += count;
        return m_bytes.subspan(m_position - count, count);
    }

    void skip(std::size_t count) { bytes(count); }

    template <class T>
    T read()
    {
        T value;
        std::memcpy(&value, bytes(sizeof(T)).data(), sizeof(T));
        return value;
    }

    std::uint8_t u8() { return read<std::uint8_t>(); }
    std::int8_t i8() { return read<std::int8_t>(); }
    std::uint16_t u16() { return read<std::uint16_t>(); }
    std::int16_t i16() { return read<std::int16_t>(); }
    std::uint32_t u32() { return read<std::uint32_t>(); }
    std::int32_t i32() { return read<std::int32_t>(); }
    std::uint64_t u64() { return read<std::uint64_t>(); }
    float f32() { return read<float>(); }

    /// Fails with the current offset as the place.
    [[noreturn]] void failHere(const std::string& cause) const;

private:
    [[noreturn]] void failShort(std::size_t wanted) const;
    [[noreturn]] void failOutside(std::size_t position) const;

    ByteView m_bytes;
    std::size_t m_position = 0;
};

template <class T>
T readAt(ByteView bytes, std::size_t offset)
{
    return Reader(bytes, offset).read<T>();
}

/// The bytes before the first NUL, or all of them.
inline ByteView beforeNul(ByteView field)
{
    return {field.begin(), std::ranges::find(field, 0)};
}

} // namespace reliquary
