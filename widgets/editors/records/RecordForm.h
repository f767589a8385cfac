#pragma once

#include "widgets/views/RowsEditor.h"

#include <QTabWidget>

class QFormLayout;

namespace reliquary {

/// An input for every field of a table. With several records, a value that differs shows as mixed,
/// and an edit changes that field alone in all of them. A script, and lists that are wide or many, get pages
/// of their own.
class RecordForm : public QTabWidget {
    Q_OBJECT

public:
    RecordForm(const FieldTable& fields, References& references, QWidget* parent = nullptr);

    /// The input of the `pending` field stays blank.
    void showRecords(const std::vector<const Record*>& records, std::optional<std::size_t> pending = {});

Q_SIGNALS:
    void changeRequested(const reliquary::RecordChange& change);
    /// Its input has come into sight.
    void pendingFieldWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Shows a field's values, one from each record.
    using Display = std::function<void(const std::vector<const Value*>&)>;

    void request(std::size_t field, const QString& text);
    void addRow(std::size_t field, QWidget* input);
    Display addText(std::size_t field);
    Display addLongText(std::size_t field);
    Display addChoice(std::size_t field);
    Display addCheck(std::size_t field);
    Display addFlags(std::size_t field);
    Display addList(std::size_t field);

    const FieldTable& m_fields;
    References& m_references;
    QFormLayout* m_layout;
    std::vector<Display> m_displays;
    /// By field, those that are a row of the form.
    std::map<std::size_t, QWidget*> m_inputs;
    const QObject* m_pendingInput = nullptr;
};

} // namespace reliquary
