#include "widgets/window/MainWindow.h"

#include "widgets/canvas/CanvasView.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Typing.h"
#include "widgets/window/Drops.h"
#include "widgets/window/Trail.h"
#include "widgets/window/frame/LinksPanel.h"
#include "widgets/window/frame/Menus.h"
#include "widgets/window/frame/ProblemsPanel.h"
#include "widgets/window/frame/PropertiesPanel.h"
#include "widgets/window/frame/StatusBar.h"
#include "widgets/window/frame/UsesPanel.h"
#include "widgets/window/frame/WorkspaceTree.h"
#include "widgets/window/saving/DiskWatcher.h"
#include "widgets/window/saving/Recovery.h"
#include "widgets/window/saving/Saver.h"
#include "widgets/window/start/StartPage.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QStackedWidget>
#include <QUndoView>

namespace reliquary {
namespace {

constexpr int layoutVersion = 1;

/// On X11 an input claims these for itself, and the first wipes its text.
bool isClaimOnUsesOrExport(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const QKeyCombination keys = static_cast<const QKeyEvent&>(event).keyCombination();
    return keys == (Qt::CTRL | Qt::Key_U) || keys == (Qt::CTRL | Qt::Key_E);
}

} // namespace

MainWindow::MainWindow()
    : m_session(new Session(this)),
      m_recovery(new Recovery(*m_session, this)),
      m_tabs(new EditorTabs(*m_session)),
      m_trail(new Trail(*m_session, *m_tabs)),
      m_tree(new WorkspaceTree(*m_session)),
      m_menus(new Menus(*this)),
      m_status(new StatusBar),
      m_pages(new QStackedWidget),
      m_start(new StartPage(m_menus->startActions())),
      m_properties(new PropertiesPanel),
      m_links(new LinksPanel),
      m_uses(new UsesPanel),
      m_problems(new ProblemsPanel(m_menus->checkAction()))
{
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setStatusBar(m_status);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_tabs);
    setCentralWidget(m_pages);
    addDocks();

    const Settings settings;
    constexpr QSize comfortable(1400, 880);
    resizeWithinScreen(*this, comfortable);
    if (!restoreGeometry(settings.windowGeometry()) && size() != comfortable) {
        setWindowState(Qt::WindowMaximized);
    }
    restoreState(settings.windowState(), layoutVersion);

    connect(m_start, &StartPage::placeChosen, this,
            [this](const Path& path) { m_session->open({path, {}}); });
    // Queued, so that what is opened at once, as a path given to the program is, never waits for the page.
    QMetaObject::invokeMethod(this, &MainWindow::offerStart, Qt::QueuedConnection);
    connect(m_session, &Session::openingEnded, this, &MainWindow::offerStart, Qt::QueuedConnection);
    connect(m_session, &Session::aboutToClose, this, &MainWindow::offerStart, Qt::QueuedConnection);
    connect(m_pages, &QStackedWidget::currentChanged, this, &MainWindow::offerStart, Qt::QueuedConnection);
    connect(m_session, &Session::added, this, &MainWindow::connectDocument);
    connect(m_session, &Session::aboutToClose, this, &MainWindow::followCurrent);
    connect(m_session, &Session::jobStarted, m_status, &StatusBar::watch);
    connect(m_session, &Session::reported, m_status, &StatusBar::report);
    connect(m_tabs, &EditorTabs::editorCreated, this, &MainWindow::connectEditor);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        if (const Editor* editor = m_tabs->currentEditor()) {
            m_tree->showCurrent(editor->document(), toQt(editor->collection().info().name));
        }
        m_status->setPosition({});
        followCurrent();
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &MainWindow::followCurrent);
    connect(m_tree, &WorkspaceTree::collectionChosen, this,
            [this](Document* document, const QString& name) { m_trail->followIn(document, {name, {}}); });
    connect(m_problems, &ProblemsPanel::destinationChosen, m_trail, &Trail::followIn);
    connect(m_links, &LinksPanel::destinationChosen, m_trail, &Trail::followIn);
    connect(m_uses, &UsesPanel::destinationChosen, m_trail, &Trail::followIn);
    qApp->installEventFilter(this);
    m_menus->addContextMenu(*m_tree);
    followCurrent();
}

MainWindow::~MainWindow()
{
    // Editors refer to their documents, so they go first, and the window no longer follows them.
    for (QObject* part : std::initializer_list<QObject*>{m_tabs, m_tree, m_pages}) {
        part->disconnect(this);
    }
    qApp->removeEventFilter(this);
    delete m_pages;
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, Qt::DockWidgetArea area,
                                 QWidget* content)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    addDockWidget(area, dock);
    m_menus->panelsMenu().addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::addDocks()
{
    auto* history = new QUndoView(&m_session->histories());
    history->setAccessibleName(tr("History"));
    history->setFrameShape(QFrame::NoFrame);
    history->setEmptyLabel(tr("As opened"));
    history->setCleanIcon(themedIcon("check2"));
    history->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QWidget* facts = makePane(makeColumn({{m_properties, 1}, m_links}));

    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    QDockWidget* tree = addDock("workspaces", tr("Workspaces"), Qt::LeftDockWidgetArea, m_tree);
    QDockWidget* properties = addDock("properties", tr("Properties"), Qt::LeftDockWidgetArea, facts);
    m_usesDock = addDock("uses", tr("Uses"), Qt::LeftDockWidgetArea, m_uses);
    connect(m_usesDock, &QDockWidget::visibilityChanged, m_uses, &UsesPanel::setWatched);
    tabifyDockWidget(properties, m_usesDock);
    tabifyDockWidget(m_usesDock, addDock("history", tr("History"), Qt::LeftDockWidgetArea, history));
    properties->raise();
    m_problemsDock = addDock("problems", tr("Problems"), Qt::BottomDockWidgetArea, m_problems);
    m_problemsDock->hide();
    connect(m_menus->checkAction(), &QAction::triggered, this, [this] {
        m_problemsDock->show();
        m_problems->setFocus();
    });
    resizeDocks({tree}, {264}, Qt::Horizontal);
    resizeDocks({tree, properties, m_problemsDock}, {440, 300, 190}, Qt::Vertical);
}

