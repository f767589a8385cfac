#pragma once

#include "widgets/editors/ChangePreview.h"

namespace reliquary {

/// Gives an entry another id, previewing all that changes with it as the id is typed.
class RenameDialog : public ChangePreview {
    Q_OBJECT

public:
    RenameDialog(Document& document, const std::shared_ptr<const Collection>& collection, Key key,
                 const QString& id, QWidget* parent);
};

} // namespace reliquary
