#pragma once

#include <string>
#include <string_view>

// What the scripts in resources/linux/completion ask for, with `--complete bash LINE WORD` and
// `--complete zsh LINE`. LINE is the command up to the cursor, as typed. The answer's first line is "paths",
// which the shell completes by itself, or "words", followed by a line for each.
namespace reliquary::cli {

/// The words are quoted, to replace `replaced`: the end of the line that bash takes for the word.
std::string completionForBash(std::string_view line, std::string_view replaced);
/// The words are spelled as `_describe` takes them.
std::string completionForZsh(std::string_view line);

} // namespace reliquary::cli
