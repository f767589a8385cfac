#include "widgets/editors/world/BuildPalette.h"

#include "core/bytes/Text.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/EntryViews.h"

#include <QGridLayout>
#include <QTabWidget>

namespace reliquary {

BuildPalette::BuildPalette(Document& document, const Materials& materials, QWidget* parent)
    : QWidget(parent), m_tabs(new QTabWidget)
{
    m_tabs->setDocumentMode(true);
    makeFlushColumn({m_tabs}, this);
    addShelf(document, Shelf::Ground, materials.ground, materials.firstDrawn);
    addShelf(document, Shelf::Objects, materials.objects, materials.firstDrawn);
    addShelf(document, Shelf::Scenes, materials.scenes, 0);
    hideLoneTab(*m_tabs);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { setWatched(isVisible()); });
}

void BuildPalette::addShelf(Document& document, Shelf shelf, const std::string& collectionName, int first)
{
    if (collectionName.empty()) {
        return;
    }
    const QString title = toQt(humanized(collectionName));
    const Page page{new QWidget, makeSpinBox(tr("%1 ID").arg(title), 0, 0xFFFF, first)};
    page.id->setDisplayIntegerBase(16);
    page.id->setPrefix(QStringLiteral("0x"));
    auto* layout = new QGridLayout(page.widget);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addWidget(page.id, 0, 1);
    layout->setRowStretch(1, 1);
    m_pages[shelf] = page;
    m_tabs->addTab(page.widget, title);

    const auto collection = document.workspace().collection(collectionName).value_or(nullptr);
    if (!collection) {
        layout->addWidget(mutedLabel(tr("No pictures. Type an ID.")), 0, 0);
        return;
    }
    auto* model = new EntryModel(document, collection, ListingDepth::Names, page.widget);
    auto* grid = new ThumbnailGrid(*model);
    grid->setAccessibleName(tr("%1 palette").arg(title));
    grid->setThumbnailSide(44);
    // It gives way before the panel around it scrolls.
    grid->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    grid->setMinimumHeight(56);
    grid->setSelectionMode(QAbstractItemView::SingleSelection);
    QLineEdit* search = searchBox(tr("Name or ID"));
    search->setAccessibleName(tr("Search %1").arg(title));
    layout->addWidget(search, 0, 0);
    layout->addWidget(grid, 1, 0, 1, 2);
    connect(search, &QLineEdit::textChanged, model, &EntryModel::setQuery);
    connect(grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [model, page](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    page.id->setValue(static_cast<int>(model->entry(selected.front().top()).key));
                }
            });
    const auto showChosen = [model, grid, page] {
        grid->setCurrentIndex(model->index(model->rowOf(page.id->value()), 0));
    };
    connect(page.id, &QSpinBox::valueChanged, grid, showChosen);
    connect(model, &EntryModel::refreshed, grid, showChosen);
}

void BuildPalette::setWatched(bool isWatched)
{
    for (EntryModel* model : findChildren<EntryModel*>()) {
        model->setWatched(isWatched && model->parent() == m_tabs->currentWidget());
    }
}

Shelf BuildPalette::shelf() const
{
    return std::ranges::find(m_pages, m_tabs->currentWidget(),
                             [](const auto& page) { return page.second.widget; })
        ->first;
}

void BuildPalette::showShelf(Shelf shelf)
{
    m_tabs->setCurrentWidget(m_pages.at(shelf).widget);
}

int BuildPalette::chosen(Shelf shelf) const
{
    return m_pages.at(shelf).id->value();
}

void BuildPalette::choose(Shelf shelf, int id)
{
    m_pages.at(shelf).id->setValue(id);
}

void BuildPalette::pick(Shelf shelf, int id)
{
    choose(shelf, id);
    if (shelf == Shelf::Ground) {
        Q_EMIT groundPicked(id);
    }
    if (shelf != Shelf::Ground || this->shelf() != Shelf::Terrain) {
        showShelf(shelf);
    }
}

void BuildPalette::addPage(Shelf shelf, const QString& title, QWidget* page)
{
    m_pages[shelf] = {page};
    m_tabs->addTab(page, title);
}

} // namespace reliquary
