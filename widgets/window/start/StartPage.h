#pragma once

#include "core/storage/Path.h"

#include <QWidget>

namespace reliquary {

class PlaceList;

/// The commands that the start page offers.
struct StartActions {
    /// In the order of `sampleJobs`.
    QList<QAction*> jobs;
    /// Opening a folder or a file, and the manual.
    QList<QAction*> others;
};

/// Shown while no tab is open. It is blank, and costs nothing, until it is first refreshed.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(StartActions actions, QWidget* parent = nullptr);

    void refresh();

Q_SIGNALS:
    void placeChosen(const reliquary::Path& path);

private:
    void layOut();
    QWidget* makeJobs() const;
    QWidget* makePlaces();
    void listInstalls();

    StartActions m_actions;
    PlaceList* m_recent = nullptr;
    PlaceList* m_installs = nullptr;
};

} // namespace reliquary
