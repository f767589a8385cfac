#pragma once

#include "core/sample/SampleJobs.h"

#include <QAbstractButton>
#include <QImage>

namespace reliquary {

/// A job's picture above a few words about it.
class JobCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit JobCard(const SampleJob& job, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QFont titleFont() const;
    QPixmap fittedPicture() const;

    SampleJob m_job;
    QImage m_picture;
};

} // namespace reliquary
