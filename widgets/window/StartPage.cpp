#include "widgets/window/StartPage.h"

#include "widgets/support/Settings.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace reliquary {

StartPage::StartPage(const QList<QAction*>& actions, QWidget* parent)
    : QWidget(parent), m_recentHeading(headingLabel(tr("Recent"))), m_recent(new QListWidget)
{
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(72, 72), devicePixelRatioF()));
    QLabel* title = headingLabel(tr("Reliquary"));
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2.2);
    title->setFont(large);
    QLabel* summary =
        mutedLabel(tr("Browse and edit the data of Ultima Online, Morrowind, Daggerfall and Oni.\n"
                      "Open a game's folder or any one of its files, or drop it here."));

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

    m_recent->setObjectName("recentPlaces");
    m_recent->setAccessibleName(tr("Recent places"));
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_recent, signal, this,
                [this](const QListWidgetItem* item) { Q_EMIT placeChosen(item->text()); });
    }

    auto* column = new QVBoxLayout;
    column->addStretch(2);
    column->addWidget(logo);
    column->addWidget(title);
    column->addWidget(summary);
    column->addSpacing(16);
    column->addLayout(buttons);
    column->addSpacing(16);
    column->addWidget(m_recentHeading);
    column->addWidget(m_recent);
    column->addStretch(3);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column);
    layout->addStretch(1);
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    m_recent->clear();
    for (const QString& place : Settings().recentPlaces()) {
        new QListWidgetItem(themedIcon("clock-history"), QDir::toNativeSeparators(place), m_recent);
    }
    m_recent->setVisible(m_recent->count() > 0);
    m_recentHeading->setVisible(m_recent->count() > 0);
}

} // namespace reliquary
