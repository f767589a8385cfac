#include "widgets/editors/pictures/finding/LookalikesDialog.h"

#include "core/bytes/Lists.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

#include <QListWidget>
#include <QPainter>

namespace reliquary {
namespace {

constexpr int lookalikeSide = 96;

struct LookalikeCard {
    Key key = 0;
    QString caption;
    QString label;
    QImage picture;
};

/// In the middle of a square, so that the captions line up.
QImage lookalikePicture(const Image& image)
{
    const QImage fitted = shrunkToFit(toQImage(image), lookalikeSide);
    QImage square(lookalikeSide, lookalikeSide, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage(square.rect().center() - fitted.rect().center(), fitted);
    return square;
}

} // namespace

LookalikesDialog::LookalikesDialog(Document& document,
                                   const std::shared_ptr<const PictureCollection>& pictures,
                                   const std::shared_ptr<LikenessIndex>& index, Key key, QWidget* parent)
    : QDialog(parent), m_list(new QListWidget)
{
    QDialogButtonBox* buttons =
        setUpDialog(*this, tr("Similar Pictures"), {860, 600}, QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("Go To"), QDialogButtonBox::AcceptRole);
    go->setEnabled(false);
    QLabel* summary = paragraphLabel(tr("Summary"), tr("Looking through the pictures…"));
    m_list->setAccessibleName(windowTitle());
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setIconSize({lookalikeSide, lookalikeSide});
    m_list->setGridSize({lookalikeSide + 36, lookalikeSide + 3 * fontMetrics().height()});
    makeColumn({summary, {m_list, 1}, buttons}, this);
    go->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    const auto work = [snapshot = document.snapshot(), pictures, index, key](Job& job) {
        constexpr std::size_t mostShown = 60;
        return mapped(index->find(*snapshot, key, mostShown, job), [&](const Lookalike& each) {
            return LookalikeCard{each.key,
                                 tr("%1 · %2%")
                                     .arg(toQt(pictures->info().shownId(pictures->idOf(*snapshot, each.key))))
                                     .arg(qRound(100 * each.likeness)),
                                 toQt(pictures->labelOf(*snapshot, each.key)),
                                 lookalikePicture(take(pictures->picture(*snapshot, each.key)))};
        });
    };
    m_searching.start(work, [this, summary, go](const Result<std::vector<LookalikeCard>>& cards) {
        summary->setText(!cards           ? toQt(cards.error())
                         : cards->empty() ? tr("There are no other pictures here.")
                                          : tr("The most alike come first, by outline, shading and color."));
        for (const LookalikeCard& card : cards.value_or(std::vector<LookalikeCard>())) {
            auto* item = new QListWidgetItem(QPixmap::fromImage(card.picture),
                                             card.caption + u'\n' + card.label, m_list);
            item->setData(Qt::UserRole, QVariant::fromValue<quint64>(card.key));
        }
        m_list->setCurrentRow(0);
        go->setEnabled(m_list->count() > 0);
    });
}

std::vector<Key> LookalikesDialog::selectedKeys() const
{
    return mapped(m_list->selectedItems(),
                  [](const QListWidgetItem* item) -> Key { return item->data(Qt::UserRole).toULongLong(); });
}

} // namespace reliquary
