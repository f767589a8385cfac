#pragma once

#include "widgets/models/Document.h"
#include "widgets/support/Settings.h"
#include "widgets/window/frame/ProblemModel.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeView;

namespace reliquary {

/// A document's damage, warnings and advice, filtered and grouped on a worker. Activating one leads to its
/// entry, and those selected can be fixed.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(QAction* check, QWidget* parent = nullptr);

    void setDocument(Document* document);
    QSize sizeHint() const override { return {0, 13 * fontMetrics().height()}; }

Q_SIGNALS:
    void destinationChosen(reliquary::Document* document, const reliquary::Destination& destination);

private:
    void setUpTree();
    void regroup();
    void showListing(ProblemModel::Listing listing);
    void goTo(const QModelIndex& index);
    struct Fixable {
        /// Ascending.
        std::vector<std::size_t> positions;
        /// How many more would discard content, and were not asked for by themselves or by their kind.
        std::size_t withheld = 0;
    };
    Fixable selectedWithFixes() const;
    void offerFix();
    void fixSelected();

    QPointer<Document> m_document;
    /// Whether the problems shown are those of a check just made.
    bool m_isChecked = false;
    ProblemModel* m_model;
    QTreeView* m_tree;
    QLabel* m_summary;
    QLineEdit* m_words;
    QComboBox* m_shown;
    QComboBox* m_grouping;
    QAction* m_fix;
    /// The keys of the groups that are open, which stay so through a new check or filter.
    std::set<std::string> m_opened;
    LatestTask m_regrouping;
};

} // namespace reliquary
