#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace reliquary::cli {

/// A command line up to the cursor, read as bash and zsh would, but with nothing run.
struct ShellLine {
    /// Without their quotes, with `~` and exported variables filled in, and without redirections. The last is
    /// the one being typed, and may be empty.
    std::vector<std::string> words;
    /// The quotation mark that is still open, or 0.
    char openQuote = 0;
    /// The cursor is in the file's name of a redirection.
    bool isRedirecting = false;

    static ShellLine parse(std::string_view text);
};

/// What to type, after that quotation mark or 0, for the shell to take `text` as it is.
std::string quotedForShell(std::string_view text, char openQuote);

} // namespace reliquary::cli
