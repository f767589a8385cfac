#pragma once

#include <QWidget>

class QLabel;

namespace reliquary {

/// A line above an editor that says what is missing or was refused. Hidden while it has nothing to say.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Information, Error };

    explicit NoticeBar(Tone tone, QWidget* parent = nullptr);

    QString text() const;
    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
    QLabel* m_label;
};

} // namespace reliquary
