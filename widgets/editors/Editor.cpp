#include "widgets/editors/Editor.h"

#include "core/operations/Export.h"
#include "core/operations/Import.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/dialogs/ChangePreview.h"
#include "widgets/dialogs/FileChoices.h"
#include "widgets/support/Convert.h"
#include "widgets/support/NoticeBar.h"
#include "widgets/support/Theme.h"
#include "widgets/views/PatchChooser.h"

#include <QLabel>
#include <QToolBar>
#include <QVBoxLayout>

namespace reliquary {

Editor::Editor(Document& document, std::shared_ptr<const Collection> collection)
    : m_document(document),
      m_collection(std::move(collection)),
      m_references(new References(document, this)),
      m_layout(new QVBoxLayout(this)),
      m_toolBar(new QToolBar),
      m_refusal(new NoticeBar(NoticeBar::Tone::Error))
{
    m_toolBar->setIconSize({16, 16});
    m_refusal->setObjectName("refusal");
    auto* notice = new NoticeBar(NoticeBar::Tone::Information);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->addWidget(m_toolBar);
    m_layout->addWidget(notice);
    m_layout->addWidget(m_refusal);
    notice->setText(toQt(m_collection->info().notice));
    setProperties({});
}

void Editor::setContent(QWidget* content)
{
    // Refusals come and go, so they lie below the content, which then never jumps under the cursor.
    m_layout->insertWidget(m_layout->indexOf(m_refusal), content, 1);
}

void Editor::finishToolBar()
{
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(gap);
    if (!m_document.catalog().patchable.empty() && m_collection->kind() == AssetKind::Record) {
        auto* chooser = new PatchChooser(m_document.catalog(), m_document.options());
        m_toolBar->addWidget(mutedLabel(tr("Changes go into ")));
        m_toolBar->addWidget(chooser);
        connect(chooser, &PatchChooser::optionsChosen, this, &Editor::optionsRequested);
    }
    if (CanvasView* view = canvas()) {
        const auto add = [&](const char* icon, const QString& text, auto trigger) {
            connect(m_toolBar->addAction(themedIcon(icon), text), &QAction::triggered, view, trigger);
        };
        add("zoom-out", tr("Zoom Out (Ctrl+-)"), [view] { view->zoomBy(-1); });
        add("zoom-in", tr("Zoom In (Ctrl++)"), [view] { view->zoomBy(1); });
        add("arrows-fullscreen", tr("Fit (Ctrl+0)"), [view] { view->fit(); });
        add("1-square", tr("Actual Size (Ctrl+1)"), [view] { view->showAt(view->center(), 1); });
    }
}

void Editor::setProperties(const Properties& ofEntry)
{
    m_properties = ofEntry;
    m_properties.append({tr("Collection"), toQt(m_collection->info().name)});
    m_properties.append({tr("From"), toQt(m_collection->info().source)});
    Q_EMIT propertiesChanged();
}

void Editor::perform(Document::Operation operation, Document::Completion done)
{
    // Operations hold references into the collection, which must outlive them even if the tab closes.
    const auto keepingCollection = [collection = m_collection,
                                    operation = std::move(operation)](const Snapshot& snapshot, Job& job) {
        return operation(snapshot, job);
    };
    m_document.perform(keepingCollection, this,
                       [this, done = std::move(done)](const Result<Outcome>& outcome) {
                           showRefusal(outcome ? QString() : toQt(outcome.error()));
                           if (done) {
                               done(outcome);
                           }
                       });
}

void Editor::showRefusal(const QString& message)
{
    m_refusal->setText(message);
}

void Editor::importEntries()
{
    if (const std::vector<Path> files = chooseImportFiles(this, *m_collection); !files.empty()) {
        importFiles(files);
    }
}

void Editor::importFiles(const std::vector<Path>& files)
{
    runImport({.sources = files});
}

void Editor::runImport(ImportRequest request)
{
    request.encoding = m_document.catalog().encoding.value_or(request.encoding);
    const Document::Operation operation = [collection = m_collection, request](const Snapshot& snapshot,
                                                                               Job& job) {
        return reliquary::importEntries(snapshot, *collection, request, job);
    };
    auto* preview = new ChangePreview(m_document, tr("Import"), this);
    preview->preview(operation);
    connect(preview, &QDialog::accepted, this, [this, preview] { perform(preview->operation()); });
    preview->open();
}

void Editor::exportEntries()
{
    const std::optional<ExportRequest> request =
        chooseExport(this, *m_document.snapshot(), *m_collection, keysToExport());
    if (!request) {
        return;
    }
    const auto work = [snapshot = m_document.snapshot(), collection = m_collection, request = *request,
                       job = m_document.startJob(tr("Exporting"))] {
        return take(reliquary::exportEntries(*snapshot, *collection, request, *job));
    };
    runInBackground(this, work, [this, target = request->target](const Result<ExportReport>& report) {
        if (!report) {
            showRefusal(toQt(report.error()));
            return;
        }
        showRefusal(report->skipped.empty() ? QString()
                                            : tr("Entries left out: %L1. The first: %2")
                                                  .arg(report->skipped.size())
                                                  .arg(toQt(report->skipped.front())));
        Q_EMIT m_document.reported(tr("Exported to %1").arg(pathToQt(target)));
    });
}

} // namespace reliquary
