#include "widgets/editors/AddEntryDialog.h"

#include "core/operations/records/Editing.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

namespace reliquary {

AddEntryDialog::AddEntryDialog(Document& document, std::shared_ptr<const Collection> entries, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_entries(std::move(entries)),
      m_id(makeLineEdit(tr("New ID"), {})),
      m_verdict(paragraphLabel(tr("Verdict"))),
      m_add(makeButton(tr("Add")))
{
    QDialogButtonBox* buttons = setUpDialog(*this, tr("Add to %1").arg(toQt(m_entries->info().title)),
                                            {440, 140}, QDialogButtonBox::Cancel);
    buttons->addButton(m_add, QDialogButtonBox::AcceptRole);
    m_verdict->setAlignment(Qt::AlignTop);
    makeColumn(
        {makeRow({plainLabel(toQt(m_entries->fields().front().label)), {m_id, 1}}), {m_verdict, 1}, buttons},
        this);
    m_add->setDefault(true);
    m_id->setFocus();

    connect(m_id, &QLineEdit::textChanged, this, &AddEntryDialog::tryId);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    tryId();
}

Document::Operation AddEntryDialog::operation() const
{
    return [entries = m_entries, id = m_id->text().trimmed().toStdString()](
               const Snapshot& snapshot, Job& /*job*/) { return addEntry(snapshot, *entries, id); };
}

void AddEntryDialog::tryId()
{
    // Return need not wait for the verdict, since the operation refuses by itself.
    m_add->setEnabled(true);
    const auto work = [add = operation(), snapshot = m_document.snapshot()](Job& job) {
        return add(*snapshot, job);
    };
    m_trying.start(work, [this, isBlank = m_id->text().trimmed().isEmpty()](const Result<Outcome>& added) {
        m_add->setEnabled(added.has_value());
        if (!added) {
            m_verdict->setText(tr("That cannot be added: %1.").arg(toQt(added.error().cause)));
        } else if (!added->changes.empty()) {
            const QString id = toQt(m_entries->info().shownId(added->changes.front().id));
            m_verdict->setText(
                (isBlank ? tr("Left empty, it takes %1, which is free.") : tr("%1 is free.")).arg(id));
            if (isBlank) {
                m_id->setPlaceholderText(id);
            }
        }
    });
}

} // namespace reliquary
