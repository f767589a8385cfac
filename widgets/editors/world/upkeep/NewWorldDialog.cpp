#include "widgets/editors/world/upkeep/NewWorldDialog.h"

#include "core/collections/kinds/SceneCollection.h"
#include "core/games/Registry.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

#include <QFormLayout>

namespace reliquary {

NewWorldDialog::NewWorldDialog(Document& document, int tile, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_name(makeLineEdit(tr("Name"), {})),
      m_width(makeSpinBox(tr("Width"), 8, 32760, 1024)),
      m_height(makeSpinBox(tr("Height"), 8, 32760, 1024)),
      m_tile(makeSpinBox(tr("Land tile"), 0, 0x3FFF, tile)),
      m_z(makeSpinBox(tr("Z"), lowestZ, highestZ, 0)),
      m_message(paragraphLabel(tr("Message"),
                               tr("Its files are written at once, and the folder is then opened again.")))
{
    int number = 0;
    while (document.workspace().collection(fmt::format("map{}", number))) {
        ++number;
    }
    m_name->setText(QStringLiteral("map%1").arg(number));
    m_width->setSingleStep(8);
    m_height->setSingleStep(8);
    m_tile->setDisplayIntegerBase(16);
    m_tile->setPrefix(QStringLiteral("0x"));

    QDialogButtonBox* buttons = setUpDialog(*this, tr("New Blank Map"), {380, 270}, QDialogButtonBox::Cancel);
    m_create = buttons->addButton(tr("&Create"), QDialogButtonBox::ActionRole);
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    form->addRow(tr("&Land tile"), m_tile);
    form->addRow(tr("&Z"), m_z);
    makeColumn({form, {m_message, 1}, buttons}, this);
    m_create->setDefault(true);
    connect(m_create, &QPushButton::clicked, this, &NewWorldDialog::write);
}

void NewWorldDialog::write()
{
    m_create->setEnabled(false);
    const BlankWorld wanted{m_name->text().trimmed().toStdString(),
                            {m_width->value(), m_height->value()},
                            m_tile->value(),
                            m_z->value()};
    const auto work = [folder = m_document.catalog().path, wanted,
                       job = m_document.startJob(tr("Writing the map"))] {
        return addBlankWorld(folder, wanted, *job);
    };
    runInBackground(this, work, [this](const Result<std::vector<Path>>& files) {
        if (files) {
            accept();
            return;
        }
        m_message->setText(toQt(files.error()));
        m_create->setEnabled(true);
    });
}

} // namespace reliquary
