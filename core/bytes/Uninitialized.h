#pragma once

#include <cstddef>
#include <memory>
#include <new>

namespace reliquary {

/// Room for numbers that are written before they are read. What is never touched costs no time.
template <class Number>
class Uninitialized {
public:
    Uninitialized() = default;
    explicit Uninitialized(std::size_t count)
        : m_numbers(static_cast<Number*>(::operator new(count * sizeof(Number))))
    {
    }

    Number* data() const { return m_numbers.get(); }

private:
    struct Release {
        void operator()(Number* numbers) const { ::operator delete(numbers); }
    };

    std::unique_ptr<Number, Release> m_numbers;
};

} // namespace reliquary
