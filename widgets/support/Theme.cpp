#include "widgets/support/Theme.h"

#include "widgets/support/Style.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSettings>
#include <QStyle>
#include <QToolTip>

namespace reliquary {
namespace {

struct Scheme {
    QRgb window, base, alternate, button, border, text, muted, accent, selection;
};

constexpr Scheme light{0xF3F3F5, 0xFFFFFF, 0xF7F7F9, 0xFBFBFC, 0xD3D4DA,
                       0x1F2026, 0x6B6D78, 0x2F6FDE, 0x2F6FDE};
constexpr Scheme dark{0x26282D, 0x1D1F23, 0x222429, 0x33363D, 0x3D4048,
                      0xE2E3E8, 0x9396A1, 0x6CA4FF, 0x2F5FB0};

bool isDark(const QPalette& palette = QApplication::palette())
{
    return palette.color(QPalette::Window).lightness() < 128;
}

bool isSystemDark()
{
#ifdef Q_OS_WIN
    // Before 6.5, Qt's palette does not follow this setting.
    const QSettings colors(
        QStringLiteral(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"),
        QSettings::NativeFormat);
    if (colors.value("AppsUseLightTheme", 1).toInt() == 0) {
        return true;
    }
#endif
    return isDark();
}

QPalette paletteOf(const Scheme& scheme)
{
    QPalette palette{QColor(scheme.button), QColor(scheme.window)};
    const std::initializer_list<std::pair<QPalette::ColorRole, QRgb>> colors{
        {QPalette::Base, scheme.base},           {QPalette::AlternateBase, scheme.alternate},
        {QPalette::Mid, scheme.border},          {QPalette::PlaceholderText, scheme.muted},
        {QPalette::Highlight, scheme.selection}, {QPalette::HighlightedText, 0xFFFFFF},
        {QPalette::Link, scheme.accent},         {QPalette::ToolTipBase, scheme.button},
        {QPalette::ToolTipText, scheme.text}};
    for (const auto& [role, color] : colors) {
        palette.setColor(role, QColor(color));
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, QColor(scheme.text));
        palette.setColor(QPalette::Disabled, role, QColor(scheme.muted));
    }
    return palette;
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString path, const QColor& color) : m_path(std::move(path)), m_color(color) {}

    QIconEngine* clone() const override { return new TintedIcon(m_path, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QColor color = m_color.isValid() ? m_color : QApplication::palette().color(QPalette::WindowText);
        color = mode == QIcon::Selected ? QApplication::palette().color(QPalette::HighlightedText) : color;
        color.setAlphaF(mode == QIcon::Disabled ? 0.3F : 0.9F);
        const QString key = QStringLiteral("%1 %2 %3").arg(m_path).arg(size.width()).arg(color.rgba());
        return cachedPixmap(key, size, 1, [&](QPainter& painter) {
            const QImage shape = QImage(m_path).convertToFormat(QImage::Format_ARGB32_Premultiplied);
            painter.drawImage(0, 0, shape.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(QRect({}, size), color);
        });
    }

private:
    QString m_path;
    QColor m_color;
};

} // namespace

void applyTheme(Theme theme)
{
    static const bool systemIsDark = isSystemDark();
    QApplication::setStyle(new Style);
    QApplication::setPalette(
        paletteOf(theme == Theme::Dark || (theme == Theme::System && systemIsDark) ? dark : light));
    QToolTip::setPalette(QApplication::palette());
    QFile sheet(QStringLiteral(":/style.qss"));
    if (sheet.open(QIODevice::ReadOnly)) {
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    }
}

QIcon themedIcon(const char* name, const QColor& color)
{
    return QIcon(new TintedIcon(QStringLiteral(":/icons/%1.png").arg(QLatin1String(name)), color));
}

QPixmap cachedPixmap(const QString& key, QSize size, double pixelRatio,
                     const std::function<void(QPainter&)>& draw)
{
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(size * pixelRatio);
        pixmap.setDevicePixelRatio(pixelRatio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        draw(painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

QIcon applicationIcon()
{
    return QPixmap(QStringLiteral(":/reliquary.png"));
}

QIcon modifiedIcon()
{
    return themedIcon("record-fill", modifiedColor());
}

QIcon swatchOf(Color color)
{
    QPixmap swatch(64, 64);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0, 0, 0, 90), 3));
    painter.setBrush(QColor::fromRgba(color));
    painter.drawRoundedRect(2, 2, 60, 60, 12, 12);
    painter.end();
    QIcon icon(swatch);
    // Or the style would tint the color of the very value that is chosen.
    icon.addPixmap(swatch, QIcon::Selected);
    return icon;
}

QColor errorColor()
{
    return isDark() ? QColor(0xFF7B72) : QColor(0xC9302C);
}

QColor warningColor()
{
    return isDark() ? QColor(0xE9B949) : QColor(0xA86A00);
}

QColor modifiedColor()
{
    return isDark() ? QColor(0xF0A04B) : QColor(0xE07B00);
}

QColor canvasColor()
{
    return isDark() ? QColor(0x15161A) : QColor(0xDDDEE3);
}

QBrush checkerboard()
{
    constexpr int square = 8;
    QImage pattern(2 * square, 2 * square, QImage::Format_RGB32);
    pattern.fill(isDark() ? QColor(0x34363C) : QColor(0xFFFFFF));
    QPainter painter(&pattern);
    for (const int offset : {0, square}) {
        painter.fillRect(offset, offset, square, square, isDark() ? QColor(0x2A2C31) : QColor(0xEAEAEE));
    }
    painter.end();
    return pattern;
}

} // namespace reliquary
