#pragma once

#include "widgets/models/RowsModel.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace reliquary {

/// A change to a record, to be made on a worker when its turn comes.
struct RecordChange {
    /// Starts the label in the history.
    std::string verb;
    std::function<void(Record&)> apply;
};

RecordChange assigning(const FieldTable& fields, const Assignment& assignment);

/// A list field as a table, with buttons that add, remove and move rows.
class RowsEditor : public QWidget {
    Q_OBJECT

public:
    RowsEditor(const FieldTable& fields, std::size_t listField, References& references,
               QWidget* parent = nullptr);

    QTableView& table() const { return *m_table; }
    void setRows(const Rows& rows);
    /// Makes the editor as tall as its rows, within limits, for use in a form.
    void fitHeightToRows() { m_fitsHeight = true; }

Q_SIGNALS:
    void changeRequested(const reliquary::RecordChange& change);

private:
    void changeRows(const char* verb, int rowToSelect, std::function<void(Rows&)> change);
    void addRow();
    void removeRows();
    void moveRow(int step);

    const Field& m_list;
    std::size_t m_listField;
    RowsModel* m_model;
    QTableView* m_table;
    QLabel* m_heading;
    int m_rowToSelect = -1;
    bool m_fitsHeight = false;
};

} // namespace reliquary
