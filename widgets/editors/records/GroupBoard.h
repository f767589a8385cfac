#pragma once

#include "widgets/models/EntryModel.h"
#include "widgets/views/RowsEditor.h"

#include <QScrollArea>

#include <set>

class QHBoxLayout;
class QLabel;
class QListWidget;

namespace reliquary {

/// A column for each group of a Grouping collection. Members move by dragging, or with Ctrl and the arrow
/// keys.
class GroupBoard : public QScrollArea {
    Q_OBJECT

public:
    GroupBoard(const EntryModel& groups, References& references, QWidget* parent = nullptr);

Q_SIGNALS:
    void changeRequested(reliquary::Key key, const reliquary::RecordChange& change);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Column {
        QLabel* title = nullptr;
        QListWidget* members = nullptr;
    };

    void addColumn();
    /// In the column that has the focus.
    std::set<int> selectedMembers() const;
    /// The selection and the focus follow the members that have moved.
    void fill();
    void moveSelected(const QListWidget& from, std::size_t toColumn);

    const EntryModel& m_groups;
    References& m_references;
    QHBoxLayout* m_layout;
    /// Never fewer than there are groups: a list must outlive the drag that it started.
    std::vector<Column> m_columns;
};

} // namespace reliquary
