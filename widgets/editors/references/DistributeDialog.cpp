#include "widgets/editors/references/DistributeDialog.h"

#include "core/operations/references/Distributing.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/views/FieldInputs.h"

#include <QCheckBox>
#include <QFormLayout>

namespace reliquary {

DistributeDialog::DistributeDialog(Document& document, const std::shared_ptr<const Collection>& items,
                                   std::vector<Key> keys, const QStringList& ids, References& references,
                                   QWidget* parent)
    : ChangePreview(document, tr("Distribute Like"), parent),
      m_snapshot(document.snapshot()),
      m_items(items),
      m_keys(std::move(keys)),
      m_likeField(Field::text("like").referring(items->info().name))
{
    auto* form = new QFormLayout;
    for (const QString& id : ids) {
        auto* input = new TextInput(m_likeField, references);
        input->setPlaceholderText(tr("the id of an existing one"));
        form->addRow(plainLabel(tr("%1 goes wherever there is").arg(id)), input);
        m_likes.push_back(input);
        connect(input, &QLineEdit::textEdited, this, [this, input] { m_typed.insert(input); });
        connect(input, &QLineEdit::textChanged, this, [this, input] {
            if (input->hasFocus()) {
                suggestFrom(*input);
            }
            tryIt();
        });
    }
    QScrollArea* rows = makeScroller(makePane(form));
    const int rowsHeight = std::min(rows->widget()->sizeHint().height(), 20 * fontMetrics().height());
    rows->setFixedHeight(rowsHeight);
    resizeWithinScreen(*this, {820, 460 + rowsHeight});

    QBoxLayout* kinds = makeRow({plainLabel(tr("In"))});
    for (const Holder& holder : holdersOf(*items)) {
        auto* box = new QCheckBox(toQt(holder.collection->info().title));
        box->setAccessibleName(box->text());
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &DistributeDialog::tryIt);
        kinds->addWidget(m_kinds[holder.collection->info().name] = box);
    }
    kinds->addStretch();
    addControls(makePane(makeColumn({rows, kinds})));
    tryIt();
    m_likes.front()->setFocus();
}

void DistributeDialog::suggestFrom(const QLineEdit& input)
{
    // Later inputs are for corrections, which must leave the others alone.
    if (m_likes.size() == 1 || m_typed.size() > 1 || (!m_typed.empty() && !m_typed.contains(&input))) {
        return;
    }
    const auto work = [snapshot = m_snapshot, items = m_items, keys = m_keys,
                       like = input.text().trimmed().toStdString()](Job& job) {
        return counterpartsOf(*snapshot, *items, keys, like, job);
    };
    m_suggesting.start(work, [this, from = &input](const Result<std::vector<std::string>>& likes) {
        for (std::size_t at = 0; at < m_likes.size(); ++at) {
            if (m_likes[at] != from && !m_typed.contains(m_likes[at])) {
                const QSignalBlocker quiet(m_likes[at]);
                m_likes[at]->setText(likes ? toQt((*likes)[at]) : QString());
            }
        }
        tryIt();
    });
}

void DistributeDialog::tryIt()
{
    std::vector<Likeness> likenesses;
    for (std::size_t at = 0; at < m_keys.size(); ++at) {
        if (const QString like = m_likes[at]->text().trimmed(); !like.isEmpty()) {
            likenesses.push_back({m_keys[at], like.toStdString()});
        }
    }
    std::vector<std::string> only;
    for (const auto& [name, box] : m_kinds) {
        if (box->isChecked()) {
            only.push_back(name);
        }
    }
    if (likenesses.empty() || only.empty()) {
        prompt(only.empty()        ? tr("Tick at least one kind of list.")
               : m_keys.size() > 1 ? tr("Name one piece of a suit, and the others are filled in.")
                                   : tr("Name the one to follow."));
        return;
    }
    preview([items = m_items, likenesses, only](const Snapshot& snapshot, Job& job) {
        return distributeLike(snapshot, *items, likenesses, only, job);
    });
}

} // namespace reliquary
