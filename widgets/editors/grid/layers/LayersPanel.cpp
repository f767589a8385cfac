#include "widgets/editors/grid/layers/LayersPanel.h"

#include "core/bytes/Lists.h"
#include "core/exchange/pictures/PictureFiles.h"
#include "widgets/editors/FileChoices.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"
#include "widgets/support/Theme.h"

#include <QFormLayout>
#include <QListWidget>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace reliquary {

LayersPanel::LayersPanel(LayerStack& layers, QWidget* commandOwner)
    : m_layers(layers),
      m_list(new QListWidget),
      m_form(new QFormLayout),
      m_opacity(new QSlider(Qt::Horizontal)),
      m_use(makeComboBox(tr("Use"),
                         {tr("As a guide"), tr("Paint only inside it"), tr("Paint only outside it")})),
      m_color(makeComboBox(tr("Color"))),
      m_note(paragraphLabel(tr("About the layer")))
{
    m_list->setAccessibleName(tr("Layers"));
    m_list->setIconSize({16, 16});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_opacity->setAccessibleName(tr("Opacity"));
    m_opacity->setRange(0, 100);
    // A long path must not widen the panel.
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_note->setForegroundRole(QPalette::PlaceholderText);
    for (QWidget* input : QWidgetList{m_opacity, m_use, m_color}) {
        m_form->addRow(input->accessibleName(), input);
    }
    m_form->addRow(m_note);
    m_form->setContentsMargins(10, 10, 10, 10);
    m_form->setSpacing(6);
    makeFlushColumn({makeButtons(commandOwner), {m_list, 1}, m_form}, this);

    connect(&layers, &LayerStack::changed, this, &LayersPanel::showLayers);
    connect(m_list, &QListWidget::currentRowChanged, this, &LayersPanel::showChosen);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        LayerSetup setup = m_layers.at(m_list->row(item)).setup;
        setup.isShown = item->checkState() == Qt::Checked;
        m_layers.change(m_list->row(item), setup);
    });
    connect(m_opacity, &QSlider::valueChanged, this, &LayersPanel::changeChosen);
    connect(m_use, &QComboBox::currentIndexChanged, this, &LayersPanel::changeChosen);
    connect(m_color, &QComboBox::currentIndexChanged, this, &LayersPanel::changeChosen);
    showLayers();
}

QToolBar* LayersPanel::makeButtons(QWidget* commandOwner)
{
    QAction* add = makeAction(commandOwner, "plus-lg", tr("Add Layer…"), {}, this, [this] {
        for (const Path& file : chooseLayerFiles(this)) {
            addFile(file);
        }
    });
    m_remove = makeAction(this, "trash3", tr("Remove Layer"), {}, this,
                          [this] { m_layers.remove(m_list->currentRow()); });
    m_raise = makeAction(this, "arrow-up", tr("Raise Layer"), {}, this, [this] { moveChosen(-1); });
    m_lower = makeAction(this, "arrow-down", tr("Lower Layer"), {}, this, [this] { moveChosen(1); });
    auto* buttons = new QToolBar;
    buttons->setAccessibleName(tr("Layer commands"));
    buttons->setIconSize({16, 16});
    buttons->addActions(
        {add, m_remove, m_raise, m_lower,
         makeAction(this, "arrow-repeat", tr("Read Layers Again"), {}, &m_layers, &LayerStack::readAgain)});
    qobject_cast<QToolButton*>(buttons->widgetForAction(add))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return buttons;
}

void LayersPanel::addFile(const Path& file)
{
    m_layers.add(file);
    m_list->setCurrentRow(0);
    Q_EMIT layerAdded();
}

void LayersPanel::moveChosen(int step)
{
    const int row = m_list->currentRow();
    m_layers.lower(std::min(row, row + step));
    m_list->setCurrentRow(row + step);
}

void LayersPanel::showLayers()
{
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > m_layers.count()) {
        delete m_list->item(m_list->count() - 1);
    }
    for (int row = 0; row < m_layers.count(); ++row) {
        const LayerStack::Layer& layer = m_layers.at(row);
        const LayerSetup& setup = layer.setup;
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(setup.isMap() ? tr("The map") : toQt(fileNameOf(toPath(setup.file))));
        item->setToolTip(plainToolTip(setup.file));
        item->setCheckState(setup.isShown ? Qt::Checked : Qt::Unchecked);
        item->setIcon(!layer.failure.isEmpty() ? themedIcon("exclamation-triangle", warningColor())
                                               : themedIcon(setup.isMap()                  ? "map"
                                                            : setup.use == LayerUse::Guide ? "image"
                                                                                           : "mask"));
    }
    m_list->setCurrentRow(std::max(m_list->currentRow(), 0));
    showChosen();
}

void LayersPanel::showChosen()
{
    const int row = m_list->currentRow();
    const LayerStack::Layer& layer = m_layers.at(row);
    const LayerSetup& setup = layer.setup;
    m_remove->setEnabled(!setup.isMap());
    m_raise->setEnabled(row > 0);
    m_lower->setEnabled(row + 1 < m_layers.count());

    const std::array quiet{QSignalBlocker(m_opacity), QSignalBlocker(m_use), QSignalBlocker(m_color)};
    m_opacity->setValue(setup.opacity);
    m_opacity->setToolTip(tr("%1%").arg(setup.opacity));
    m_use->setCurrentIndex(static_cast<int>(setup.use));
    std::vector<Color> colors = layer.colors;
    if (setup.only) {
        appendOnce(colors, *setup.only);
    }
    m_color->clear();
    m_color->addItem(tr("All"));
    for (const Color color : colors) {
        m_color->addItem(swatchOf(color), tr("Only %1").arg(toQt(formatColor(color))), color);
    }
    m_color->setCurrentIndex(setup.only ? m_color->findData(*setup.only) : 0);
    m_form->setRowVisible(m_use, !setup.isMap());
    m_form->setRowVisible(m_color, colors.size() > 1 || setup.only.has_value());

    if (!layer.failure.isEmpty()) {
        m_note->setText(
            setup.use == LayerUse::Guide
                ? layer.failure
                : tr("%1\nNothing can be painted while it is used as a mask.").arg(layer.failure));
    } else if (!m_layers.isRemembered()) {
        m_note->setText(
            tr("A later release of Reliquary stored this map's layers, so these will not be remembered."));
    } else if (setup.isMap()) {
        m_note->setText(tr(
            "Add a picture, or a grid of roads or rivers, to paint by. It never changes the game's files."));
    } else {
        m_note->setText(layer.covered ? tr("Pixels inside it: %L1").arg(layer.covered->count())
                                      : tr("Reading…"));
    }
}

void LayersPanel::changeChosen()
{
    LayerSetup setup = m_layers.at(m_list->currentRow()).setup;
    setup.opacity = m_opacity->value();
    setup.use = static_cast<LayerUse>(m_use->currentIndex());
    setup.only =
        m_color->currentIndex() > 0 ? std::optional<Color>(m_color->currentData().toUInt()) : std::nullopt;
    m_layers.change(m_list->currentRow(), setup);
}

} // namespace reliquary
