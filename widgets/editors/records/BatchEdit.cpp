#include "widgets/editors/records/BatchEdit.h"

#include "core/operations/patches/Patches.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

namespace reliquary {

BatchEdit::BatchEdit(Document& document, const std::shared_ptr<const Collection>& records,
                     const std::vector<Key>& keys, const BulkEdit& scope, std::size_t field, QWidget* parent)
    : ChangePreview(document, tr("Edit %L1 Rows").arg(keys.size()), parent)
{
    const FieldTable& fields = records->fields();
    QComboBox* choice = makeComboBox(tr("Field"));
    for (const Field& each : std::span(fields).subspan(1)) {
        if (!each.isReadOnly && each.type != FieldType::List) {
            choice->addItem(toQt(each.name), each.isNumber());
        }
    }
    choice->setCurrentText(toQt(fields[field].name));
    QLineEdit* formula = makeLineEdit(tr("Value or formula"), tr("A value"));
    formula->setToolTip(tr("A value, or for a number a formula of the fields with + - * / and\nround, floor, "
                           "ceil, abs, min and max"));

    // In the order of Assignment::Mode.
    QComboBox* mode = makeComboBox(tr("How"), {tr("becomes"), tr("gains"), tr("loses")});
    QLabel* example = mutedLabel();
    addControls(makePane(makeColumn({makeRow({choice, mode, {formula, 1}}), example})));

    const auto tryIt = [this, records, keys, scope, patching = document.catalog().patching, choice, mode,
                        formula] {
        const Assignment assignment{choice->currentText().toStdString(), formula->text().toStdString(),
                                    static_cast<Assignment::Mode>(mode->currentIndex())};
        preview([records, patching, keys, scope, assignment](const Snapshot& snapshot, Job& /*job*/) {
            return setFieldsInBulk(snapshot, *records, patching.get(), keys, scope, {assignment});
        });
    };
    const auto startOver = [choice, mode, formula, example, tryIt] {
        const bool takesFormula = choice->currentData().toBool() && mode->currentIndex() == 0;
        formula->setText(takesFormula ? choice->currentText() + QStringLiteral(" * 1") : QString());
        example->setText(
            takesFormula ? tr("Type a number, or a formula: %1 * 1.15 adds 15%.").arg(choice->currentText())
                         : QString());
        tryIt();
    };
    connect(formula, &QLineEdit::textEdited, this, tryIt);
    connect(choice, &QComboBox::currentIndexChanged, this, startOver);
    connect(mode, &QComboBox::currentIndexChanged, this, startOver);
    startOver();
    formula->setFocus();
}

} // namespace reliquary
