#include "widgets/editors/world/upkeep/ProblemMarks.h"

#include "core/render/Isometric.h"
#include "core/render/WorldRenderer.h"
#include "widgets/support/Convert.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace reliquary {
namespace {

std::vector<ProblemMarks::Mark> marksOfProblems(const Snapshot& snapshot, const WorldCollection& world,
                                                const Problems& problems, const Job& job)
{
    std::vector<ProblemMarks::Mark> marks;
    std::map<std::string_view, int> kinds;
    for (std::size_t index = 0; index < problems.size(); ++index) {
        const Problem& problem = problems[index];
        if (const auto key =
                problem.collection == world.info().name ? world.find(snapshot, problem.id) : std::nullopt) {
            job.checkpoint();
            const Point cell = WorldCollection::cellOf(*key);
            const int kind = kinds.try_emplace(problem.code, static_cast<int>(kinds.size())).first->second;
            marks.push_back({cell, world.heightAt(snapshot, cell), kind, index});
        }
    }
    return marks;
}

} // namespace

ProblemMarks::ProblemMarks(Document& document, std::shared_ptr<const WorldCollection> world)
    : m_document(document), m_world(std::move(world))
{
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons({});
    setZValue(0.5);
    connect(&document, &Document::problemsChanged, this, &ProblemMarks::gather);
    gather();
}

void ProblemMarks::gather()
{
    const auto problems = m_document.sharedProblems();
    m_gathering.start([problems, snapshot = m_document.snapshot(), world = m_world](
                          Job& job) { return marksOfProblems(*snapshot, *world, *problems, job); },
                      [this, problems](const Result<std::vector<Mark>>& marks) {
                          m_problems = problems;
                          m_marks = marks.value_or(std::vector<Mark>());
                          update();
                      });
}

void ProblemMarks::setView(WorldView view)
{
    prepareGeometryChange();
    m_view = view;
}

QStringList ProblemMarks::messagesAt(Point cell) const
{
    QStringList messages;
    for (const Mark& mark : m_marks) {
        if (mark.cell == cell) {
            messages.append(toQt((*m_problems)[mark.problem].message));
        }
    }
    messages.removeDuplicates();
    return messages;
}

QRectF ProblemMarks::boundingRect() const
{
    return toQt(viewBounds(m_view, Rect::of(m_world->size())));
}

void ProblemMarks::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    constexpr std::array<QRgb, 5> colors{0xFF4D6D, 0xFFD23F, 0x3DDCFF, 0xC77DFF, 0xFF9F1C};
    const bool isIsometric = m_view == WorldView::Isometric;
    const double zoom = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    const double width = std::clamp(zoom * (isIsometric ? 8 : 0.7), 2.0, 9.0);
    const double reach = (width + 2) / zoom;
    const QRectF exposed = option->exposedRect.adjusted(-reach, -reach, reach, reach);
    std::array<QPolygonF, colors.size()> points;
    for (const Mark& mark : m_marks) {
        const Point top = isometric::topCorner(mark.cell, mark.z);
        const QPointF middle = isIsometric ? QPointF(top.x, top.y + isometric::halfTile)
                                           : QPointF(mark.cell.x + 0.5, mark.cell.y + 0.5);
        if (exposed.contains(middle)) {
            points.at(mark.kind % colors.size()).append(middle);
        }
    }
    // Small squares are far quicker to draw than dots, and look no different.
    const bool isClose = width > 4;
    const auto draw = [&](const QPolygonF& dots, QRgb color, double across) {
        // A cosmetic pen is measured in device pixels.
        QPen pen(QColor(color), across * painter->device()->devicePixelRatioF(), Qt::SolidLine,
                 isClose ? Qt::RoundCap : Qt::SquareCap);
        pen.setCosmetic(true);
        painter->setPen(pen);
        painter->drawPoints(dots);
    };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, isClose);
    for (std::size_t kind = 0; kind < colors.size(); ++kind) {
        if (isClose) {
            draw(points.at(kind), 0, width + 2);
        }
        draw(points.at(kind), colors.at(kind), width);
    }
    painter->restore();
}

} // namespace reliquary
