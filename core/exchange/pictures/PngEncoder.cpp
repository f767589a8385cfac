#include "core/exchange/pictures/PngEncoder.h"

#include "core/bytes/Writer.h"
#include "core/exchange/pictures/PngRows.h"
#include "core/storage/Output.h"

#include <QThread>
#include <QtEndian>

#include <libdeflate.h>

namespace reliquary {
namespace {

/// Adler-32 is two sums: of one and the bytes, and of the first sum after each byte.
std::uint32_t checksumAfter(std::uint32_t before, const PngRows& rows)
{
    constexpr std::uint64_t modulus = 65521;
    const std::uint64_t sumBefore = (before & 0xFFFFU) + modulus - 1;
    const std::uint64_t first = sumBefore + (rows.checksum & 0xFFFFU);
    const std::uint64_t second =
        (before >> 16U) + (rows.checksum >> 16U) + sumBefore * (rows.plainSize % modulus);
    return static_cast<std::uint32_t>(second % modulus << 16U | first % modulus);
}

class PngAssembler {
public:
    PngAssembler(Size size, std::function<void(ByteView)> write) : m_write(std::move(write))
    {
        if (size.area() == 0) {
            fail("a picture without pixels cannot be a PNG");
        }
        m_write(asBytes("\x89PNG\r\n\x1A\n"));
        Writer header;
        header.write(qToBigEndian(size.width));
        header.write(qToBigEndian(size.height));
        constexpr std::array<std::uint8_t, 5> eightBitRgba{8, 6, 0, 0, 0};
        header.bytes(eightBitRgba);
        writeChunk("IHDR", header.view());
    }

    void add(PngRows band, bool isLast)
    {
        if (std::exchange(m_isFirst, false)) {
            constexpr std::array<std::uint8_t, 2> zlibHeader{0x78, 0x01};
            band.deflated.insert(band.deflated.begin(), zlibHeader.begin(), zlibHeader.end());
        }
        m_checksum = checksumAfter(m_checksum, band);
        if (isLast) {
            std::ranges::copy(bigEndian(m_checksum), std::back_inserter(band.deflated));
        }
        writeChunk("IDAT", band.deflated);
        if (isLast) {
            writeChunk("IEND", {});
        }
    }

private:
    static std::array<std::uint8_t, 4> bigEndian(std::uint64_t number)
    {
        std::array<std::uint8_t, 4> bytes{};
        qToBigEndian(static_cast<std::uint32_t>(number), bytes.data());
        return bytes;
    }

    void writeChunk(std::string_view type, ByteView content) const
    {
        m_write(bigEndian(content.size()));
        std::uint32_t checksum = 0;
        for (const ByteView part : {asBytes(type), content}) {
            // libdeflate takes a null pointer for a request to start afresh.
            checksum = part.empty() ? checksum : libdeflate_crc32(checksum, part.data(), part.size());
            m_write(part);
        }
        m_write(bigEndian(checksum));
    }

    std::function<void(ByteView)> m_write;
    std::uint32_t m_checksum = 1;
    bool m_isFirst = true;
};

} // namespace

Bytes encodePng(const Image& image)
{
    Writer file;
    PngAssembler png(image.size(), [&](ByteView bytes) { file.bytes(bytes); });
    png.add(compressPngRows(image, true), true);
    return file.finish();
}

void writePngInBands(const Path& path, Size size, int bandHeight, Job& job,
                     const std::function<Image(Rect band)>& drawBand)
{
    const int count = ceilDivide(size.height, bandHeight);
    // Enough that no core idles for long at the end of a round, and few enough to hold.
    const int bandsInRound = 8 * QThread::idealThreadCount();
    job.addWork(count);
    writeFile(path, [&](Output& output) {
        PngAssembler png(size, [&](ByteView bytes) { output.write(bytes); });
        for (int first = 0; first < count; first += bandsInRound) {
            std::vector<PngRows> bands(std::min(bandsInRound, count - first));
            Job round;
            forEachInParallel(bands.size(), round, [&](std::size_t index) {
                const int number = first + static_cast<int>(index);
                const Rect rows =
                    Rect{0, number * bandHeight, size.width, bandHeight}.intersected(Rect::of(size));
                bands[index] = compressPngRows(drawBand(rows), number == count - 1);
                job.advance();
            });
            for (int number = first; PngRows& band : bands) {
                png.add(std::move(band), ++number == count);
            }
        }
    });
}

} // namespace reliquary
