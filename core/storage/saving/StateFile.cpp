#include "core/storage/saving/StateFile.h"

#include "core/bytes/Result.h"
#include "core/storage/Output.h"

#include <QByteArray>

namespace reliquary {

void readStateFile(const Path& path, StateFormat format,
                   const std::function<void(const nlohmann::ordered_json&, int)>& readRow)
{
    // One that cannot be examined must not pass for missing, or it would be written over.
    if (std::error_code ignored;
        std::filesystem::status(path, ignored).type() == std::filesystem::file_type::not_found) {
        return;
    }
    within(toUtf8(path), "", [&] {
        try {
            const Blob text = File(path).readAll();
            const auto document = nlohmann::ordered_json::parse(asText(text));
            const int version = document.at("version");
            if (version > format.version) {
                fail("has format version {}, which needs a later Reliquary", version);
            }
            for (const auto& row : document.at(format.list)) {
                readRow(row, version);
            }
        } catch (const nlohmann::json::exception& damage) {
            failAs(ErrorKind::Damaged, "is damaged; move it away to go on ({})", damage.what());
        }
    });
}

void writeStateFile(const Path& path, StateFormat format, const nlohmann::ordered_json& rows)
{
    const nlohmann::ordered_json document{{"version", format.version}, {format.list, rows}};
    writeDurably(path, [&](Output& output) {
        output.write(asBytes(document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace)));
    });
    giveToOwnerOfFolder(path);
}

std::string encodeStoredName(const std::string& name)
{
    return QByteArray::fromStdString(name).toPercentEncoding("/ ").toStdString();
}

std::string decodeStoredName(const std::string& text, int version)
{
    return version < 2 ? text
                       : QByteArray::fromPercentEncoding(QByteArray::fromStdString(text)).toStdString();
}

std::string plainFileName(const std::string& text)
{
    if (const Path path = pathFromUtf8(text); text.empty() || text == "." || text == ".." ||
                                              text.find('\0') != std::string::npos ||
                                              path.filename().native() != path.native()) {
        fail("\"{}\" is not a plain file name", text);
    }
    return text;
}

} // namespace reliquary
