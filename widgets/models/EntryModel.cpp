#include "widgets/models/EntryModel.h"

#include "core/collections/Outlined.h"
#include "core/operations/pictures/Render.h"
#include "widgets/models/Roles.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <set>

namespace reliquary {
namespace {

constexpr qsizetype thumbnailBytes = qsizetype{24} * 1024 * 1024;

/// Small pictures grow by a whole factor, so that their pixels stay crisp.
QImage fitted(const QImage& image, int side)
{
    const int longest = std::max(image.width(), image.height());
    if (image.isNull() || longest > side) {
        return shrunkToFit(image, side);
    }
    constexpr int mostGrowth = 4;
    return image.scaled(image.size() * std::min(side / longest, mostGrowth));
}

struct Refreshed {
    std::shared_ptr<const Listing> listing;
    /// Why the query is not understood.
    std::optional<Error> error;
    std::vector<std::size_t> order;
    std::vector<std::pair<Key, int>> rows;
    std::size_t lingeringCount = 0;
};

/// The entries that match, and those of `kept`, which ascends, in their places among them.
Refreshed arrangeKeeping(const std::shared_ptr<const Listing>& listing, const FieldTable& fields,
                         Arrangement arrangement, const std::vector<Key>& kept)
{
    Refreshed refreshed{listing};
    if (auto matching = arrange(*listing, fields, arrangement)) {
        refreshed.order = std::move(*matching);
    } else {
        refreshed.error = matching.error();
    }
    std::vector<bool> isShown(listing->size());
    for (const std::size_t at : refreshed.order) {
        isShown[at] = true;
    }
    for (std::size_t at = 0; at < listing->size(); ++at) {
        if (!isShown[at] && std::ranges::binary_search(kept, (*listing)[at].key)) {
            isShown[at] = true;
            ++refreshed.lingeringCount;
        }
    }
    if (refreshed.lingeringCount > 0) {
        arrangement.query.clear();
        refreshed.order = take(arrange(*listing, fields, arrangement));
        std::erase_if(refreshed.order, [&](std::size_t at) { return !isShown[at]; });
    }
    for (int row = 0; row < std::ssize(refreshed.order); ++row) {
        refreshed.rows.emplace_back((*listing)[refreshed.order[row]].key, row);
    }
    std::ranges::sort(refreshed.rows);
    return refreshed;
}

} // namespace

EntryModel::EntryModel(Document& document, std::shared_ptr<const Collection> collection, ListingDepth depth,
                       QObject* parent)
    : QAbstractTableModel(parent),
      m_document(document),
      m_collection(std::move(collection)),
      m_depth(depth),
      m_thumbnails(new PixmapCache(thumbnailBytes, this))
{
    connect(&document, &Document::changed, this, [this] {
        if (m_isWatched) {
            refresh();
        }
        restartThumbnails();
    });
    connect(m_thumbnails, &PixmapCache::ready, this, [this](const std::vector<quint64>& keys) {
        for (const Key key : keys) {
            if (const int row = rowOf(key); row >= 0) {
                Q_EMIT dataChanged(index(row, 0), index(row, 0), {ThumbnailRole, DamageRole});
            }
        }
    });
}

int EntryModel::rowOf(Key key) const
{
    const auto found = std::ranges::lower_bound(m_rows, std::pair(key, 0));
    return found != m_rows.end() && found->first == key ? found->second : -1;
}

void EntryModel::setWatched(bool isWatched)
{
    m_isWatched = isWatched;
    if (!isWatched) {
        m_thumbnails->rest();
    } else if (m_refreshedFor != m_document.snapshot()) {
        refresh();
    }
}

void EntryModel::setQuery(const QString& query)
{
    m_arrangement.query = query.toStdString();
    refresh();
}

void EntryModel::keepShowing(std::vector<Key> keys)
{
    std::ranges::sort(keys);
    m_kept = std::move(keys);
}

void EntryModel::sort(int column, Qt::SortOrder order)
{
    m_arrangement.sortField = column < 0 ? std::nullopt : std::optional<std::size_t>(column);
    m_arrangement.isDescending = order == Qt::DescendingOrder;
    refresh();
}

std::optional<std::size_t> EntryModel::pendingCount() const
{
    return hasRecords() && m_shownDepth == ListingDepth::Outlines ? omittedCountOf(*m_collection)
                                                                  : std::nullopt;
}

void EntryModel::requestCount()
{
    if (!std::exchange(m_isCountRequested, true)) {
        refresh();
    }
}

ListingDepth EntryModel::depthNeeded() const
{
    // A count stays once it is there, but a large list is held only while the query names it.
    const auto count = omittedCountOf(*m_collection);
    const bool needsCount =
        count && (m_isCountRequested || m_arrangement.sortField == count || !pendingCount());
    const bool needsAll = needsCount || namesOmittedField(*m_collection, m_arrangement.query);
    return m_depth == ListingDepth::Records && !needsAll ? ListingDepth::Outlines : m_depth;
}

void EntryModel::refresh()
{
    const SharedSnapshot snapshot = m_refreshedFor = m_document.snapshot();
    const bool isSameQuery = m_arrangement.query == m_shownQuery;
    const std::vector<Key> kept = isSameQuery ? m_kept : std::vector<Key>();
    const ListingDepth depth = depthNeeded();
    const bool isListed = isCurrent() && depth == m_shownDepth;
    const auto work = [snapshot, collection = m_collection, depth, arrangement = m_arrangement, kept,
                       known = isListed ? m_listing : nullptr](Job& job) {
        const auto listing =
            known ? known
                  : std::make_shared<const Listing>(take(listEntries(*snapshot, *collection, depth, job)));
        return arrangeKeeping(listing, collection->fields(), arrangement, kept);
    };
    m_refreshing.start(work, [this, snapshot, depth, isSameQuery, kept](Result<Refreshed> result) {
        const auto wouldGo = [&](Key key) {
            return !std::ranges::binary_search(result->rows, key, {}, &std::pair<Key, int>::first);
        };
        if (result && isSameQuery && kept != m_kept && std::ranges::any_of(m_kept, wouldGo)) {
            // It was selected while this was being worked out.
            refresh();
            return;
        }
        m_isLoaded = true;
        m_shownSnapshot = snapshot;
        m_shownQuery = m_arrangement.query;
        m_error = !result ? toQt(result.error()) : toQt(result->error.value_or(Error()).cause);
        // A condition that is half typed leaves the rows as they are.
        if (result && (!result->error || result->listing != m_listing)) {
            m_shownDepth = depth;
            m_lingeringCount = result->lingeringCount;
            show(result->listing, std::move(result->order), std::move(result->rows));
        }
        Q_EMIT refreshed();
    });
}

void EntryModel::show(std::shared_ptr<const Listing> listing, std::vector<std::size_t> order,
                      std::vector<std::pair<Key, int>> rows)
{
    const bool sameRows = rows == m_rows;
    if (!sameRows) {
        Q_EMIT layoutAboutToBeChanged();
    }
    // Selections follow their entries, not their rows.
    const QModelIndexList before = sameRows ? QModelIndexList() : persistentIndexList();
    std::vector<Key> keys;
    std::ranges::transform(before, std::back_inserter(keys),
                           [this](const QModelIndex& at) { return entry(at.row()).key; });

    // A large listing takes a while to free.
    runOnWorker(this, [old = std::exchange(m_listing, std::move(listing))]() mutable { old.reset(); }, [] {});
    m_order = std::move(order);
    m_rows = std::move(rows);
    if (sameRows) {
        if (!m_order.empty()) {
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        }
        return;
    }
    QModelIndexList after;
    for (qsizetype at = 0; at < before.size(); ++at) {
        after.append(index(rowOf(keys[at]), before[at].column()));
    }
    changePersistentIndexList(before, after);
    Q_EMIT layoutChanged();
}

bool EntryModel::hasThumbnails() const
{
    return !m_collection->views().empty();
}

void EntryModel::setThumbnailSize(int side)
{
    if (std::exchange(m_thumbnailSide, side) != side) {
        m_thumbnails->clear();
        restartThumbnails();
    }
}

void EntryModel::restartThumbnails()
{
    if (m_thumbnailSide > 0 && hasThumbnails()) {
        m_thumbnails->setProducer([snapshot = m_document.snapshot(), collection = m_collection,
                                   side = m_thumbnailSide](Key key, Job& job) {
            return fitted(toQImage(take(renderThumbnail(*snapshot, *collection, key, side, job))), side);
        });
    }
}

void EntryModel::setVisibleRows(int first, int last)
{
    std::set<Key> visible;
    for (int row = std::max(first, 0); row <= std::min(last, rowCount() - 1); ++row) {
        visible.insert(entry(row).key);
    }
    m_thumbnails->retain([&](Key key) { return visible.contains(key); });
}

int EntryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int EntryModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : hasRecords() ? static_cast<int>(m_collection->fields().size()) : 1;
}

