#include "widgets/editors/pictures/PictureControls.h"

#include "widgets/models/Document.h"
#include "widgets/support/Controls.h"
#include "widgets/support/Convert.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSlider>

namespace reliquary {
namespace {

/// A set is for the preview pane.
std::vector<View> viewsOfOnePicture(const Collection& pictures)
{
    std::vector<View> views = pictures.views();
    std::erase_if(views, [](const View& each) { return each.takesSeveral; });
    return views;
}

} // namespace

PictureControls::PictureControls(const Collection& pictures, QWidget* parent)
    : PictureControls(viewsOfOnePicture(pictures), parent)
{
    addFields(pictures.fields());
}

PictureControls::PictureControls(std::vector<View> views, QWidget* parent)
    : QWidget(parent), m_views(std::move(views)), m_form(new QFormLayout(this)), m_choice(new QComboBox(this))
{
    m_choice->setAccessibleName(tr("Preview"));
    for (const View& each : m_views) {
        m_choice->addItem(toQt(each.title));
    }
    if (m_views.size() > 1) {
        m_form->addRow(tr("Preview"), m_choice);
    } else {
        m_choice->hide();
    }
    connect(m_choice, &QComboBox::currentIndexChanged, this, &PictureControls::viewChanged);
    for (const View& each : m_views) {
        for (const ViewParameter& parameter : each.parameters) {
            addParameter(parameter);
        }
    }
}

const View& PictureControls::view() const
{
    return m_views.at(m_choice->currentIndex());
}

QSpinBox* PictureControls::numberOf(const ViewParameter& parameter) const
{
    const auto row = m_rows.find(parameter.name);
    return row != m_rows.end() ? qobject_cast<QSpinBox*>(row->second->itemAt(0)->widget()) : nullptr;
}

void PictureControls::addBeside(const ViewParameter& parameter, QWidget* widget)
{
    QBoxLayout& row = *m_rows.at(parameter.name);
    row.insertWidget(1, widget, row.count() == 1 ? 1 : 0, Qt::AlignLeft);
}

void PictureControls::addParameter(const ViewParameter& parameter)
{
    const ViewParameter* refined = parameter.refines;
    if (m_rows.contains(parameter.name) || parameter.most == 0 ||
        (refined != nullptr && !m_rows.contains(refined->name))) {
        return;
    }
    QWidget* input =
        std::visit([&](auto setting) { return makeInput(parameter, setting); }, parameter.setting);
    if (input == nullptr) {
        return;
    }
    input->setAccessibleName(toQt(parameter.label));
    input->setToolTip(toQt(parameter.help));
    QBoxLayout* row = m_rows[parameter.name] =
        refined != nullptr ? m_rows.at(refined->name) : new QHBoxLayout;
    if (refined == nullptr) {
        m_form->addRow(toQt(parameter.label), row);
    }
    row->addWidget(input, refined != nullptr ? 1 : 0,
                   qobject_cast<QSpinBox*>(input) != nullptr ? Qt::AlignLeft : Qt::Alignment());
}

QWidget* PictureControls::makeInput(const ViewParameter& parameter, ViewParameter::Switch setting)
{
    auto* box = new QCheckBox(toQt(parameter.label));
    m_switches.emplace_back(&parameter, box);
    connect(box, &QCheckBox::toggled, this, [this, &parameter, setting](bool isOn) {
        m_settings.*setting = isOn;
        showChangeOf(parameter);
    });
    return box;
}

QWidget* PictureControls::makeInput(const ViewParameter& parameter, ViewParameter::Number setting)
{
    const auto change = [this, &parameter, setting](int value) {
        m_settings.*setting = value;
        showChangeOf(parameter);
    };
    if (parameter.usualAmount) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(0, parameter.most);
        slider->setValue(*parameter.usualAmount);
        connect(slider, &QSlider::valueChanged, this, change);
        return slider;
    }
    auto* number = new QSpinBox;
    number->setRange(0, parameter.most);
    number->setSpecialValueText(tr("None"));
    connect(number, &QSpinBox::valueChanged, this, change);
    return number;
}

QWidget* PictureControls::makeInput(const ViewParameter& parameter, ViewParameter::Line setting)
{
    if (!parameter.words.empty()) {
        QComboBox* words = makeComboBox({}, toQt(parameter.words).split(u','));
        connect(words, &QComboBox::currentTextChanged, this,
                [this, &parameter, setting](const QString& word) {
                    m_settings.*setting = word.toStdString();
                    showChangeOf(parameter);
                });
        return words;
    }
    if (!parameter.choices.empty()) {
        QComboBox* menu = m_menus.emplace_back(&parameter, new QComboBox).second;
        menu->setPlaceholderText(tr("None"));
        menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(menu, &QComboBox::textActivated, this, [this, &parameter, setting](const QString& id) {
            m_settings.*setting = id.toStdString();
            showChangeOf(parameter);
        });
        return menu;
    }
    constexpr int longestLine = 200;
    auto* line = new QLineEdit;
    line->setPlaceholderText(tr("None"));
    line->setMaxLength(longestLine);
    line->setClearButtonEnabled(true);
    connect(line, &QLineEdit::textChanged, this, [this, &parameter, setting](const QString& text) {
        m_settings.*setting = text.toStdString();
        showChangeOf(parameter);
    });
    return line;
}

