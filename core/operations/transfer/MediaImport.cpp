#include "core/operations/transfer/MediaImport.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/collections/kinds/SoundCollection.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "core/exchange/pictures/SpriteSheet.h"
#include "core/exchange/sound/WavFiles.h"
#include "core/operations/transfer/Formats.h"
#include "core/operations/transfer/ImportFiles.h"
#include "core/operations/transfer/ImportSources.h"

#include <QRegularExpression>

namespace reliquary {
namespace {

/// A picture says nothing of its anchor, so it keeps the old one's distance from the middle of its lower
/// edge.
void putFrame(Clip& clip, std::size_t number, Image image)
{
    if (number > clip.size()) {
        fail("frame {} would leave a gap; the next one is frame {}", number, clip.size());
    }
    if (number == clip.size()) {
        clip.push_back(clip.empty() ? ClipFrame() : clip.back());
    }
    const auto foot = [](const Image& picture) { return Point{picture.width() / 2, picture.height()}; };
    ClipFrame& frame = clip[number];
    frame.anchor = frame.anchor + foot(image) - foot(frame.image);
    frame.image = std::move(image);
}

class MediaImporter {
public:
    MediaImporter(const Snapshot& snapshot, const Collection& collection, const ImportRequest& request)
        : m_before(snapshot), m_collection(collection), m_request(request), m_batch(snapshot, collection)
    {
    }

    Outcome importSounds(const SoundCollection& sounds, Job& job)
    {
        const auto isWanted = [&](std::string_view type) { return isEntryEnding(sounds, type); };
        const std::vector<Path> files = filesOf(m_request, isWanted, m_batch);
        job.addWork(files.size());
        for (const Path& file : files) {
            blamingOn(file, [&] {
                const Sound sound = decodeWav(File(file).readAll());
                const Key key = claim(take(sounds.slot(m_before, idFor(toUtf8(file.stem())))), file);
                if (take(sounds.setSound(m_batch.draft(), key, sound, fileNameOf(file)))) {
                    note(key, fmt::format("{:.2f} s", sound.seconds()));
                }
            });
            job.advance();
        }
        return m_batch.finish("Import");
    }

    Outcome importAnimations(const AnimationCollection& animations, Job& job)
    {
        const auto isWanted = [&](std::string_view type) {
            return isPictureExtension(type) || isEntryEnding(animations, type);
        };
        const ImportSources sources = listSources(m_request, {.isWanted = isWanted});
        for (const SkippedFile& file : sources.skipped) {
            if (!isSheetLayout(file.path)) {
                m_batch.remark(file.note());
            }
        }
        for (const Path& file : sources.files) {
            job.checkpoint();
            if (isSheetPicture(file)) {
                importSheet(animations, file);
                continue;
            }
            // It is read with its picture.
            if (isSheetLayout(file)) {
                continue;
            }
            blamingOn(file, [&] {
                isPictureExtension(extensionOf(file)) ? gatherFrame(animations, file)
                                                      : importBundle(animations, file);
            });
        }
        // A clip's frames go in together, since they may have to share their colors.
        for (const auto& [key, clips] : m_frameFiles) {
            const bool isTouched = animations.isModified(m_batch.snapshot(), key);
            std::size_t changed = 0;
            for (const auto& clip : clips) {
                job.checkpoint();
                const auto write = [&, figure = key](Draft& draft) {
                    return importFrames(draft, animations, figure, clip.first, clip.second);
                };
                changed += writeIfNew(isTouched, write) ? 1 : 0;
            }
            if (changed > 0) {
                note(key, counted(changed, "clip", "clips"));
            }
        }
        return m_batch.finish("Import");
    }

private:
    /// By frame number.
    using FrameFiles = std::map<std::size_t, Path>;

    std::string idFor(std::string_view stem) const
    {
        return m_request.id.empty() ? idInFileName(stem, m_request.bareNumbers) : m_request.id;
    }

    Key claim(Key key, const Path& file)
    {
        if (const auto [other, isFirst] = m_sourceOfKey.try_emplace(key, file); !isFirst) {
            fail("{} is for the same entry", fileNameOf(other->second));
        }
        return key;
    }

    void note(Key key, std::string summary)
    {
        const std::string id = m_collection.idOf(m_batch.snapshot(), key);
        const ChangeKind kind = m_collection.find(m_before, id) ? ChangeKind::Changed : ChangeKind::Added;
        m_batch.note({key, id, kind, {}, std::move(summary)});
    }

    /// A figure that shows another's frames is touched by the import of that one. Files of its own that were
    /// right before the import ask for no change, and must not bring the old frames back.
    bool writeIfNew(bool isTouched, const std::function<bool(Draft&)>& write)
    {
        if (isTouched) {
            Draft trial(m_before);
            if (!guarded([&] { return write(trial); }).value_or(true)) {
                return false;
            }
        }
        return write(m_batch.draft());
    }

