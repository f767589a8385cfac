#include "core/collections/kinds/PictureCollection.h"
#include "tests/widgets/WindowFixture.h"
#include "widgets/views/EntryViews.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QThread>

#include <numeric>

namespace reliquary::test {
namespace {

/// Very many pictures, which notes who decodes which.
class WatchedPictures : public PictureCollection {
public:
    WatchedPictures(std::size_t size) : PictureCollection({.name = "watched"}), m_size(size) {}

    std::vector<Key> keys(const Snapshot& /*snapshot*/) const override
    {
        std::vector<Key> all(m_size);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }

    bool isModified(const Snapshot& /*snapshot*/, Key /*key*/) const override { return false; }

    std::multiset<Key> takeDecoded() const
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_decoded, {});
    }

protected:
    Image decode(const Snapshot& /*snapshot*/, Key key) const override
    {
        EXPECT_NE(QThread::currentThread(), qApp->thread());
        const std::scoped_lock lock(m_mutex);
        m_decoded.insert(key);
        return Image({8, 8}, rgba(1, 2, 3));
    }

private:
    std::size_t m_size;
    mutable std::mutex m_mutex;
    mutable std::multiset<Key> m_decoded;
};

std::multiset<Key> visibleKeys(const ThumbnailGrid& grid, const EntryModel& model)
{
    std::multiset<Key> visible;
    for (int row = 0; row < model.rowCount(); ++row) {
        if (grid.visualRect(model.index(row, 0)).intersects(grid.viewport()->rect())) {
            visible.insert(model.entry(row).key);
        }
    }
    return visible;
}

TEST(EntryModel, DecodesOnlyVisibleEntriesOnceEachAndOffTheGuiThread)
{
    const auto pictures = std::make_shared<WatchedPictures>(35'000);
    Document document(Workspace({.collections = {pictures}}), {});
    EntryModel model(document, pictures, ListingDepth::Names);
    model.setWatched(true);
    ThumbnailGrid grid(model);
    grid.setThumbnailSide(64);
    grid.resize(500, 400);
    grid.show();
    settle();
    ASSERT_EQ(model.rowCount(), 35'000);
    EXPECT_THAT(visibleKeys(grid, model).size(), testing::AllOf(testing::Gt(8U), testing::Lt(40U)));
    EXPECT_EQ(pictures->takeDecoded(), visibleKeys(grid, model));

    grid.verticalScrollBar()->setValue(grid.verticalScrollBar()->maximum());
    settle();
    EXPECT_TRUE(visibleKeys(grid, model).contains(34'999));
    EXPECT_EQ(pictures->takeDecoded(), visibleKeys(grid, model));
}

TEST(EntryModel, ListsNothingUntilItIsWatched)
{
    const auto pictures = std::make_shared<WatchedPictures>(20);
    Document document(Workspace({.collections = {pictures}}), {});
    EntryModel model(document, pictures, ListingDepth::Names);
    settle();
    EXPECT_FALSE(model.isLoaded());
    model.setWatched(true);
    settle();
    EXPECT_EQ(model.rowCount(), 20);
}

TEST(EntryModel, KeepsQtsContractWhileFilteringAndFollowsItsEntries)
{
    const auto pictures = std::make_shared<WatchedPictures>(20);
    Document document(Workspace({.collections = {pictures}}), {});
    EntryModel model(document, pictures, ListingDepth::Names);
    model.setWatched(true);
    const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::Fatal);
    settle();
    const QPersistentModelIndex twelve = model.index(12, 0);
    const QPersistentModelIndex five = model.index(5, 0);
    model.setQuery(toQt("0xC"));
    settle();
    EXPECT_EQ(model.rowCount(), 1);
    EXPECT_EQ(twelve.row(), 0);
    EXPECT_FALSE(five.isValid());
}

} // namespace
} // namespace reliquary::test
