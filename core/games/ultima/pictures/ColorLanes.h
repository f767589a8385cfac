#pragma once

#include "core/games/ultima/pictures/Color16.h"

#include <algorithm>
#include <cstring>

#if defined(__SSE2__) || defined(_M_X64)
#define RELIQUARY_HAS_SSE2
#include <emmintrin.h>
#endif

// What the picture codecs do to many pixels at once. The plain forms say what the others must give.
namespace reliquary::ultima::lanes {

inline constexpr std::size_t count = 16;
/// As many pixels as a word has bits.
inline constexpr std::size_t stretch = 64;

namespace plain {

/// Of `count` colors.
inline void widen(const std::uint8_t* stored, Color* pixels)
{
    std::array<std::uint16_t, count> colors{};
    std::memcpy(colors.data(), stored, sizeof(colors));
    std::ranges::transform(colors, pixels, ultima::widen);
}

/// Of a stretch.
inline void narrowKeyed(const Color* pixels, std::uint16_t* colors)
{
    std::transform(pixels, pixels + stretch, colors, ultima::narrowKeyed);
}

/// Of `count` colors. Bit n is set where the nth differ.
inline std::uint32_t differences(const std::uint16_t* first, const std::uint16_t* second)
{
    std::uint32_t bits = 0;
    for (std::size_t lane = 0; lane < count; ++lane) {
        bits |= (first[lane] != second[lane] ? 1U : 0U) << lane;
    }
    return bits;
}

} // namespace plain

#ifdef RELIQUARY_HAS_SSE2

inline __m128i load(const void* from)
{
    return _mm_loadu_si128(static_cast<const __m128i*>(from));
}

inline void store(void* to, __m128i values)
{
    _mm_storeu_si128(static_cast<__m128i*>(to), values);
}

inline void widen(const std::uint8_t* stored, Color* pixels)
{
    for (std::size_t half = 0; half < count; half += 8) {
        const __m128i colors = load(stored + 2 * half);
        // Five bits become eight when multiplied by 33 / 4. The factor also shifts them down.
        const auto channel = [](__m128i bits, int lowest) {
            return _mm_mulhi_epu16(bits, _mm_set1_epi16(static_cast<short>(33 << (14 - lowest))));
        };
        const __m128i red = channel(_mm_and_si128(colors, _mm_set1_epi16(0x7C00)), 10);
        const __m128i green = channel(_mm_and_si128(colors, _mm_set1_epi16(0x03E0)), 5);
        const __m128i blue = channel(_mm_slli_epi16(colors, 11), 11);
        const __m128i low = _mm_or_si128(blue, _mm_slli_epi16(green, 8));
        const __m128i high = _mm_or_si128(red, _mm_set1_epi16(~0xFF));
        store(pixels + half, _mm_unpacklo_epi16(low, high));
        store(pixels + half + 4, _mm_unpackhi_epi16(low, high));
    }
}

inline bool isAllClear(const Color* pixels)
{
    __m128i any = load(pixels);
    for (std::size_t at = 4; at < stretch; at += 4) {
        any = _mm_or_si128(any, load(pixels + at));
    }
    return _mm_movemask_ps(_mm_castsi128_ps(any)) == 0;
}

inline void narrowKeyed(const Color* pixels, std::uint16_t* colors)
{
    const auto narrowFour = [](__m128i four) {
        // The product puts red above green, and blue below it.
        const __m128i redAndBlue =
            _mm_madd_epi16(_mm_and_si128(four, _mm_set1_epi32(0xF800F8)), _mm_set1_epi32(0x2000'0008));
        return _mm_srli_epi32(_mm_or_si128(redAndBlue, _mm_and_si128(four, _mm_set1_epi32(0xF800))), 6);
    };
    if (isAllClear(pixels)) {
        std::fill_n(colors, stretch, 0);
        return;
    }
    __m128i blacks = _mm_setzero_si128();
    for (std::size_t at = 0; at < stretch; at += 8) {
        const __m128i first = load(pixels + at);
        const __m128i second = load(pixels + at + 4);
        // Packing keeps the sign, which is alpha's top bit.
        const __m128i opaque = _mm_srai_epi16(_mm_packs_epi32(first, second), 15);
        const __m128i narrowed = _mm_packs_epi32(narrowFour(first), narrowFour(second));
        blacks = _mm_or_si128(blacks, _mm_and_si128(opaque, _mm_cmpeq_epi16(narrowed, _mm_setzero_si128())));
        store(colors + at, _mm_and_si128(narrowed, opaque));
    }
    if (_mm_movemask_epi8(blacks) != 0) {
        plain::narrowKeyed(pixels, colors);
    }
}

inline std::uint32_t differences(const std::uint16_t* first, const std::uint16_t* second)
{
    const __m128i equal = _mm_packs_epi16(_mm_cmpeq_epi16(load(first), load(second)),
                                          _mm_cmpeq_epi16(load(first + 8), load(second + 8)));
    return _mm_movemask_epi8(equal) ^ 0xFFFF;
}

#else

using plain::differences;
using plain::narrowKeyed;
using plain::widen;

#endif

} // namespace reliquary::ultima::lanes
