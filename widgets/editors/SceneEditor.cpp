#include "widgets/editors/SceneEditor.h"

#include "core/render/Drawing.h"
#include "core/render/Isometric.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"
#include "widgets/views/RowsEditor.h"

#include <QSplitter>
#include <QTableView>
#include <QToolBar>

namespace reliquary {
namespace {

struct LoadedScene {
    Rows parts;
    Scene scene;
    QImage image;
};

} // namespace

SceneEditor::SceneEditor(Document& document, const std::shared_ptr<const SceneCollection>& scenes)
    : ListEditor(document, scenes, ListStyle::Thumbnails),
      m_scenes(scenes),
      m_canvas(new PictureCanvas),
      m_parts(new RowsEditor(scenes->fields(), SceneCollection::partsField, references()))
{
    QAction* hidden = makeAction(this, "eye", tr("Show Hidden Parts"), Qt::CTRL | Qt::Key_H);
    hidden->setCheckable(true);
    toolBar().addSeparator();
    toolBar().addAction(hidden);
    connect(hidden, &QAction::toggled, this, [this](bool isOn) {
        m_options.showHidden = isOn;
        showSelection();
    });

    m_parts->table().setSelectionBehavior(QAbstractItemView::SelectRows);
    connect(m_parts, &RowsEditor::changeRequested, this, [this](const RecordChange& change) {
        if (m_shownKey) {
            changeRecords({*m_shownKey}, change);
        }
    });
    connect(m_parts->table().selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &SceneEditor::highlightSelectedParts);
    connect(m_canvas, &CanvasView::picked, this, &SceneEditor::pickPart);
    connect(m_canvas, &CanvasView::hovered, this, [this](QPointF position) {
        const Point cell = isometric::cellAt(pixelAt(position), 0);
        const auto part = partAt(m_scene, pixelAt(position));
        const QString name =
            part ? m_parts->table().model()->index(static_cast<int>(*part), 0).data().toString() : QString();
        Q_EMIT positionChanged(tr("%1, %2   %3").arg(cell.x).arg(cell.y).arg(name));
    });

    auto* detail = new QSplitter;
    detail->addWidget(m_canvas);
    detail->addWidget(m_parts);
    detail->setSizes({5000, 3000});
    setDetail(detail, 1, 3);
}

void SceneEditor::showSelection()
{
    const auto showNothing = [this](const QString& reason) {
        m_shownKey.reset();
        m_scene = {};
        m_parts->setRows({});
        m_canvas->showMessage(reason);
        setProperties({});
    };
    const ListedEntry* entry = currentEntry();
    if (entry == nullptr) {
        m_loading.cancel();
        showNothing(tr("Select an entry to see it here."));
        return;
    }
    const auto work = [snapshot = document().snapshot(), scenes = m_scenes, key = entry->key,
                       options = m_options](Job& /*job*/) {
        Scene scene = take(scenes->scene(*snapshot, key, options));
        const QImage image = toQImage(drawScene(scene));
        return LoadedScene{take(scenes->record(*snapshot, key))[SceneCollection::partsField].rows(),
                           std::move(scene), image};
    };
    m_loading.start(work, [this, showNothing, key = entry->key,
                           identity = identityOf(*entry)](Result<LoadedScene> loaded) {
        if (!loaded) {
            showNothing(toQt(loaded.error()));
            return;
        }
        if (std::exchange(m_shownKey, key) != key) {
            m_parts->table().clearSelection();
            m_parts->table().scrollToTop();
        }
        m_scene = std::move(loaded->scene);
        m_parts->setRows(loaded->parts);
        m_scene.sprites.empty()
            ? m_canvas->showMessage(tr("All of its parts are hidden. Try Show Hidden Parts."))
            : m_canvas->showImage(loaded->image, toQt(m_scene.bounds()).topLeft());
        highlightSelectedParts();
        setProperties(identity + Properties{{tr("Parts"), QString::number(loaded->parts.size())}});
    });
}

void SceneEditor::highlightSelectedParts()
{
    QPainterPath outline;
    const QItemSelection selection = m_parts->table().selectionModel()->selection();
    for (const Sprite& sprite : m_scene.sprites) {
        if (selection.contains(m_parts->table().model()->index(static_cast<int>(sprite.part), 0))) {
            outline.addRect(toQt(sprite.bounds()));
        }
    }
    m_canvas->setHighlight(outline);
}

void SceneEditor::pickPart(QPointF position)
{
    if (const auto part = partAt(m_scene, pixelAt(position))) {
        m_parts->table().setCurrentIndex(m_parts->table().model()->index(static_cast<int>(*part), 0));
    } else {
        m_parts->table().clearSelection();
    }
}

} // namespace reliquary
