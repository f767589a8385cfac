#pragma once

#include "widgets/models/EntryModel.h"
#include "widgets/models/References.h"

#include <QListView>
#include <QTableView>

namespace reliquary {

class ThumbnailDelegate;

/// The look that all tables share.
void styleTable(QTableView& table);

class ThumbnailGrid : public QListView {
    Q_OBJECT

public:
    explicit ThumbnailGrid(EntryModel& model, QWidget* parent = nullptr);

    void setThumbnailSide(int side);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    EntryModel& m_model;
    ThumbnailDelegate* m_delegate;
};

class EntryTable : public QTableView {
    Q_OBJECT

public:
    EntryTable(EntryModel& model, References& references, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void fitColumns();

    EntryModel& m_model;
    bool m_isFitted = false;
};

} // namespace reliquary
