#include "core/games/morrowind/exchange/PackedText.h"

#include "core/bytes/Reader.h"

#include <QByteArray>

#include <zstd.h>

#include <mutex>

namespace reliquary::morrowind::tes3conv {
namespace {

/// Contexts are slow to make. They cannot be thread_local: MinGW runs those destructors on freed memory.
class SpareCompressors {
public:
    using Context = std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)>;

    Context take()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_contexts.empty()) {
            return {ZSTD_createCCtx(), ZSTD_freeCCtx};
        }
        Context context = std::move(m_contexts.back());
        m_contexts.pop_back();
        return context;
    }

    void giveBack(Context context)
    {
        const std::scoped_lock lock(m_mutex);
        m_contexts.push_back(std::move(context));
    }

private:
    std::mutex m_mutex;
    std::vector<Context> m_contexts;
};

} // namespace

std::string packedText(ByteView bytes)
{
    static SpareCompressors spare;
    SpareCompressors::Context context = spare.take();
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    ZSTD_outBuffer output{packed.data(), static_cast<std::size_t>(packed.size()), 0};
    ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
    // In two steps, as tes3conv does it: the stream then has no size in its header, and git sees no change.
    if (ZSTD_isError(ZSTD_compressStream2(context.get(), &output, &input, ZSTD_e_continue)) != 0 ||
        ZSTD_compressStream2(context.get(), &output, &input, ZSTD_e_end) != 0) {
        fail("{} bytes could not be compressed", bytes.size());
    }
    spare.giveBack(std::move(context));
    return packed.first(static_cast<qsizetype>(output.pos)).toBase64().toStdString();
}

Bytes unpackedText(std::string_view text)
{
    const auto decoded = QByteArray::fromBase64Encoding(QByteArrayView(text).toByteArray(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) {
        fail("this is not base64");
    }
    const ByteView packed = asBytes(std::string_view(decoded.decoded.data(), decoded.decoded.size()));
    if (packed.size() < 4 || readAt<std::uint32_t>(packed, 0) != ZSTD_MAGICNUMBER) {
        return copyOf(packed);
    }
    QByteArray room(qsizetype{1} << 20U, Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0) {
        fail("its Zstandard stream does not unpack to at most 1 MiB: {}", ZSTD_getErrorName(size));
    }
    return copyOf(asBytes(std::string_view(room.constData(), size)));
}

} // namespace reliquary::morrowind::tes3conv
