#include "widgets/editors/world/brushes/TerrainShelf.h"

#include "core/operations/pictures/Render.h"
#include "core/operations/world/terrain/BrushFiles.h"
#include "core/operations/world/terrain/TerrainLearning.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Settings.h"

#include <QFileInfo>
#include <QListWidget>

namespace reliquary {
namespace {

constexpr int terrainIconSide = 32;

} // namespace

struct TerrainShelf::Loaded {
    std::shared_ptr<const TerrainRules> rules;
    /// By terrain. Null where there is no art.
    std::vector<QImage> pictures;
};

TerrainShelf::TerrainShelf(Document& document, std::shared_ptr<const WorldCollection> world)
    : m_document(document),
      m_world(std::move(world)),
      m_list(new QListWidget),
      m_source(paragraphLabel(tr("Source of the terrains")))
{
    m_list->setAccessibleName(tr("Terrains"));
    m_list->setIconSize({terrainIconSide, terrainIconSide});
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->setMinimumHeight(terrainIconSide);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* learn = makeButton(tr("Learn from the Map"),
                                    tr("Work out the terrains and their edges from the map as it is now"));
    QPushButton* open =
        makeButton(tr("Brush File…"), tr("Use CentrED#'s landbrush.json or CentrED+'s TilesBrush.xml"));
    makeColumn({{m_list, 1}, m_source, makeRow({learn, open})}, this)->setContentsMargins(4, 4, 4, 4);
    connect(learn, &QPushButton::clicked, this, [this] { load({}); });
    connect(open, &QPushButton::clicked, this, &TerrainShelf::chooseFile);
}

TerrainId TerrainShelf::chosen() const
{
    return m_list->currentRow() < 0 ? noTerrain : static_cast<TerrainId>(m_list->currentRow());
}

void TerrainShelf::chooseByTile(int tile)
{
    if (const auto terrain = m_rules ? m_rules->terrainOf(tile) : std::nullopt) {
        m_list->setCurrentRow(*terrain);
    }
}

void TerrainShelf::withRules(std::function<void()> use)
{
    if (m_rules) {
        use();
        return;
    }
    m_waiting.push_back(std::move(use));
    if (!m_isLoading) {
        load(Settings().brushFile(m_document.catalog().path));
    }
}

void TerrainShelf::chooseFile()
{
    if (const auto file = chooseBrushFile(this)) {
        load(pathToQt(*file));
    }
}

void TerrainShelf::load(const QString& file)
{
    const auto work =
        [file, world = m_world, snapshot = m_document.snapshot(),
         art = m_document.workspace().collection(m_world->materials().ground).value_or(nullptr)](Job& job) {
            Loaded loaded{std::make_shared<const TerrainRules>(
                file.isEmpty() ? learnTerrain(*snapshot, *world, job) : readBrushFile(toPath(file)))};
            loaded.pictures.resize(loaded.rules->names().size());
            for (TerrainId terrain = 0; QImage& picture : loaded.pictures) {
                if (const auto tile = loaded.rules->tileFor(allCorners(terrain++), {}); tile && art) {
                    picture = toQImage(
                        renderThumbnail(*snapshot, *art, *tile, terrainIconSide, job).value_or(Image()));
                }
            }
            return loaded;
        };
    m_isLoading = true;
    m_source->setText(file.isEmpty() ? tr("Learning from the map…") : tr("Reading the brushes…"));
    m_loading.start(work, [this, file](const Result<Loaded>& loaded) {
        m_isLoading = false;
        const auto waiting = std::exchange(m_waiting, {});
        if (!loaded) {
            m_source->setText(toQt(loaded.error()));
            Q_EMIT m_document.reported(m_source->text());
            return;
        }
        Settings().setBrushFile(m_document.catalog().path, file);
        fill(*loaded);
        const QString learned =
            m_list->count() > 0 ? tr("Learned from this map.") : tr("This map has no terrain to learn from.");
        m_source->setText(file.isEmpty() ? learned : tr("From %1.").arg(QFileInfo(file).fileName()));
        for (const auto& use : waiting) {
            use();
        }
    });
}

void TerrainShelf::fill(const Loaded& loaded)
{
    const TerrainId before = chosen();
    const QString wasChosen = before == noTerrain ? QString() : toQt(m_rules->names()[before]);
    m_rules = loaded.rules;
    m_list->clear();
    const QStringList names = toQt(m_rules->names());
    qsizetype current = names.indexOf(wasChosen);
    const auto count = static_cast<TerrainId>(names.size());
    for (TerrainId terrain = 0; terrain < count; ++terrain) {
        QStringList neighbors;
        for (const TerrainId other : m_rules->neighborsOf(terrain)) {
            neighbors.append(names[other]);
        }
        const QString edges = neighbors.isEmpty()
                                  ? tr("No edge tiles")
                                  : tr("Edges with %1").arg(neighbors.join(QStringLiteral(", ")));
        auto* item = new QListWidgetItem(QPixmap::fromImage(loaded.pictures[terrain]),
                                         names[terrain] + u'\n' + edges, m_list);
        item->setToolTip(plainToolTip(edges));
        current = current < 0 && !neighbors.isEmpty() ? terrain : current;
    }
    m_list->setCurrentRow(static_cast<int>(std::max<qsizetype>(current, 0)));
}

} // namespace reliquary
