#pragma once

#include "widgets/editors/ChangePreview.h"

namespace reliquary {

/// Find and replace in text fields, previewing as it is typed.
class ReplaceDialog : public ChangePreview {
    Q_OBJECT

public:
    /// `listed` are the rows that the search leaves.
    ReplaceDialog(Document& document, const std::shared_ptr<const Collection>& collection,
                  const std::vector<Key>& selected, const std::vector<Key>& listed, QWidget* parent);
};

} // namespace reliquary
