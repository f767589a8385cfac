#pragma once

#include "widgets/models/References.h"

#include <QStyledItemDelegate>

namespace reliquary {

/// Edits a table cell by its field, and marks changed rows.
class FieldDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    static constexpr int iconSide = 24;

    /// With `showsIcons`, the first column has room for each row's thumbnail.
    FieldDelegate(References& references, bool showsIcons, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    References& m_references;
    bool m_showsIcons;
};

/// A picture above its id and name.
class ThumbnailDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Cards widen so that a row of them fills this.
    void setRowWidth(int width) { m_rowWidth = width; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    int m_rowWidth = 0;
};

} // namespace reliquary
