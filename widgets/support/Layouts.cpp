#include "widgets/support/Layouts.h"

namespace reliquary {
namespace {

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<LayoutPart> parts)
{
    for (const auto& [widget, layout, stretch] : parts) {
        widget != nullptr ? box->addWidget(widget, stretch) : box->addLayout(layout, stretch);
    }
    return box;
}

} // namespace

QBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, QWidget* owner)
{
    return filled(new QHBoxLayout(owner), parts);
}

QBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, QWidget* owner)
{
    return filled(new QVBoxLayout(owner), parts);
}

QBoxLayout* makeFlushColumn(std::initializer_list<LayoutPart> parts, QWidget* owner)
{
    QBoxLayout* column = makeColumn(parts, owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QWidget* makePane(QLayout* layout)
{
    auto* pane = new QWidget;
    pane->setLayout(layout);
    layout->setContentsMargins({});
    return pane;
}

QScrollArea* makeScroller(QWidget* content)
{
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

QSplitter* makeSplitter(Qt::Orientation orientation, const QWidgetList& panes, const QList<int>& sizes)
{
    auto* splitter = new QSplitter(orientation);
    for (QWidget* pane : panes) {
        splitter->addWidget(pane);
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace reliquary
