#include "core/storage/StateFile.h"

#include "core/bytes/Result.h"
#include "core/storage/Output.h"

namespace reliquary {

void readStateFile(const Path& path, StateFormat format,
                   const std::function<void(const nlohmann::ordered_json&)>& readRow)
{
    if (!stampOf(path)) {
        return;
    }
    within(toUtf8(path), "", [&] {
        try {
            const Blob text = File(path).readAll();
            const auto document = nlohmann::ordered_json::parse(asText(text));
            if (const int version = document.at("version"); version > format.version) {
                fail("has format version {}, which needs a later Reliquary", version);
            }
            for (const auto& row : document.at(format.list)) {
                readRow(row);
            }
        } catch (const nlohmann::json::exception& damage) {
            fail("is damaged; move it away to go on ({})", damage.what());
        }
    });
}

void writeStateFile(const Path& path, StateFormat format, const nlohmann::ordered_json& rows)
{
    const nlohmann::ordered_json document{{"version", format.version}, {format.list, rows}};
    writeDurably(path, [&](Output& output) {
        output.write(asBytes(document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace)));
    });
}

std::string plainFileName(const std::string& text)
{
    if (text.empty() || text == "." || text == ".." || fileNameOf(pathFromUtf8(text)) != text) {
        fail("\"{}\" is not a plain file name", text);
    }
    return text;
}

} // namespace reliquary
