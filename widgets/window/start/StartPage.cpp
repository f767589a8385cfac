#include "widgets/window/start/StartPage.h"

#include "core/bytes/Lists.h"
#include "core/games/Installs.h"
#include "core/games/Registry.h"
#include "widgets/support/Background.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Settings.h"
#include "widgets/window/start/JobCard.h"
#include "widgets/window/start/PlaceList.h"

#include <QGridLayout>

namespace reliquary {
namespace {

constexpr int startPageGap = 18;

QPushButton* startButtonFor(QAction* action)
{
    auto* button = new QPushButton(action->icon(), u' ' + action->iconText());
    button->setObjectName("startButton");
    button->setAccessibleName(action->iconText());
    button->setToolTip(action->toolTip());
    button->setCursor(Qt::PointingHandCursor);
    // Which makes Return press it.
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QLayout* makeMasthead(QWidget& page)
{
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(56, 56), page.devicePixelRatioF()));
    QLabel* title = headingLabel(StartPage::tr("Reliquary"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2);
    title->setFont(large);
    QLabel* summary =
        mutedLabel(StartPage::tr("Browse and edit the data of %1.").arg(toQt(knownGameTitles())));
    QBoxLayout* row = makeRow({logo, {makeFlushColumn({title, summary}), 1}});
    row->setSpacing(startPageGap);
    return row;
}

} // namespace

StartPage::StartPage(StartActions actions, QWidget* parent) : QWidget(parent), m_actions(std::move(actions))
{
}

void StartPage::refresh()
{
    if (m_recent == nullptr) {
        layOut();
        listInstalls();
    }
    m_recent->setPlaces(mapped(Settings().recentPlaces(),
                               [](const QString& place) {
                                   return PlaceList::Place{pathToQt(toPath(place).filename()), toPath(place)};
                               }),
                        tr("What you open will be listed here."));
}

void StartPage::layOut()
{
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn({makeMasthead(*page)}, page);
    column->setContentsMargins({});
    column->addSpacing(startPageGap);
    column->addWidget(makeJobs());
    column->addWidget(makePlaces(), 1);
    page->setMaximumSize(page->sizeHint().expandedTo({1040, 640}));

    auto* ground = new QWidget;
    auto* centering = new QGridLayout(ground);
    centering->setContentsMargins(startPageGap, startPageGap, startPageGap, 0);
    centering->addWidget(page, 0, 0);
    QScrollArea* scroller = makeScroller(ground);
    makeFlushColumn({scroller}, this);
    // The layout would show it a moment later, and a hidden card cannot take the focus.
    scroller->show();
    setFocusProxy(findChild<JobCard*>());
}

QWidget* StartPage::makeJobs() const
{
    QBoxLayout* cards = makeRow({});
    cards->setSpacing(startPageGap);
    QBoxLayout* others = makeRow({});
    others->addStretch();
    for (std::size_t index = 0; index < sampleJobs.size(); ++index) {
        QAction* action = m_actions.jobs.at(static_cast<qsizetype>(index));
        if (index < mainSampleJobCount) {
            auto* card = new JobCard(sampleJobs.at(index));
            connect(card, &JobCard::clicked, action, &QAction::trigger);
            cards->addWidget(card, 1);
        } else {
            others->addWidget(startButtonFor(action));
        }
    }
    QBoxLayout* heading = makeRow({headingLabel(tr("Try it on the sample")),
                                   {mutedLabel(tr(" It needs no game, and you can change anything.")), 1}});
    return makePane(makeColumn({heading, cards, others}));
}

QWidget* StartPage::makePlaces()
{
    QBoxLayout* opening = makeFlushColumn({});
    for (QAction* action : std::as_const(m_actions.others)) {
        opening->addWidget(startButtonFor(action));
    }
    opening->addStretch();
    m_recent = new PlaceList(tr("Recent"), "clock-history");
    m_installs = new PlaceList(tr("Installed games"), "controller");

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(startPageGap);
    grid->addWidget(headingLabel(tr("Open your own, or drop it here")), 0, 0);
    grid->addLayout(opening, 1, 0);
    grid->setColumnStretch(0, 1);
    for (int column = 1; PlaceList* list : {m_recent, m_installs}) {
        grid->addWidget(headingLabel(list->accessibleName()), 0, column);
        grid->addWidget(list, 1, column);
        grid->setColumnStretch(column++, 1);
        connect(list, &PlaceList::placeChosen, this, &StartPage::placeChosen);
    }
    return makePane(grid);
}

void StartPage::listInstalls()
{
    m_installs->setPlaces({}, tr("Looking…"));
    runInBackground(this, findInstallsOnThisComputer, [this](const Result<std::vector<Install>>& installs) {
        m_installs->setPlaces(
            mapped(installs.value_or(std::vector<Install>()),
                   [](const Install& each) { return PlaceList::Place{toQt(each.game), each.path}; }),
            tr("None were found in the usual places."));
    });
}

} // namespace reliquary
