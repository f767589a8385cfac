#pragma once

#include "core/collections/kinds/SceneCollection.h"
#include "widgets/models/Document.h"

#include <QWidget>

class QSpinBox;
class QTabWidget;

namespace reliquary {

enum class Shelf { Ground, Objects, Scenes, Terrain };

/// What to build with: a searchable grid of art for each kind of material, and the id chosen in each.
class BuildPalette : public QWidget {
    Q_OBJECT

public:
    BuildPalette(Document& document, const Materials& materials, QWidget* parent = nullptr);

    Shelf shelf() const;
    void showShelf(Shelf shelf);
    /// Not for a shelf that was added from outside, which has no ids.
    int chosen(Shelf shelf) const;
    void choose(Shelf shelf, int id);
    /// Chooses what was picked on the map, and shows its shelf. The terrains stay in view for land.
    void pick(Shelf shelf, int id);
    void addPage(Shelf shelf, const QString& title, QWidget* page);

Q_SIGNALS:
    void groundPicked(int tile);

protected:
    void showEvent(QShowEvent* /*event*/) override { setWatched(true); }
    void hideEvent(QHideEvent* /*event*/) override { setWatched(false); }

private:
    struct Page {
        QWidget* widget = nullptr;
        QSpinBox* id = nullptr;
    };

    void addShelf(Document& document, Shelf shelf, const std::string& collectionName, int first);
    /// Only the shelf in view is listed, and follows the edits.
    void setWatched(bool isWatched);

    QTabWidget* m_tabs;
    std::map<Shelf, Page> m_pages;
};

} // namespace reliquary
