#include "core/games/ultima/world/multis/MultiForms.h"

#include "core/bytes/Result.h"
#include "core/bytes/Text.h"

#include <QXmlStreamReader>

#include <array>

namespace reliquary::ultima {
namespace {

// Other tools read these strictly, so spacing and case are exactly theirs.
constexpr std::array<MultiForm, 7> forms{{
    {"txt", "UOFiddler text", true, "", "0x{0:X} {1} {2} {3} {4}\r\n", ""},
    {"uoa", "UO Architect text", true,
     "6 version\r\n1 template id\r\n-1 item version\r\n{1} num components\r\n", "{0} {1} {2} {3} {4}\r\n",
     ""},
    {"fiddler.csv", "UOFiddler CSV", true, "TileID,OffsetX,OffsetY,OffsetZ,Flag,Cliloc\r\n",
     "0x{0:04x},{1},{2},{3},0x{4:x},\r\n", ""},
    {"centred.csv", "CentrED# CSV", false, "id,x,y,z,hue,flags\r\n", "{0},{1},{2},{3},0,0\r\n", ""},
    {"wsc", "WSC", false, "",
     "SECTION WORLDITEM {5}\r\n{{\r\n\tID\t{0}\r\n\tX\t{1}\r\n\tY\t{2}\r\n\tZ\t{3}\r\n\tColor\t0\r\n}}\r\n",
     ""},
    {"uox3", "UOX3", false, "",
     "[HOUSE ITEM {5}]\r\n{{\r\nITEM=0x{0:04X}\r\nX={1}\r\nY={2}\r\nZ={3}\r\n}}\r\n\r\n", ""},
    {"xml", "CentrED+ XML", false,
     "<?xml version=\"1.0\" encoding=\"utf-8\"?>\r\n<TilesEntry>\r\n  <Entry ID=\"{0}\" Name=\"Multi "
     "{0}\">\r\n",
     "    <Item X=\"{1}\" Y=\"{2}\" Z=\"{3}\" ID=\"0x{0:04X}\" />\r\n", "  </Entry>\r\n</TilesEntry>\r\n"},
}};

const MultiForm& formNamed(std::string_view name)
{
    for (const MultiForm& form : forms) {
        if (form.name == name) {
            return form;
        }
    }
    fail("multis have no form called \"{}\"", name);
}

using Words = std::vector<std::string_view>;

/// A spreadsheet may have saved the table with semicolons, or with quotes.
constexpr std::string_view wordSeparators = " \t\r,;\"=";

/// Calls `read` with the words of each line that has any, and names the line in its failures.
template <class Read>
void forEachLine(std::string_view text, Read read)
{
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        const Words words = wordsOf(line, wordSeparators);
        ++number;
        if (!words.empty()) {
            within("", fmt::format("line {}", number), [&] { read(words); });
        }
    }
}

int numberIn(std::string_view word)
{
    const auto number = parseInteger(word);
    if (!number || *number < -0x8000 || *number > 0xFFFF) {
        fail("\"{}\" is not a 16-bit number", word);
    }
    return static_cast<int>(*number);
}

std::string asHexadecimal(std::string_view word)
{
    return word.starts_with("0x") ? std::string(word) : fmt::format("0x{}", word);
}

enum class Columns { Decimal, Hexadecimal, WithHue };

Placement partIn(const Words& words, Columns columns)
{
    if (words.size() < 5) {
        fail("a part needs five values, and this line has {}", words.size());
    }
    Placement part{numberIn(columns == Columns::Hexadecimal ? asHexadecimal(words[0]) : words[0]),
                   {numberIn(words[1]), numberIn(words[2])},
                   numberIn(words[3])};
    if (columns != Columns::WithHue) {
        const auto flags = parseInteger(words[4]);
        if (!flags) {
            fail("the flags, \"{}\", are not a number", words[4]);
        }
        part.isVisible = *flags != 0;
    }
    return part;
}

Placements parseColumns(std::string_view text, Columns columns, bool hasHeader)
{
    Placements parts;
    forEachLine(text, [&](const Words& words) {
        if (!std::exchange(hasHeader, false)) {
            parts.push_back(partIn(words, columns));
        }
    });
    return parts;
}

/// Headers vary, but each ends with the count. A client's multi.txt holds many multis.
std::vector<Placements> parseArchitect(std::string_view text)
{
    std::vector<Placements> multis;
    int missing = 0;
    forEachLine(text, [&](const Words& words) {
        if (missing > 0) {
            multis.back().push_back(partIn(words, Columns::Decimal));
            --missing;
        } else if (words.size() >= 3 && words[1] == "num") {
            missing = numberIn(words[0]);
            multis.emplace_back();
        } else if (words.size() >= 5 && parseInteger(words[1])) {
            fail("there are more parts than the header announces");
        }
    });
    if (missing > 0) {
        fail("the file ends {} short of what its header announces", counted(missing, "part", "parts"));
    }
    return multis;
}

/// WSC and UOX3: a section in braces for each part. Servers add other keys, and other sections.
Placements parseSections(std::string_view text)
{
    Placements parts;
    bool isInPart = false;
    forEachLine(text, [&](const Words& words) {
        const std::string key = foldCase(words[0]);
        const std::string_view value = words.size() > 1 ? words[1] : "";
        if ((key == "section" && equalFolded(value, "worlditem")) ||
            (key == "[house" && equalFolded(value, "item"))) {
            isInPart = true;
            parts.push_back({.item = -1});
        } else if (!isInPart) {
            return;
        } else if (key == "id" || key == "item") {
            parts.back().item = numberIn(value);
        } else if (key == "x" || key == "y") {
            (key == "x" ? parts.back().cell.x : parts.back().cell.y) = numberIn(value);
        } else if (key == "z") {
            parts.back().z = numberIn(value);
        } else if (key == "}") {
            isInPart = false;
            if (parts.back().item < 0) {
                fail("the section names no item");
            }
        }
    });
    if (isInPart) {
        fail("the file ends inside a section");
    }
    return parts;
}

std::vector<Placements> parseXml(std::string_view text)
{
    std::vector<Placements> multis;
    QXmlStreamReader xml(QString::fromUtf8(text));
    const auto place = [&] { return fmt::format("line {}", xml.lineNumber()); };
    const auto attribute = [&](const char* name) {
        const std::string value = xml.attributes().value(QLatin1String(name)).toString().toStdString();
        return value.empty() ? 0 : within("", place(), [&] { return numberIn(value); });
    };
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"Entry") {
            multis.emplace_back();
        } else if (xml.name() == u"Item" && !multis.empty()) {
            multis.back().push_back({attribute("ID"), {attribute("X"), attribute("Y")}, attribute("Z")});
        }
    }
    if (xml.hasError()) {
        throw Failure({.place = place(), .cause = xml.errorString().toStdString()});
    }
    return multis;
}

} // namespace

