#pragma once

#include "core/collections/TableCapabilities.h"
#include "core/operations/query/Listing.h"
#include "widgets/views/RowsEditor.h"

class QLineEdit;
class QListWidget;

namespace reliquary {

class PictureCanvas;

/// A record's colors as swatches to edit singly or as a gradient, beside a picture that they are tried on.
class SwatchEditor : public QWidget {
    Q_OBJECT

public:
    SwatchEditor(Document& document, std::shared_ptr<const Collection> records, QWidget* parent = nullptr);

    void showEntry(const ListedEntry* entry);

Q_SIGNALS:
    void changeRequested(reliquary::Key key, const reliquary::RecordChange& change);

private:
    const Swatches& swatches() const { return *m_records->as<Swatches>(); }
    std::vector<std::size_t> selectedColors() const;
    void chooseColor();
    void blend();
    void tryOnPicture();

    Document& m_document;
    std::shared_ptr<const Collection> m_records;
    QListWidget* m_list;
    QLineEdit* m_pictureId;
    PictureCanvas* m_canvas;
    std::optional<Key> m_key;
    LatestTask m_trying;
};

} // namespace reliquary
