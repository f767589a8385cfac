#pragma once

#include "core/assets/fields/ImportedRow.h"
#include "core/bytes/CodePage.h"
#include "core/collections/kinds/PictureCollection.h"
#include "core/containers/Job.h"
#include "core/exchange/pictures/GridPictures.h"
#include "core/operations/Outcome.h"

namespace reliquary {

/// How to read a file name that is nothing but a number.
enum class BareNumbers { Unknown, Decimal, Hexadecimal };

struct ImportRequest {
    /// Files, or folders of them.
    std::vector<Path> sources;
    /// The entry for one file, whatever its name or content says.
    std::string id;
    /// Pixels of this color become clear.
    std::optional<Color> keyColor;
    /// For a grid's picture.
    ColorMap extraColors;
    /// For text that is not Unicode.
    CodePage encoding = CodePage::Win1252;
    BareNumbers bareNumbers = BareNumbers::Unknown;
    /// Gives pictures consecutive ids from this one, whatever their names say.
    std::optional<Key> firstKey;
};

/// Whether a dropped file, or folder, is one to import into the collection rather than a game's to open.
bool isExchangeFile(const Collection& collection, const Path& path);

/// The id in a name such as "Gump 0x07D0", "Gump 02000" or "plate_0xF88".
/// Fails on a bare number whose base is unknown.
std::string idInFileName(std::string_view stem, BareNumbers bareNumbers = BareNumbers::Unknown);
/// Whether its name holds an id in either base.
bool namesAnEntry(const Path& file);
/// Whether a name is a number such as "0100" or "07D0", which says nothing of its base.
bool isBareNumber(std::string_view stem);

/// Empty unless one of the collection's formats knows the text by its content. Throws Failure.
std::optional<std::vector<ImportedRow>> rowsInOtherForm(const Collection& collection,
                                                        const std::string& text);

/// Reads whatever `exportEntries` writes. One bad file or row refuses the whole import.
Result<Outcome> importEntries(const Snapshot& snapshot, const Collection& collection,
                              const ImportRequest& request, Job& job);
Result<Outcome> replacePicture(const Snapshot& snapshot, const PictureCollection& pictures, Key key,
                               const Image& image);

} // namespace reliquary
