#pragma once

#include "widgets/window/patching/RebuildDialog.h"

namespace reliquary {

class MainWindow;
struct Activation;

/// What the Patch menu does. Each function takes a document whose catalog has `patching`.
class PatchCommands : public QObject {
    Q_OBJECT

public:
    explicit PatchCommands(MainWindow& window);

    void showConflicts(Document& document);
    void rebuild(Document& document, RebuildDialog::Aim aim);
    void clean(Document& document);
    /// Saves first, if there is anything to save.
    void activate(Document& document);

private:
    /// Whether one plugin takes the changes. If not, it says how to choose one.
    bool requirePlugin(const std::optional<Path>& plugin);
    void offerToMoveLast(Document& document, RebuildDialog::Aim aim);
    void performIfAccepted(Document& document, ChangePreview* preview);
    void planActivation(const Path& config, const Path& plugin);
    /// At once, or our own change would be announced as another program's.
    void reloadReadersOf(const Path& config);
    void confirmActivation(const Path& plugin, const Activation& activation);

    MainWindow& m_window;
};

} // namespace reliquary
