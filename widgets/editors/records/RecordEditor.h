#pragma once

#include "widgets/editors/ListEditor.h"

class QSplitter;

namespace reliquary {

class NoticeBar;
class PreviewPane;
class RecordForm;
class RecordInspector;

/// A table of records beside a form for the selected ones.
class RecordEditor : public ListEditor {
    Q_OBJECT

public:
    RecordEditor(Document& document, const std::shared_ptr<const Collection>& records);

    void exportEntries() override;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { placePreview(); }
    void showSelection() override;
    /// One selected row is only the cursor, so then the whole table, as filtered, is meant.
    std::vector<Key> keysToExport() const override;

private:
    void addActions();
    void addPreviewActions();
    /// Beside the form where that leaves the table its width, and otherwise above it.
    void placePreview();
    void addFromMeshes(const std::shared_ptr<const Collection>& meshes);
    void makeIcons();
    void editMany();
    void compute();
    void moveCurrentGroup(int step);
    /// In the order shown, from the first selected one on.
    std::vector<std::size_t> shownColumns(bool selectedOnly) const;
    void copyCells();
    void pasteCells();
    void showWholeRecords(const std::vector<const Record*>& outlines);
    void showIcon();
    void showAdvice(const ListedEntry* entry);

    QLabel* m_icon;
    QLabel* m_title;
    NoticeBar* m_advice;
    RecordForm* m_form;
    RecordInspector* m_inspector;
    /// Null for records that have no such view.
    PreviewPane* m_preview = nullptr;
    QSplitter* m_previewAndForm = nullptr;
    LatestTask m_advising;
    LatestTask m_readingWhole;
    std::vector<Key> m_wholeKeys;
};

} // namespace reliquary