std::span<const MultiForm> multiForms()
{
    return forms;
}

bool holdsHiddenParts(std::string_view form)
{
    return formNamed(form).holdsHidden;
}

std::string formatMulti(const Placements& parts, Key id, std::string_view form)
{
    const MultiForm& layout = formNamed(form);
    std::string text = fmt::format(fmt::runtime(layout.header), id, parts.size());
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Placement& part = parts[index];
        text += fmt::format(fmt::runtime(layout.part), part.item, part.cell.x, part.cell.y, part.z,
                            part.isVisible ? 1 : 0, index);
    }
    return text.append(layout.footer);
}

std::vector<Placements> parseMultis(std::string_view text)
{
    const std::string folded = foldCase(trimmed(text));
    const auto holds = [&](std::string_view words) { return folded.find(words) != std::string::npos; };
    if (folded.starts_with('<')) {
        return parseXml(text);
    }
    if (holds("num components")) {
        return parseArchitect(text);
    }
    if (holds("section worlditem") || holds("[house item")) {
        return {parseSections(text)};
    }
    const Words heading = wordsOf(std::string_view(folded).substr(0, folded.find('\n')), wordSeparators);
    const auto beginsWith = [&](const Words& titles) {
        return std::ranges::mismatch(titles, heading).in1 == titles.end();
    };
    if (beginsWith({"tileid"})) {
        return {parseColumns(text, Columns::Hexadecimal, true)};
    }
    if (beginsWith({"id", "x", "y", "z"})) {
        return {parseColumns(text, Columns::WithHue, true)};
    }
    if (parseInteger(asHexadecimal(folded.substr(0, folded.find_first_of(" \t"))))) {
        return {parseColumns(text, Columns::Hexadecimal, false)};
    }
    return {};
}

} // namespace reliquary::ultima
