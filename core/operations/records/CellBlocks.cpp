#include "core/operations/records/CellBlocks.h"

#include "core/exchange/tables/Csv.h"
#include "core/exchange/tables/SheetDamage.h"
#include "core/exchange/tables/SheetNumbers.h"

namespace reliquary {
namespace {

template <class List>
bool startsWith(const List& whole, const List& start)
{
    return std::ranges::mismatch(whole, start).in2 == start.end();
}

void pasteCell(const FieldTable& fields, std::size_t column, const CsvCell& cell, const SheetNumbers& numbers,
               Record& record)
{
    const Field& field = fields[column];
    if (field.isReadOnly || field.type == FieldType::List) {
        return;
    }
    const std::string plain = within("", field.name, [&] {
        if (field.isNumber() || (field.spellsNumberIn != nullptr && field.spellsNumberIn(record))) {
            return numbers.plain(unguardCell(cell.text), field.type != FieldType::Integer);
        }
        const bool isDamage =
            field.type == FieldType::Text && isSpreadsheetDamage(record[column].text(), cell);
        return isDamage ? record[column].text() : unguardCell(cell.text);
    });
    assign(fields, record, {field.name, plain});
}

} // namespace

std::string formatCellBlock(const FieldTable& fields, const std::vector<const Record*>& records,
                            const std::vector<std::size_t>& columns)
{
    std::string text;
    for (const Record* record : records) {
        std::vector<std::string> cells;
        for (const std::size_t column : columns) {
            const std::string cell = record->empty() ? "" : formatValue(fields[column], (*record)[column]);
            cells.push_back(fields[column].type == FieldType::Text ? guardCell(cell) : cell);
        }
        text += formatCsvRow(cells, '\t');
    }
    return text;
}

Result<Outcome> pasteCellBlock(const Snapshot& snapshot, const Collection& collection,
                               const PasteTarget& target, const std::string& text)
{
    return inBatch(snapshot, collection, "Paste into", [&](Batch& batch) {
        std::vector<CsvRow> block = parseCsv(text, '\t');
        if (block.empty()) {
            fail("the clipboard holds no cells");
        }
        const bool fills = block.size() == 1 && block[0].size() == 1;
        const bool fitsSelection = fills || (block.size() == target.selectedRows.size() &&
                                             block[0].size() == target.selectedColumns.size());
        if (!fitsSelection && !(startsWith(target.rows, target.selectedRows) &&
                                startsWith(target.columns, target.selectedColumns))) {
            fail("the selection has gaps, and is not of the block's size");
        }
        const std::vector<Key>& rows = fitsSelection ? target.selectedRows : target.rows;
        const std::vector<std::size_t>& columns = fitsSelection ? target.selectedColumns : target.columns;
        if (fills) {
            block = std::vector(rows.size(), CsvRow(columns.size(), block[0][0]));
        }
        SheetNumbers numbers;
        for (const CsvRow& row : block) {
            if (block.size() > rows.size() || row.size() > columns.size()) {
                fail("the block is {} rows by {} columns, and there is room for {} by {}", block.size(),
                     row.size(), rows.size(), columns.size());
            }
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (const Field& field = collection.fields()[columns[column]];
                    field.isNumber() || field.spellsNumberIn != nullptr) {
                    numbers.observe(row[column].text);
                }
            }
        }
        for (std::size_t row = 0; row < block.size(); ++row) {
            batch.modify(rows[row], [&](Record& record) {
                for (std::size_t column = 0; column < block[row].size(); ++column) {
                    pasteCell(collection.fields(), columns[column], block[row][column], numbers, record);
                }
            });
        }
    });
}

} // namespace reliquary
