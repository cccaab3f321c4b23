#include "arena/tuning/toml_document.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include "arena/tuning/tuning_file.h"

namespace soi::arena {

QString TuningFault::message(const QString& file_name) const {
  if (place.line == 0) return file_name + ": " + cause;
  return file_name + QStringLiteral(":%1:%2: ").arg(place.line).arg(place.column) + cause;
}

TomlText TomlText::decode(const QByteArray& bytes) {
  if (bytes.size() > kMaxTuningBytes) {
    throw TuningFault{
        .cause = QStringLiteral("a tuning file holds at most %1 bytes").arg(kMaxTuningBytes)};
  }
  const auto marked = QStringConverter::encodingForData(bytes);
  TomlText file{.encoding = marked.value_or(QStringConverter::Utf8), .has_bom = marked.has_value()};
  QStringDecoder decoder(file.encoding, QStringConverter::Flag::Stateless);
  file.text = decoder(bytes);
  if (decoder.hasError()) {
    const QString before = file.text.left(file.text.indexOf(QChar::ReplacementCharacter));
    throw TuningFault{{static_cast<toml::source_index>(before.count('\n') + 1),
                       static_cast<toml::source_index>(before.size() - before.lastIndexOf('\n'))},
                      "this is not UTF-8; save the file as UTF-8"};
  }
  file.has_crlf = file.text.contains("\r\n");
  file.text.replace("\r\n", "\n").replace('\r', '\n');
  return file;
}

QByteArray TomlText::encode() const {
  QStringEncoder encoder(
      encoding, has_bom ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
  return encoder(has_crlf ? QString(text).replace("\n", "\r\n") : text);
}

toml::table parse_toml(const QString& text) {
  // toml++ recurses once for each dot of a key, without a limit of its own.
  constexpr int kMaxDots = 20000;
  if (text.count('.') > kMaxDots) {
    throw TuningFault{.cause = QStringLiteral("a tuning file holds at most %1 dots").arg(kMaxDots)};
  }
  try {
    return toml::parse(text.toStdString());
  } catch (const toml::parse_error& error) {
    throw TuningFault{error.source().begin, QString::fromUtf8(error.what())};
  }
}

}  // namespace soi::arena
