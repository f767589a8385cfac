#pragma once

#include "core/operations/records/Assembly.h"
#include "widgets/models/Document.h"

#include <QDialog>

class QPlainTextEdit;
class QPushButton;
class QTableWidget;
class QTableWidgetItem;

namespace reliquary {

class PreviewPane;

/// Lists the pieces that some files make with the ids that they would get, and shows them worn before they
/// exist. Deletes itself when closed.
class NewItemsDialog : public QDialog {
    Q_OBJECT

public:
    /// `items` must be Assembled.
    NewItemsDialog(Document& document, std::shared_ptr<const Collection> items, FoundPieces found,
                   QWidget* parent);

    Document::Operation operation() const;

private:
    struct Trial;
    enum Column { NameColumn, PlaceColumn, OriginalColumn, IdColumn, PartsColumn };

    void listPieces();
    void addRow(int row);
    void leaveOutSelected();
    void takeEdit(const QTableWidgetItem& cell);
    void chooseOriginal();
    /// All of them, if none is selected.
    std::vector<int> chosenRows() const;
    void tryOn();
    void showTrial(const Result<Trial>& trial);
    void showWorn();

    Document& m_document;
    std::shared_ptr<const Collection> m_items;
    FoundPieces m_found;
    QTableWidget* m_table;
    PreviewPane* m_preview;
    QPlainTextEdit* m_summary;
    QPushButton* m_add;
    /// With the new entries, and their keys by row. Empty while the pieces make none.
    SharedSnapshot m_tried;
    std::vector<Key> m_keys;
    LatestTask m_trying;
};

} // namespace reliquary
