#include "arena/viewer/row_list.h"

#include <QHash>

namespace soi::arena {

RowList::RowList(const QByteArrayList& names) {
  QHash<int, QByteArray> roles;
  for (int i = 0; i < names.size(); ++i) roles[Qt::UserRole + i] = names[i];
  setItemRoleNames(roles);
}

void RowList::assign(const std::vector<QVariantList>& rows) {
  const auto count = static_cast<int>(rows.size());
  if (rowCount() > count) removeRows(count, rowCount() - count);
  for (int row = 0; row < count; ++row) {
    const QVariantList& values = rows[static_cast<std::size_t>(row)];
    const bool is_new = row == rowCount();
    QStandardItem* cell = is_new ? new QStandardItem : item(row);
    for (int i = 0; i < values.size(); ++i) cell->setData(values[i], Qt::UserRole + i);
    if (is_new) appendRow(cell);
  }
}

}  // namespace soi::arena
