#include "widgets/editors/pictures/PictureImportDialog.h"

#include "core/bytes/Text.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "widgets/canvas/PictureCanvas.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/EntryViews.h"

#include <QFormLayout>
#include <QHeaderView>

namespace reliquary {

PictureImportDialog::PictureImportDialog(Document& document,
                                         std::shared_ptr<const PictureCollection> pictures,
                                         ImportRequest request, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_pictures(std::move(pictures)),
      m_request(std::move(request)),
      m_model(new PictureImportModel(m_pictures, this)),
      m_options(new QFormLayout),
      m_base(makeComboBox(tr("Bare numbers"), {tr("Choose…"), tr("Decimal"), tr("Hexadecimal")})),
      m_summary(paragraphLabel(tr("Summary"))),
      m_table(new QTableView),
      m_old(new PictureCanvas),
      m_new(new PictureCanvas)
{
    const QString title = tr("Import into %1").arg(toQt(m_pictures->info().title));
    QDialogButtonBox* buttons = setUpDialog(*this, title, {940, 720}, QDialogButtonBox::Cancel);
    m_table->setModel(m_model);
    styleReport(*m_table, tr("Files"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setWordWrap(true);
    m_table->verticalHeader()->setDefaultSectionSize(PictureImportModel::thumbnailSide + 4);
    m_table->horizontalHeader()->setStretchLastSection(true);
    for (const int column : {PictureImportModel::Before, PictureImportModel::After}) {
        m_table->setColumnWidth(column, PictureImportModel::thumbnailSide + 16);
    }
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { compare(current.row()); });

    m_apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);

    makeColumn({m_options, m_summary, {m_table, 3}, {makeComparison(), 2}, buttons}, this);
    m_apply->setDefault(true);
    addOptions();
    m_table->setFocus();
    replan();
}

void PictureImportDialog::addOptions()
{
    m_options->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    if (!m_request.id.empty()) {
        auto* id = new QLineEdit(toQt(m_pictures->info().shownId(m_request.id)));
        id->setAccessibleName(tr("ID"));
        m_options->addRow(tr("&ID, decimal or 0x hexadecimal:"), id);
        connect(id, &QLineEdit::textEdited, this, [this](const QString& text) {
            m_request.id = text.trimmed().toStdString();
            replan();
        });
    }

    if (m_request.id.empty() && m_pictures->info().canAdd) {
        addNumbering();
    }

    m_options->addRow(plainLabel(), m_base);
    m_options->setRowVisible(m_base, false);
    connect(m_base, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_request.bareNumbers = static_cast<BareNumbers>(index);
        replan();
    });

    QComboBox* key = makeComboBox(tr("Key color"));
    key->setToolTip(tr("Pixels of this color become clear. Choose one, or type a name or #RRGGBB."));
    key->setEditable(true);
    key->addItems({QString(), QStringLiteral("black"), QStringLiteral("white"), QStringLiteral("magenta")});
    key->lineEdit()->setPlaceholderText(tr("None"));
    key->setMinimumContentsLength(14);
    m_options->addRow(tr("&Key color, made clear:"), key);
    connect(key, &QComboBox::currentTextChanged, this, [this](const QString& text) {
        const Result<Color> color = guarded([&] { return parseColor(text.toStdString()); });
        m_request.keyColor = color ? std::optional(*color) : std::nullopt;
        color || text.isEmpty() ? replan() : refuse(color.error());
    });
}

void PictureImportDialog::addNumbering()
{
    m_firstId = makeLineEdit(tr("First ID"), tr("As the files' names say"));
    m_firstId->setText(m_request.firstKey ? textOf(*m_request.firstKey) : QString());
    m_firstId->setClearButtonEnabled(true);
    m_firstId->setMinimumWidth(30 * fontMetrics().averageCharWidth());
    auto* free = new QPushButton(tr("Use &Free IDs"));
    free->setAutoDefault(false);
    m_options->addRow(tr("Number them from:"), makeRow({m_firstId, free}));

    connect(free, &QPushButton::clicked, this, &PictureImportDialog::useFreeIds);
    connect(m_firstId, &QLineEdit::textChanged, this, [this](const QString& text) {
        const auto first = parseInteger(text.trimmed().toStdString());
        m_request.firstKey = first.value_or(-1) >= 0 ? std::optional<Key>(first) : std::nullopt;
        m_request.firstKey || text.isEmpty() ? replan()
                                             : refuse({.cause = "Give an ID such as 0x07D0 or 2000."});
    });
}

void PictureImportDialog::useFreeIds()
{
    const auto work = [before = m_before, pictures = m_pictures, request = m_request](Job& /*job*/) {
        const std::size_t count =
            pictureSources(*pictures, {.sources = request.sources, .firstKey = Key{0}}).files.size();
        const std::vector<FreeRun> runs = pictures->freeRuns(*before, count);
        if (runs.empty()) {
            fail("There are no {} free IDs in a row.", count);
        }
        return runs.front().first;
    };
    m_numbering.start(work, [this](const Result<Key>& first) {
        first ? m_firstId->setText(textOf(*first)) : refuse(first.error());
    });
}

QString PictureImportDialog::textOf(Key key) const
{
    return toQt(m_pictures->info().shownId(std::to_string(key)));
}

void PictureImportDialog::refuse(const Error& error)
{
    m_planning.cancel();
    showPlan(tl::unexpected(error));
}

QWidget* PictureImportDialog::makeComparison()
{
    auto* layout = new QGridLayout;
    int column = 0;
    for (const auto& [canvas, title] :
         {std::pair(m_old, tr("Old")), std::pair(m_new, tr("New, as it will be stored"))}) {
        canvas->setAccessibleName(title);
        layout->addWidget(mutedLabel(title), 0, column);
        layout->addWidget(canvas, 1, column);
        layout->setColumnStretch(column++, 1);
    }
    return makePane(layout);
}

void PictureImportDialog::replan()
{
    m_apply->setEnabled(false);
    m_summary->setText(tr("Reading the pictures…"));
    m_before = m_document.snapshot();
    m_planning.start(
        [before = m_before, pictures = m_pictures, request = m_request](Job& job) {
            return std::make_shared<const PictureImport>(
                take(planPictureImport(*before, *pictures, request, job)));
        },
        [this](const Result<std::shared_ptr<const PictureImport>>& plan) { showPlan(plan); });
}

void PictureImportDialog::showPlan(const Result<std::shared_ptr<const PictureImport>>& plan)
{
    const int row = m_table->currentIndex().row();
    m_plan = plan.value_or(nullptr);
    m_model->setPlan(m_before, m_plan);
    if (!plan) {
        m_apply->setEnabled(false);
        m_summary->setText(tr("Nothing can be imported. %1").arg(toQt(plan.error())));
        compare(-1);
        return;
    }
    // Pictures whose names give no ids can only be meant as new ones.
    if (std::exchange(m_isFirstPlan, false) && m_firstId != nullptr && !m_request.firstKey &&
        std::ranges::none_of(m_plan->files, [](const ImportedPicture& each) {
            return each.verdict != ImportVerdict::Skipped && namesAnEntry(each.file);
        })) {
        useFreeIds();
    }
    for (const int column : {PictureImportModel::Id, PictureImportModel::File, PictureImportModel::Verdict}) {
        m_table->resizeColumnToContents(column);
    }
    m_table->selectRow(std::max(row, 0));

    const bool hasBareNames = !m_plan->bareName.empty();
    const bool mustAsk = hasBareNames && m_request.bareNumbers == BareNumbers::Unknown;
    qobject_cast<QLabel*>(m_options->labelForField(m_base))
        ->setText(tr("Names such as “%1” are:").arg(toQt(m_plan->bareName)));
    m_options->setRowVisible(m_base, hasBareNames);
    QStringList sentences{tr("%L1 added, %L2 replaced, %L3 identical, %L4 rejected.")
                              .arg(m_plan->count(ImportVerdict::Added))
                              .arg(m_plan->count(ImportVerdict::Replaced))
                              .arg(m_plan->count(ImportVerdict::Identical))
                              .arg(m_plan->count(ImportVerdict::Rejected))};
    if (const std::size_t skipped = m_plan->count(ImportVerdict::Skipped); skipped > 0) {
        sentences << tr("Skipped, and listed last: %L1.").arg(skipped);
    }
    if (const auto poorer =
            std::ranges::count_if(m_plan->files, [](const auto& file) { return file.colorsLost > 0; });
        poorer > 0) {
        sentences << tr("Pictures that lose colors: %L1.").arg(poorer);
    }
    if (mustAsk) {
        sentences << tr("Choose above whether bare numbers are decimal or hexadecimal.");
    } else if (m_plan->outcome.edit.empty()) {
        sentences << tr("Nothing would change.");
    } else {
        sentences << tr("Apply makes one undo step of the added and replaced ones.");
    }
    m_summary->setText(sentences.join(u' '));
    m_apply->setEnabled(!mustAsk && !m_plan->outcome.edit.empty());
}

void PictureImportDialog::compare(int row)
{
    using Images = std::pair<QImage, QImage>;
    const auto work = [load = m_model->pictureLoader(), row](Job& /*job*/) {
        return row < 0 ? Images()
                       : Images(toQImage(load(row, PictureImportModel::Before)),
                                toQImage(load(row, PictureImportModel::After)));
    };
    m_comparing.start(work, [this](const Result<Images>& loaded) {
        const Images images = loaded.value_or(Images());
        for (const auto& [canvas, image] :
             {std::pair(m_old, images.first), std::pair(m_new, images.second)}) {
            image.isNull() ? canvas->showMessage(tr("No picture")) : canvas->showImage(image);
        }
    });
}

Document::Operation PictureImportDialog::operation() const
{
    return [pictures = m_pictures, request = m_request, plan = m_plan,
            planned = m_before->revision()](const Snapshot& snapshot, Job& job) -> Result<Outcome> {
        if (snapshot.revision() == planned) {
            return plan->outcome;
        }
        return take(planPictureImport(snapshot, *pictures, request, job)).outcome;
    };
}

} // namespace reliquary
