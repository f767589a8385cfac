#include "widgets/window/start/PlaceList.h"

#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <QDir>
#include <QHeaderView>

namespace reliquary {

PlaceList::PlaceList(const QString& title, const char* icon, QWidget* parent)
    : QTreeWidget(parent), m_icon(themedIcon(icon))
{
    setObjectName("places");
    setAccessibleName(title);
    setFrameShape(NoFrame);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header()->setMaximumSectionSize(26 * fontMetrics().averageCharWidth());
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(this, signal, this, [this](const QTreeWidgetItem* item) {
            if (!item->isDisabled()) {
                Q_EMIT placeChosen(toPath(item->data(0, Qt::UserRole).toString()));
            }
        });
    }
}

void PlaceList::setPlaces(const std::vector<Place>& places, const QString& whenEmpty)
{
    clear();
    for (const auto& [name, path] : places) {
        const QString shown = QDir::toNativeSeparators(pathToQt(path));
        auto* item = new QTreeWidgetItem(this, {name, shown});
        item->setData(0, Qt::UserRole, pathToQt(path));
        item->setIcon(0, m_icon);
        // It suits both themes, which an item does not follow.
        item->setForeground(1, QColor(0x878A95));
        item->setToolTip(1, plainToolTip(shown));
    }
    if (places.empty()) {
        auto* item = new QTreeWidgetItem(this, {whenEmpty});
        item->setDisabled(true);
        item->setFirstColumnSpanned(true);
    }
    setFocusPolicy(places.empty() ? Qt::NoFocus : Qt::StrongFocus);
    viewport()->setCursor(places.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void PlaceList::focusOutEvent(QFocusEvent* event)
{
    clearSelection();
    QTreeWidget::focusOutEvent(event);
}

} // namespace reliquary
