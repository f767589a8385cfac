#include "widgets/window/start/JobCard.h"

#include "widgets/support/Background.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace reliquary {
namespace {

constexpr int cardPictureHeight = 188;
constexpr int cardPadding = 14;
constexpr int cardRadius = 10;

} // namespace

JobCard::JobCard(const SampleJob& job, QWidget* parent) : QAbstractButton(parent), m_job(job)
{
    setText(toQt(job.title));
    setAccessibleDescription(tr("%1. %2").arg(toQt(job.game), toQt(job.summary)));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    runInBackground(
        this, [file = QStringLiteral(":/start/%1.png").arg(toQt(job.folder))] { return QImage(file); },
        [this](const Result<QImage>& picture) {
            m_picture = picture.value_or(QImage());
            update();
        });
}

QFont JobCard::titleFont() const
{
    QFont title = font();
    title.setPointSizeF(title.pointSizeF() * 1.25);
    title.setWeight(QFont::DemiBold);
    return title;
}

QSize JobCard::minimumSizeHint() const
{
    const QFontMetrics title(titleFont());
    return {title.horizontalAdvance(text()) + 2 * cardPadding,
            cardPictureHeight + title.height() + 3 * fontMetrics().lineSpacing() + 2 * cardPadding + 4};
}

QSize JobCard::sizeHint() const
{
    return minimumSizeHint().expandedTo({cardPictureHeight * 17 / 10, 0});
}

QPixmap JobCard::fittedPicture() const
{
    const QSize room(width(), cardPictureHeight);
    const double ratio = devicePixelRatioF();
    const QString key = QStringLiteral("job %1 %2 %3").arg(m_picture.cacheKey()).arg(width()).arg(ratio);
    return cachedPixmap(key, room, ratio, [&](QPainter& painter) {
        // Only the upper corners are rounded.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawRoundedRect(0, 0, room.width(), room.height() + cardRadius, cardRadius, cardRadius);
        QImage filling =
            m_picture.scaled(room * ratio, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        filling.setDevicePixelRatio(ratio);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.drawImage(QPoint(qRound((room.width() - filling.width() / ratio) / 2), 0), filling);
    });
}

void JobCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isDown() ? palette().alternateBase() : palette().base());
    painter.drawRoundedRect(rect(), cardRadius, cardRadius);
    if (!m_picture.isNull()) {
        painter.drawPixmap(0, 0, fittedPicture());
    }
    const bool isLit = hasFocus() || underMouse();
    const double edge = hasFocus() ? 2 : 1;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette().color(isLit ? QPalette::Link : QPalette::Mid), edge));
    painter.drawRoundedRect(QRectF(rect()) - QMarginsF(edge, edge, edge, edge) / 2, cardRadius - edge / 2,
                            cardRadius - edge / 2);

    QRect rest = rect().adjusted(cardPadding, cardPictureHeight + cardPadding - 2, -cardPadding, 0);
    const auto write = [&](const QString& words, const QFont& letters, QPalette::ColorRole role) {
        QRect taken;
        painter.setFont(letters);
        painter.setPen(palette().color(role));
        painter.drawText(rest, Qt::TextWordWrap, words, &taken);
        rest.setTop(taken.bottom() + 4);
    };
    write(toQt(m_job.game), font(), QPalette::Link);
    write(text(), titleFont(), QPalette::Text);
    write(toQt(m_job.summary), font(), QPalette::PlaceholderText);
}

void JobCard::keyPressEvent(QKeyEvent* event)
{
    event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? click()
                                                                    : QAbstractButton::keyPressEvent(event);
}

} // namespace reliquary
