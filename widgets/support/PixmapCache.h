#pragma once

#include "widgets/support/Background.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QPixmap>

#include <deque>
#include <map>

namespace reliquary {

/// Thumbnails or map tiles, made on workers when painting first asks for them and kept within a byte limit.
class PixmapCache : public QObject {
    Q_OBJECT

public:
    /// Runs on a worker, and may throw Failure.
    using Producer = std::function<QImage(quint64 key, Job& job)>;

    struct Item {
        QPixmap pixmap;
        QString error;
        int generation = 0;
    };

    explicit PixmapCache(qsizetype byteLimit, QObject* parent = nullptr);
    ~PixmapCache() override;

    /// What is cached stays on show until its replacement is ready, so that an edit does not flicker.
    void setProducer(Producer producer);
    /// For a view that is hidden: stops the work, and keeps only about the last screenful.
    void rest();
    void clear();

    /// What there is for now, or null. Queues the key unless that is up to date.
    const Item* request(quint64 key);
    const Item* peek(quint64 key) const { return m_items.object(key); }
    /// Forgets the queue and cancels what is running, except for the keys still wanted.
    void retain(const std::function<bool(quint64)>& isWanted);

Q_SIGNALS:
    /// Several at a time, so that a view does not repaint for each.
    void ready(const std::vector<quint64>& keys);

private:
    void startWork();
    void announce();

    Producer m_producer;
    int m_generation = 0;
    QCache<quint64, Item> m_items;
    std::deque<quint64> m_queue;
    std::vector<quint64> m_unannounced;
    QDeadlineTimer m_announcing;
    std::map<quint64, std::shared_ptr<Job>> m_running;
};

} // namespace reliquary
