#pragma once

class QMainWindow;

namespace reliquary {

class Document;
class Editor;
class Session;
class Trail;

/// Every command of the menus and of the editor, which may be null.
void showCommandPalette(QMainWindow& window, const Editor* editor);

/// Collections and entries of every open workspace, those of `current` first.
void showGoToAnything(QMainWindow& window, const Session& session, Document* current, Trail& trail);

} // namespace reliquary
