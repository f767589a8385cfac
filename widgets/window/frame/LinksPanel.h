#pragma once

#include "widgets/editors/Editor.h"
#include "widgets/support/Settings.h"

#include <QPointer>

class QLabel;

namespace reliquary {

/// Links to the entries that belong with the current one.
class LinksPanel : public QWidget {
    Q_OBJECT

public:
    explicit LinksPanel(QWidget* parent = nullptr);

    void follow(const Editor* editor);

Q_SIGNALS:
    void destinationChosen(reliquary::Document* document, const reliquary::Destination& destination);

protected:
    void changeEvent(QEvent* event) override;

private:
    QLabel* m_links;
    QPointer<Document> m_document;
    std::tuple<const Collection*, QString, Revision> m_shown;
    LatestTask m_finding;
};

} // namespace reliquary
