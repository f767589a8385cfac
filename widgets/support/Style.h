#pragma once

#include <QProxyStyle>

namespace reliquary {

/// Fusion with our own icons. Fusion itself searches the desktop's icon theme anew for every clear button,
/// which takes 20 ms each time.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) {}

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override;
};

} // namespace reliquary
