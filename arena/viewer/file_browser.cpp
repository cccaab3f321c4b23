#include "arena/viewer/file_browser.h"

#include <QDir>
#include <QFileInfo>

namespace soi::arena {

void FileBrowser::list(const QString& folder, const QString& suffixes) {
  if (!folder.isEmpty() || folder_.isEmpty())
    folder_ = QDir::cleanPath(QDir(folder).absolutePath());
  suffixes_ = suffixes.split(' ');
  entries_.clear();
  if (!QDir(folder_).isRoot()) entries_.append("../");
  for (const QFileInfo& entry : QDir(folder_).entryInfoList(
           QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::DirsFirst | QDir::IgnoreCase)) {
    if (entry.isDir()) {
      entries_.append(entry.fileName() + '/');
    } else if (suffixes_.contains(entry.suffix(), Qt::CaseInsensitive)) {
      entries_.append(entry.fileName());
    }
  }
  emit listed();
}

QString FileBrowser::resolve(const QString& name, bool complete) const {
  const QString typed = name.startsWith("~/") ? QDir::homePath() + name.mid(1) : name;
  const QFileInfo file(QDir::cleanPath(
      QDir::isAbsolutePath(typed) && !typed.startsWith(':') ? typed : folder_ + '/' + typed));
  const bool lacks_suffix =
      !file.isDir() && !suffixes_.contains(file.suffix(), Qt::CaseInsensitive);
  return file.filePath() + (complete && lacks_suffix ? '.' + suffixes_.value(0) : QString());
}

int FileBrowser::kindOf(const QString& path) {
  const QFileInfo file(path);
  if (file.exists()) return file.isDir() ? Folder : File;
  return file.dir().exists() ? Missing : NoFolder;
}

}  // namespace soi::arena