QWidget* PictureControls::makeInput(const ViewParameter& parameter, ViewParameter::Wearer setting)
{
    QComboBox* choice = m_menus.emplace_back(&parameter, new QComboBox).second;
    choice->addItems({tr("Male"), tr("Female")});
    connect(choice, &QComboBox::currentIndexChanged, this, [this, &parameter, setting](int index) {
        m_settings.*setting = index == 0 ? Sex::Male : Sex::Female;
        showChangeOf(parameter);
    });
    return choice;
}

void PictureControls::showUsual(const ViewSettings& usual)
{
    for (const auto& [parameter, menu] : m_menus) {
        const QSignalBlocker blocker(menu);
        if (const auto* line = std::get_if<ViewParameter::Line>(&parameter->setting)) {
            menu->setCurrentIndex(menu->findText(toQt(usual.**line), Qt::MatchFixedString));
        } else if (const auto sex = usual.*std::get<ViewParameter::Wearer>(parameter->setting)) {
            menu->setCurrentIndex(sex == Sex::Male ? 0 : 1);
        }
    }
}

void PictureControls::offerChoicesIn(Document& document)
{
    for (const auto& [parameter, menu] : m_menus) {
        if (parameter->choices.empty()) {
            continue;
        }
        offerChoices(*parameter, {});
        const auto source = document.catalog().references->collection(parameter->choices);
        if (!source) {
            continue;
        }
        auto* listing = new LatestTask;
        listing->setParent(this);
        const auto list = [this, &document, source, listing, asked = parameter] {
            const auto work = [source, snapshot = document.snapshot()](Job& /*job*/) {
                QStringList ids;
                for (const Key key : source->referableKeys(*snapshot)) {
                    ids.append(toQt(source->idOf(*snapshot, key)));
                }
                ids.sort(Qt::CaseInsensitive);
                return ids;
            };
            listing->start(work, [this, asked](const Result<QStringList>& ids) {
                offerChoices(*asked, ids.value_or(QStringList()));
            });
        };
        connect(&document, &Document::changed, this, list);
        list();
    }
}

void PictureControls::offerChoices(const ViewParameter& parameter, const QStringList& ids)
{
    QComboBox* menu =
        std::ranges::find(m_menus, &parameter, &std::pair<const ViewParameter*, QComboBox*>::first)->second;
    m_form->setRowVisible(m_rows.at(parameter.name), !ids.isEmpty());
    const QString shown = menu->currentText();
    const bool wasEmpty = menu->count() == 0;
    menu->clear();
    menu->addItems(ids);
    menu->setCurrentIndex(menu->findText(shown));
    // The chosen entry may be gone, and a first filling has missed `showUsual`.
    if (!ids.contains(shown) && (!shown.isEmpty() || (wasEmpty && !ids.isEmpty()))) {
        (m_settings.*std::get<ViewParameter::Line>(parameter.setting)).clear();
        Q_EMIT viewChanged();
    }
}

void PictureControls::showChangeOf(const ViewParameter& parameter)
{
    const auto takesIt = [&](const View& each) { return each.find(parameter) != nullptr; };
    if (takesIt(view())) {
        Q_EMIT viewChanged();
    } else {
        m_choice->setCurrentIndex(static_cast<int>(std::ranges::find_if(m_views, takesIt) - m_views.begin()));
    }
}

void PictureControls::addFields(const FieldTable& fields)
{
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (field.isReadOnly || field.type != FieldType::Integer) {
            continue;
        }
        QSpinBox* input = m_fields[index] = makeSpinBox(toQt(field.label), static_cast<int>(field.minimum),
                                                        static_cast<int>(field.maximum), 0);
        input->setKeyboardTracking(false);
        input->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        m_form->addRow(toQt(field.label), input);
        connect(input, &QSpinBox::valueChanged, this,
                [this, index](int value) { Q_EMIT fieldEdited(index, value); });
    }
}

void PictureControls::showForced(const ViewSettings& forced)
{
    for (const auto& [parameter, box] : m_switches) {
        const QSignalBlocker blocker(box);
        const bool isForced = parameter->isSetIn(forced);
        box->setChecked(isForced || parameter->isSetIn(m_settings));
        box->setEnabled(!isForced);
        box->setToolTip(isForced ? tr("A flag of this entry turns it on") : toQt(parameter->help));
    }
}

void PictureControls::showRecord(const Record& record)
{
    for (const auto& [index, input] : m_fields) {
        const QSignalBlocker blocker(input);
        input->setEnabled(!record.empty());
        input->setValue(record.empty() ? 0 : record[index].asInt());
    }
}

} // namespace reliquary
