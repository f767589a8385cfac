#include "widgets/window/frame/StartPage.h"

#include "core/games/Installs.h"
#include "core/games/Registry.h"
#include "widgets/support/Background.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Settings.h"

#include <QDir>
#include <QListWidget>
#include <QToolButton>

namespace reliquary {

StartPage::StartPage(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), m_installs(makeShelf(tr("Installed games"))), m_recent(makeShelf(tr("Recent")))
{
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(72, 72), devicePixelRatioF()));
    QLabel* title = headingLabel(tr("Reliquary"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2.2);
    title->setFont(large);
    QLabel* summary = mutedLabel(
        tr("Browse and edit the data of %1.\nOpen a game's folder or any one of its files, or drop it here.")
            .arg(toQt(knownGameTitles())));

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(10);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setObjectName("startButton");
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({28, 28});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button, 1);
    }

    QBoxLayout* column = makeColumn({logo, title, summary});
    column->insertStretch(0, 2);
    column->addSpacing(16);
    column->addLayout(buttons);
    column->addSpacing(16);
    for (const Shelf& shelf : {m_installs, m_recent}) {
        column->addWidget(shelf.heading);
        column->addWidget(shelf.list);
    }
    column->addStretch(3);
    QBoxLayout* layout = makeRow({column}, this);
    layout->insertStretch(0, 1);
    layout->addStretch(1);

    runInBackground(this, findInstallsOnThisComputer, [this](const Result<std::vector<Install>>& installs) {
        for (const Install& install : installs.value_or(std::vector<Install>())) {
            m_installs.add("controller", toQt(install.game) + QStringLiteral("  ·  "),
                           pathToQt(install.path));
        }
    });
}

StartPage::Shelf StartPage::makeShelf(const QString& title)
{
    const Shelf shelf{headingLabel(title), new QListWidget};
    shelf.list->setObjectName("places");
    shelf.list->setAccessibleName(title);
    shelf.list->setFrameShape(QFrame::NoFrame);
    shelf.list->setTextElideMode(Qt::ElideMiddle);
    shelf.list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    shelf.heading->hide();
    shelf.list->hide();
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(shelf.list, signal, this, [this](const QListWidgetItem* item) {
            Q_EMIT placeChosen(item->data(Qt::UserRole).toString());
        });
    }
    return shelf;
}

void StartPage::Shelf::add(const char* icon, const QString& caption, const QString& path) const
{
    (new QListWidgetItem(themedIcon(icon), caption + QDir::toNativeSeparators(path), list))
        ->setData(Qt::UserRole, path);
    list->setMaximumHeight(list->count() * list->sizeHintForRow(0) + 8);
    heading->show();
    list->show();
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    m_recent.list->clear();
    for (const QString& place : Settings().recentPlaces()) {
        m_recent.add("clock-history", {}, place);
    }
}

} // namespace reliquary
