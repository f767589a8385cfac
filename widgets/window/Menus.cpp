#include "widgets/window/Menus.h"

#include "core/games/Registry.h"
#include "core/workspace/Repacking.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/dialogs/RepackDialog.h"
#include "widgets/support/Convert.h"
#include "widgets/window/MainWindow.h"
#include "widgets/window/WorkspaceTree.h"

#include <QActionGroup>
#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace reliquary {

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window), m_buttons(new QToolBar)
{
    m_buttons->setObjectName("tabButtons");
    m_buttons->setIconSize({16, 16});
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addWorkspaceMenu();
    addHelpMenu();
    window.tabs().setCornerWidget(m_buttons);
}

QAction* Menus::add(QMenu& menu, const char* icon, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& trigger)
{
    QAction* action = makeAction(&m_window, icon, text, shortcut);
    connect(action, &QAction::triggered, this, trigger);
    menu.addAction(action);
    return action;
}

QAction* Menus::addForDocument(QMenu& menu, const char* icon, const QString& text,
                               const QKeySequence& shortcut, const std::function<void(Document&)>& trigger)
{
    return m_documentActions.emplace_back(
        add(menu, icon, text, shortcut, [this, trigger] { trigger(*m_window.currentDocument()); }));
}

QAction* Menus::addForEditor(QMenu& menu, const char* icon, const QString& text, const QKeySequence& shortcut,
                             const std::function<void(Editor&)>& trigger)
{
    return m_editorActions.emplace_back(
        add(menu, icon, text, shortcut, [this, trigger] { trigger(*m_window.tabs().currentEditor()); }));
}

QAction* Menus::addForCanvas(QMenu& menu, const char* icon, const QString& text, const QKeySequence& shortcut,
                             const std::function<void(CanvasView&)>& trigger)
{
    return m_canvasActions.emplace_back(add(menu, icon, text, shortcut, [this, trigger] {
        trigger(*m_window.tabs().currentEditor()->canvas());
    }));
}

void Menus::enableFor(const Document* document, const Editor* editor)
{
    for (const auto& [actions, isEnabled] :
         {std::pair(&m_documentActions, document != nullptr), std::pair(&m_editorActions, editor != nullptr),
          std::pair(&m_canvasActions, editor != nullptr && editor->canvas() != nullptr)}) {
        for (QAction* action : std::as_const(*actions)) {
            action->setEnabled(isEnabled);
        }
    }
    m_repack->setEnabled(editor != nullptr && editor->collection().as<Repacking>() != nullptr);
    m_codePages->setEnabled(document != nullptr && document->catalog().encoding);
}

