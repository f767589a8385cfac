#pragma once

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>

// Rows, columns and splitters, each written as the list of its parts.

namespace reliquary {

/// A widget or a nested layout, and its share of the room that is left over.
struct LayoutPart {
    LayoutPart(QWidget* part, int share = 0) : widget(part), stretch(share) {}
    LayoutPart(QLayout* part, int share = 0) : layout(part), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, QWidget* owner = nullptr);
QBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, QWidget* owner = nullptr);
/// Without margins or gaps.
QBoxLayout* makeFlushColumn(std::initializer_list<LayoutPart> parts, QWidget* owner = nullptr);
/// A widget that `layout` fills to the edges.
QWidget* makePane(QLayout* layout);
/// Frameless, and passed over by Tab. `content` fills it, and scrolls where it needs more room.
QScrollArea* makeScroller(QWidget* content);
/// The sizes are in proportion to one another.
QSplitter* makeSplitter(Qt::Orientation orientation, const QWidgetList& panes, const QList<int>& sizes);

} // namespace reliquary
