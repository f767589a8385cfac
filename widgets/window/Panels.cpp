#include "widgets/window/Panels.h"

#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"

#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace reliquary {
namespace {

QIcon iconOf(Severity severity)
{
    if (severity == Severity::Advice) {
        return themedIcon("lightbulb");
    }
    return severity == Severity::Error ? themedIcon("x-octagon", errorColor())
                                       : themedIcon("exclamation-triangle", warningColor());
}

/// A message spells ids in decimal, and advice does not name its entry at all.
QString lineFor(const Problem& problem, const Workspace& workspace)
{
    const auto collection = workspace.collection(problem.collection);
    if (problem.id.empty() || !collection) {
        return toQt(problem.message);
    }
    const CollectionInfo& info = (*collection)->info();
    return toQt(fmt::format("{} {} · {}", info.title, info.shownId(problem.id), problem.message));
}

} // namespace

PropertiesPanel::PropertiesPanel(QWidget* parent) : QScrollArea(parent)
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PropertiesPanel::setProperties(const Properties& properties)
{
    if (std::exchange(m_shown, properties) == properties) {
        return;
    }
    auto* page = new QWidget;
    auto* layout = new QFormLayout(page);
    layout->setVerticalSpacing(3);
    for (const auto& [caption, text] : properties) {
        QLabel* value = plainLabel(text);
        value->setWordWrap(true);
        value->setMinimumWidth(1);
        value->setAlignment(Qt::AlignTop);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        layout->addRow(mutedLabel(caption), value);
    }
    setWidget(page);
}

ProblemsPanel::ProblemsPanel(QAction* check, QWidget* parent)
    : QWidget(parent), m_summary(mutedLabel()), m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    auto* button = new QToolButton;
    button->setDefaultAction(check);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 0, 4, 2);
    bar->setSpacing(8);
    bar->addWidget(button);
    bar->addWidget(m_summary, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_list);

    connect(m_list, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        const Problem& problem = m_document->problems().at(m_list->row(item));
        if (!problem.collection.empty()) {
            Q_EMIT destinationChosen(m_document, {toQt(problem.collection), toQt(problem.id)});
        }
    });
}

void ProblemsPanel::setDocument(Document* document)
{
    if (m_document == document) {
        return;
    }
    if (m_document) {
        m_document->disconnect(this);
    }
    m_document = document;
    if (document != nullptr) {
        connect(document, &Document::problemsChanged, this, &ProblemsPanel::fill);
    }
    fill();
}

void ProblemsPanel::fill()
{
    constexpr std::size_t mostListed = 5000;
    m_list->clear();
    const std::span<const Problem> problems =
        m_document ? m_document->problems() : std::span<const Problem>();
    for (const Problem& problem : problems.first(std::min(problems.size(), mostListed))) {
        new QListWidgetItem(iconOf(problem.severity), lineFor(problem, m_document->workspace()), m_list);
    }
    m_summary->setText(problems.empty() ? tr("No problems are known. Checking decodes every entry.")
                       : problems.size() > mostListed
                           ? tr("The first %L1 of %L2").arg(mostListed).arg(problems.size())
                           : tr("%L1 in %2. Double-click one to go to its entry.")
                                 .arg(problems.size())
                                 .arg(m_document->title()));
}

} // namespace reliquary
