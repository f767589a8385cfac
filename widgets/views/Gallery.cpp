#include "widgets/views/Gallery.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/EntryViews.h"

#include <QDialog>
#include <QKeyEvent>

namespace reliquary {

Gallery::Gallery(Document& document, std::shared_ptr<const Collection> collection,
                 QAbstractItemView::SelectionMode mode, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_collection(std::move(collection)),
      m_model(new EntryModel(document, m_collection, ListingDepth::Choices, this)),
      m_search(searchBox(tr("Search by id or name"))),
      m_grid(new ThumbnailGrid(*m_model))
{
    m_model->setWatched(true);
    constexpr int thumbnailSide = 112;
    m_grid->setThumbnailSide(thumbnailSide);
    m_grid->setSelectionMode(mode);
    makeColumn({m_search, {m_grid, 1}}, this)->setContentsMargins({});
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& query) {
        // Several are gathered by one search after another.
        if (m_grid->selectionMode() != QAbstractItemView::SingleSelection) {
            m_model->keepShowing(
                mapped(selectedRowsOf(*m_grid), [this](int row) { return m_model->entry(row).key; }));
        }
        m_model->setQuery(query);
    });
    connect(m_model, &EntryModel::refreshed, this, &Gallery::selectWanted);
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &Gallery::selectionChanged);
    connect(m_grid, &QAbstractItemView::doubleClicked, this, &Gallery::doubleClicked);
}

std::vector<std::string> Gallery::selectedIds() const
{
    return mapped(selectedRowsOf(*m_grid), [this](int row) { return m_model->entry(row).id; });
}

void Gallery::reveal(const QString& id)
{
    const auto work = [snapshot = m_document.snapshot(), collection = m_collection,
                       wanted = id.toStdString()](Job& /*job*/) {
        if (const auto listed = collection->find(*snapshot, wanted)) {
            return listed;
        }
        const std::vector<Key> keys = collection->referableKeys(*snapshot);
        const auto found = std::ranges::find_if(
            keys, [&](Key key) { return equalFolded(collection->idOf(*snapshot, key), wanted); });
        return found != keys.end() ? std::optional(*found) : std::nullopt;
    };
    m_finding.start(work, [this](const Result<std::optional<Key>>& key) {
        m_wanted = key.value_or(std::nullopt);
        selectWanted();
    });
}

void Gallery::selectWanted()
{
    if (!m_model->isLoaded() || m_grid->selectionMode() != QAbstractItemView::SingleSelection) {
        return;
    }
    // After a search, Return takes the first that matches.
    const int row = !m_search->text().isEmpty() ? 0 : m_wanted ? m_model->rowOf(*m_wanted) : -1;
    if (selectedRowsOf(*m_grid).empty() && row >= 0 && row < m_model->rowCount()) {
        m_grid->setCurrentIndex(m_model->index(row, 0));
        m_grid->scrollTo(m_grid->currentIndex(), QAbstractItemView::PositionAtCenter);
    }
    Q_EMIT selectionChanged();
}

void Gallery::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Down && m_search->hasFocus()) {
        m_grid->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void chooseByEye(QWidget* parent, const QString& title, Document& document,
                 std::shared_ptr<const Collection> collection, const QString& present,
                 const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QDialog(parent);
    QDialogButtonBox* buttons = setUpDialog(*dialog, title, {860, 640}, QDialogButtonBox::Cancel);
    QPushButton* choose = buttons->addButton(Gallery::tr("Choose"), QDialogButtonBox::AcceptRole);
    choose->setEnabled(false);
    auto* gallery = new Gallery(document, std::move(collection), QAbstractItemView::SingleSelection);
    QLabel* id = mutedLabel();
    id->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeColumn({{gallery, 1}, makeRow({{id, 1}, buttons})}, dialog);
    choose->setDefault(true);
    gallery->reveal(present);

    QObject::connect(gallery, &Gallery::selectionChanged, dialog, [=] {
        id->setText(toQt(gallery->selectedIds()).value(0));
        choose->setEnabled(!id->text().isEmpty());
    });
    QObject::connect(gallery, &Gallery::doubleClicked, choose, &QPushButton::click);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, dialog, [id, chosen] { chosen(id->text()); });
    dialog->open();
    gallery->setFocus();
}

} // namespace reliquary
