#include "arena/whole_file.h"

#include "arena/errors.h"

namespace soi::arena {

WholeFile::WholeFile(const QString& path) : file_(path) {
  // Unbuffered, because Qt 6.4 commits a file whose last flush failed.
  if (!file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) fail();
}

void WholeFile::write(std::string_view bytes) {
  const auto size = static_cast<qint64>(bytes.size());
  if (file_.write(bytes.data(), size) != size) fail();
}

void WholeFile::commit() {
  if (!file_.commit()) fail();
}

void WholeFile::fail() const {
  throw RunError(file_.fileName().toStdString() +
                 ": cannot be written: " + file_.errorString().toStdString());
}

QString write_whole_file(const QString& path, const QByteArray& bytes) {
  try {
    WholeFile file(path);
    file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    file.commit();
    return {};
  } catch (const RunError& error) {
    return QString::fromUtf8(error.what());
  }
}

}  // namespace soi::arena
