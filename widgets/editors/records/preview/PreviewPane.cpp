#include "widgets/editors/records/preview/PreviewPane.h"

#include "core/operations/pictures/Render.h"
#include "core/render/mesh/MeshDrawing.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/editors/pictures/PictureControls.h"
#include "widgets/editors/records/preview/OrbitView.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Messages.h"

#include <QAbstractTextDocumentLayout>
#include <QFormLayout>
#include <QPointer>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>

namespace reliquary {
namespace {

/// More than anyone can wear, and few enough for Select All to cost nothing.
constexpr std::size_t mostPreviewed = 64;

/// As tall as its text, up to a few lines. The text can be copied, since it names files.
QTextEdit* makeNotesBox()
{
    constexpr int mostLines = 4;
    auto* box = new QTextEdit;
    box->setReadOnly(true);
    box->setFrameShape(QFrame::NoFrame);
    box->setFocusPolicy(Qt::ClickFocus);
    box->viewport()->setAutoFillBackground(false);
    box->document()->setDocumentMargin(6);
    QObject::connect(box->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                     box, [box](QSizeF size) {
                         const int most = mostLines * box->fontMetrics().lineSpacing() + 7;
                         box->setFixedHeight(std::min(static_cast<int>(std::ceil(size.height())), most));
                     });
    return box;
}

/// Ids are left as they are, so a line that starts with one gets no capital.
QString asNoteLines(const std::vector<std::string>& notes)
{
    QStringList lines = toQt(notes);
    for (QString& line : lines) {
        if (line.startsWith(u"the ") || line.startsWith(u"there ")) {
            line[0] = u'T';
        }
    }
    return lines.join(u'\n');
}

} // namespace

struct PreviewPane::Prepared {
    /// Null for a flat picture.
    std::shared_ptr<const Mesh> mesh;
    QList<QImage> pictures;
    std::vector<std::string> notes;
    ViewSettings settings;
    std::chrono::milliseconds frameTime{};
};

std::vector<View> PreviewPane::viewsOf(const Collection& collection)
{
    std::vector<View> views = collection.views();
    std::erase_if(views, [](const View& each) { return !each.stage && !each.takesSeveral; });
    std::ranges::stable_partition(views, &View::takesSeveral);
    return views;
}

PreviewPane::PreviewPane(Document& document, std::shared_ptr<const Collection> collection, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_collection(std::move(collection)),
      m_tabs(new QTabBar),
      m_bar(makeRow({m_tabs})),
      m_orbit(new OrbitView),
      m_figureAndControls(makeFlushColumn({{m_orbit, 1}})),
      m_notes(makeNotesBox()),
      m_save(makeAction(this, "camera", tr("Save Picture…"), {}, this, &PreviewPane::savePicture))
{
    m_tabs->setObjectName("inspectorTabs");
    m_tabs->setAccessibleName(tr("Kind of preview"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_notes->setAccessibleName(tr("Notes on the preview"));
    m_notes->hide();
    m_bar->setSpacing(0);
    m_bar->setContentsMargins(0, 0, 2, 0);
    m_bar->addStretch(1);
    QAction* reset =
        makeAction(this, "arrows-fullscreen", tr("Reset Camera"), {}, m_orbit, &OrbitView::resetCamera);
    reset->setToolTip(
        tr("Reset Camera (double click)\nDrag to turn, right-drag to move, and scroll to zoom"));
    if (std::ranges::any_of(viewsOf(*m_collection), [](const View& each) { return each.stage != nullptr; })) {
        addButton(reset);
    } else {
        reset->setVisible(false);
    }
    addButton(m_save);

    makeFlushColumn({m_bar, {m_figureAndControls, 1}, m_notes}, this);
    for (const View& each : viewsOf(*m_collection)) {
        m_tabs->addTab(toQt(each.title));
        PictureControls* inputs = m_controls.emplace_back(new PictureControls({each}));
        inputs->form().setContentsMargins(6, 6, 6, 6);
        inputs->form().setVerticalSpacing(4);
        inputs->offerChoicesIn(document);
        m_figureAndControls->addWidget(inputs);
        connect(inputs, &PictureControls::viewChanged, this, &PreviewPane::refresh);
    }
    showView();
    connect(m_tabs, &QTabBar::currentChanged, this, &PreviewPane::showView);
    connect(m_orbit, &OrbitView::frameChanged, this,
            [this] { m_save->setEnabled(!m_orbit->frame().isNull()); });
}

void PreviewPane::setCompact(bool isCompact)
{
    constexpr int lettersInControls = 19;
    m_figureAndControls->setDirection(isCompact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    for (PictureControls* each : m_controls) {
        each->form().setRowWrapPolicy(isCompact ? QFormLayout::WrapAllRows : QFormLayout::DontWrapRows);
        each->setMaximumWidth(isCompact ? lettersInControls * fontMetrics().averageCharWidth()
                                        : QWIDGETSIZE_MAX);
    }
}

void PreviewPane::addButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setDefaultAction(action);
    m_bar->addWidget(button);
}

PictureControls& PreviewPane::controls() const
{
    return *m_controls.at(m_tabs->currentIndex());
}

const View& PreviewPane::view() const
{
    return controls().view();
}

std::vector<Key> PreviewPane::keysInView() const
{
    std::vector<Key> keys = m_keys;
    keys.resize(std::min(keys.size(), view().takesSeveral ? mostPreviewed : 1));
    return keys;
}

std::optional<Camera> PreviewPane::modelCamera() const
{
    const bool showsModel = isVisible() && !view().takesSeveral && !m_orbit->frame().isNull();
    return showsModel ? std::optional(m_orbit->camera()) : std::nullopt;
}

void PreviewPane::showEntries(SharedSnapshot snapshot, std::vector<Key> keys)
{
    if (snapshot == m_snapshot && keys == m_keys) {
        return;
    }
    // A figure stays the same figure, but another mesh has another size and heading.
    if (keys != m_keys && !view().takesSeveral) {
        m_orbit->resetCamera();
    }
    m_snapshot = std::move(snapshot);
    m_keys = std::move(keys);
    refresh();
}

void PreviewPane::showView()
{
    for (PictureControls* each : m_controls) {
        each->setVisible(each == &controls() && each->form().rowCount() > 0);
    }
    m_orbit->resetCamera();
    refresh();
}

void PreviewPane::refresh()
{
    if (m_keys.empty() || !isVisible()) {
        m_preparing.cancel();
        m_orbit->showMessage(m_keys.empty() ? tr("Nothing is selected.") : QString());
        m_notes->hide();
        return;
    }
    // The view refers to its collection.
    const auto work = [collection = m_collection, chosen = view(), snapshot = m_snapshot, keys = keysInView(),
                       settings = controls().settings()](Job& job) {
        const ViewInput input{.snapshot = *snapshot,
                              .key = keys.front(),
                              .settings = settings,
                              .others = {keys.begin() + 1, keys.end()}};
        if (!chosen.stage) {
            Rendering drawn = chosen.draw(input, job);
            QList<QImage> pictures;
            std::ranges::transform(drawn.frames.empty() ? std::span(&drawn.image, 1)
                                                        : std::span(drawn.frames),
                                   std::back_inserter(pictures), toQImage);
            return Prepared{nullptr, std::move(pictures), std::move(drawn.notes), settings, drawn.frameTime};
        }
        Staging staged = chosen.stage(input, job);
        return Prepared{std::make_shared<const Mesh>(std::move(staged.mesh)),
                        {},
                        std::move(staged.notes),
                        staged.settings};
    };
    m_preparing.start(work, [this](const Result<Prepared>& prepared) { showPrepared(prepared); });
}

void PreviewPane::showPrepared(const Result<Prepared>& prepared)
{
    m_notes->setVisible(prepared && !prepared->notes.empty());
    if (!prepared) {
        m_orbit->showMessage(asNoteLines({prepared.error().message()}));
        return;
    }
    m_notes->setPlainText(asNoteLines(prepared->notes));
    if (view().takesSeveral && m_keys.size() > mostPreviewed) {
        m_notes->insertPlainText(tr("Only the first %1 selected rows are tried on.\n").arg(mostPreviewed));
    }
    controls().showUsual(prepared->settings);
    prepared->mesh ? m_orbit->showMesh(prepared->mesh, prepared->settings.camera.value_or(Camera()))
                   : m_orbit->showPictures(prepared->pictures, prepared->frameTime);
}

void PreviewPane::savePicture()
{
    const std::vector<Key> keys = keysInView();
    if (keys.empty()) {
        return;
    }
    RenderRequest request{.key = keys.front(),
                          .view = std::string(view().name),
                          .settings = controls().settings(),
                          .others = {keys.begin() + 1, keys.end()}};
    if (view().stage) {
        constexpr int longerSide = 1600;
        const QSize size = m_orbit->size().scaled(longerSide, longerSide, Qt::KeepAspectRatio);
        request.settings.camera = m_orbit->camera();
        request.settings.size = Size{size.width(), size.height()};
    }
    const auto write = [collection = m_collection, snapshot = m_snapshot, request](const Path& target,
                                                                                   Job& job) {
        return renderToFile(*snapshot, *collection, request, target, job);
    };
    const QPointer pane(this);
    const std::optional<Path> target = chooseTarget(this, toQt(m_collection->info().name), {"png"});
    if (!target || !pane) {
        return;
    }
    // The tab may be gone by the time that it fails.
    runInBackground(
        window(),
        [write, path = *target, job = m_document.startJob(tr("Drawing"))] { return write(path, *job); },
        [pane, parent = window(), path = *target](const Result<std::vector<std::string>>& written) {
            if (!written) {
                showFailure(parent, tr("The picture was not saved."), written.error());
            } else if (pane) {
                Q_EMIT pane->m_document.reported(tr("Saved the picture as %1").arg(pathToQt(path)));
            }
        });
}

} // namespace reliquary
