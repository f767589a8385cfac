#pragma once

#include "core/collections/View.h"
#include "widgets/models/Document.h"

#include <QWidget>

class QBoxLayout;
class QTabBar;
class QTextEdit;

namespace reliquary {

class OrbitView;
class PictureControls;

/// Entries as a mesh, or as a set that is worn. All that it offers follows from the collection's views.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    /// Those of its views that are worth a pane. A collection without any needs none.
    static std::vector<View> viewsOf(const Collection& collection);

    PreviewPane(Document& document, std::shared_ptr<const Collection> collection, QWidget* parent = nullptr);

    /// A view that draws one entry takes the first.
    void showEntries(SharedSnapshot snapshot, std::vector<Key> keys);
    /// Puts the controls beside the figure, for a pane that is short of height.
    void setCompact(bool isCompact);
    /// As a button beside the pane's own.
    void addButton(QAction* action);
    /// The angle from which a single entry's mesh is seen, while one is on show.
    std::optional<Camera> modelCamera() const;

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    struct Prepared;

    const View& view() const;
    PictureControls& controls() const;
    /// Only those that the view takes.
    std::vector<Key> keysInView() const;
    void showView();
    void refresh();
    void showPrepared(const Result<Prepared>& prepared);
    void savePicture();

    Document& m_document;
    std::shared_ptr<const Collection> m_collection;
    /// Those of each view.
    std::vector<PictureControls*> m_controls;
    QTabBar* m_tabs;
    QBoxLayout* m_bar;
    OrbitView* m_orbit;
    QBoxLayout* m_figureAndControls;
    QTextEdit* m_notes;
    QAction* m_save;
    SharedSnapshot m_snapshot;
    std::vector<Key> m_keys;
    LatestTask m_preparing;
};

} // namespace reliquary
