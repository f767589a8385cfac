#include "widgets/editors/records/GroupBoard.h"

#include "core/collections/TableCapabilities.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QListWidget>

namespace reliquary {
namespace {

/// Names wrap between words, but a word that does not fit is cut off.
int widthForWordsOf(const QListWidget& list)
{
    const QFontMetrics metrics = list.fontMetrics();
    int widest = 10 * metrics.averageCharWidth();
    for (int row = 0; row < list.count(); ++row) {
        widest = std::max(widest,
                          metrics.boundingRect(0, 0, 1, 1, Qt::TextWordWrap, list.item(row)->text()).width());
    }
    return widest + 2 * metrics.averageCharWidth();
}

} // namespace

GroupBoard::GroupBoard(const EntryModel& groups, References& references, QWidget* parent)
    : QScrollArea(parent), m_groups(groups), m_references(references), m_layout(new QHBoxLayout)
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setWidget(new QWidget);
    widget()->setLayout(m_layout);
    m_layout->setSpacing(4);
    connect(&groups, &EntryModel::refreshed, this, &GroupBoard::fill);
    connect(&references, &References::loaded, this, &GroupBoard::fill);
}

void GroupBoard::addColumn()
{
    const std::size_t position = m_columns.size();
    const Column& column = m_columns.emplace_back(Column{headingLabel(), new QListWidget});
    QListWidget* list = column.members;
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setDragDropMode(QAbstractItemView::DragDrop);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    list->setWordWrap(true);
    list->setToolTip(tr("Drag to another group, or press Ctrl+Left or Ctrl+Right"));
    list->viewport()->installEventFilter(this);
    makeAction(list, nullptr, tr("Move Left"), Qt::CTRL | Qt::Key_Left, this,
               [this, list, position] { moveSelected(*list, position - 1); });
    makeAction(list, nullptr, tr("Move Right"), Qt::CTRL | Qt::Key_Right, this,
               [this, list, position] { moveSelected(*list, position + 1); });

    m_layout->addWidget(makePane(makeColumn({column.title, list})), 1);
}

std::set<int> GroupBoard::selectedMembers() const
{
    std::set<int> members;
    for (const Column& column : m_columns) {
        if (column.members->hasFocus()) {
            for (const QListWidgetItem* item : column.members->selectedItems()) {
                members.insert(item->data(Qt::UserRole).toInt());
            }
        }
    }
    return members;
}

void GroupBoard::fill()
{
    const std::set<int> followed = selectedMembers();
    const Listing& groups = m_groups.listing();
    const std::size_t members = m_groups.collection().as<Grouping>()->membersField();
    const Field& member = m_groups.collection().fields()[members].columns.front();
    while (m_columns.size() < groups.size()) {
        addColumn();
    }
    for (std::size_t position = 0; position < m_columns.size(); ++position) {
        const auto& [title, list] = m_columns[position];
        list->clear();
        list->parentWidget()->setVisible(position < groups.size());
        if (position >= groups.size() || groups[position].record.empty()) {
            continue;
        }
        title->setText(toQt(groups[position].label));
        list->setAccessibleName(title->text());
        for (const Record& row : groups[position].record[members].rows()) {
            const QString name = m_references.nameOf(member, row[0]);
            auto* item = new QListWidgetItem(name.isEmpty() ? QString::number(row[0].integer()) : name, list);
            item->setData(Qt::UserRole, row[0].asInt());
            if (followed.contains(row[0].asInt())) {
                list->setCurrentItem(item, QItemSelectionModel::Select);
                list->setFocus();
            }
        }
        list->setMinimumWidth(widthForWordsOf(*list));
    }
}

void GroupBoard::moveSelected(const QListWidget& from, std::size_t toColumn)
{
    Rows moved;
    for (const QListWidgetItem* item : from.selectedItems()) {
        moved.push_back({item->data(Qt::UserRole).toInt()});
    }
    if (toColumn < m_groups.listing().size()) {
        Q_EMIT changeRequested(m_groups.listing()[toColumn].key,
                               {"Move to", [moved](Record& group) {
                                    Rows& members = group.back().rows();
                                    members.insert(members.end(), moved.begin(), moved.end());
                                }});
    }
}

bool GroupBoard::eventFilter(QObject* watched, QEvent* event)
{
    const auto target = std::ranges::find(
        m_columns, watched, [](const Column& column) -> QObject* { return column.members->viewport(); });
    if (event->type() != QEvent::Drop || target == m_columns.end()) {
        return QScrollArea::eventFilter(watched, event);
    }
    // The lists show the document, so the drop only asks for the edit.
    auto* drop = static_cast<QDropEvent*>(event);
    if (const auto* source = qobject_cast<QListWidget*>(drop->source());
        source != nullptr && isAncestorOf(source)) {
        moveSelected(*source, target - m_columns.begin());
    }
    drop->setDropAction(Qt::IgnoreAction);
    QDragLeaveEvent leave;
    QCoreApplication::sendEvent(watched, &leave);
    return true;
}

} // namespace reliquary
