#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace reliquary::cli {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, CouldNotCompare = 3 };

/// What a text stands for, which decides how the help names it and how the shell completes it.
enum class ValueKind {
    Text,
    Path,
    Collection,
    /// An id in the line's collection.
    Entry,
    Field,
    Condition,
    /// FIELD=VALUE.
    Assignment,
    /// The entry is left out if --where is given.
    EntryThenAssignments,
    View,
    /// A view's parameter that has the option's name.
    ViewSetting,
    /// A name in a grid's legend.
    Paint,
    /// Where an item is worn.
    Layer,
    ExportFormat,
    PackageForm,
    ArchiveForm,
};

/// An operand such as `PATH`, or an option such as `--to`, and the member that receives it.
struct Parameter {
    std::string name;
    std::variant<bool*, std::string*, std::vector<std::string>*, std::optional<int>*> target;
    std::string help;
    ValueKind kind = ValueKind::Text;
    bool isRequired = false;
    /// For a text: in lower case, as the target gets them however they are typed. Empty allows all.
    std::vector<std::string> choices;
    /// For a number.
    int least = 0;
    int most = std::numeric_limits<int>::max();
    /// For an option that may stand alone, the value that it then has.
    std::string implied;

    bool isOption() const { return name.starts_with("--"); }
    bool isFlag() const { return std::holds_alternative<bool*>(target); }
    bool takesSeveral() const { return std::holds_alternative<std::vector<std::string>*>(target); }
};
using Parameters = std::vector<Parameter>;

inline Parameter required(Parameter parameter)
{
    parameter.isRequired = true;
    return parameter;
}

/// The parser, the help and completion all go by this.
struct Syntax {
    std::string name;
    std::string summary;
    std::string example;
    /// In groups, since commands share some. Operands come in this order.
    std::vector<Parameters> parameters;
};

class Command {
public:
    virtual ~Command() = default;

    virtual Syntax syntax() = 0;
    /// Throws Failure.
    virtual ExitStatus run() = 0;
    virtual ExitStatus statusOfFailure() const { return ExitStatus::Failed; }

    Parameter jsonParameter() { return {"--json", &m_wantsJson, "Print one JSON document"}; }

protected:
    bool wantsJson() const { return m_wantsJson; }

private:
    bool m_wantsJson = false;
};

} // namespace reliquary::cli
