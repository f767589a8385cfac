#include "widgets/window/frame/LinksPanel.h"

#include "core/collections/ReferenceIndex.h"
#include "widgets/support/Convert.h"
#include "widgets/support/Layouts.h"

#include <QEvent>
#include <QLabel>

namespace reliquary {

LinksPanel::LinksPanel(QWidget* parent) : QWidget(parent), m_links(new QLabel)
{
    m_links->setAccessibleName(tr("Links"));
    m_links->setTextFormat(Qt::RichText);
    m_links->setWordWrap(true);
    m_links->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    makeColumn({m_links}, this)->setContentsMargins(9, 2, 9, 6);
    hide();
    connect(m_links, &QLabel::linkActivated, this, [this](const QString& target) {
        if (m_document) {
            Q_EMIT destinationChosen(m_document, Destination::parse(target));
        }
    });
}

void LinksPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        // A label takes the color of its links only when it reads its text.
        const QString anchors = m_links->text();
        m_links->clear();
        m_links->setText(anchors);
    }
    QWidget::changeEvent(event);
}

void LinksPanel::follow(const Editor* editor)
{
    if (editor == nullptr) {
        m_finding.cancel();
        m_shown = {};
        hide();
        return;
    }
    const SharedSnapshot snapshot = editor->document().snapshot();
    const std::tuple wanted(&editor->collection(), editor->currentId(), snapshot->revision());
    if (std::exchange(m_shown, wanted) == wanted) {
        return;
    }
    // The collection is one of `all`, which keeps it alive.
    const auto work = [snapshot, all = editor->document().workspace().collections(),
                       index = editor->document().workspace().catalog().references,
                       collection = &editor->collection(),
                       id = editor->currentId().toStdString()](Job& /*job*/) {
        QStringList anchors;
        const std::optional<Key> key = collection->find(*snapshot, id);
        for (const Link& link : key ? index->linksOf(*snapshot, *collection, *key) : std::vector<Link>()) {
            anchors.append(QStringLiteral("<a href=\"%1\">%2</a>")
                               .arg(toQt(link.entry.collection + ':' + link.entry.id).toHtmlEscaped(),
                                    toQt(link.title).toHtmlEscaped().replace(u' ', QChar::Nbsp)));
        }
        return anchors.join(QStringLiteral(" · "));
    };
    m_finding.start(work, [this, document = QPointer(&editor->document())](const Result<QString>& anchors) {
        m_document = document;
        m_links->setText(anchors.value_or(QString()));
        setHidden(m_links->text().isEmpty());
    });
}

} // namespace reliquary
