#include "core/operations/packs/PackHashes.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace reliquary {
namespace {

std::string shortHashOf(std::string_view text)
{
    constexpr std::size_t digits = 16;
    return packFileHashOf(asBytes(text)).substr(0, digits);
}

void spellForHash(const Field& field, const Value& value, std::string& text)
{
    if (field.type == FieldType::List) {
        for (const Record& row : value.rows()) {
            text += '[';
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (isPackable(field.columns[column])) {
                    spellForHash(field.columns[column], row[column], text);
                }
            }
            text += ']';
        }
    } else if (field.type == FieldType::Text) {
        text += fmt::format("{}:{}", value.text().size(), value.text());
    } else {
        text += field.type == FieldType::Real ? formatReal(value.number()) : std::to_string(value.integer());
    }
    text += ';';
}

template <class Number>
std::string hashOfNumbers(std::string head, const std::vector<Number>& numbers)
{
    const std::size_t start = head.size();
    head.resize(start + (numbers.size() * sizeof(Number)));
    qToLittleEndian<Number>(numbers.data(), std::ssize(numbers), &head[start]);
    return shortHashOf(head);
}

} // namespace

std::string packFileHashOf(ByteView bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)),
                                    QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

std::string packHashOf(const Field& field, const Value& value)
{
    std::string text;
    spellForHash(field, value, text);
    return shortHashOf(text);
}

std::string packHashOf(const Asset& asset)
{
    if (const auto* image = std::get_if<Image>(&asset)) {
        return hashOfNumbers(
            fmt::format("{}x{};", image->width(), image->height()),
            mapped(image->pixels(), [](Color color) { return alphaOf(color) == 0 ? transparent : color; }));
    }
    if (const auto* sound = std::get_if<Sound>(&asset)) {
        return hashOfNumbers(fmt::format("{};", sound->sampleRate), sound->samples);
    }
    const std::optional<PackedAsset> file = packedAssetOf(asset);
    return file ? shortHashOf(asText(file->bytes)) : std::string();
}

std::string packHashOf(const Content& content)
{
    // A stored record holds what differs from plugin to plugin, such as its code page.
    const bool hasAsset = content.asset && !std::holds_alternative<RawRecord>(*content.asset);
    std::string text = hasAsset ? packHashOf(*content.asset) : std::string();
    for (std::size_t index = 1; index < content.values.size(); ++index) {
        // Blank fields are passed over, since another version of the game may lack them.
        if (const Field& field = (*content.fields)[index];
            isPackable(field) && content.values[index] != field.defaultValue()) {
            text += field.name + '=';
            spellForHash(field, content.values[index], text);
        }
    }
    return shortHashOf(text);
}

std::string packHashOf(const Placements& objects)
{
    std::string text;
    for (const Placement& object : objects) {
        text += fmt::format("[{};{};{};]", object.item, object.z, object.hue);
    }
    return shortHashOf(text + ';');
}

std::string packHashOf(const Collection& collection, const EntryInPack& entry)
{
    std::string text = fmt::format("{};{};", collection.info().name, foldCase(entry.id));
    if (entry.asset) {
        text += packFileHashOf(entry.asset->bytes);
    }
    for (const PackedField& each : entry.values) {
        text += collection.fields()[each.field].name + '=';
        spellForHash(collection.fields()[each.field], each.value, text);
    }
    return shortHashOf(text);
}

std::string packHashOfName(const std::string& name)
{
    return shortHashOf(fmt::format("{}:{};", name.size(), name));
}

const std::string& CellHashes::of(int value)
{
    std::string& hash = m_known[value];
    if (hash.empty()) {
        hash = shortHashOf(fmt::format("{};", value));
    }
    return hash;
}

ObjectsByCell objectsByCell(const Piece& piece)
{
    ObjectsByCell objects;
    for (const Placement& object : piece.objects) {
        objects[{object.cell.y, object.cell.x}].push_back(object);
    }
    return objects;
}

} // namespace reliquary
