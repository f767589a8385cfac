#include "widgets/window/frame/Menus.h"

#include "core/collections/Repacking.h"
#include "core/sample/SampleJobs.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Typing.h"
#include "widgets/window/MainWindow.h"
#include "widgets/window/Trail.h"
#include "widgets/window/dialogs/PackageDialog.h"
#include "widgets/window/dialogs/RepackDialog.h"
#include "widgets/window/frame/Palettes.h"
#include "widgets/window/frame/ToolsMenu.h"
#include "widgets/window/frame/WindowCommands.h"
#include "widgets/window/frame/WorkspaceTree.h"
#include "widgets/window/packs/PackCommands.h"
#include "widgets/window/patching/PatchCommands.h"
#include "widgets/window/saving/Saver.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QPointer>
#include <QToolBar>

namespace reliquary {

namespace {

/// Qt's own undo actions would take a record's id for markup.
void followHistory(QAction& action, const QString& verb, const QUndoGroup& histories,
                   void (QUndoGroup::*possibilityChanged)(bool),
                   void (QUndoGroup::*stepChanged)(const QString&))
{
    const auto name = [&action, verb](const QString& step) {
        action.setText((verb + u' ' + withoutMnemonics(step)).trimmed());
        action.setToolTip(plainToolTip(
            QStringLiteral("%1 (%2)").arg((QString(verb).remove(u'&') + u' ' + step).trimmed(),
                                          action.shortcut().toString(QKeySequence::NativeText))));
    };
    name({});
    action.setEnabled(false);
    QObject::connect(&histories, possibilityChanged, &action, &QAction::setEnabled);
    QObject::connect(&histories, stepChanged, &action, name);
}

} // namespace

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window), m_buttons(new QToolBar)
{
    m_buttons->setObjectName("tabButtons");
    m_buttons->setIconSize({16, 16});
    addFileMenu();
    addEditMenu();
    addViewMenu();
    m_tools = new ToolsMenu(window.tabs(), &window);
    m_editorActions << window.menuBar()->addMenu(m_tools);
    addGoMenu();
    addWorkspaceMenu();
    addPatchMenu();
    addHelpMenu();
    window.tabs().setCornerWidget(m_buttons);
}

QAction* Menus::add(QMenu& menu, const char* icon, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& trigger)
{
    QAction* action = makeAction(&m_window, icon, text, shortcut, this, trigger);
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
          std::pair(&m_patchActions, document != nullptr && document->catalog().patching != nullptr),
          std::pair(&m_canvasActions, editor != nullptr && editor->canvas() != nullptr)}) {
        for (QAction* action : std::as_const(*actions)) {
            action->setEnabled(isEnabled);
        }
    }
    m_repack->setEnabled(editor != nullptr && editor->collection().as<Repacking>() != nullptr);
    m_codePages->setEnabled(document != nullptr && document->catalog().encoding);
}

