#include "widgets/editors/references/ReplaceDialog.h"

#include "core/operations/references/Replacing.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

#include <QCheckBox>
#include <QFormLayout>

namespace reliquary {

ReplaceDialog::ReplaceDialog(Document& document, const std::shared_ptr<const Collection>& collection,
                             const std::vector<Key>& selected, const std::vector<Key>& listed,
                             QWidget* parent)
    : ChangePreview(document, tr("Find and Replace"), parent)
{
    enum Scope { Selected, Listed, Everywhere };
    QLineEdit* text = makeLineEdit(tr("Find"), {});
    QLineEdit* with = makeLineEdit(tr("Replace with"), {});
    QComboBox* field =
        makeComboBox(tr("Field"), QStringList(tr("Any text")) + toQt(replaceableFields(*collection)));
    field->setToolTip(tr("Ids, references and the names of files change only when their field is chosen"));
    QComboBox* scope =
        makeComboBox(tr("Scope"), {tr("the selected rows (%L1)").arg(selected.size()),
                                   tr("the listed rows (%L1)").arg(listed.size()), tr("every collection")});
    scope->setCurrentIndex(selected.size() > 1 ? Selected : Listed);
    auto* matchesCase = new QCheckBox(tr("Match &case"));
    matchesCase->setChecked(true);
    auto* isWord = new QCheckBox(tr("Whole &words"));
    auto* form = new QFormLayout;
    form->addRow(tr("&Find"), text);
    form->addRow(tr("&Replace with"), with);
    form->addRow(tr("In"), makeRow({field, plainLabel(tr("of")), {scope, 1}, matchesCase, isWord}));
    addControls(makePane(form));

    const auto tryIt = [=, this] {
        const TextReplacement replacement{text->text().toStdString(), with->text().toStdString(),
                                          field->currentIndex() > 0 ? field->currentText().toStdString() : "",
                                          !matchesCase->isChecked(), isWord->isChecked()};
        if (replacement.text.empty()) {
            prompt(tr("Type the text to find."));
            return;
        }
        preview([collection, replacement, isEverywhere = scope->currentIndex() == Everywhere,
                 keys = scope->currentIndex() == Selected ? selected : listed](const Snapshot& snapshot,
                                                                               Job& job) {
            return isEverywhere ? replaceEverywhere(snapshot, *collection, replacement, job)
                                : replaceInEntries(snapshot, *collection, keys, replacement, job);
        });
    };
    for (const QLineEdit* input : {text, with}) {
        connect(input, &QLineEdit::textEdited, this, tryIt);
    }
    for (const QComboBox* choice : {field, scope}) {
        connect(choice, &QComboBox::currentIndexChanged, this, tryIt);
    }
    for (const QCheckBox* option : {matchesCase, isWord}) {
        connect(option, &QCheckBox::toggled, this, tryIt);
    }
    tryIt();
    text->setFocus();
}

} // namespace reliquary
