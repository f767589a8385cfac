#pragma once

#include "core/storage/Path.h"

#include <optional>

class QMenu;

// What the menus do where that is more than one call.
namespace reliquary {

class Document;
class MainWindow;

/// Without `other`, of the unsaved changes.
void showComparison(MainWindow& window, Document& document, const std::optional<Path>& other);
/// Those of the current document, or else of a folder that it asks for.
void showBackups(MainWindow& window);
void askForBackupLimit(MainWindow& window);
/// For the current document, which must have one.
void fillCodePages(MainWindow& window, QMenu& menu);
void showManual(MainWindow& window);
void showAbout(MainWindow& window);

} // namespace reliquary