    void importBundle(const AnimationCollection& animations, const Path& file)
    {
        // Such files go about under names like "body400".
        static const QRegularExpression word(QStringLiteral(R"(^[A-Za-z]+(?=\d+$))"));
        const std::string stem = QString::fromStdString(toUtf8(file.stem())).remove(word).toStdString();
        const Key key = claim(take(animations.slot(m_before, idFor(stem))), file);
        const Blob bundle = File(file).readAll();
        const auto write = [&](Draft& draft) { return take(animations.setBundle(draft, key, bundle)); };
        if (writeIfNew(animations.isModified(m_batch.snapshot(), key), write)) {
            note(key, counted(animations.clips(m_batch.snapshot(), key).size(), "clip", "clips"));
        }
    }

    void importSheet(const AnimationCollection& animations, const Path& file)
    {
        const SheetClips clips = readSheet(file, m_request.keyColor);
        blamingOn(file, [&] {
            const Key key = claim(take(animations.slot(m_before, idFor(toUtf8(file.stem().stem())))), file);
            std::size_t changed = 0;
            for (const auto& [id, clip] : clips) {
                // A sheet does not keep clear margins, so a clip that differs only in those is left alone.
                const Clip present = animations.clip(m_before, key, id).value_or(Clip());
                const auto looksAlike = [](const ClipFrame& first, const ClipFrame& second) {
                    return first.anchor == second.anchor && looksTheSame(first.image, second.image);
                };
                if (!std::ranges::equal(mapped(present, withoutMargins), clip, looksAlike) &&
                    take(animations.setClip(m_batch.draft(), key, id, clip))) {
                    ++changed;
                }
            }
            if (changed > 0) {
                note(key, counted(changed, "clip", "clips"));
            }
        });
    }

    void gatherFrame(const AnimationCollection& animations, const Path& file)
    {
        static const QRegularExpression numbers(QStringLiteral(R"((\d+)-(\d{1,4})-(\d{1,4})-(\d{1,4})$)"));
        const auto match =
            numbers.match(QString::fromStdString(m_request.id.empty() ? toUtf8(file.stem()) : m_request.id));
        if (!match.hasMatch()) {
            fail("a frame's name or id must end in entry, action, direction and frame, like 400-0-1-3");
        }
        const Key key = take(animations.slot(m_before, match.captured(1).toStdString()));
        FrameFiles& files = m_frameFiles[key][{match.captured(2).toInt(), match.captured(3).toInt()}];
        if (const auto [other, isFirst] = files.try_emplace(match.captured(4).toUInt(), file); !isFirst) {
            fail("{} is for the same frame", fileNameOf(other->second));
        }
    }

    bool importFrames(Draft& draft, const AnimationCollection& animations, Key key, ClipId id,
                      const FrameFiles& files) const
    {
        // A damaged clip can be replaced.
        Clip clip = animations.clip(draft.snapshot(), key, id).value_or(Clip());
        for (const auto& numbered : files) {
            blamingOn(numbered.second, [&] {
                Image image = readPictureFile(numbered.second);
                if (m_request.keyColor) {
                    std::ranges::replace(image.pixels(), *m_request.keyColor, transparent);
                }
                putFrame(clip, numbered.first, std::move(image));
            });
        }
        bool changes = false;
        blamingOn(files.begin()->second, [&] { changes = take(animations.setClip(draft, key, id, clip)); });
        return changes;
    }

    const Snapshot& m_before;
    const Collection& m_collection;
    const ImportRequest& m_request;
    Batch m_batch;
    std::map<Key, Path> m_sourceOfKey;
    std::map<Key, std::map<ClipId, FrameFiles>> m_frameFiles;
};

void storeClip(Batch& batch, const AnimationCollection& animations, Key key, ClipId id, const Clip& clip)
{
    if (take(animations.setClip(batch.draft(), key, id, clip))) {
        batch.note({key, animations.idOf(batch.snapshot(), key), ChangeKind::Changed, {}, id.describe()});
    }
}

} // namespace

Outcome importSounds(const Snapshot& snapshot, const Collection& collection, const ImportRequest& request,
                     Job& job)
{
    return MediaImporter(snapshot, collection, request).importSounds(*collection.as<SoundCollection>(), job);
}

Outcome importAnimations(const Snapshot& snapshot, const Collection& collection, const ImportRequest& request,
                         Job& job)
{
    return MediaImporter(snapshot, collection, request)
        .importAnimations(*collection.as<AnimationCollection>(), job);
}

Result<Outcome> modifyClip(const Snapshot& snapshot, const AnimationCollection& animations, Key key,
                           ClipId id, std::string_view verb, const std::function<void(Clip&)>& change)
{
    return inBatch(snapshot, animations, verb, [&](Batch& batch) {
        Clip clip = take(animations.clip(snapshot, key, id));
        change(clip);
        storeClip(batch, animations, key, id, clip);
    });
}

Result<Outcome> replaceClip(const Snapshot& snapshot, const AnimationCollection& animations, Key key,
                            ClipId id, const std::vector<Path>& pictures)
{
    return inBatch(snapshot, animations, "Replace frames of", [&](Batch& batch) {
        Clip clip = animations.clip(snapshot, key, id).value_or(Clip());
        for (std::size_t number = 0; number < pictures.size(); ++number) {
            blamingOn(pictures[number], [&] { putFrame(clip, number, readPictureFile(pictures[number])); });
        }
        clip.resize(pictures.size());
        storeClip(batch, animations, key, id, clip);
    });
}

} // namespace reliquary
