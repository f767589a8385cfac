#pragma once

#include "widgets/support/Settings.h"

#include <QObject>

namespace reliquary {

class Document;
class EditorTabs;
class Session;

/// The workspace is named by its path, which outlasts a reload.
struct TrailStop {
    Path workspace;
    Destination destination;
};

/// Back and forward through the places that links and searches have led to.
class Trail : public QObject {
    Q_OBJECT

public:
    Trail(const Session& session, EditorTabs& tabs);

    void follow(const TrailStop& place);
    void followIn(Document* document, const Destination& destination);
    void goBack() { step(m_behind, m_ahead); }
    void goForward() { step(m_ahead, m_behind); }
    bool canGoBack() const { return !m_behind.empty(); }
    bool canGoForward() const { return !m_ahead.empty(); }

Q_SIGNALS:
    void changed();

private:
    void leave(std::vector<TrailStop>& places) const;
    void step(std::vector<TrailStop>& from, std::vector<TrailStop>& to);

    const Session& m_session;
    EditorTabs& m_tabs;
    std::vector<TrailStop> m_behind;
    std::vector<TrailStop> m_ahead;
};

} // namespace reliquary
