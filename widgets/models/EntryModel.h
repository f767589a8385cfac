#pragma once

#include "core/assets/fields/FieldText.h"
#include "core/operations/query/Listing.h"
#include "widgets/models/Document.h"
#include "widgets/support/PixmapCache.h"

#include <QAbstractTableModel>

namespace reliquary {

/// One collection's entries: a column for each field, or a single one if only names are listed.
/// Listing, filtering, sorting and thumbnails all happen on workers, and follow the document's edits.
class EntryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    EntryModel(Document& document, std::shared_ptr<const Collection> collection, ListingDepth depth,
               QObject* parent = nullptr);

    const Collection& collection() const { return *m_collection; }
    bool isLoaded() const { return m_isLoaded; }
    /// Whether the rows show the document as it is now.
    bool isCurrent() const { return m_isLoaded && m_shownSnapshot == m_document.snapshot(); }
    /// Before filtering.
    const Listing& listing() const { return *m_listing; }
    const ListedEntry& entry(int row) const { return listing()[m_order[row]]; }
    /// -1 if it is not shown.
    int rowOf(Key key) const;

    /// Nothing is listed until it is first watched. While nobody sees it, the model lets edits go by, and
    /// frees most of its thumbnails.
    void setWatched(bool isWatched);

    void setQuery(const QString& query);
    /// The one that the rows answer.
    const std::string& shownQuery() const { return m_shownQuery; }
    /// These keep their rows when an edit makes them fail the query, so that the next edit still goes to
    /// them. A new query lets them go.
    void keepShowing(std::vector<Key> keys);
    /// How many rows are there for that reason alone.
    std::size_t lingeringCount() const { return m_lingeringCount; }
    /// Why the query is not understood, or the entries cannot be listed.
    QString error() const { return m_error; }

    /// The field that the rows still lack: a count that is worked out only once somebody wants it.
    std::optional<std::size_t> pendingCount() const;
    /// A query or a sort that needs it asks by itself.
    void requestCount();

    bool hasThumbnails() const;
    /// In device pixels.
    void setThumbnailSize(int side);
    /// Drops the thumbnail work for other rows.
    void setVisibleRows(int first, int last);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Only asks for the edit. The value changes when the document does.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

Q_SIGNALS:
    /// New rows or values are in place.
    void refreshed();
    void editRequested(reliquary::Key key, const reliquary::Assignment& assignment);

private:
    bool hasRecords() const { return m_depth >= ListingDepth::Outlines; }
    ListingDepth depthNeeded() const;
    void refresh();
    void restartThumbnails();
    void show(std::shared_ptr<const Listing> listing, std::vector<std::size_t> order,
              std::vector<std::pair<Key, int>> rows);
    QString damageOf(const ListedEntry& entry) const;
    QString shownId(const ListedEntry& entry) const;
    QString toolTipOf(const ListedEntry& entry) const;

    Document& m_document;
    std::shared_ptr<const Collection> m_collection;
    ListingDepth m_depth;
    ListingDepth m_shownDepth = ListingDepth::Outlines;
    bool m_isCountRequested = false;
    Arrangement m_arrangement;
    SharedSnapshot m_refreshedFor;
    SharedSnapshot m_shownSnapshot;
    std::shared_ptr<const Listing> m_listing = std::make_shared<Listing>();
    std::vector<std::size_t> m_order;
    /// Each shown key and its row, by key.
    std::vector<std::pair<Key, int>> m_rows;
    /// Ascending.
    std::vector<Key> m_kept;
    std::size_t m_lingeringCount = 0;
    /// The one that the rows answer.
    std::string m_shownQuery;
    QString m_error;
    bool m_isWatched = false;
    bool m_isLoaded = false;
    int m_thumbnailSide = 0;
    LatestTask m_refreshing;
    PixmapCache* m_thumbnails;
};

} // namespace reliquary