void Menus::addOpening(QMenu& menu)
{
    Session& session = m_window.session();
    m_startActions.others << add(
        menu, "folder2-open", tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
            if (const std::optional<Path> folder = chooseGameFolder(&m_window, tr("Open Folder"))) {
                m_window.session().open({*folder, {}});
            }
        });
    m_startActions.others << add(menu, "file-earmark", tr("&Open File…"), QKeySequence::Open, [this] {
        for (const Path& file : chooseGameFiles(&m_window, tr("Open File"))) {
            m_window.session().open({file, {}});
        }
    });
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [recent, &session] {
        recent->clear();
        for (const QString& place : Settings().recentPlaces()) {
            recent->addAction(withoutMnemonics(place), &session,
                              [&session, place] { session.open({toPath(place), {}}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu, "stars", tr("Open the Sa&mple"), {}, [&session] {
        session.openSample();
    })->setObjectName("sample");
    QMenu& jobs = *menu.addMenu(tr("Try a &Job"));
    for (const SampleJob& job : sampleJobs) {
        QAction* action = add(jobs, "stars", tr("%1: %2").arg(toQt(job.game), toQt(job.title)), {},
                              [&session, &job] { session.openSampleFor(job); });
        action->setObjectName("sample");
        action->setToolTip(toQt(job.summary));
        m_startActions.jobs << action;
    }
}

void Menus::addFileMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&File"));
    Session& session = m_window.session();
    addOpening(menu);
    menu.addSeparator();
    m_buttons->addAction(addForDocument(menu, "floppy", tr("&Save"), QKeySequence::Save,
                                        [&session](Document& document) { session.saver().save(document); }));
    addForDocument(menu, nullptr, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                   [&session](Document& document) { session.saver().saveAs(document); });
    addForDocument(menu, nullptr, tr("Save a Cop&y…"), {},
                   [&session](Document& document) { session.saver().saveCopy(document); });
    addForDocument(menu, nullptr, tr("Save A&ll"), {}, [&session](Document& /*current*/) {
        for (Document* document : session.documents()) {
            session.saver().save(*document);
        }
    });
    m_buttons->addAction(
        addForDocument(menu, "file-diff", tr("Re&view Unsaved Changes…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                       [this](Document& document) { showComparison(m_window, document, {}); }));
    add(menu, "clock-history", tr("&Backups…"), {}, [this] { showBackups(m_window); });
    menu.addSeparator();
    addForEditor(menu, "box-arrow-in-down", tr("&Import…"), Qt::CTRL | Qt::Key_I, &Editor::importEntries);
    addForEditor(menu, "box-arrow-up", tr("&Export…"), Qt::CTRL | Qt::Key_E, &Editor::exportEntries);
    addForDocument(menu, "box-seam", tr("&Package…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                   [this](Document& document) {
                       commitTyping();
                       (new PackageDialog(document, &m_window))->open();
                   });
    QMenu& packs = *menu.addMenu(tr("C&hange Packs"));
    for (const auto& [text, command] :
         {std::pair(tr("Pack &Unsaved Edits…"), &packUnsavedEdits),
          std::pair(tr("Pack All Since the &First Original…"), &packSinceFirstOriginal),
          std::pair(tr("&Apply Change Pack…"), &choosePackToApply)}) {
        addForDocument(packs, nullptr, text, {}, [this, run = command](Document& document) {
            commitTyping();
            run(document, &m_window);
        });
    }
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
    QAction* undo = add(menu, "arrow-counterclockwise", {}, QKeySequence::Undo,
                        [this] { m_window.currentDocument()->undo(); });
    QAction* redo = add(menu, "arrow-clockwise", {}, {}, [this] { m_window.currentDocument()->redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    const QUndoGroup& histories = m_window.session().histories();
    followHistory(*undo, tr("&Undo"), histories, &QUndoGroup::canUndoChanged, &QUndoGroup::undoTextChanged);
    followHistory(*redo, tr("&Redo"), histories, &QUndoGroup::canRedoChanged, &QUndoGroup::redoTextChanged);
    m_buttons->addActions({undo, redo});
    menu.addSeparator();
    addForEditor(menu, "search", tr("&Find"), QKeySequence::Find, &Editor::focusSearch);
    addForEditor(menu, "link-45deg", tr("Show U&ses"), Qt::CTRL | Qt::Key_U,
                 [this](Editor& /*editor*/) { m_window.showUses(); });
    menu.addSeparator();
    add(menu, nullptr, tr("&Backup Limit…"), {}, [this] { askForBackupLimit(m_window); });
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
    m_documentActions << m_panels->menuAction();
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

void Menus::addGoMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Go"));
    Trail& trail = m_window.trail();
    QAction* back =
        add(menu, "arrow-left", tr("&Back"), Qt::ALT | Qt::Key_Left, [&trail] { trail.goBack(); });
    QAction* forward =
        add(menu, "arrow-right", tr("&Forward"), Qt::ALT | Qt::Key_Right, [&trail] { trail.goForward(); });
    const auto enable = [&trail, back, forward] {
        back->setEnabled(trail.canGoBack());
        forward->setEnabled(trail.canGoForward());
    };
    connect(&trail, &Trail::changed, this, enable);
    enable();
    m_buttons->insertActions(m_buttons->actions().constFirst(), {back, forward});
    addForEditor(menu, nullptr, tr("&Next Tab"), Qt::CTRL | Qt::Key_PageDown,
                 [this](Editor& /*current*/) { m_window.tabs().stepBy(1); });
    addForEditor(menu, nullptr, tr("&Previous Tab"), Qt::CTRL | Qt::Key_PageUp,
                 [this](Editor& /*current*/) { m_window.tabs().stepBy(-1); });
    menu.addSeparator();
    addForDocument(menu, "search", tr("Go to &Anything…"), Qt::CTRL | Qt::Key_P,
                   [this, &trail](Document& document) {
                       showGoToAnything(m_window, m_window.session(), &document, trail);
                   });
    add(menu, "command", tr("&Command Palette…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, [this] {
        QList<QAction*> menus = m_window.menuBar()->actions();
        menus.removeOne(m_tools->menuAction());
        showCommandPalette(m_window, m_window.tabs().currentEditor(), menus);
    });
}

void Menus::addWorkspaceMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Workspace"));
    m_check = addForDocument(menu, "check2-circle", tr("&Check Everything"), Qt::Key_F7, &Document::check);
    addForDocument(menu, "arrow-repeat", tr("&Reload from Disk"), Qt::Key_F5,
                   [this](Document& document) { m_window.session().reopen(document, document.options()); });
    menu.addSeparator();
    addForDocument(menu, "arrow-left-right", tr("Compare with &Folder…"), {}, [this](Document& document) {
        const QPointer open(&document);
        if (const std::optional<Path> folder = chooseGameFolder(&m_window, tr("Compare with Folder"));
            folder && open) {
            showComparison(m_window, document, folder);
        }
    });
    addForDocument(menu, nullptr, tr("Compare with F&ile…"), {}, [this](Document& document) {
        const QPointer open(&document);
        for (const Path& file : chooseGameFiles(&m_window, tr("Compare with File"))) {
            if (open) {
                showComparison(m_window, document, file);
            }
        }
    });
    menu.addSeparator();
    m_repack = addForEditor(menu, "file-earmark-zip", tr("Con&vert or Compact…"), {}, [this](Editor& editor) {
        (new RepackDialog(editor.document(), editor.sharedCollection(), &m_window))->open();
    });
    m_codePages = menu.addMenu(tr("Code &Page"));
    connect(m_codePages, &QMenu::aboutToShow, this, [this] { fillCodePages(m_window, *m_codePages); });
}

void Menus::addPatchMenu()
{
    using enum RebuildDialog::Aim;
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Patch"));
    m_patchActions << menu.menuAction();
    auto* commands = new PatchCommands(m_window);
    m_patchActions << addForDocument(menu, "layers", tr("C&onflicts…"), {},
                                     [commands](Document& document) { commands->showConflicts(document); });
    m_patchActions << addForDocument(menu, "union", tr("&Merge the Load Order…"), {},
                                     [commands](Document& document) { commands->rebuild(document, Merge); });
    m_patchActions << addForDocument(
        menu, "arrow-repeat", tr("&Rebuild the Patch…"), {},
        [commands](Document& document) { commands->rebuild(document, Rebuild); });
    menu.addSeparator();
    m_patchActions << addForDocument(menu, "eraser", tr("&Clean the Plugin…"), {},
                                     [commands](Document& document) { commands->clean(document); });
    m_patchActions << addForDocument(menu, "controller", tr("&Activate the Plugin…"), {},
                                     [commands](Document& document) { commands->activate(document); });
}

void Menus::addHelpMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Help"));
    m_startActions.others << add(menu, "book", tr("&Manual"), QKeySequence::HelpContents,
                                 [this] { showManual(m_window); });
    menu.addSeparator();
    add(menu, nullptr, tr("&About Reliquary"), {}, [this] {
        showAbout(m_window);
    })->setMenuRole(QAction::AboutRole);
    add(menu, nullptr, tr("About &Qt"), {}, &QApplication::aboutQt)->setMenuRole(QAction::AboutQtRole);
}

void Menus::addContextMenu(WorkspaceTree& tree)
{
    tree.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&tree, &QWidget::customContextMenuRequested, this, [this, &tree](QPoint position) {
        if (Document* document = tree.currentDocument()) {
            QMenu menu;
            menu.addAction(themedIcon("floppy"), tr("Save"), document,
                           [this, document] { m_window.session().saver().save(*document); });
            menu.addAction(themedIcon("arrow-repeat"), tr("Reload from Disk"), document,
                           [this, document] { m_window.session().reopen(*document, document->options()); });
            menu.addAction(tr("Close Workspace"), document,
                           [this, document] { m_window.session().close(*document); });
            menu.exec(tree.viewport()->mapToGlobal(position));
        }
    });
}

} // namespace reliquary
