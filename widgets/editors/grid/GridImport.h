#pragma once

#include "core/collections/kinds/AreaCollection.h"
#include "core/exchange/pictures/GridPictures.h"
#include "widgets/editors/ChangePreview.h"

class QCheckBox;
class QComboBox;

namespace reliquary {

/// The import of a picture with colors outside a grid's legend. It lists them, and guesses none: the user
/// gives each a value, or has its cells left as they are.
class GridImport : public ChangePreview {
    Q_OBJECT

public:
    GridImport(Document& document, std::shared_ptr<const GridCollection> grid, Image picture,
               const std::vector<StrayColor>& strays, QWidget* parent);

private:
    QWidget* makeTable(std::span<const StrayColor> strays);
    void tryChoices();

    std::shared_ptr<const GridCollection> m_grid;
    std::shared_ptr<const Image> m_picture;
    std::map<Color, QComboBox*> m_choices;
    QCheckBox* m_leavesRest;
};

} // namespace reliquary
