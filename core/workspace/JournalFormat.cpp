#include "core/bytes/Writer.h"
#include "core/workspace/Journal.h"

namespace reliquary {
namespace {

constexpr std::string_view signature = "RLQJ";
constexpr std::uint32_t formatVersion = 2;

class Encoder {
public:
    Bytes encode(const UnsavedEdits& edits)
    {
        m_writer.text(signature);
        m_writer.u32(formatVersion);
        text(toUtf8(edits.path));
        options(edits.options);
        marks(edits.overridden);
        m_writer.u32(edits.containers.size());
        for (const UnsavedContainer& container : edits.containers) {
            marks(container.files);
            m_writer.u32(container.entries.size());
            for (const UnsavedEntry& each : container.entries) {
                entry(each);
            }
        }
        m_writer.u32(fingerprintOf(m_writer.view()).checksum);
        return m_writer.finish();
    }

private:
    void text(std::string_view text)
    {
        m_writer.u32(text.size());
        m_writer.text(text);
    }

    void checksum(std::optional<std::uint32_t> value)
    {
        m_writer.u8(value ? 1 : 0);
        if (value) {
            m_writer.u32(*value);
        }
    }

    void options(const OpenOptions& options)
    {
        text(options.encoding ? nameOf(*options.encoding) : "");
        text(toUtf8(options.patch.value_or(Path())));
        m_writer.u8(options.protectsMasters ? 1 : 0);
        m_writer.u32(options.areaSizes.size());
        for (const auto& [name, size] : options.areaSizes) {
            text(name);
            m_writer.i32(size.width);
            m_writer.i32(size.height);
        }
    }

    void marks(const std::vector<FileMark>& marks)
    {
        m_writer.u32(marks.size());
        for (const FileMark& mark : marks) {
            text(toUtf8(mark.path));
            m_writer.u64(mark.size);
            m_writer.write(mark.modified);
            checksum(mark.checksum);
        }
    }

    void entry(const UnsavedEntry& unsaved)
    {
        m_writer.u64(unsaved.key);
        checksum(unsaved.savedChecksum);
        m_writer.u8(unsaved.entry ? 1 : 0);
        if (unsaved.entry) {
            m_writer.i32(unsaved.entry->extra);
            text(unsaved.entry->damage);
            text(asText(unsaved.entry->bytes));
        }
    }

    Writer m_writer;
};

class Decoder {
public:
    explicit Decoder(const Blob& bytes) : m_bytes(bytes), m_reader(bytes) {}

    UnsavedEdits decode()
    {
        if (asText(m_reader.bytes(signature.size())) != signature) {
            fail("this is not a Reliquary journal");
        }
        if (m_version = m_reader.u32(); m_version > formatVersion) {
            fail("has format version {}, which needs a later Reliquary", m_version);
        }
        const std::size_t end = m_bytes.size() - sizeof(std::uint32_t);
        if (readAt<std::uint32_t>(m_bytes, end) != fingerprintOf(m_bytes.view().first(end)).checksum) {
            fail("is damaged: its checksum is wrong");
        }
        UnsavedEdits edits{.path = pathFromUtf8(text()), .options = options()};
        edits.overridden = marks();
        for (std::uint32_t containers = m_reader.u32(); containers > 0; --containers) {
            UnsavedContainer& container = edits.containers.emplace_back(UnsavedContainer{marks()});
            for (std::uint32_t entries = m_reader.u32(); entries > 0; --entries) {
                container.entries.push_back(entry());
            }
        }
        return edits;
    }

private:
    Blob blob()
    {
        const std::size_t size = m_reader.bytes(m_reader.u32()).size();
        return m_bytes.slice(m_reader.position() - size, size);
    }

    std::string text() { return std::string(asText(blob())); }

    std::optional<std::uint32_t> checksum()
    {
        return m_reader.u8() != 0 ? std::optional(m_reader.u32()) : std::nullopt;
    }

    OpenOptions options()
    {
        OpenOptions options{.encoding = codePageNamed(text())};
        if (const std::string patch = text(); !patch.empty()) {
            options.patch = pathFromUtf8(patch);
        }
        options.protectsMasters = m_reader.u8() != 0;
        for (std::uint32_t sizes = m_reader.u32(); sizes > 0; --sizes) {
            const std::string name = text();
            options.areaSizes[name] = {m_reader.i32(), m_reader.i32()};
        }
        return options;
    }

    std::vector<FileMark> marks()
    {
        std::vector<FileMark> marks;
        for (std::uint32_t count = m_reader.u32(); count > 0; --count) {
            marks.push_back({pathFromUtf8(text()), m_reader.u64(), m_reader.read<std::int64_t>(),
                             m_version >= 2 ? checksum() : std::nullopt});
        }
        return marks;
    }

    UnsavedEntry entry()
    {
        UnsavedEntry unsaved{m_reader.u64(), checksum()};
        if (m_reader.u8() != 0) {
            Entry entry{.extra = m_reader.i32(), .damage = text()};
            entry.bytes = blob();
            unsaved.entry = std::move(entry);
        }
        return unsaved;
    }

    Blob m_bytes;
    Reader m_reader;
    std::uint32_t m_version = 0;
};

} // namespace

Bytes encodeJournal(const UnsavedEdits& edits)
{
    return Encoder().encode(edits);
}

UnsavedEdits decodeJournal(const Blob& bytes)
{
    return Decoder(bytes).decode();
}

} // namespace reliquary
