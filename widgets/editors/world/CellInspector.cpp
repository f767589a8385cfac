#include "widgets/editors/world/CellInspector.h"

#include "core/assets/fields/FieldText.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/ShapeOutline.h"
#include "widgets/editors/world/SceneTools.h"
#include "widgets/support/Convert.h"

namespace reliquary {
namespace {

Point cellOf(const Collection& world, const Record& cell)
{
    return {cell[world.indexOf("x")].asInt(), cell[world.indexOf("y")].asInt()};
}

struct Inspected {
    Record cell;
    int z = 0;
    /// What was clicked, unless that was the ground.
    std::optional<Placement> object;
};

std::optional<Inspected> inspectCell(const Snapshot& snapshot, const WorldCollection& world,
                                     std::optional<Point> cell)
{
    if (!cell || !world.size().contains(*cell)) {
        return std::nullopt;
    }
    return Inspected{take(world.record(snapshot, WorldCollection::keyOf(*cell))),
                     world.heightAt(snapshot, *cell)};
}

/// In the isometric view, the cell under a pixel depends on the heights.
std::optional<Inspected> inspectPixel(const Snapshot& snapshot, const WorldCollection& world, WorldView view,
                                      const WorldOptions& options, Point pixel)
{
    const WorldCollection& shown = world.shownWith(options);
    if (view != WorldView::Isometric) {
        return inspectCell(snapshot, shown, pixel);
    }
    const auto object = world.objectAt(snapshot, pixel, options);
    auto found = inspectCell(snapshot, shown, object ? object->cell : shown.groundAt(snapshot, pixel));
    if (found) {
        found->object = object;
    }
    return found;
}

QString inOneLine(const Properties& facts)
{
    QStringList parts{facts.front().second};
    for (const auto& [caption, values] : facts.sliced(1)) {
        parts.append(caption.toLower() + u' ' + QString(values).replace(u'\n', QStringLiteral("; ")));
    }
    return parts.join(QStringLiteral("    "));
}

} // namespace

CellInspector::CellInspector(References& references, std::shared_ptr<const WorldCollection> world,
                             CanvasView& canvas)
    : QObject(&canvas),
      m_references(references),
      m_world(std::move(world)),
      m_canvas(canvas),
      m_marker(addOutline(*canvas.scene()))
{
    connect(&canvas, &CanvasView::hovered, this, [this](QPointF position) { inspect(position, false); });
    connect(&canvas, &CanvasView::picked, this, [this](QPointF position) { inspect(position, true); });
    connect(&references.document(), &Document::changed, this, &CellInspector::reread);
    connect(&references, &References::loaded, this, &CellInspector::describePicked);
}

void CellInspector::setView(WorldView view, const WorldOptions& options)
{
    if (std::exchange(m_view, view) != view) {
        m_marker->setPath({});
    }
    m_options = options;
    reread();
}

std::optional<Point> CellInspector::pickedCell() const
{
    const bool isInSight =
        !m_picked.empty() && m_canvas.shownArea().boundingRect().intersects(m_marker->boundingRect());
    return isInSight ? std::optional(cellOf(*m_world, m_picked)) : std::nullopt;
}

void CellInspector::pickCell(Point cell, const std::function<void(int z)>& arrive)
{
    const auto work = [world = m_world, snapshot = m_references.document().snapshot(), cell,
                       options = m_options](Job& /*job*/) {
        return inspectCell(*snapshot, world->shownWith(options), cell);
    };
    m_picking.start(work, [this, cell, arrive](const Result<std::optional<Inspected>>& result) {
        const Inspected found = result.value_or(std::nullopt).value_or(Inspected());
        arrive(found.z);
        mark(cell, found.z);
        Q_EMIT refused(result ? QString() : toQt(result.error()));
        m_picked = found.cell;
        describePicked();
    });
}

void CellInspector::inspect(QPointF position, bool isPicked)
{
    const auto work = [world = m_world, snapshot = m_references.document().snapshot(),
                       pixel = pixelAt(position), view = m_view, options = m_options](Job& /*job*/) {
        return inspectPixel(*snapshot, *world, view, options, pixel);
    };
    (isPicked ? m_picking : m_hovering)
        .start(work, [this, isPicked](const Result<std::optional<Inspected>>& result) {
            const std::optional<Inspected> found = result.value_or(std::nullopt);
            if (!found) {
                Q_EMIT hovered(result ? QString() : toQt(result.error()));
            } else if (!isPicked) {
                Q_EMIT hovered(inOneLine(factsOf(found->cell)));
            } else {
                const std::optional<Placement>& object = found->object;
                m_picked = found->cell;
                mark(cellOf(*m_world, m_picked), object ? object->z : found->z);
                Q_EMIT materialPicked(object ? Shelf::Objects : Shelf::Ground,
                                      object ? object->item : m_picked[m_world->paintedFieldIndex()].asInt());
                describePicked();
            }
        });
}

void CellInspector::reread()
{
    if (m_picked.empty()) {
        return;
    }
    const auto work = [world = m_world, snapshot = m_references.document().snapshot(), options = m_options,
                       cell = cellOf(*m_world, m_picked)](Job& /*job*/) {
        return world->shownWith(options).record(*snapshot, WorldCollection::keyOf(cell));
    };
    m_rereading.start(work, [this](const Result<Record>& cell) {
        if (cell && !m_picked.empty() && cellOf(*m_world, *cell) == cellOf(*m_world, m_picked)) {
            m_picked = *cell;
            describePicked();
        }
    });
}

void CellInspector::mark(Point cell, int z)
{
    QPainterPath square;
    square.addRect(cell.x, cell.y, 1, 1);
    m_marker->setPath(m_view == WorldView::Isometric ? isometricOutline(Rect::at(cell, {1, 1}), z) : square);
}

void CellInspector::describePicked()
{
    if (!m_picked.empty()) {
        Q_EMIT described(cellOf(*m_world, m_picked), factsOf(m_picked));
    }
}

Properties CellInspector::factsOf(const Record& cell) const
{
    const auto textOf = [this](const Field& field, const Value& value) {
        return (toQt(displayValue(field, value)) + u' ' + m_references.nameOf(field, value)).trimmed();
    };
    const Point place = cellOf(*m_world, cell);
    Properties facts{{tr("Cell"), tr("%1, %2").arg(place.x).arg(place.y)}};
    for (std::size_t index = m_world->paintedFieldIndex(); index < cell.size(); ++index) {
        const Field& field = m_world->fields()[index];
        QStringList values;
        for (const Record& row : field.isTable() ? cell[index].rows() : Rows()) {
            values.append(textOf(field.columns[0], row[0]));
            for (std::size_t column = 1; column < row.size(); ++column) {
                if (const Field& detail = field.columns[column]; row[column] != detail.defaultValue()) {
                    values.back() +=
                        toQt(fmt::format(", {} {}", detail.name, displayValue(detail, row[column])));
                }
            }
        }
        if (!field.isTable()) {
            values.append(textOf(field, cell[index]));
        }
        if (!values.isEmpty()) {
            facts.append({toQt(field.label), values.join(u'\n')});
        }
    }
    return facts;
}

} // namespace reliquary
