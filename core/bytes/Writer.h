#pragma once

#include "core/bytes/Reader.h"

namespace reliquary {

/// Overwrites a little-endian value. Fails if it does not lie within the bytes.
template <class T>
void writeAt(std::span<std::uint8_t> bytes, std::size_t offset, T value)
{
    Reader(bytes, offset).skip(sizeof(T));
    std::memcpy(bytes.data() + offset, &value, sizeof(T));
}

/// Appends little-endian values. Callers check ranges; the narrow writers take `int` for convenience.
class Writer {
public:
    std::size_t size() const { return m_bytes.size(); }
    ByteView view() const { return m_bytes; }
    Bytes finish() { return std::move(m_bytes); }

    void reserve(std::size_t size) { m_bytes.reserve(size); }
    void zeros(std::size_t count) { m_bytes.resize(size() + count); }
    void alignTo(std::size_t multiple) { zeros((multiple - size() % multiple) % multiple); }
    void bytes(ByteView bytes) { std::ranges::copy(bytes, grow(bytes.size())); }
    void text(std::string_view text) { bytes(asBytes(text)); }

    template <class T>
    void write(T value)
    {
        std::memcpy(grow(sizeof(T)), &value, sizeof(T));
    }

    template <class T>
    void patch(std::size_t offset, T value)
    {
        writeAt(m_bytes, offset, value);
    }

    void u8(int value) { m_bytes.push_back(static_cast<std::uint8_t>(value)); }
    void u16(int value) { write(static_cast<std::uint16_t>(value)); }
    void u32(std::size_t value) { write(static_cast<std::uint32_t>(value)); }
    void i32(std::int32_t value) { write(value); }
    void u64(std::uint64_t value) { write(value); }
    void f32(float value) { write(value); }

private:
    std::uint8_t* grow(std::size_t count)
    {
        zeros(count);
        return m_bytes.data() + size() - count;
    }

    Bytes m_bytes;
};

} // namespace reliquary
