#pragma once

#include "core/games/daggerfall/pictures/Palette.h"
#include "core/games/daggerfall/pictures/PictureShelf.h"

// How each family of files goes on a shelf: the ids of its pictures, and their colors.
namespace reliquary::daggerfall {

/// A folder's palettes, by file name in lower case.
using Palettes = std::map<std::string, Palette>;

/// Leaves out the damaged ones, which show as such among the palettes.
Palettes readPalettes(const std::vector<Path>& files);

/// The nnn of TEXTURE.nnn.
std::optional<int> textureNumberOf(const Path& file);

PictureFormat textureFormat(const Palettes& palettes);
/// IMG, CIF and RCI.
PictureFormat imageFormat(const Palettes& palettes);
PictureFormat skyFormat();
PictureFormat paletteFormat();

} // namespace reliquary::daggerfall
