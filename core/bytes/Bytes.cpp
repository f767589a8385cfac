#include "core/bytes/Bytes.h"

#include "core/bytes/Reader.h"

namespace reliquary {

Blob::Blob(Bytes bytes)
{
    auto owner = std::make_shared<const Bytes>(std::move(bytes));
    m_view = *owner;
    m_owner = std::move(owner);
}

Blob Blob::slice(std::size_t offset, std::size_t length) const
{
    return {m_owner, Reader(m_view, offset).bytes(length)};
}

} // namespace reliquary
