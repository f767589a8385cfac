#include "core/storage/saving/Partners.h"

namespace reliquary {
namespace {

class PartnerFinder {
public:
    explicit PartnerFinder(const std::vector<ReplacedFile>& files) : m_files(files)
    {
        for (const ReplacedFile& file : files) {
            const Path real = followLinks(file.path);
            m_replaced[real] = &file;
            m_oneInEachFolder.try_emplace(real.parent_path(), &file);
        }
    }

    std::map<Path, std::vector<Partner>> find()
    {
        for (const ReplacedFile& file : m_files) {
            for (const Path& base : file.restsOn) {
                if (const auto replaced = m_replaced.find(followLinks(base)); replaced != m_replaced.end()) {
                    link(file.path, base, Partner::Bond::RestsOn, replaced->second->content);
                    link(base, file.path, Partner::Bond::Supports, file.content);
                } else if (stampOf(base)) {
                    link(file.path, base, Partner::Bond::RestsOn, fingerprintOf(base));
                }
            }
        }
        // Within a folder, the number of the save ties the others to that one.
        for (const auto& [folder, file] : m_oneInEachFolder) {
            for (const auto& [otherFolder, other] : m_oneInEachFolder) {
                if (otherFolder != folder) {
                    link(file->path, other->path, Partner::Bond::SavedWith, std::nullopt);
                }
            }
        }
        return std::move(m_partners);
    }

private:
    void link(const Path& file, const Path& partner, Partner::Bond bond, std::optional<Fingerprint> content)
    {
        const Path real = followLinks(file);
        // By the name that the game uses, which stays right when the file behind a link is moved.
        const Path named = followLinks(absolutePath(partner).parent_path()) / partner.filename();
        m_partners[real].push_back({named.lexically_proximate(real.parent_path()), bond,
                                    nextSaveIn(followLinks(partner).parent_path()), content});
    }

    std::int64_t nextSaveIn(const Path& folder)
    {
        if (!m_nextSaves.contains(folder)) {
            m_nextSaves[folder] = Backups(folder).nextSave();
        }
        return m_nextSaves.at(folder);
    }

    const std::vector<ReplacedFile>& m_files;
    std::map<Path, const ReplacedFile*> m_replaced;
    std::map<Path, const ReplacedFile*> m_oneInEachFolder;
    std::map<Path, std::int64_t> m_nextSaves;
    std::map<Path, std::vector<Partner>> m_partners;
};

} // namespace

std::map<Path, std::vector<Partner>> partnersOf(const std::vector<ReplacedFile>& files)
{
    return PartnerFinder(files).find();
}

} // namespace reliquary
