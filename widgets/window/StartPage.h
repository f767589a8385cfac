#pragma once

#include <QWidget>

class QListWidget;

namespace reliquary {

/// Shown while no tab is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button.
    explicit StartPage(const QList<QAction*>& actions, QWidget* parent = nullptr);

Q_SIGNALS:
    void placeChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* m_recentHeading;
    QListWidget* m_recent;
};

} // namespace reliquary
