#include "core/operations/transfer/Export.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/kinds/AreaCollection.h"
#include "core/collections/kinds/FileCollection.h"
#include "core/exchange/FileNames.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/operations/pictures/Render.h"
#include "core/operations/transfer/Formats.h"

#include <mutex>

namespace reliquary {
namespace {

std::string entryFileName(const Snapshot& snapshot, const Collection& collection, Key key,
                          const ExchangeFormat& format)
{
    if (format.fileName) {
        return format.fileName(snapshot, collection, key);
    }
    const std::string id = collection.info().shownId(collection.idOf(snapshot, key));
    return fmt::format("{}.{}", escapeFileName(id.empty() ? "unnamed" : id), format.ending());
}

class Exporter {
public:
    Exporter(const Snapshot& snapshot, const Collection& collection, const ExportRequest& request, Job& job)
        : m_snapshot(snapshot),
          m_collection(collection),
          m_request(request),
          m_job(job),
          m_format(exportFormatFor(collection, request))
    {
    }

    ExportReport run()
    {
        const Path oneFile = m_request.isFolder
                                 ? m_request.target / (m_collection.info().name + '.' + m_format.ending())
                                 : m_request.target;
        if (m_format.writeCollection != nullptr) {
            write(oneFile, m_format.writeCollection(m_snapshot, m_collection));
        } else if (m_format.writeEntries) {
            const std::vector<Key> keys =
                m_request.keys.empty() ? m_collection.keys(m_snapshot) : m_request.keys;
            write(oneFile, m_format.writeEntries(m_snapshot, keys, m_report.skipped));
        } else if (m_collection.as<AreaCollection>() != nullptr) {
            if (m_request.keys.empty()) {
                fail("name the cells of {} to export, as X,Y; a picture of it comes from render",
                     m_collection.info().name);
            }
            write(oneFile, encodeTable(m_request.keys));
        } else {
            exportListed(m_request.keys.empty() ? m_collection.keys(m_snapshot) : m_request.keys);
        }
        std::ranges::sort(m_report.files);
        return std::move(m_report);
    }

private:
    void exportListed(const std::vector<Key>& keys)
    {
        if (m_format.writeParts != nullptr) {
            forEachInParallel(keys.size(), m_job, [&](std::size_t index) { exportParts(keys[index]); });
        } else if (m_request.isFolder) {
            const std::vector<Path> paths = pathsFor(keys);
            forEachInParallel(keys.size(), m_job, [&](std::size_t index) {
                if (const auto bytes = guarded([&] {
                        requireInsideTarget(keys[index], paths[index]);
                        return encodeEntry(keys[index]);
                    })) {
                    write(paths[index], *bytes);
                } else {
                    skip(bytes.error());
                }
            });
        } else if (m_format.writeTable) {
            write(m_request.target, encodeTable(keys));
        } else if (keys.size() == 1) {
            write(m_request.target, encodeEntry(keys.front()));
        } else {
            fail("{} entries cannot go into one {} file; name one, or export to a folder", keys.size(),
                 m_format.name);
        }
    }

    /// Parts cannot share a file, so a target that is one lends them the start of their names.
    void exportParts(Key key)
    {
        const bool isFolder = m_request.isFolder || m_format.laysOutFolder;
        const Path folder = isFolder ? m_request.target : m_request.target.parent_path();
        const std::string prefix = isFolder ? "" : toUtf8(m_request.target.stem()) + '-';
        m_format.writeParts(
            m_snapshot, m_collection, key, [&](const std::string& name, const Result<Bytes>& part) {
                m_job.checkpoint();
                part ? write(folder / pathFromUtf8(prefix + name), *part) : skip(part.error());
            });
    }

    /// An archive's paths are anybody's, and so may be the links in the chosen folder.
    void requireInsideTarget(Key key, const Path& path) const
    {
        const auto* files = m_collection.as<FileCollection>();
        if (files == nullptr) {
            // The game's name for it may be that of the file it came from.
            if (m_format.fileName) {
                requireNotAnOpenFile(m_snapshot, path);
            }
            return;
        }
        const std::string stored = files->pathOf(m_snapshot, key);
        const Path inside = followLinks(path).lexically_relative(followLinks(m_request.target));
        const bool climbs =
            std::ranges::count(split(stored, '/'), "..") > 0 || inside.empty() || *inside.begin() == "..";
        if (climbs || stored.starts_with('/') || stored.find(':') != std::string::npos) {
            throw Failure(
                m_collection.locate(m_snapshot, key, {.cause = "its path leads out of the chosen folder"}));
        }
        requireNotAnOpenFile(m_snapshot, path);
    }

    std::vector<Path> pathsFor(const std::vector<Key>& keys) const
    {
        const auto names =
            mapped(keys, [&](Key key) { return entryFileName(m_snapshot, m_collection, key, m_format); });
        return mapped(writableNames(names),
                      [&](const std::string& name) { return m_request.target / pathFromUtf8(name); });
    }

