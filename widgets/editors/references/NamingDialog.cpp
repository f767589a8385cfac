#include "widgets/editors/references/NamingDialog.h"

#include "core/bytes/Text.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"

#include <QFormLayout>

namespace reliquary {

NamingDialog::NamingDialog(Naming common, std::size_t entryCount, QWidget* parent)
    : QDialog(parent),
      m_common(std::move(common)),
      m_name(makeLineEdit(tr("Name"), entryCount > 1 ? tr("Each keeps its own") : tr("None"))),
      m_tags(makeLineEdit(tr("Tags"), tr("Words, such as: button stone")))
{
    QDialogButtonBox* buttons = setUpDialog(
        *this, entryCount > 1 ? tr("Name and Tag %L1 Entries").arg(entryCount) : tr("Name and Tag"),
        {460, 130}, QDialogButtonBox::Cancel);
    QPushButton* apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    m_name->setText(toQt(m_common.name));
    m_name->selectAll();
    m_tags->setText(toQt(join(m_common.tags, " ")));
    auto* form = new QFormLayout(this);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Tags"), m_tags);
    form->addRow(mutedLabel(tr("Saved in %1, beside the game's files.").arg(toQt(NamesFile::fileName))));
    form->addRow(buttons);
    apply->setDefault(true);
    (entryCount > 1 ? m_tags : m_name)->setFocus();
}

NamingChange NamingDialog::change() const
{
    const std::string name = m_name->text().toStdString();
    const std::string tags = m_tags->text().toStdString();
    Naming dropped = m_common;
    dropped.removeTag(tags);
    return {name != m_common.name ? std::optional(name) : std::nullopt, tags, join(dropped.tags, " ")};
}

} // namespace reliquary
