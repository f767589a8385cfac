#pragma once

#include "widgets/editors/Editor.h"
#include "widgets/models/EntryModel.h"

class QAbstractItemView;
class QLabel;
class QLineEdit;
class QSplitter;

namespace reliquary {

struct RecordChange;

/// The part that editors of listed entries share: a search box, a grid or table, and the entry commands.
/// A subclass puts its view of the selection beside the list.
class ListEditor : public Editor {
    Q_OBJECT

public:
    EntryModel& model() const { return *m_model; }
    QAbstractItemView& list() const { return *m_list; }

    void reveal(const QString& id) override;
    QString currentId() const override;
    void focusSearch() override;
    /// Takes over the search and the sorting of the editor that it replaces.
    void arrangeLike(const ListEditor& other);

protected:
    enum class ListStyle { Thumbnails, Table };
    enum class Urgency { Always, UnlessBusy };

    ListEditor(Document& document, std::shared_ptr<const Collection> collection, ListStyle style);

    /// The shares divide the width, or the height.
    void setDetail(QWidget* detail, int listShare, int detailShare);
    void shareWidth(int listShare, int detailShare);
    /// Gives the detail most of the width, or takes that back.
    void favorDetail(bool isFavored);
    void addBelowList(QWidget* below, int listShare, int belowShare);
    void showEvent(QShowEvent* /*event*/) override { m_model->setWatched(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_model->setWatched(false); }
    /// Called when the selection or its content has changed.
    virtual void showSelection() = 0;

    /// Null if nothing is selected.
    const ListedEntry* currentEntry() const;
    std::vector<Key> selectedKeys() const;
    std::vector<Key> keysToExport() const override { return selectedKeys(); }
    /// Selects the entries, as soon as the model has them.
    void select(std::vector<Key> keys, Urgency urgency = Urgency::Always);

    /// The entries last shown, which a click elsewhere in the list may have just left.
    const std::vector<Key>& shownKeys() const { return m_shownKeys; }
    void changeRecords(const std::vector<Key>& keys, const RecordChange& change);
    Properties identityOf(const ListedEntry& entry) const;
    /// For the menus alone. What is being typed is committed first.
    QAction* addMenuAction(const char* icon, const QString& text, const QKeySequence& shortcut,
                           const std::function<void()>& trigger);
    /// For the tool bar and the list's context menu.
    QAction* addEntryAction(const char* icon, const QString& text, const QKeySequence& shortcut,
                            const std::function<void()>& trigger);

    void addEntrySeparator();

private:
    void addEntryActions();
    void addReferenceActions();
    void addPageActions();
    /// Asks first if the operation deletes what is still used, or renames what others refer to.
    void performCautiously(const Document::Operation& operation, const Document::Completion& done = {});
    void rename(Key key, const QString& id);
    void distribute();
    void nameSelection();
    void performAndSelect(const Document::Operation& operation);
    void onRefreshed();
    void onSelectionChanged();

    EntryModel* m_model;
    QAbstractItemView* m_list = nullptr;
    QLineEdit* m_search;
    QLabel* m_count;
    QSplitter* m_splitter;
    QSplitter* m_listColumn;
    QList<QAction*> m_selectionActions;
    std::vector<Key> m_shownKeys;
    std::vector<Key> m_keysToSelect;
    Urgency m_selectingUrgency = Urgency::Always;
    QList<int> m_unfavoredSizes;
    int m_lastRow = 0;
    LatestTask m_finding;
};

} // namespace reliquary
