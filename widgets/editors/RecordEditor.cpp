#include "widgets/editors/RecordEditor.h"

#include "core/workspace/Capabilities.h"
#include "widgets/models/Roles.h"
#include "widgets/support/Convert.h"
#include "widgets/support/NoticeBar.h"
#include "widgets/support/Theme.h"
#include "widgets/views/RecordForm.h"

#include <QLabel>
#include <QVBoxLayout>

namespace reliquary {
namespace {

constexpr int headingIconSide = 40;

} // namespace

RecordEditor::RecordEditor(Document& document, const std::shared_ptr<const Collection>& records)
    : ListEditor(document, records, ListStyle::Table),
      m_icon(new QLabel),
      m_title(headingLabel()),
      m_advice(new NoticeBar(NoticeBar::Tone::Information)),
      m_form(new RecordForm(records->fields(), references()))
{
    m_icon->setFixedSize(headingIconSide, headingIconSide);
    m_icon->setAlignment(Qt::AlignCenter);
    m_title->setWordWrap(true);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(12, 8, 12, 4);
    heading->setSpacing(10);
    heading->addWidget(m_icon);
    heading->addWidget(m_title, 1);

    auto* detail = new QWidget;
    detail->setMinimumWidth(320);
    auto* layout = new QVBoxLayout(detail);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_form, 1);
    layout->addWidget(m_advice);
    m_icon->setVisible(model().hasThumbnails());
    setDetail(detail, 2, 1);

    connect(m_form, &RecordForm::changeRequested, this, &RecordEditor::changeShownRecords);
    connect(&model(), &EntryModel::dataChanged, this, &RecordEditor::showIcon);
}

void RecordEditor::showSelection()
{
    std::vector<const Record*> records;
    const std::vector<int> rows = selectedRows();
    for (const int row : rows) {
        if (const Record& record = model().entry(row).record; !record.empty()) {
            records.push_back(&record);
        }
    }
    m_form->showRecords(records);

    const ListedEntry* entry = rows.size() == 1 ? currentEntry() : nullptr;
    if (entry != nullptr) {
        m_title->setText(toQt(entry->label.empty() ? entry->id : entry->label));
    } else {
        m_title->setText(rows.empty() ? tr("Select a row to edit it here")
                                      : tr("%L1 selected: an edit changes them all").arg(rows.size()));
    }
    setProperties(entry != nullptr ? identityOf(*entry) : Properties());
    showIcon();
    showAdvice(entry);
}

void RecordEditor::showIcon()
{
    const ListedEntry* entry = model().hasThumbnails() ? currentEntry() : nullptr;
    auto icon = entry != nullptr
                    ? model().index(model().rowOf(entry->key), 0).data(ThumbnailRole).value<QPixmap>()
                    : QPixmap();
    if (icon.isNull()) {
        icon = themedIcon("image").pixmap(QSize(24, 24), devicePixelRatioF(), QIcon::Disabled);
    } else {
        icon =
            icon.scaled(m_icon->size() * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        icon.setDevicePixelRatio(devicePixelRatioF());
    }
    m_icon->setPixmap(icon);
}

void RecordEditor::showAdvice(const ListedEntry* entry)
{
    if (entry == nullptr || !entry->damage.empty() || collection().as<Advice>() == nullptr) {
        m_advising.cancel();
        m_advice->setText(entry != nullptr ? toQt(entry->damage) : QString());
        return;
    }
    const auto work = [snapshot = document().snapshot(), records = sharedCollection(),
                       key = entry->key](Job& /*job*/) {
        QStringList lines;
        for (const std::string& remark : records->as<Advice>()->advice(*snapshot, key)) {
            lines.append(toQt(remark));
            lines.back()[0] = lines.back()[0].toUpper();
        }
        return lines.join(u'\n');
    };
    m_advising.start(
        work, [this](const Result<QString>& advice) { m_advice->setText(advice.value_or(QString())); });
}

std::vector<Key> RecordEditor::keysToExport() const
{
    std::vector<Key> keys = selectedKeys();
    if (keys.size() <= 1) {
        keys.resize(model().rowCount());
        for (int row = 0; row < model().rowCount(); ++row) {
            keys[row] = model().entry(row).key;
        }
    }
    return keys;
}

} // namespace reliquary
