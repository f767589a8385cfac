#pragma once

#include "core/storage/Path.h"

#include <QTreeWidget>

namespace reliquary {

/// Folders and files to open with a click, each a name beside its path.
class PlaceList : public QTreeWidget {
    Q_OBJECT

public:
    struct Place {
        QString name;
        Path path;
    };

    PlaceList(const QString& title, const char* icon, QWidget* parent = nullptr);

    void setPlaces(const std::vector<Place>& places, const QString& whenEmpty);
    QSize sizeHint() const override { return minimumSizeHint(); }

Q_SIGNALS:
    void placeChosen(const reliquary::Path& path);

protected:
    void focusOutEvent(QFocusEvent* event) override;

private:
    QIcon m_icon;
};

} // namespace reliquary
