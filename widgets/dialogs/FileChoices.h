#pragma once

#include "core/operations/Export.h"

#include <QString>

class QWidget;

// File dialogs for exchanging entries. They remember the last folder, and give nothing when cancelled.
namespace reliquary {

std::vector<Path> chooseImportFiles(QWidget* parent, const Collection& collection);
std::optional<Path> choosePicture(QWidget* parent, const QString& title);
std::optional<Path> choosePictureTarget(QWidget* parent, const QString& suggestedName);
/// Asks for a folder where the entries cannot share a file.
std::optional<ExportRequest> chooseExport(QWidget* parent, const Snapshot& snapshot,
                                          const Collection& collection, std::vector<Key> keys);

} // namespace reliquary
