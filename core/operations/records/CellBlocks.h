#pragma once

#include "core/operations/Outcome.h"

// Blocks of table cells on the clipboard, as tab-separated text that spreadsheets take and give.
namespace reliquary {

std::string formatCellBlock(const FieldTable& fields, const std::vector<const Record*>& records,
                            const std::vector<std::size_t>& columns);

struct PasteTarget {
    /// From the first selected cell to the table's end, in the order shown.
    std::vector<Key> rows;
    std::vector<std::size_t> columns;
    /// What is selected. One pasted cell fills all of it.
    std::vector<Key> selectedRows;
    std::vector<std::size_t> selectedColumns;
};

/// Cells that land on a derived column or a list are passed over. A block that does not fit is refused.
Result<Outcome> pasteCellBlock(const Snapshot& snapshot, const Collection& collection,
                               const PasteTarget& target, const std::string& text);

} // namespace reliquary
