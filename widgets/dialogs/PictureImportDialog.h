#pragma once

#include "widgets/models/Document.h"
#include "widgets/models/PictureImportModel.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QTableView;

namespace reliquary {

class PictureCanvas;

/// Shows what importing would make of each picture, old beside new, before anything changes.
/// Deletes itself when closed.
class PictureImportDialog : public QDialog {
    Q_OBJECT

public:
    PictureImportDialog(Document& document, std::shared_ptr<const PictureCollection> pictures,
                        ImportRequest request, QWidget* parent);

    /// Imports the files that are not rejected.
    Document::Operation operation() const;

private:
    void addOptions();
    QWidget* makeComparison();
    void replan();
    void showPlan(const Result<std::shared_ptr<const PictureImport>>& plan);
    void compare(int row);

    Document& m_document;
    std::shared_ptr<const PictureCollection> m_pictures;
    ImportRequest m_request;
    SharedSnapshot m_before;
    std::shared_ptr<const PictureImport> m_plan;
    PictureImportModel* m_model;
    QFormLayout* m_options;
    QComboBox* m_base;
    QLabel* m_summary;
    QTableView* m_table;
    PictureCanvas* m_old;
    PictureCanvas* m_new;
    QPushButton* m_apply = nullptr;
    LatestTask m_planning;
    LatestTask m_comparing;
};

} // namespace reliquary