QString EntryModel::damageOf(const ListedEntry& entry) const
{
    // A record's icon is another file, whose damage is not the record's.
    const PixmapCache::Item* thumbnail = hasRecords() ? nullptr : m_thumbnails->peek(entry.key);
    return thumbnail != nullptr ? thumbnail->error : toQt(entry.damage);
}

QString EntryModel::shownId(const ListedEntry& entry) const
{
    return toQt(m_collection->info().shownId(entry.id));
}

QString EntryModel::toolTipOf(const ListedEntry& entry) const
{
    const QString id = m_collection->info().hasHexIds
                           ? QStringLiteral("%1 (%2)").arg(shownId(entry), toQt(entry.id))
                           : toQt(entry.id);
    QStringList lines{id, toQt(entry.label), damageOf(entry),
                      entry.isModified ? tr("Changed since the last save") : QString()};
    lines.removeAll(QString());
    return plainToolTip(lines.join(u'\n'));
}

QVariant EntryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const ListedEntry& listed = entry(index.row());
    const bool isFirst = index.column() == 0;
    switch (role) {
    case ThumbnailRole: {
        const PixmapCache::Item* item = isFirst ? m_thumbnails->request(listed.key) : nullptr;
        return item != nullptr ? item->pixmap : QVariant();
    }
    case ModifiedRole:
        return listed.isModified;
    case DamageRole:
        return damageOf(listed);
    case Qt::ToolTipRole:
        return toolTipOf(listed);
    case Qt::ForegroundRole:
        return listed.damage.empty() ? QVariant() : errorColor();
    default:
        break;
    }
    if (!listed.record.empty()) {
        const std::size_t field = index.column();
        return role == Qt::DisplayRole && pendingCount() == field
                   ? QVariant()
                   : cellData(m_collection->fields()[field], listed.record[field], role);
    }
    if (role == Qt::DisplayRole && index.column() <= 1) {
        return isFirst ? shownId(listed) : tr("Damaged");
    }
    return role == Qt::AccessibleDescriptionRole ? toQt(listed.label) : QVariant();
}

QVariant EntryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && section >= 0 && section < columnCount()
               ? headerDataOf(m_collection->fields()[section], role)
               : QVariant();
}

Qt::ItemFlags EntryModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.isValid() && !entry(index.row()).record.empty()) {
        const Field& field = m_collection->fields()[index.column()];
        flags.setFlag(Qt::ItemIsEditable,
                      !field.isReadOnly && !field.isLong && field.type != FieldType::List);
    }
    return flags;
}

bool EntryModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    Q_EMIT editRequested(entry(index.row()).key,
                         {m_collection->fields()[index.column()].name, value.toString().toStdString()});
    return true;
}

} // namespace reliquary