    Bytes encodeEntry(Key key) const
    {
        return m_format.writeEntry ? m_format.writeEntry(m_snapshot, m_collection, key)
                                   : encodeRecords({take(m_collection.record(m_snapshot, key))});
    }

    Bytes encodeTable(const std::vector<Key>& keys)
    {
        std::vector<Record> records;
        m_job.addWork(keys.size());
        for (const Key key : keys) {
            if (auto record = m_collection.record(m_snapshot, key)) {
                records.push_back(std::move(*record));
            } else {
                m_report.skipped.push_back(record.error());
            }
            m_job.advance();
        }
        return encodeRecords(records);
    }

    Bytes encodeRecords(const std::vector<Record>& records) const
    {
        return copyOf(asBytes(m_format.writeTable(m_collection.fields(), records)));
    }

    void skip(const Error& error)
    {
        const std::scoped_lock lock(m_mutex);
        m_report.skipped.push_back(error);
    }

    void write(const Path& path, ByteView bytes)
    {
        // Only through a link can a file of another name be one of the game's.
        if (std::error_code missing;
            std::filesystem::exists(path, missing) && (isLink(path) || hardLinkCount(path) > 1)) {
            requireNotAnOpenFile(m_snapshot, path);
        }
        writeFile(path, bytes);
        const std::scoped_lock lock(m_mutex);
        m_report.files.push_back(path);
    }

    const Snapshot& m_snapshot;
    const Collection& m_collection;
    const ExportRequest& m_request;
    Job& m_job;
    ExchangeFormat m_format;
    std::mutex m_mutex;
    ExportReport m_report;
};

} // namespace

void requireNotAnOpenFile(const Snapshot& snapshot, const Path& target)
{
    for (std::size_t index = 0; index < snapshot.containerCount(); ++index) {
        for (const KnownFile& file : snapshot.base(ContainerId{index}).files()) {
            if (std::error_code missing; std::filesystem::equivalent(file.path, target, missing)) {
                throw Failure({.file = toUtf8(target),
                               .cause = "is one of the open game files; export to another name"});
            }
        }
    }
}

ExchangeFormat exportFormatFor(const Collection& collection, const ExportRequest& request)
{
    const std::vector<ExchangeFormat> formats = formatsOf(collection);
    if (request.format.empty() && (request.isFolder || formats.front().fitsAnyEnding)) {
        return formats.front();
    }
    const std::string ending = extensionOf(request.target);
    const std::string name =
        request.format.empty() ? ending.substr(ending.empty() ? 0 : 1) : foldCase(request.format);
    const auto found = std::ranges::find(formats, name, &ExchangeFormat::name);
    if (name.empty() || found == formats.end()) {
        fail("{} exports as {}, not as \"{}\"; for a folder, end the target with /", collection.info().name,
             join(formatNames(formats), ", "), name);
    }
    return *found;
}

std::string exportNameOf(const Snapshot& snapshot, const Collection& collection, Key key,
                         std::string_view format)
{
    return entryFileName(snapshot, collection, key,
                         exportFormatFor(collection, {.format = std::string(format)}));
}

std::vector<std::string> lossesIn(const Snapshot& snapshot, const Collection& collection,
                                  const std::vector<Key>& keys, std::string_view format)
{
    const auto lossOf = exportFormatFor(collection, {.format = std::string(format)}).loss;
    if (!lossOf) {
        return {};
    }
    std::vector<std::string> losses;
    for (const Key key : keys.empty() ? collection.keys(snapshot) : keys) {
        // The export itself reports a damaged entry.
        const auto loss = guarded([&] { return lossOf(snapshot, collection, key); });
        if (loss && !loss->empty()) {
            losses.push_back(fmt::format("{}: {}", collection.idOf(snapshot, key), *loss));
        }
    }
    return losses;
}

Result<ExportReport> exportEntries(const Snapshot& snapshot, const Collection& collection,
                                   const ExportRequest& request, Job& job)
{
    return guarded([&] {
        requireNotAnOpenFile(snapshot, request.target);
        return Exporter(snapshot, collection, request, job).run();
    });
}

Result<std::vector<Path>> exportViews(const Snapshot& snapshot, const Collection& area,
                                      const std::vector<std::string>& views, const ExportRequest& request,
                                      Job& job)
{
    return guarded([&] {
        const std::string usual = request.isFolder ? ".png" : extensionOf(request.target);
        const std::string ending = request.format.empty() ? usual : '.' + foldCase(request.format);
        if (ending != ".png" && ending != ".bmp") {
            fail("a picture of {} exports as png or bmp; for a folder, end the target with /",
                 area.info().name);
        }
        if (!request.isFolder && views.size() > 1) {
            fail("{} pictures cannot go into one file; name one, or export to a folder", views.size());
        }
        return mapped(views, [&](const std::string& view) {
            Path file = request.isFolder ? request.target / (foldCase(view) + ending) : request.target;
            requireNotAnOpenFile(snapshot, file);
            writeFile(file,
                      encodePictureFile(take(render(snapshot, area, {.view = view}, job)), ending.substr(1)));
            return file;
        });
    });
}

} // namespace reliquary
