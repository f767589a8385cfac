#include "widgets/editors/items/ItemEditor.h"

#include "core/bytes/Lists.h"
#include "core/bytes/Text.h"
#include "core/exchange/pictures/SpriteSheet.h"
#include "core/operations/records/Assembly.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/editors/items/NewItemsDialog.h"
#include "widgets/editors/items/PartCard.h"
#include "widgets/editors/records/RecordForm.h"
#include "widgets/editors/records/preview/PreviewPane.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Theme.h"
#include "widgets/support/Typing.h"

#include <QMenu>
#include <QToolBar>

namespace reliquary {

struct ItemEditor::Page {
    std::optional<Key> key;
    /// Of all that are selected.
    std::vector<Record> records;
    std::vector<EntryPart> parts;
    /// Those of the parts, without their clear margins.
    QList<QImage> pictures;
};

ItemEditor::ItemEditor(Document& document, const std::shared_ptr<const Collection>& items)
    : ListEditor(document, items, ListStyle::Thumbnails),
      m_title(headingLabel()),
      m_largeCards(makeRow({})),
      m_smallCards(makeRow({})),
      m_form(new RecordForm(items->fields(), references())),
      m_preview(new PreviewPane(document, items))
{
    addEntrySeparator();
    QMenu& adding =
        addMenuButton(toolBar(), "plus-lg", tr("New Items"), tr("Make items from pictures, with free ids"));
    adding.addAction(makeAction(&list(), "files", tr("New Items from Files…"), Qt::Key_Insert, this, [this] {
        commitTyping();
        importEntries();
    }));
    adding.addAction(makeAction(&list(), "folder2-open", tr("New Items from a Folder…"), {}, this, [this] {
        commitTyping();
        if (const std::optional<Path> folder = chooseFolder(this, tr("New Items from a Folder"))) {
            makeNew({*folder});
        }
    }));

    m_title->setWordWrap(true);
    QBoxLayout* heading = makeColumn({m_title, m_largeCards, m_smallCards});
    heading->setContentsMargins(10, 8, 10, 4);
    heading->setSpacing(6);
    QWidget* page = makePane(makeFlushColumn({heading, {m_form, 1}}));
    page->setMinimumWidth(340);
    setDetail(makeSplitter(Qt::Horizontal, {page, m_preview}, {5000, 4000}), 3, 7);

    connect(m_form, &RecordForm::changeRequested, this,
            [this](const RecordChange& change) { changeRecords(shownKeys(), change); });
}

void ItemEditor::showSelection()
{
    std::vector<Key> keys = selectedKeys();
    const ListedEntry* entry = currentEntry();
    if (entry != nullptr) {
        // The entry under the cursor has the page, and wins its place on the figure.
        std::ranges::stable_partition(keys, [entry](Key key) { return key == entry->key; });
    }
    const QString name =
        entry == nullptr ? tr("Select an item, or drop pictures here to make new ones")
                         : toQt(entry->label.empty() ? collection().info().shownId(entry->id) : entry->label);
    m_title->setText(keys.size() > 1
                         ? tr("%1 and %L2 more: the fields change them all").arg(name).arg(keys.size() - 1)
                         : name);
    setProperties(entry != nullptr ? identityOf(*entry) : Properties());
    m_preview->showEntries(document().snapshot(), keys);

    const auto work = [snapshot = document().snapshot(), items = sharedCollection(), keys](Job& job) {
        Page page;
        for (const Key key : keys) {
            job.checkpoint();
            page.records.push_back(take(items->record(*snapshot, key)));
        }
        if (!keys.empty()) {
            page.key = keys.front();
            page.parts = items->as<Assembled>()->partsOf(*snapshot, keys.front());
        }
        for (EntryPart& part : page.parts) {
            const Image cut = withoutMargins({std::exchange(part.picture, {}), {}}).image;
            page.pictures.append(cut.empty() ? QImage() : toQImage(cut));
        }
        return page;
    };
    m_reading.start(work, [this](const Result<Page>& page) {
        showPage(page.value_or(Page()));
        if (!page) {
            m_title->setText(toQt(page.error()));
        }
    });
}

void ItemEditor::showPage(const Page& page)
{
    m_pageKey = page.key;
    m_form->showRecords(mapped(page.records, [](const Record& record) { return &record; }));
    while (m_cards.size() < page.parts.size()) {
        addCard(page.parts[m_cards.size()].isPicture);
    }
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setVisible(index < page.parts.size());
        if (index < page.parts.size()) {
            const EntryPart& part = page.parts[index];
            const auto source = document().catalog().references->collection(part.entry.collection);
            m_cards[index]->showPart(part, page.pictures[static_cast<qsizetype>(index)],
                                     source ? toQt(source->info().shownId(part.entry.id)) : QString());
        }
    }
}