void Menus::addFileMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&File"));
    Session& session = m_window.session();
    m_openActions << add(menu, "folder2-open", tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        chooseFolder();
    }) << add(menu, "file-earmark", tr("&Open File…"), QKeySequence::Open, [this] {
        chooseFiles();
    }) << add(menu, "stars", tr("Open the Sa&mple"), {}, [&session] { session.openSample(); });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [recent, &session] {
        recent->clear();
        for (const QString& place : Settings().recentPlaces()) {
            recent->addAction(QString(place).replace(u'&', QStringLiteral("&&")), &session,
                              [&session, place] { session.open({toPath(place), {}}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    menu.addSeparator();
    m_buttons->addAction(addForDocument(menu, "save", tr("&Save"), QKeySequence::Save,
                                        [&session](Document& document) { session.save(document); }));
    addForDocument(menu, nullptr, tr("Save a Cop&y…"), {},
                   [&session](Document& document) { session.saveCopy(document); });
    addForDocument(menu, nullptr, tr("Save A&ll"), Qt::CTRL | Qt::ALT | Qt::Key_S,
                   [&session](Document& /*current*/) {
                       for (Document* document : session.documents()) {
                           session.save(*document);
                       }
                   });
    menu.addSeparator();
    addForEditor(menu, "box-arrow-in-down", tr("&Import…"), Qt::CTRL | Qt::Key_I, &Editor::importEntries);
    addForEditor(menu, "box-arrow-up", tr("&Export…"), Qt::CTRL | Qt::Key_E, &Editor::exportEntries);
    menu.addSeparator();
    addForEditor(menu, nullptr, tr("Close &Tab"), Qt::CTRL | Qt::Key_W,
                 [this](Editor& editor) { m_window.tabs().closeTab(m_window.tabs().indexOf(&editor)); });
    addForDocument(menu, nullptr, tr("&Close Workspace"), Qt::CTRL | Qt::SHIFT | Qt::Key_W,
                   [&session](Document& document) { session.close(document); });
    add(menu, nullptr, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Edit"));
    const QUndoGroup& histories = m_window.session().histories();
    QAction* undo = histories.createUndoAction(this, tr("&Undo"));
    undo->setIcon(themedIcon("arrow-counterclockwise"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = histories.createRedoAction(this, tr("&Redo"));
    redo->setIcon(themedIcon("arrow-clockwise"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    m_buttons->addActions({undo, redo});
    menu.addSeparator();
    addForEditor(menu, "search", tr("&Find"), QKeySequence::Find, &Editor::focusSearch);
    menu.addSeparator();
    add(menu, nullptr, tr("&Backup Limit…"), {}, [this] {
        Settings settings;
        settings.setBackupLimitMiB(
            QInputDialog::getInt(&m_window, tr("Backup Limit"),
                                 tr("MiB of backups to keep in each folder.\nEach file's first and latest "
                                    "backups are always kept."),
                                 settings.backupLimitMiB(), 0));
    });
}

void Menus::addViewMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&View"));
    addForCanvas(menu, "zoom-in", tr("Zoom &In"), {}, [](CanvasView& canvas) {
        canvas.zoomBy(1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addForCanvas(menu, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut,
                 [](CanvasView& canvas) { canvas.zoomBy(-1); });
    addForCanvas(menu, "arrows-fullscreen", tr("&Fit"), Qt::CTRL | Qt::Key_0,
                 [](CanvasView& canvas) { canvas.fit(); });
    addForCanvas(menu, "1-square", tr("&Actual Size"), Qt::CTRL | Qt::Key_1,
                 [](CanvasView& canvas) { canvas.showAt(canvas.center(), 1); });
    menu.addSeparator();
    m_panels = menu.addMenu(tr("&Panels"));
    QMenu& themes = *menu.addMenu(tr("&Theme"));
    auto* group = new QActionGroup(this);
    for (const auto& choice : {std::pair(Theme::System, tr("&System")), std::pair(Theme::Light, tr("&Light")),
                               std::pair(Theme::Dark, tr("&Dark"))}) {
        QAction* action = group->addAction(add(themes, nullptr, choice.second, {}, [theme = choice.first] {
            Settings().setTheme(theme);
            applyTheme(theme);
        }));
        action->setCheckable(true);
        action->setChecked(Settings().theme() == choice.first);
    }
}

void Menus::addWorkspaceMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Workspace"));
    m_check = addForDocument(menu, "check2-circle", tr("&Check Everything"), Qt::Key_F7, &Document::check);
    addForDocument(menu, "arrow-repeat", tr("&Reload from Disk"), Qt::Key_F5,
                   [this](Document& document) { reopen(document, document.options()); });
    m_repack = addForEditor(menu, "file-earmark-zip", tr("Con&vert or Compact…"), {}, [this](Editor& editor) {
        Document& document = editor.document();
        auto* dialog = new RepackDialog(
            document, take(document.workspace().collection(editor.collection().info().name)), &m_window);
        dialog->open();
    });
    m_codePages = menu.addMenu(tr("Code &Page"));
    connect(m_codePages, &QMenu::aboutToShow, this, [this] { fillCodePages(*m_codePages); });
}

void Menus::fillCodePages(QMenu& menu)
{
    menu.clear();
    Document* document = m_window.currentDocument();
    for (const auto& choice : {std::pair(CodePage::Win1252, tr("Western (1252)")),
                               std::pair(CodePage::Win1250, tr("Central European (1250)")),
                               std::pair(CodePage::Win1251, tr("Cyrillic (1251)"))}) {
        QAction* action = menu.addAction(choice.second, document, [this, document, page = choice.first] {
            OpenOptions options = document->options();
            options.encoding = page;
            reopen(*document, options);
        });
        action->setCheckable(true);
        action->setChecked(document->catalog().encoding == choice.first);
    }
}

void Menus::addHelpMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Help"));
    add(menu, nullptr, tr("&About Reliquary"), {}, [this] {
        QMessageBox::about(
            &m_window, tr("About Reliquary"),
            tr("<h3>Reliquary %1</h3><p>A viewer and editor for classic games' data, under the MIT "
               "licence.</p>"
               "<p>The icons are Bootstrap Icons, © The Bootstrap Authors, under the MIT licence.</p>")
                .arg(QApplication::applicationVersion()));
    })->setMenuRole(QAction::AboutRole);
    add(menu, nullptr, tr("About &Qt"), {}, &QApplication::aboutQt)->setMenuRole(QAction::AboutQtRole);
}

void Menus::addDockToggle(QAction* toggle)
{
    m_panels->addAction(toggle);
}

void Menus::addContextMenu(WorkspaceTree& tree)
{
    tree.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&tree, &QWidget::customContextMenuRequested, this, [this, &tree](QPoint position) {
        if (Document* document = tree.currentDocument()) {
            QMenu menu;
            menu.addAction(themedIcon("save"), tr("Save"), document,
                           [this, document] { m_window.session().save(*document); });
            menu.addAction(themedIcon("arrow-repeat"), tr("Reload from Disk"), document,
                           [this, document] { reopen(*document, document->options()); });
            menu.addAction(tr("Close Workspace"), document,
                           [this, document] { m_window.session().close(*document); });
            menu.exec(tree.viewport()->mapToGlobal(position));
        }
    });
}

void Menus::reopen(Document& document, const OpenOptions& options)
{
    m_window.session().reopen(document, options, m_window.tabs().destinationsOf(document));
}

void Menus::chooseFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(&m_window, tr("Open Folder"),
                                                                 Settings().recentPlaces().value(0));
        !folder.isEmpty()) {
        m_window.session().open({toPath(folder), {}});
    }
}

void Menus::chooseFiles()
{
    QStringList patterns;
    QStringList filters;
    for (const Game& game : knownGames()) {
        patterns.append(toQt(game.filePatterns));
        filters.append(QStringLiteral("%1 (%2)").arg(toQt(game.title), patterns.back()));
    }
    filters.prepend(tr("Game files (%1)").arg(patterns.join(u' ')));
    filters.append(tr("All files (*)"));
    for (const QString& file :
         QFileDialog::getOpenFileNames(&m_window, tr("Open File"), Settings().recentPlaces().value(0),
                                       filters.join(QStringLiteral(";;")))) {
        m_window.session().open({toPath(file), {}});
    }
}

} // namespace reliquary
