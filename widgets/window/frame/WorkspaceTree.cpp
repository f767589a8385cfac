#include "widgets/window/frame/WorkspaceTree.h"

#include "core/collections/kinds/AreaCollection.h"
#include "widgets/editors/Editor.h"
#include "widgets/support/Convert.h"

#include <QHeaderView>

namespace reliquary {
namespace {

constexpr int documentRole = Qt::UserRole;
constexpr int collectionRole = Qt::UserRole + 1;

Document* documentOf(const QTreeWidgetItem* item)
{
    return item != nullptr ? item->data(0, documentRole).value<Document*>() : nullptr;
}

QTreeWidgetItem* makeItem(Document* document, const QString& text)
{
    auto* item = new QTreeWidgetItem({text});
    item->setData(0, documentRole, QVariant::fromValue(document));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setForeground(1, QColor(0x878A95));
    return item;
}

} // namespace

WorkspaceTree::WorkspaceTree(Session& session, QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("Workspaces"));
    setFrameShape(NoFrame);
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(&session, &Session::added, this, &WorkspaceTree::add);
    connect(&session, &Session::aboutToClose, this,
            [this](const Document* document) { delete itemOf(*document, {}); });
    connect(this, &QTreeWidget::itemClicked, this, &WorkspaceTree::choose);
    connect(this, &QTreeWidget::itemActivated, this, &WorkspaceTree::choose);
}

Document* WorkspaceTree::currentDocument() const
{
    return documentOf(currentItem());
}

void WorkspaceTree::showCurrent(const Document& document, const QString& collection)
{
    setCurrentItem(itemOf(document, collection));
}

QTreeWidgetItem* WorkspaceTree::itemOf(const Document& document, const QString& collection) const
{
    for (QTreeWidgetItem* item : findItems({}, Qt::MatchContains | Qt::MatchRecursive)) {
        if (documentOf(item) == &document && item->data(0, collectionRole).toString() == collection) {
            return item;
        }
    }
    return nullptr;
}

void WorkspaceTree::add(Document* document, const Document* replaced)
{
    QTreeWidgetItem* top = makeItem(document, {});
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    top->setFont(0, bold);
    top->setToolTip(0, plainToolTip(pathToQt(document->catalog().path)));
    insertTopLevelItem(replaced != nullptr ? indexOfTopLevelItem(itemOf(*replaced, {})) : topLevelItemCount(),
                       top);
    top->setFirstColumnSpanned(true);

    QList<QTreeWidgetItem*> groups;
    for (const auto& collection : document->workspace().collections()) {
        const CollectionInfo& info = collection->info();
        QTreeWidgetItem* item = makeItem(document, toQt(info.title));
        item->setData(0, collectionRole, toQt(info.name));
        item->setToolTip(0, plainToolTip(tr("%1, from %2").arg(toQt(info.name), toQt(info.source))));
        if (info.group.empty()) {
            top->addChild(item);
            continue;
        }
        auto group = std::ranges::find(groups, toQt(info.group),
                                       [](const QTreeWidgetItem* each) { return each->text(0); });
        if (group == groups.end()) {
            group = groups.insert(groups.end(), makeItem(document, toQt(info.group)));
            (*group)->setIcon(0, themedIcon("folder2"));
        }
        (*group)->addChild(item);
    }
    top->addChildren(groups);
    for (QTreeWidgetItem* group : std::as_const(groups)) {
        group->setFirstColumnSpanned(true);
    }
    top->setExpanded(true);

    auto* counting = new LatestTask;
    counting->setParent(document);
    connect(document, &Document::changed, this,
            [this, document, counting] { recount(*document, *counting); });
    connect(document, &Document::modifiedCollectionsChanged, this,
            [this, document] { markModified(*document); });
    recount(*document, *counting);
    markModified(*document);
}

void WorkspaceTree::markModified(const Document& document)
{
    for (const auto& collection : document.workspace().collections()) {
        if (QTreeWidgetItem* item = itemOf(document, toQt(collection->info().name))) {
            item->setIcon(0, iconOf(document, *collection));
            item->setData(0, Qt::AccessibleDescriptionRole,
                          document.isModified(*collection) ? tr("Changed since the last save") : QString());
        }
    }
}

void WorkspaceTree::recount(Document& document, LatestTask& counting)
{
    if (QTreeWidgetItem* top = itemOf(document, {})) {
        top->setText(0, tr("%1 · %2").arg(toQt(document.catalog().game), document.title()));
        top->setIcon(0, document.isModified() ? modifiedIcon() : themedIcon("folder2-open"));
    }
    const auto work = [snapshot = document.snapshot(),
                       collections = document.workspace().collections()](Job& job) {
        QHash<QString, QString> counts;
        for (const auto& collection : collections) {
            job.checkpoint();
            const auto* area = collection->as<AreaCollection>();
            counts[toQt(collection->info().name)] =
                area != nullptr ? QStringLiteral("%1×%2").arg(area->size().width).arg(area->size().height)
                                : QStringLiteral("%L1").arg(collection->count(*snapshot));
        }
        return counts;
    };
    counting.start(work, [this, &document](const Result<QHash<QString, QString>>& counts) {
        for (QTreeWidgetItem* item : findItems({}, Qt::MatchContains | Qt::MatchRecursive)) {
            if (counts && documentOf(item) == &document) {
                item->setText(1, counts->value(item->data(0, collectionRole).toString()));
            }
        }
    });
}

void WorkspaceTree::choose(const QTreeWidgetItem* item)
{
    if (const QString collection = item->data(0, collectionRole).toString(); !collection.isEmpty()) {
        Q_EMIT collectionChosen(documentOf(item), collection);
    }
}

} // namespace reliquary
