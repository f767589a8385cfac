#pragma once

#include "core/workspace/SoundCollection.h"
#include "widgets/editors/ListEditor.h"

namespace reliquary {

class SoundPlayer;
class WaveformView;

/// A list of sounds, beside the waveform of the selected one.
class SoundEditor : public ListEditor {
    Q_OBJECT

public:
    SoundEditor(Document& document, const std::shared_ptr<const SoundCollection>& sounds);

    /// One file whose name holds no id replaces the selected sound.
    void importFiles(const std::vector<Path>& files) override;

protected:
    void showSelection() override;
    void hideEvent(QHideEvent* event) override;

private:
    void play();
    void replace();

    std::shared_ptr<const SoundCollection> m_sounds;
    WaveformView* m_waveform;
    SoundPlayer* m_player;
    QAction* m_play = nullptr;
    QAction* m_replace = nullptr;
    /// Null while it loads.
    std::shared_ptr<const Sound> m_sound;
    LatestTask m_loading;
};

} // namespace reliquary
