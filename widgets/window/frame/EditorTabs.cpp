#include "widgets/window/frame/EditorTabs.h"

#include "widgets/canvas/CanvasView.h"
#include "widgets/editors/ListEditor.h"
#include "widgets/support/Convert.h"

#include <QTabBar>
#include <QToolButton>

namespace reliquary {

EditorTabs::EditorTabs(Session& session, QWidget* parent) : QTabWidget(parent)
{
    setDocumentMode(true);
    setMovable(true);
    tabBar()->setAccessibleName(tr("Open collections"));
    tabBar()->setDrawBase(false);
    connect(&session, &Session::showRequested, this,
            [this](Document* document, const std::vector<Destination>& tabs) {
                for (const Destination& destination : tabs) {
                    open(*document, destination);
                }
            });
    connect(&session, &Session::replaced, this, &EditorTabs::handOver);
    connect(&session, &Session::aboutToClose, this, [this](const Document* document) {
        for (int index = count() - 1; index >= 0; --index) {
            if (&editorAt(index)->document() == document) {
                closeTab(index);
            }
        }
    });
}

void EditorTabs::open(Document& document, const Destination& destination)
{
    const auto collection = document.workspace().collection(destination.collection.toStdString());
    if (!collection) {
        Q_EMIT document.reported(toQt(collection.error()));
        return;
    }
    int index = 0;
    while (index < count() && &editorAt(index)->collection() != collection->get()) {
        ++index;
    }
    if (index == count()) {
        insertEditor(index, document, *collection);
    }
    setCurrentIndex(index);
    editorAt(index)->setFocus();
    if (!destination.id.isEmpty()) {
        editorAt(index)->reveal(destination.id);
    }
}

void EditorTabs::insertEditor(int index, Document& document,
                              const std::shared_ptr<const Collection>& collection)
{
    Editor* editor = makeEditor(document, collection);
    Q_EMIT editorCreated(editor);
    insertTab(index, editor, iconOf(document, *collection), {});
    connect(&document, &Document::modifiedCollectionsChanged, editor, [this, editor] {
        setTabIcon(indexOf(editor), iconOf(editor->document(), editor->collection()));
    });
    setTabToolTip(index, plainToolTip(pathToQt(document.catalog().path)));
    auto* close = new QToolButton;
    close->setIcon(themedIcon("x"));
    close->setToolTip(tr("Close Tab (Ctrl+W)"));
    close->setAccessibleName(close->toolTip());
    close->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(index, QTabBar::RightSide, close);
    connect(close, &QToolButton::clicked, editor, [this, editor] { closeTab(indexOf(editor)); });
    retitle();
}

void EditorTabs::handOver(const Document* old, Document* successor)
{
    for (int index = count() - 1; index >= 0; --index) {
        const Editor* editor = editorAt(index);
        const auto collection = successor->workspace().collection(editor->collection().info().name);
        if (&editor->document() != old || !collection) {
            continue;
        }
        insertEditor(index, *successor, *collection);
        auto* list = qobject_cast<ListEditor*>(editorAt(index));
        if (const auto* oldList = qobject_cast<const ListEditor*>(editor);
            list != nullptr && oldList != nullptr) {
            list->arrangeLike(*oldList);
        }
        if (const QString id = editor->currentId(); !id.isEmpty()) {
            editorAt(index)->reveal(id);
        } else if (const CanvasView* view = editor->canvas(); view != nullptr && !view->isFitting()) {
            editorAt(index)->canvas()->showAt(view->center(), view->zoom());
        }
        if (editor == currentEditor()) {
            setCurrentIndex(index);
            editorAt(index)->setFocus();
        }
    }
}

void EditorTabs::closeTab(int index)
{
    if (Editor* editor = editorAt(index)) {
        // Taking the focus away turns text still being typed into an edit.
        editor->hide();
        removeTab(index);
        editor->deleteLater();
        retitle();
    }
}

void EditorTabs::stepBy(int step)
{
    setCurrentIndex((currentIndex() + step + count()) % count());
    currentEditor()->setFocus();
}

void EditorTabs::retitle()
{
    QStringList titles;
    for (int index = 0; index < count(); ++index) {
        titles.append(toQt(editorAt(index)->collection().info().title));
    }
    for (int index = 0; index < count(); ++index) {
        const QString title = titles.count(titles[index]) > 1
                                  ? tr("%1 · %2").arg(titles[index], editorAt(index)->document().title())
                                  : titles[index];
        setTabText(index, withoutMnemonics(title));
    }
}

std::vector<Destination> EditorTabs::destinationsOf(const Document& document) const
{
    std::vector<Destination> destinations;
    for (int index = 0; index < count(); ++index) {
        if (const Editor* editor = editorAt(index); &editor->document() == &document) {
            destinations.push_back({toQt(editor->collection().info().name), editor->currentId()});
        }
    }
    if (const Editor* current = currentEditor(); current != nullptr && &current->document() == &document) {
        destinations.push_back({toQt(current->collection().info().name), {}});
    }
    return destinations;
}

} // namespace reliquary
