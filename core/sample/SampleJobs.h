#pragma once

#include <array>
#include <string_view>

namespace reliquary {

/// Something to try first, on one game's part of the sample.
struct SampleJob {
    /// Within the sample's folder.
    std::string_view folder;
    std::string_view game;
    std::string_view title;
    std::string_view summary;
    /// The tabs to open, as COLLECTION[:ID] between spaces. The last one shows.
    std::string_view tabs;
};

/// The main jobs come first.
inline constexpr std::array sampleJobs{
    SampleJob{"uo", "Ultima Online", "Browse art and maps",
              "Roam an island, build on it, and repaint any picture pixel by pixel.", "items map0:128,128"},
    SampleJob{"morrowind", "Morrowind", "Edit armor and see it worn",
              "Balance a whole suit in one table, and turn it around on a body.", "armor:warden_cuirass"},
    SampleJob{"daggerfall", "Daggerfall", "Repaint the climate map",
              "Brush desert over woodland, and see what the game will put there.", "climate"},
    SampleJob{"oni", "Oni", "Tune a character's moves", "Change how far an animation carries its character.",
              "animations:sample_lunge"}};
inline constexpr std::size_t mainSampleJobCount = 3;

} // namespace reliquary