Document* MainWindow::currentDocument() const
{
    const Editor* editor = m_tabs->currentEditor();
    Document* document = editor != nullptr ? &editor->document() : m_tree->currentDocument();
    return m_session->documents().contains(document) ? document : m_session->documents().value(0);
}

void MainWindow::connectEditor(Editor* editor)
{
    connect(editor, &Editor::positionChanged, m_status, &StatusBar::setPosition);
    connect(editor, &Editor::propertiesChanged, this, &MainWindow::followCurrent);
    connect(editor, &Editor::entryRequested, this,
            [this, editor](const QString& collection, const QString& id) {
                m_trail->followIn(&editor->document(), {collection, id});
            });
    connect(editor, &Editor::optionsRequested, this, [this, editor](const OpenOptions& options) {
        m_session->changeOptions(editor->document(), options);
    });
    if (const CanvasView* canvas = editor->canvas()) {
        connect(canvas, &CanvasView::zoomChanged, this, &MainWindow::followCurrent);
    }
}

void MainWindow::connectDocument(Document* document)
{
    if (!m_stowedLayout.isEmpty()) {
        restoreState(std::exchange(m_stowedLayout, {}), layoutVersion);
    }
    new DiskWatcher(*document, *m_session, this);
    connect(document, &Document::changed, this, &MainWindow::followCurrent);
    connect(document, &Document::problemsChanged, m_problemsDock, &QWidget::show);
    if (!document->problems().empty()) {
        m_problemsDock->show();
    }
    followCurrent();
}

void MainWindow::followCurrent()
{
    const Editor* editor = m_tabs->currentEditor();
    Document* document = currentDocument();
    m_pages->setCurrentIndex(editor != nullptr ? 1 : 0);
    m_session->histories().setActiveStack(document != nullptr ? &document->history() : nullptr);
    m_problems->setDocument(document);
    m_properties->setProperties(editor != nullptr ? editor->properties() : Properties());
    m_links->follow(editor);
    m_uses->follow(editor);
    m_status->setZoom(editor != nullptr && editor->canvas() != nullptr ? editor->canvas()->zoom() : 0);
    m_menus->enableFor(document, editor);
    setWindowTitle(document != nullptr
                       ? tr("%1[*] – %2").arg(document->title(), toQt(document->catalog().game))
                       : QString());
    setWindowModified(document != nullptr && document->isModified());
}

void MainWindow::offerStart()
{
    if (m_tabs->count() > 0 || m_session->isOpening()) {
        return;
    }
    m_start->refresh();
    if (m_session->documents().isEmpty() && m_stowedLayout.isEmpty()) {
        m_stowedLayout = saveState(layoutVersion);
        for (QDockWidget* dock : findChildren<QDockWidget*>()) {
            dock->hide();
        }
        m_start->setFocus();
    }
}

void MainWindow::showUses()
{
    m_usesDock->show();
    m_usesDock->raise();
    m_uses->showCurrent();
}

void MainWindow::restorePlaces()
{
    for (const OpenPlace& place : Settings().openPlaces()) {
        m_session->restore(place);
    }
}

void MainWindow::remember() const
{
    std::vector<OpenPlace> places;
    for (const Document* document : m_session->documents()) {
        places.push_back({document->catalog().path, m_tabs->destinationsOf(*document)});
    }
    Settings settings;
    settings.setOpenPlaces(places);
    settings.setWindow(saveGeometry(), m_stowedLayout.isEmpty() ? saveState(layoutVersion) : m_stowedLayout);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (std::exchange(m_mayClose, false) || !m_session->hasUnsavedWork()) {
        remember();
        m_recovery->discardAll();
        return;
    }
    event->ignore();
    m_session->saver().confirmLeaving(m_session->documents(), [this](bool confirmed) {
        m_mayClose = confirmed;
        if (confirmed) {
            close();
        }
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(acceptsDrop(*event->mimeData(), m_tabs->currentEditor()));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    takeDrop(*event->mimeData(), m_tabs->currentEditor(), *m_session);
    event->acceptProposedAction();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    // This is how macOS hands over a file that was double-clicked.
    if (event->type() == QEvent::FileOpen) {
        m_session->open({toPath(static_cast<QFileOpenEvent*>(event)->file()), {}});
        return true;
    }
    // These keys are the workspace's, also while a search box or a tool's setting has the focus.
    if ((isIdleClaimOnUndo(*event) || isClaimOnUsesOrExport(*event)) && watched->isWidgetType() &&
        static_cast<QWidget*>(watched)->window() == this) {
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress && isActiveWindow() &&
        QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr) {
        const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
        if (button == Qt::BackButton || button == Qt::ForwardButton) {
            button == Qt::BackButton ? m_trail->goBack() : m_trail->goForward();
            return true;
        }
    }
    return QMainWindow::eventFilter(watched, event);
}

} // namespace reliquary
