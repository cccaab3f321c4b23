#pragma once

#include <QtQml/qqmlregistration.h>

#include <QStandardItemModel>
#include <vector>

namespace soi::arena {

/// Rows of named values, which change in place, so that a field keeps the caret while it is edited.
class RowList : public QStandardItemModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("Its owner fills it.")

 public:
  explicit RowList(const QByteArrayList& names);
  /// Each has a value for each name.
  void assign(const std::vector<QVariantList>& rows);
};

}  // namespace soi::arena
