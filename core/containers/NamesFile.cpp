#include "core/containers/NamesFile.h"

#include "core/bytes/Result.h"
#include "core/bytes/Text.h"

namespace reliquary {
namespace {

constexpr std::string_view namesBlanks = " \t\r\n";

struct NamesLine {
    std::string collection;
    std::string id;
    std::string_view rest;
};

/// Empty for a comment, and for what names no entry.
std::optional<NamesLine> parseNamesLine(std::string_view line)
{
    const std::vector<std::string_view> words = wordsOf(line, namesBlanks);
    if (words.size() < 2 || words[0].starts_with('#')) {
        return std::nullopt;
    }
    const auto number = parseInteger(words[1]);
    return NamesLine{foldCase(words[0]), number ? std::to_string(*number) : std::string(words[1]),
                     line.substr(words[1].data() + words[1].size() - line.data())};
}

} // namespace

Naming Naming::parse(std::string_view text)
{
    Naming naming;
    for (const std::string_view word : wordsOf(text, namesBlanks)) {
        if (word.size() > 1 && word.starts_with('#')) {
            naming.addTag(word);
        } else {
            naming.name += (naming.name.empty() ? "" : " ") + std::string(word);
        }
    }
    return naming;
}

std::string Naming::spelled() const
{
    return around({});
}

std::string Naming::around(const std::string& label) const
{
    std::string text = name.empty() || label.empty() ? name + label : fmt::format("{} ({})", name, label);
    for (const std::string& tag : tags) {
        text += (text.empty() ? "#" : " #") + tag;
    }
    return text;
}

void Naming::addTag(std::string_view tag)
{
    for (const std::string_view word : wordsOf(tag, " \t\r\n,#")) {
        if (std::ranges::count(tags, foldForSearch(word), foldForSearch) == 0) {
            tags.emplace_back(word);
        }
    }
}

void Naming::removeTag(std::string_view tag)
{
    for (const std::string_view word : wordsOf(tag, " \t\r\n,#")) {
        std::erase_if(tags,
                      [&](const std::string& each) { return foldForSearch(each) == foldForSearch(word); });
    }
}

const NamesFile* NamesFile::in(const Snapshot& snapshot)
{
    const std::optional<Address> address = addressOf<NamesFile>(snapshot);
    return address ? dynamic_cast<const NamesFile*>(&snapshot.base(address->container)) : nullptr;
}

std::shared_ptr<const Namings> NamesFile::namingsOf(const Snapshot& snapshot, const std::string& collection)
{
    if (const std::optional<Address> address = addressOf<NamesFile>(snapshot)) {
        const auto all = in(snapshot)->m_parsed.get(snapshot.revision(address->container), [&] {
            std::map<std::string, Namings> parsed;
            const std::string text = textAt(snapshot, *address);
            for (const std::string_view each : split(text, '\n')) {
                if (const std::optional<NamesLine> line = parseNamesLine(each)) {
                    // So two people's files can be joined end to end: the later name holds, and all tags do.
                    Naming& naming = parsed[line->collection][line->id];
                    const Naming later = Naming::parse(line->rest);
                    naming.name = later.name.empty() ? naming.name : later.name;
                    naming.addTag(join(later.tags, " "));
                }
            }
            return parsed;
        });
        if (const auto found = all->find(collection); found != all->end()) {
            return {all, &found->second};
        }
    }
    return std::make_shared<const Namings>();
}

void NamesFile::change(Draft& draft, const std::string& collection, const Namings& namings, bool prefersHex)
{
    const std::optional<Address> address = addressOf<NamesFile>(draft.snapshot());
    if (!address) {
        fail("this workspace has no {} to keep names in", fileName);
    }
    const std::string before = textAt(draft.snapshot(), *address);
    const std::string_view lineEnd = before.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    std::string text;
    Namings unwritten = namings;
    const auto write = [&](const std::string& id) {
        const auto node = unwritten.extract(id);
        if (const auto number = parseInteger(id); node && node.mapped() != Naming()) {
            text += fmt::format("{} {} {}{}", collection,
                                number && prefersHex ? fmt::format("0x{:04X}", *number) : id,
                                node.mapped().spelled(), lineEnd);
        }
    };
    std::vector<std::string_view> lines = split(before, '\n');
    if (!lines.empty() && lines.back().empty()) {
        lines.pop_back();
    }
    for (const std::string_view each : lines) {
        const std::optional<NamesLine> line = parseNamesLine(each);
        if (line && line->collection == collection && namings.contains(line->id)) {
            write(line->id);
        } else {
            text.append(each).append("\n");
        }
    }
    for (const auto& [id, naming] : namings) {
        write(id);
    }
    putText(draft, *address, text);
}

} // namespace reliquary
