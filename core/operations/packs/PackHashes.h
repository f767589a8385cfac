#pragma once

#include "core/operations/packs/ChangePack.h"

// Packs store these, so what goes into them must never change. They owe nothing to how a game stores an
// entry. All but the first are the first 16 digits of a SHA-256.
namespace reliquary {

/// As sha256sum prints it.
std::string packFileHashOf(ByteView bytes);

std::string packHashOf(const Field& field, const Value& value);
/// Throws Failure for a figure that has no file.
std::string packHashOf(const Asset& asset);
/// Of its picture, sound or figure, and of the fields that can be set. Throws Failure.
std::string packHashOf(const Content& content);
std::string packHashOf(const Placements& objects);
/// Of all that a pack says about a new entry.
std::string packHashOf(const Collection& collection, const EntryInPack& entry);
std::string packHashOfName(const std::string& name);

/// A map repeats few values, so each is hashed once.
class CellHashes {
public:
    const std::string& of(int value);

private:
    std::map<int, std::string> m_known;
};

/// The objects of a piece by row and column.
using ObjectsByCell = std::map<std::pair<int, int>, Placements>;
ObjectsByCell objectsByCell(const Piece& piece);

/// Whether a pack can carry it. The first field is the id, which is not asked about.
inline bool isPackable(const Field& field)
{
    return !field.isReadOnly && !field.isProvenance;
}

} // namespace reliquary
