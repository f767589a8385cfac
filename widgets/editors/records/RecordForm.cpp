#include "widgets/editors/records/RecordForm.h"

#include "core/bytes/Text.h"
#include "widgets/models/Roles.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/FieldInputs.h"
#include "widgets/views/LongTextInput.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QTabBar>

namespace reliquary {
namespace {

using Values = std::vector<const Value*>;

/// Null if they differ, or there are none.
const Value* commonValue(const Values& values)
{
    const bool allAlike = std::ranges::all_of(
        values, [&](const Value* value) { return value == values.front() || *value == *values.front(); });
    return allAlike && !values.empty() ? values.front() : nullptr;
}

void showTruth(QCheckBox& box, const Values& values, std::int64_t mask)
{
    const auto set =
        std::ranges::count_if(values, [mask](const Value* value) { return (value->integer() & mask) != 0; });
    box.setTristate(false);
    box.setCheckState(set == 0                    ? Qt::Unchecked
                      : set == std::ssize(values) ? Qt::Checked
                                                  : Qt::PartiallyChecked);
}

/// Whether it would be lost at the end of a long form, or be cramped there.
bool needsOwnPage(const FieldTable& fields, const Field& field)
{
    constexpr std::size_t mostColumns = 12;
    const bool isOnlyLongText = std::ranges::count(fields, true, &Field::isLong) == 1;
    return field.isTable()
               ? field.columns.size() > mostColumns || std::ranges::count_if(fields, &Field::isTable) > 2
               : field.isScript && isOnlyLongText;
}

} // namespace

RecordForm::RecordForm(const FieldTable& fields, References& references, QWidget* parent)
    : QTabWidget(parent), m_fields(fields), m_references(references), m_layout(new QFormLayout)
{
    setDocumentMode(true);
    tabBar()->setObjectName("inspectorTabs");
    tabBar()->setAccessibleName(tr("Parts of the record"));
    tabBar()->setDrawBase(false);
    QScrollArea* scroller = makeScroller(new QWidget);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addTab(scroller, tr("Fields"));
    m_layout->setContentsMargins(12, 4, 12, 12);
    m_layout->setVerticalSpacing(4);
    m_layout->setHorizontalSpacing(10);
    m_layout->setLabelAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout* column = makeColumn({m_layout}, scroller->widget());
    column->setContentsMargins({});
    column->addStretch(1);

    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (field.type == FieldType::List) {
            m_displays.push_back(addList(index));
        } else if (field.isLong) {
            m_displays.push_back(addLongText(index));
        } else if (field.isReadOnly || field.isNumber() || field.type == FieldType::Text) {
            m_displays.push_back(addText(index));
        } else if (field.type == FieldType::Enum) {
            m_displays.push_back(addChoice(index));
        } else {
            m_displays.push_back(field.type == FieldType::Flags ? addFlags(index) : addCheck(index));
        }
    }
    hideLoneTab(*this);
    // A lone page, such as a script's text, is what the records are about.
    setCurrentIndex(count() == 2 ? 1 : 0);
}

void RecordForm::showRecords(const std::vector<const Record*>& records, std::optional<std::size_t> pending)
{
    QWidget* waiting = pending && !records.empty() ? m_inputs.at(*pending) : nullptr;
    if (std::exchange(m_pendingInput, waiting) != waiting && waiting != nullptr) {
        waiting->installEventFilter(this);
        waiting->update();
    }
    m_layout->parentWidget()->setEnabled(!records.empty());
    Values values(records.size());
    for (std::size_t field = 0; field < m_fields.size(); ++field) {
        std::ranges::transform(records, values.begin(),
                               [field](const Record* record) { return &(*record)[field]; });
        field == pending ? m_displays[field]({}) : m_displays[field](values);
    }
}

bool RecordForm::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_pendingInput && event->type() == QEvent::Paint) {
        Q_EMIT pendingFieldWanted();
    }
    return QTabWidget::eventFilter(watched, event);
}

void RecordForm::request(std::size_t field, const QString& text)
{
    Q_EMIT changeRequested(assigning(m_fields, {m_fields[field].name, text.toStdString()}));
}

void RecordForm::addRow(std::size_t field, QWidget* input)
{
    QLabel* label = mutedLabel(toQt(m_fields[field].label));
    label->setBuddy(input);
    input->setAccessibleName(label->text());
    input->setToolTip(headerDataOf(m_fields[field], Qt::ToolTipRole).toString());
    label->setToolTip(input->toolTip());
    m_layout->addRow(label, input);
    m_inputs[field] = input;
}

