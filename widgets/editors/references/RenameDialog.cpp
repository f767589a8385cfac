#include "widgets/editors/references/RenameDialog.h"

#include "core/operations/references/Renaming.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Layouts.h"

#include <QCheckBox>

namespace reliquary {

RenameDialog::RenameDialog(Document& document, const std::shared_ptr<const Collection>& collection, Key key,
                           const QString& id, QWidget* parent)
    : ChangePreview(document, tr("Rename"), parent)
{
    QLineEdit* input = makeLineEdit(tr("New ID"), {});
    input->setText(id);
    input->selectAll();
    auto* inText = new QCheckBox(tr("Also in scripts and &dialogue"));
    inText->setAccessibleName(tr("Also in scripts and dialogue"));
    inText->setToolTip(tr("The same word may be a variable or a topic there, so read the lines below"));
    addControls(makePane(makeRow({plainLabel(tr("New ID")), {input, 1}, inText})));
    inText->setVisible(collection->as<Renamable>() != nullptr);

    const auto tryIt = [this, collection, key, input, inText] {
        preview([collection, key, wanted = input->text().toStdString(),
                 includesText = inText->isChecked()](const Snapshot& snapshot, Job& job) {
            return renameEntry(snapshot, *collection, key, wanted, includesText, job);
        });
    };
    connect(input, &QLineEdit::textEdited, this, tryIt);
    connect(inText, &QCheckBox::toggled, this, tryIt);
    tryIt();
    input->setFocus();
}

} // namespace reliquary
