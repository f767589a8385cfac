#include "widgets/editors/SoundEditor.h"

#include "core/operations/Import.h"
#include "widgets/dialogs/FileChoices.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/SoundPlayer.h"
#include "widgets/views/WaveformView.h"

#include <QAbstractItemView>
#include <QAction>
#include <QToolBar>

namespace reliquary {

SoundEditor::SoundEditor(Document& document, const std::shared_ptr<const SoundCollection>& sounds)
    : ListEditor(document, sounds, ListStyle::Table),
      m_sounds(sounds),
      m_waveform(new WaveformView),
      m_player(new SoundPlayer(this))
{
    m_replace = addEntryAction("arrow-repeat", tr("Replace…"), Qt::CTRL | Qt::Key_R, [this] { replace(); });
    toolBar().addSeparator();
    m_play = addEntryAction("play-fill", tr("Play"), playKeys,
                            [this] { m_play->isChecked() ? play() : m_player->stop(); });
    m_play->setCheckable(true);

    connect(m_player, &SoundPlayer::advanced, m_waveform, &WaveformView::setPlayhead);
    connect(m_player, &SoundPlayer::failed, this, &SoundEditor::showRefusal);
    connect(m_player, &SoundPlayer::stopped, this, [this] {
        m_play->setChecked(false);
        m_waveform->setPlayhead({});
    });
    setDetail(m_waveform, 4, 5);
}

void SoundEditor::showSelection()
{
    const ListedEntry* entry = currentEntry();
    m_player->stop();
    m_sound.reset();
    m_play->setEnabled(false);
    m_replace->setEnabled(entry != nullptr);
    if (entry == nullptr) {
        m_loading.cancel();
        m_waveform->showMessage(tr("Select a sound to see it here."));
        setProperties({});
        return;
    }
    using Loaded = std::pair<std::shared_ptr<const Sound>, Waveform>;
    const auto work = [snapshot = document().snapshot(), sounds = m_sounds, key = entry->key](Job& /*job*/) {
        const auto sound = std::make_shared<const Sound>(take(sounds->sound(*snapshot, key)));
        return Loaded(sound, Waveform::of(*sound));
    };
    m_loading.start(work, [this, identity = identityOf(*entry)](Result<Loaded> loaded) {
        Properties facts = identity;
        if (loaded) {
            m_sound = loaded->first;
            m_waveform->showWaveform(std::move(loaded->second));
            m_play->setEnabled(!m_sound->samples.empty());
            facts.append({tr("Length"), tr("%L1 s").arg(m_sound->seconds(), 0, 'f', 2)});
            facts.append({tr("Rate"), tr("%L1 Hz").arg(m_sound->sampleRate)});
        } else {
            m_waveform->showMessage(toQt(loaded.error()));
        }
        setProperties(facts);
    });
}

void SoundEditor::hideEvent(QHideEvent* event)
{
    m_player->stop();
    ListEditor::hideEvent(event);
}

void SoundEditor::play()
{
    showRefusal({});
    m_player->play(m_sound);
}

void SoundEditor::replace()
{
    if (const std::vector<Path> files = chooseImportFiles(this, *m_sounds); !files.empty()) {
        runImport({.sources = files, .id = currentId().toStdString()});
    }
}

void SoundEditor::importFiles(const std::vector<Path>& files)
{
    const bool isUnnumbered = files.size() == 1 && extensionOf(files.front()) == ".wav" &&
                              !guarded([&] { return idInFileName(toUtf8(files.front().stem())); });
    runImport({.sources = files, .id = isUnnumbered ? currentId().toStdString() : ""});
}

} // namespace reliquary
