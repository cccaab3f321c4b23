#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <QStringList>

namespace soi::arena {

/// One folder, for the window's own file dialog. Qt 6.4's cannot name a file that does not exist.
class FileBrowser : public QObject {
  Q_OBJECT
  QML_ELEMENT
  Q_PROPERTY(QString folder MEMBER folder_ NOTIFY listed)
  /// Folders, with a slash at the end, and then the files that have one of the suffixes.
  Q_PROPERTY(QStringList entries MEMBER entries_ NOTIFY listed)

 public:
  enum Kind : std::uint8_t { Missing, File, Folder, NoFolder };
  Q_ENUM(Kind)

  /// `suffixes` are without dots, and parted by spaces. An empty `folder` is the last one, or else
  /// the working folder.
  Q_INVOKABLE void list(const QString& folder, const QString& suffixes);
  /// The whole path of a typed name. With `complete`, one that is no folder and has none of the
  /// suffixes gets the first.
  Q_INVOKABLE QString resolve(const QString& name, bool complete) const;
  Q_INVOKABLE static int kindOf(const QString& path);

 signals:
  void listed();

 private:
  QString folder_;
  QStringList suffixes_;
  QStringList entries_;
};

}  // namespace soi::arena
