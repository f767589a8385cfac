#include "core/exchange/PngStream.h"

#include "core/bytes/Result.h"
#include "core/bytes/Writer.h"

#include <QSaveFile>
#include <QtEndian>

#include <zlib.h>

#include <array>

namespace reliquary {
namespace {

class PngWriter {
public:
    PngWriter(const Path& path, Size size) : m_file(QString::fromStdU16String(path.u16string()))
    {
        if (!m_file.open(QIODevice::WriteOnly)) {
            fail("{}", m_file.errorString().toStdString());
        }
        m_file.write("\x89PNG\r\n\x1A\n");
        Writer header;
        header.write(qToBigEndian(size.width));
        header.write(qToBigEndian(size.height));
        constexpr std::array<std::uint8_t, 5> eightBitRgba{8, 6, 0, 0, 0};
        header.bytes(eightBitRgba);
        writeChunk("IHDR", header.view());
        if (deflateInit(&m_stream, Z_BEST_SPEED) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~PngWriter() { deflateEnd(&m_stream); }
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;

    void addRow(std::span<const Color> pixels)
    {
        // The first byte says that the row is unfiltered.
        Bytes row(1 + 4 * pixels.size());
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            qToBigEndian<Color>(pixels[index] << 8U | pixels[index] >> 24U, &row[1 + 4 * index]);
        }
        compress(row, Z_NO_FLUSH);
    }

    void finish()
    {
        compress({}, Z_FINISH);
        writeChunk("IEND", {});
        if (!m_file.commit()) {
            fail("{}", m_file.errorString().toStdString());
        }
    }

private:
    void compress(std::span<std::uint8_t> bytes, int flush)
    {
        m_stream.next_in = bytes.data();
        m_stream.avail_in = static_cast<uInt>(bytes.size());
        for (bool isFull = true; isFull; isFull = m_stream.avail_out == 0) {
            m_stream.next_out = m_buffer.data();
            m_stream.avail_out = static_cast<uInt>(m_buffer.size());
            deflate(&m_stream, flush);
            if (m_stream.avail_out < m_buffer.size()) {
                writeChunk("IDAT", ByteView(m_buffer).first(m_buffer.size() - m_stream.avail_out));
            }
        }
    }

    void writeChunk(std::string_view type, ByteView content)
    {
        Writer chunk;
        chunk.write(qToBigEndian(static_cast<std::uint32_t>(content.size())));
        chunk.text(type);
        chunk.bytes(content);
        const ByteView summed = chunk.view().subspan(4);
        chunk.write(qToBigEndian(static_cast<std::uint32_t>(crc32_z(0, summed.data(), summed.size()))));
        if (m_file.write(QByteArrayView(chunk.view()).toByteArray()) < 0) {
            fail("{}", m_file.errorString().toStdString());
        }
    }

    QSaveFile m_file;
    z_stream m_stream{};
    Bytes m_buffer = Bytes(std::size_t{64} * 1024);
};

} // namespace

void writePngInBands(const Path& path, Size size, const std::function<Image(int row)>& bandAt)
{
    within(toUtf8(path), "", [&] {
        std::filesystem::create_directories(std::filesystem::absolute(path).parent_path());
        PngWriter writer(path, size);
        for (int row = 0; row < size.height;) {
            const Image band = bandAt(row);
            for (int y = 0; y < band.height(); ++y, ++row) {
                writer.addRow(band.row(y));
            }
        }
        writer.finish();
    });
}

} // namespace reliquary
