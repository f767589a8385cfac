#include "core/operations/references/Distributing.h"
#include "core/operations/references/Renaming.h"
#include "core/operations/references/Replacing.h"
#include "widgets/editors/ListEditor.h"
#include "widgets/editors/references/AddToDialog.h"
#include "widgets/editors/references/BreakageDialog.h"
#include "widgets/editors/references/DistributeDialog.h"
#include "widgets/editors/references/NamingDialog.h"
#include "widgets/editors/references/RenameDialog.h"
#include "widgets/editors/references/ReplaceDialog.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/views/EntryViews.h"

#include <QToolBar>

// The commands of a list that reach into other collections.
namespace reliquary {
namespace {

/// Why an edit was not applied at once.
struct Hesitation {
    std::vector<ShownUse> broken;
    /// The entry that was to be renamed, and its new id.
    std::optional<std::pair<Key, std::string>> renaming;
};

/// Set if the outcome gives one entry a new id, and more follows from that.
std::optional<std::pair<Key, std::string>> renamingIn(const Snapshot& before, const Collection& collection,
                                                      const Outcome& outcome)
{
    if (outcome.changes.empty() || (outcome.changes.size() == 1 && outcome.notes.empty())) {
        return std::nullopt;
    }
    const std::vector<FieldChange>& fields = outcome.changes.front().fields;
    if (fields.size() != 1 || fields.front().path != collection.fields().front().name) {
        return std::nullopt;
    }
    const auto key = collection.find(before, fields.front().before);
    return key ? std::optional(std::pair(*key, fields.front().after)) : std::nullopt;
}

} // namespace

void ListEditor::addReferenceActions()
{
    if (canRename(collection())) {
        m_selectionActions << addMenuAction(
            "input-cursor-text", tr("Rename…"), Qt::SHIFT | Qt::Key_F2, [this] {
                if (const ListedEntry* entry = currentEntry()) {
                    rename(entry->key, toQt(collection().info().shownId(entry->id)));
                }
            });
    }
    if (NamesFile::in(*document().snapshot()) != nullptr) {
        m_selectionActions << addMenuAction("tag", tr("Name and Tag…"), Qt::CTRL | Qt::Key_T,
                                            [this] { nameSelection(); });
        addAction(m_selectionActions.back());
    }
    if (collection().kind() == AssetKind::Record && !replaceableFields(collection()).empty()) {
        addMenuAction("search", tr("Find and Replace…"), Qt::CTRL | Qt::Key_H, [this] {
            std::vector<Key> listed(m_model->rowCount());
            for (int row = 0; row < m_model->rowCount(); ++row) {
                listed[row] = m_model->entry(row).key;
            }
            performIfAccepted(
                new ReplaceDialog(document(), sharedCollection(), selectedKeys(), listed, this));
        });
    }
    if (!holdersOf(collection()).empty()) {
        toolBar().addSeparator();
        m_selectionActions << addEntryAction("bag-plus", tr("Add To…"), Qt::CTRL | Qt::Key_L, [this] {
            performIfAccepted(new AddToDialog(document(), sharedCollection(), selectedKeys(), this));
        }) << addEntryAction("diagram-3", tr("Distribute Like…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, [this] {
            distribute();
        });
        // Their keys also work from the form and the preview, where a new item is finished.
        addActions(m_selectionActions.last(2));
    }
}

void ListEditor::rename(Key key, const QString& id)
{
    auto* dialog = new RenameDialog(document(), sharedCollection(), key, id, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        perform(dialog->operation(), [this](const Result<Outcome>& outcome) {
            if (outcome && !outcome->changes.empty()) {
                select({outcome->changes.front().key}, Urgency::UnlessBusy);
            }
        });
    });
    dialog->open();
}

void ListEditor::nameSelection()
{
    const std::vector<Key> keys = selectedKeys();
    const auto work = [snapshot = document().snapshot(), entries = sharedCollection(), keys] {
        return commonNamingOf(*snapshot, *entries, keys);
    };
    runInBackground(this, work, [this, keys](const Result<Naming>& common) {
        auto* dialog = new NamingDialog(common.value_or(Naming()), keys.size(), this);
        connect(dialog, &QDialog::accepted, this, [this, dialog, keys] {
            perform([entries = &collection(), keys, change = dialog->change()](const Snapshot& snapshot,
                                                                               Job& /*job*/) {
                return nameEntries(snapshot, *entries, keys, change);
            });
        });
        dialog->open();
    });
}

void ListEditor::distribute()
{
    QStringList ids;
    for (const int row : selectedRowsOf(*m_list)) {
        ids.append(toQt(m_model->entry(row).id));
    }
    if (std::cmp_greater(ids.size(), DistributeDialog::mostItems)) {
        showRefusal(tr("At most %L1 entries can be distributed at once.").arg(DistributeDialog::mostItems));
    } else if (!ids.isEmpty()) {
        performIfAccepted(
            new DistributeDialog(document(), sharedCollection(), selectedKeys(), ids, references(), this));
    }
}

void ListEditor::performCautiously(const Document::Operation& operation, const Document::Completion& done)
{
    const auto hesitation = std::make_shared<Hesitation>();
    const auto unlessRisky = [operation, hesitation, entries = &collection()](const Snapshot& snapshot,
                                                                              Job& job) {
        return guarded([&] {
            Outcome outcome = take(operation(snapshot, job));
            hesitation->broken = prepareUses(snapshot, *entries->references(), outcome.broken);
            hesitation->renaming = renamingIn(snapshot, *entries, outcome);
            return hesitation->broken.empty() && !hesitation->renaming ? std::move(outcome) : Outcome();
        });
    };
    perform(unlessRisky, [this, operation, done, hesitation](const Result<Outcome>& outcome) {
        if (done) {
            done(outcome);
        }
        if (hesitation->renaming) {
            rename(hesitation->renaming->first, toQt(hesitation->renaming->second));
        } else if (!hesitation->broken.empty()) {
            auto* dialog = new BreakageDialog(hesitation->broken, this);
            connect(dialog, &QDialog::accepted, this, [this, operation] { perform(operation); });
            dialog->open();
        }
    });
}

} // namespace reliquary
