#include "widgets/views/EntryViews.h"

#include "widgets/support/Convert.h"
#include "widgets/views/Delegates.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>
#include <QtMath>

namespace reliquary {
namespace {

void explainIfEmpty(QWidget& viewport, const EntryModel& model)
{
    if (model.rowCount() > 0) {
        return;
    }
    QString text = QCoreApplication::translate("EntryViews", "Nothing matches the search.");
    if (!model.isLoaded()) {
        text = QCoreApplication::translate("EntryViews", "Loading…");
    } else if (!model.error().isEmpty()) {
        text = model.error();
    } else if (model.listing().empty()) {
        text = model.collection().info().canAdd
                   ? QCoreApplication::translate("EntryViews", "There are no entries yet. Add or import one.")
                   : QCoreApplication::translate("EntryViews", "There are no entries.");
    }
    QPainter painter(&viewport);
    painter.setPen(viewport.palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport.rect().adjusted(16, 16, -16, -16), Qt::AlignCenter | Qt::TextWordWrap, text);
}

/// Among the first rows. Laying a text out is slow, so only the few with the most letters are measured.
int widthOfLongestIn(const QTableView& table, int column)
{
    constexpr int mostSampled = 200;
    constexpr std::size_t mostMeasured = 4;
    const QAbstractItemModel& model = *table.model();
    std::vector<std::pair<QString, int>> texts;
    for (int row = 0; row < std::min(model.rowCount(), mostSampled); ++row) {
        texts.emplace_back(model.index(row, column).data().toString(), row);
    }
    std::ranges::sort(texts, std::greater(),
                      [](const auto& each) { return std::pair(each.first.size(), QStringView(each.first)); });
    texts.erase(std::ranges::unique(texts, {}, &std::pair<QString, int>::first).begin(), texts.end());
    int widest = 0;
    for (const auto& [text, row] : std::span(texts).first(std::min(texts.size(), mostMeasured))) {
        widest = std::max(widest, table.sizeHintForIndex(model.index(row, column)).width());
    }
    return widest;
}

} // namespace

void styleTable(QTableView& table)
{
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setAlternatingRowColors(true);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                          QAbstractItemView::AnyKeyPressed);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setResizeContentsPrecision(200);
    table.verticalHeader()->setHighlightSections(false);
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 8);
}

void styleReport(QTableView& table, const QString& name)
{
    styleTable(table);
    table.setAccessibleName(name);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.verticalHeader()->hide();
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

std::vector<int> selectedRowsOf(const QAbstractItemView& view)
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : view.selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

ThumbnailGrid::ThumbnailGrid(EntryModel& model, QWidget* parent)
    : QListView(parent), m_model(model), m_delegate(new ThumbnailDelegate(this))
{
    setAccessibleName(toQt(model.collection().info().title));
    setFrameShape(NoFrame);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setItemDelegate(m_delegate);
    setModel(&model);
}

void ThumbnailGrid::setThumbnailSide(int side)
{
    setIconSize({side, side});
    m_model.setThumbnailSize(qCeil(side * devicePixelRatioF()));
    verticalScrollBar()->setSingleStep(side / 2);
}

void ThumbnailGrid::paintEvent(QPaintEvent* event)
{
    if (event->region() == viewport()->rect()) {
        m_repaint.notePaint();
    }
    QListView::paintEvent(event);
    explainIfEmpty(*viewport(), m_model);
}

void ThumbnailGrid::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/,
                                const QList<int>& /*roles*/)
{
    // QListView would lay all the cards out again, and a patchwork of them is slower to paint than the whole.
    m_repaint.request();
}

void ThumbnailGrid::resizeEvent(QResizeEvent* event)
{
    m_delegate->setRowWidth(viewport()->width() - 2);
    scheduleDelayedItemsLayout();
    QListView::resizeEvent(event);
}

void ThumbnailGrid::scrollContentsBy(int dx, int dy)
{
    QListView::scrollContentsBy(dx, dy);
    if (const QModelIndex first = indexAt({1, 1}); first.isValid()) {
        const QSize cell = visualRect(first).size();
        const int shown =
            (viewport()->width() / cell.width() + 1) * (viewport()->height() / cell.height() + 2);
        m_model.setVisibleRows(first.row(), first.row() + shown);
    }
}

EntryTable::EntryTable(EntryModel& model, References& references, QWidget* parent)
    : QTableView(parent), m_model(model)
{
    setAccessibleName(toQt(model.collection().info().title));
    setItemDelegate(new FieldDelegate(references, model.hasThumbnails(), this));
    setModel(&model);
    styleTable(*this);
    verticalHeader()->hide();
    if (model.hasThumbnails()) {
        verticalHeader()->setDefaultSectionSize(
            std::max(verticalHeader()->defaultSectionSize(), FieldDelegate::iconSide + 4));
        // Large enough for the form's heading too.
        model.setThumbnailSize(qCeil(64 * devicePixelRatioF()));
    }
    horizontalHeader()->setSectionsMovable(true);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(&model, &EntryModel::refreshed, this, &EntryTable::fitColumns);
    connect(&model, &EntryModel::refreshed, this, &EntryTable::widenForIds);
}

void EntryTable::fitColumns()
{
    if (m_isFitted) {
        return;
    }
    m_isFitted = m_model.rowCount() > 0;
    // A stretched column of figures would put them far from their rows.
    horizontalHeader()->setStretchLastSection(m_model.collection().fields().back().type == FieldType::Text);
    const int narrow =
        std::max(34 * fontMetrics().averageCharWidth(), m_model.columnCount() <= 3 ? width() * 3 / 5 : 0);
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const int widest =
            m_model.collection().fields()[column].isLong ? std::max(narrow, width() * 2 / 5) : narrow;
        // The header's own hint keeps room for a sort arrow in every column.
        const int title = fontMetrics().horizontalAdvance(
                              m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                          24;
        setColumnWidth(column, std::clamp(widthOfLongestIn(*this, column), title, std::max(title, widest)));
    }
}

void EntryTable::widenForIds()
{
    if (!m_model.collection().fields().front().isNumber() || m_model.rowCount() == 0) {
        return;
    }
    // Qt measures only the rows near the top, and the longest number is usually the last.
    int longest = 0;
    for (int row = 1; row < m_model.rowCount(); ++row) {
        longest = m_model.entry(row).id.size() >= m_model.entry(longest).id.size() ? row : longest;
    }
    // Figures need not all be equally wide.
    const int wanted = sizeHintForIndex(m_model.index(longest, 0)).width() + fontMetrics().averageCharWidth();
    setColumnWidth(0, std::max(columnWidth(0), wanted));
}

void EntryTable::paintEvent(QPaintEvent* event)
{
    if (const auto count = m_model.pendingCount()) {
        const int left = columnViewportPosition(static_cast<int>(*count));
        if (m_isFitted && left < viewport()->width() && left + columnWidth(static_cast<int>(*count)) > 0) {
            m_model.requestCount();
        }
    }
    QTableView::paintEvent(event);
    explainIfEmpty(*viewport(), m_model);
}

void EntryTable::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    m_model.setVisibleRows(rowAt(0),
                           rowAt(0) + viewport()->height() / verticalHeader()->defaultSectionSize() + 1);
}

} // namespace reliquary