RecordForm::Display RecordForm::addText(std::size_t field)
{
    const Field& described = m_fields[field];
    auto* input = new TextInput(described, m_references);
    input->setReadOnly(described.isReadOnly);
    addRow(field, input);
    connect(input, &QLineEdit::editingFinished, this, [this, input, field] {
        if (input->isModified()) {
            input->setModified(false);
            request(field, input->text());
        }
    });
    return [input, &described](const Values& values) {
        const Value* value = commonValue(values);
        const QString text =
            value != nullptr
                ? cellData(described, *value, described.isReadOnly ? Qt::DisplayRole : Qt::EditRole)
                      .toString()
                : QString();
        input->setPlaceholderText(value == nullptr && !values.empty() ? tr("Mixed") : QString());
        if (!input->isModified() && input->text() != text) {
            input->setText(text);
            input->setCursorPosition(0);
        }
    };
}

RecordForm::Display RecordForm::addLongText(std::size_t field)
{
    auto* input = new LongTextInput(m_fields[field]);
    connect(input, &LongTextInput::committed, this,
            [this, field](const QString& text) { request(field, text); });
    if (needsOwnPage(m_fields, m_fields[field])) {
        input->setFrameShape(QFrame::NoFrame);
        input->setAccessibleName(toQt(m_fields[field].label));
        setTabToolTip(addTab(input, input->accessibleName()), plainToolTip(toQt(m_fields[field].hint)));
    } else {
        addRow(field, input);
    }
    return [input](const Values& values) {
        input->setEnabled(!values.empty());
        const Value* value = commonValue(values);
        input->setPlaceholderText(value == nullptr && !values.empty() ? tr("Mixed") : QString());
        input->showText(value != nullptr ? toQt(value->text()) : QString());
    };
}

RecordForm::Display RecordForm::addChoice(std::size_t field)
{
    auto* input = new ChoiceInput(m_fields[field]);
    addRow(field, input);
    connect(input, &QComboBox::activated, this,
            [this, input, field] { request(field, input->currentData().toString()); });
    return [input, &described = m_fields[field]](const Values& values) {
        const Value* value = commonValue(values);
        input->setValue(value != nullptr ? toQt(formatValue(described, *value))
                        : values.empty() ? QString()
                                         : tr("Mixed"));
    };
}

RecordForm::Display RecordForm::addCheck(std::size_t field)
{
    auto* box = new QCheckBox;
    addRow(field, box);
    connect(box, &QCheckBox::clicked, this,
            [this, field](bool isOn) { request(field, QString::number(isOn ? 1 : 0)); });
    return [box](const Values& values) { showTruth(*box, values, 1); };
}

RecordForm::Display RecordForm::addFlags(std::size_t field)
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins(6, 0, 0, 6);
    grid->setVerticalSpacing(0);
    std::vector<std::pair<QCheckBox*, std::int64_t>> boxes;
    for (const NamedValue& bit : m_fields[field].names) {
        auto* box = new QCheckBox(toQt(humanized(bit.name)));
        const std::int64_t mask = std::int64_t{1} << bit.value;
        grid->addWidget(box, static_cast<int>(boxes.size() / 2), static_cast<int>(boxes.size() % 2));
        boxes.emplace_back(box, mask);
        connect(box, &QCheckBox::clicked, this, [this, field, mask, name = bit.name](bool isOn) {
            Q_EMIT changeRequested(
                {fmt::format("{} {} on", isOn ? "Set" : "Clear", name), [field, mask, isOn](Record& record) {
                     record[field] = (record[field].integer() & ~mask) | (isOn ? mask : 0);
                 }});
        });
    }
    QLabel* heading = headingLabel(toQt(m_fields[field].label));
    heading->setMargin(6);
    m_layout->addRow(heading);
    m_layout->addRow(grid);
    return [boxes](const Values& values) {
        for (const auto& [box, mask] : boxes) {
            showTruth(*box, values, mask);
        }
    };
}

RecordForm::Display RecordForm::addList(std::size_t field)
{
    auto* editor = new RowsEditor(m_fields, field, m_references);
    if (needsOwnPage(m_fields, m_fields[field])) {
        addTab(editor, toQt(m_fields[field].label));
    } else {
        editor->fitHeightToRows();
        m_layout->addRow(editor);
    }
    connect(editor, &RowsEditor::changeRequested, this, &RecordForm::changeRequested);
    return [editor](const Values& values) {
        const Value* value = commonValue(values);
        editor->setEnabled(value != nullptr);
        editor->setRows(value != nullptr ? value->rows() : Rows());
    };
}

} // namespace reliquary