void ItemEditor::addCard(bool isLarge)
{
    PartCard* card = m_cards.emplace_back(new PartCard(isLarge ? 88 : 26));
    (isLarge ? m_largeCards : m_smallCards)->addWidget(card, 1);
    connect(card, &PartCard::clicked, this, [this, card] { offerActionsFor(*card); });
    connect(card, &PartCard::fileDropped, this, [this, card](const Path& file) {
        if (m_pageKey) {
            replacePart(*m_pageKey, card->part().name, file);
        }
    });
}

void ItemEditor::offerActionsFor(PartCard& card)
{
    const EntryPart& part = card.part();
    auto* menu = new QMenu(&card);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isThere = part.state != EntryPart::State::Missing;
    if (const auto source = document().catalog().references->collection(part.entry.collection);
        source && isThere) {
        menu->addAction(
            iconOf(*source), tr("Edit in %1").arg(withoutMnemonics(toQt(source->info().title))), this,
            [this, entry = part.entry] { Q_EMIT entryRequested(toQt(entry.collection), toQt(entry.id)); });
    }
    if (part.takesFile && m_pageKey) {
        menu->addAction(
            themedIcon("arrow-repeat"),
            part.state == EntryPart::State::Present ? tr("Replace from File…") : tr("Add from File…"), this,
            [this, key = *m_pageKey, name = part.name] {
                if (const std::vector<Path> files = chooseImportFiles(this, collection()); !files.empty()) {
                    replacePart(key, name, files.front());
                }
            });
    }
    if (!isThere && !part.takesFile) {
        menu->addAction(tr("The fields below set this"))->setEnabled(false);
    }
    menu->popup(card.mapToGlobal(card.rect().bottomLeft()));
}

void ItemEditor::replacePart(Key key, const std::string& part, const Path& file)
{
    perform([items = sharedCollection(), key, part, file](const Snapshot& snapshot, Job& /*job*/) {
        return reliquary::replacePart(snapshot, *items, key, part, file);
    });
}

void ItemEditor::importFiles(const std::vector<Path>& files)
{
    const auto isTable = [](const Path& file) {
        return !isSheetLayout(file) &&
               std::ranges::count(wordsOf(".csv .tsv .txt .json", " "), extensionOf(file)) > 0;
    };
    std::ranges::all_of(files, isTable) ? ListEditor::importFiles(files) : makeNew(files);
}

void ItemEditor::makeNew(const std::vector<Path>& sources)
{
    const auto offer = [this](const Result<FoundPieces>& found) {
        showRefusal(found ? QString() : toQt(found.error()));
        if (!found) {
            return;
        }
        auto* dialog = new NewItemsDialog(document(), sharedCollection(), *found, this);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            perform(dialog->operation(), [this](const Result<Outcome>& added) {
                if (added) {
                    select(mapped(added->changes, &EntryChange::key), Urgency::UnlessBusy);
                }
            });
        });
        dialog->open();
    };
    runInBackground(
        this, [items = sharedCollection(), sources] { return findPieces(*items, sources); }, offer);
}

} // namespace reliquary
