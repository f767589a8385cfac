#pragma once

#include "core/bytes/Bytes.h"

#include <QAbstractScrollArea>

namespace reliquary {

/// Bytes as offset, hexadecimal and text. Only the visible lines are ever formatted.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit HexView(QWidget* parent = nullptr);

    void setBytes(Blob bytes);
    QString lineAt(int line) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int bytesInLine() const;
    void updateScrollBar();

    Blob m_bytes;
};

} // namespace reliquary
