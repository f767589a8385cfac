#pragma once

#include <optional>
#include <string>
#include <vector>

namespace reliquary::cli {

/// What was typed, still as text. Each command uses its own few.
struct Arguments {
    std::string path;
    std::string collection;
    std::vector<std::string> ids;
    /// `set`: the id, unless --where is given, then FIELD=VALUE.
    std::vector<std::string> assignments;
    std::string where;
    std::string changedFrom;
    std::string id;
    std::string source;
    std::string target;
    std::string format;
    std::string view;
    std::string rect;
    std::string value;
    std::string action;
    std::vector<double> amounts;
    std::vector<int> frames;
    std::string keyColor;
    std::string bareNumbers;
    std::string sampleText;
    std::vector<std::string> colorValues;
    std::string patch;
    std::string encoding;
    std::string mapSize;
    std::optional<unsigned> backupLimitMiB;
    unsigned shortestRun = 1;
    int hue = 0;
    std::optional<int> darkness;
    bool onlyGreys = false;
    bool showHidden = false;
    bool onlyOverride = false;
    bool trackOnly = false;
    bool dryRun = false;
    bool json = false;
};

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

} // namespace reliquary::cli
