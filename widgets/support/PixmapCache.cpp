#include "widgets/support/PixmapCache.h"

#include "widgets/support/Convert.h"

#include <QThread>

namespace reliquary {
namespace {

/// More than any screen shows at once.
constexpr std::size_t longestQueue = 2048;

} // namespace

PixmapCache::PixmapCache(qsizetype byteLimit, QObject* parent) : QObject(parent), m_items(byteLimit) {}

PixmapCache::~PixmapCache()
{
    clear();
}

void PixmapCache::setProducer(Producer producer)
{
    m_producer = std::move(producer);
    ++m_generation;
    retain([](quint64 /*key*/) { return false; });
}

void PixmapCache::rest()
{
    retain([](quint64 /*key*/) { return false; });
    const qsizetype limit = m_items.maxCost();
    m_items.setMaxCost(limit / 6);
    m_items.setMaxCost(limit);
}

void PixmapCache::clear()
{
    setProducer(m_producer);
    m_items.clear();
}

const PixmapCache::Item* PixmapCache::request(quint64 key)
{
    const Item* item = peek(key);
    const auto running = m_running.find(key);
    const bool isUnderWay = (running != m_running.end() && !running->second->isCancelled()) ||
                            std::ranges::count(m_queue, key) > 0;
    if ((item == nullptr || item->generation != m_generation) && !isUnderWay && m_producer) {
        if (m_queue.size() == longestQueue) {
            m_queue.pop_front();
        }
        m_queue.push_back(key);
        startWork();
    }
    return item;
}

void PixmapCache::retain(const std::function<bool(quint64)>& isWanted)
{
    std::erase_if(m_queue, std::not_fn(isWanted));
    for (const auto& [key, job] : m_running) {
        if (!isWanted(key)) {
            job->cancel();
        }
    }
}

void PixmapCache::announce()
{
    if (!m_unannounced.empty() && (m_running.empty() || m_announcing.hasExpired())) {
        Q_EMIT ready(std::exchange(m_unannounced, {}));
    }
}

void PixmapCache::startWork()
{
    while (!m_queue.empty() && std::ssize(m_running) < QThread::idealThreadCount() &&
           !m_running.contains(m_queue.front())) {
        const quint64 key = m_queue.front();
        m_queue.pop_front();
        const auto job = m_running[key] = std::make_shared<Job>();
        runInBackground(
            this, [producer = m_producer, key, job] { return producer(key, *job); },
            [this, key, job](Result<QImage> image) {
                m_running.erase(key);
                if (!job->isCancelled()) {
                    constexpr qsizetype overhead = 256;
                    const qsizetype cost = overhead + (image ? image->sizeInBytes() : 0);
                    m_items.insert(key,
                                   image ? new Item{QPixmap::fromImage(std::move(*image)), {}, m_generation}
                                         : new Item{{}, toQt(image.error()), m_generation},
                                   cost);
                    if (m_unannounced.empty()) {
                        m_announcing.setRemainingTime(std::chrono::milliseconds(40));
                    }
                    m_unannounced.push_back(key);
                }
                startWork();
                announce();
            },
            Lane::Drawing);
    }
}

} // namespace reliquary
