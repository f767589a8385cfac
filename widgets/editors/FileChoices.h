#pragma once

#include "core/operations/transfer/Export.h"

#include <QString>

class QWidget;

// File dialogs. They remember the last folder, and give nothing when canceled.
namespace reliquary {

std::optional<Path> chooseGameFolder(QWidget* parent, const QString& title);
std::vector<Path> chooseGameFiles(QWidget* parent, const QString& title);

/// For a file of the same kind.
std::optional<Path> chooseNewName(QWidget* parent, const QString& title, const Path& file);

std::vector<Path> chooseImportFiles(QWidget* parent, const Collection& collection);
std::optional<Path> choosePicture(QWidget* parent, const QString& title);
std::optional<Path> choosePaintProgram(QWidget* parent);
/// One of the user's own, as opposed to a game's.
std::optional<Path> chooseFolder(QWidget* parent, const QString& title);
std::optional<Path> chooseBrushFile(QWidget* parent);
std::vector<Path> chooseLayerFiles(QWidget* parent);
/// The formats are extensions without a dot, the usual one first.
std::optional<Path> chooseTarget(QWidget* parent, const QString& name,
                                 const std::vector<std::string>& formats);
/// Asks for a folder where the entries cannot share a file.
std::optional<ExportRequest> chooseExport(QWidget* parent, const Snapshot& snapshot,
                                          const Collection& collection, std::vector<Key> keys,
                                          const std::string& format = {});
/// Asks whether to export although the format cannot hold these. There is one at least.
bool acceptLosses(QWidget* parent, const std::vector<std::string>& losses);

} // namespace reliquary
