#include "widgets/window/dialogs/BackupsDialog.h"

#include "core/bytes/Text.h"
#include "core/workspace/Workspace.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Settings.h"
#include "widgets/window/saving/SaveRemarks.h"

#include <QDateTime>
#include <QTreeWidget>

namespace reliquary {

BackupsDialog::BackupsDialog(std::function<std::vector<Path>()> findFolders, QWidget* parent)
    : QDialog(parent),
      m_list(makeColumnList(tr("Backups"), {tr("Number"), tr("Replaced"), tr("Size"), tr("Files")})),
      m_explanation(paragraphLabel(tr("Explanation"), tr("Looking…")))
{
    QDialogButtonBox* buttons = setUpDialog(*this, tr("Backups"), {720, 420}, QDialogButtonBox::Close);
    for (int column = 0; const int letters : {10, 24, 12}) {
        m_list->setColumnWidth(column++, letters * fontMetrics().averageCharWidth());
    }
    m_restore = buttons->addButton(tr("&Restore"), QDialogButtonBox::ActionRole);
    m_restore->setEnabled(false);
    m_restore->setAutoDefault(false);
    makeColumn({{m_list, 1}, m_explanation, buttons}, this);

    connect(m_restore, &QPushButton::clicked, this, &BackupsDialog::restoreCurrent);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &BackupsDialog::explainCurrent);

    const auto work = [findFolders = std::move(findFolders)](Job& /*job*/) {
        std::vector<RestorePoint> points = take(listRestorePoints(findFolders()));
        std::ranges::stable_sort(points, {}, &RestorePoint::savedAt);
        std::ranges::reverse(points);
        return points;
    };
    m_working.start(work, [this](Result<std::vector<RestorePoint>> points) {
        points ? fill(std::move(*points)) : m_explanation->setText(toQt(points.error()));
    });
}

void BackupsDialog::reject()
{
    if (m_list->isEnabled()) {
        QDialog::reject();
    }
}

void BackupsDialog::fill(std::vector<RestorePoint> points)
{
    m_points = std::move(points);
    for (const RestorePoint& point : m_points) {
        const QDateTime time = QDateTime::fromString(toQt(point.savedAt), Qt::ISODate).toLocalTime();
        auto* item = new QTreeWidgetItem(
            m_list,
            {QString::number(point.number), time.toString(QStringLiteral("yyyy-MM-dd hh:mm:ss")),
             locale().formattedDataSize(static_cast<qint64>(point.size), 1), toQt(join(point.files, ", "))});
        item->setToolTip(m_list->columnCount() - 1, plainToolTip(pathToQt(point.folder)));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    explainCurrent();
}

const RestorePoint* BackupsDialog::current() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 ? &m_points.at(row) : nullptr;
}

void BackupsDialog::explainCurrent()
{
    const RestorePoint* point = current();
    m_restore->setEnabled(point != nullptr);
    m_explanation->setText(
        point != nullptr ? tr("Restoring puts %1 back as before that save. What is there now is backed up "
                              "first, and the history starts afresh.")
                               .arg(toQt(join(point->restoredFiles(), ", ")))
                         : tr("There are no backups yet. Every save keeps the files that it replaces."));
}

void BackupsDialog::restoreCurrent()
{
    m_restore->setEnabled(false);
    m_list->setEnabled(false);
    m_explanation->setText(tr("Restoring…"));
    const SaveRemarks remarks;
    m_working.start(
        [point = *current(), options = remarks.collectedFrom(Settings().saveOptions())](Job& job) {
            return restore(point, reportingTo(job, options));
        },
        [this, remarks, number = current()->number](const Result<std::vector<Path>>& written) {
            if (written) {
                Q_EMIT restored(tr("Restored backup %1: %2").arg(number).arg(fileNamesOf(*written)));
                remarks.show(this, this, [this] { accept(); });
            } else {
                m_restore->setEnabled(true);
                m_list->setEnabled(true);
                m_explanation->setText(tr("Nothing was restored. %1").arg(toQt(written.error())));
            }
        });
}

} // namespace reliquary
