#include "arena/tuning/tuning_file.h"

#include <QFile>
#include <QSaveFile>

#include "arena/tuning/settings.h"
#include "arena/tuning/toml_document.h"
#include "arena/tuning/tuning_text.h"

namespace soi::arena {
namespace {

/// toml++ counts lines and code points from 1.
qsizetype offset_of(const QString& text, toml::source_position place) {
  qsizetype offset = 0;
  for (toml::source_index line = 1; line < place.line; ++line) {
    offset = text.indexOf('\n', offset) + 1;
  }
  for (toml::source_index column = 1; column < place.column && offset < text.size(); ++column) {
    offset += text[offset].isHighSurrogate() ? 2 : 1;
  }
  return offset;
}

qsizetype line_start(const QString& text, qsizetype offset) {
  return offset == 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

qsizetype next_line(const QString& text, qsizetype offset) {
  const qsizetype end = text.indexOf('\n', offset);
  return end < 0 ? text.size() : end + 1;
}

struct KeyPlace {
  qsizetype key = 0;  ///< The last part of a dotted key.
  qsizetype value = 0;
  qsizetype value_end = 0;
};

KeyPlace place_of(const QString& text, const toml::key& key, const toml::node& node) {
  return {offset_of(text, key.source().begin), offset_of(text, node.source().begin),
          offset_of(text, node.source().end)};
}

void remove_key(QString& text, const KeyPlace& place, bool in_inline_table) {
  if (in_inline_table) {
    const qsizetype before =
        std::max(text.lastIndexOf(',', place.key), text.lastIndexOf('{', place.key));
    const bool more_follow = text.mid(place.value_end).trimmed().startsWith(',');
    const qsizetype from = more_follow || text[before] == '{' ? before + 1 : before;
    const qsizetype to = more_follow ? text.indexOf(',', place.value_end) + 1 : place.value_end;
    text.remove(from, to - from);
    return;
  }
  const qsizetype from = line_start(text, place.key);
  const qsizetype to = next_line(text, place.value_end);
  const QString comment = text.mid(place.value_end, to - place.value_end).trimmed();
  text.replace(from, to - from, comment.isEmpty() ? QString() : comment + '\n');
}

/// Adds `assignment` to a table that exists. Returns false where it has no place for one.
bool add_to_table(QString& text, const toml::table& table, const QString& assignment) {
  const qsizetype start = offset_of(text, table.source().begin);
  if (table.is_inline()) {
    text.insert(start + 1, ' ' + assignment + (table.empty() ? " " : ","));
    return true;
  }
  std::optional<KeyPlace> last;
  for (const auto& [key, node] : table) {
    const KeyPlace place = place_of(text, key, node);
    if (!node.is_table() && (!last || place.key > last->key)) last = place;
  }
  if (last) {
    // The neighbour's indent, and its "home." if it is written as a dotted key.
    const qsizetype from = line_start(text, last->key);
    text.insert(next_line(text, last->value_end),
                text.mid(from, last->key - from) + assignment + '\n');
    return true;
  }
  if (table.empty()) text.insert(next_line(text, start), assignment + '\n');
  return table.empty();
}

void apply_edit(QString& text, const TuningEdit& edit) {
  const toml::table root = parse_toml(text);
  const toml::table* table = &root;
  QStringList rest = edit.path;
  while (rest.size() > 1) {
    const toml::table* inner = table->get_as<toml::table>(rest.front().toStdString());
    if (inner == nullptr) break;
    table = inner;
    rest.pop_front();
  }

  if (const auto found = table->find(rest.front().toStdString());
      rest.size() == 1 && found != table->end()) {
    const KeyPlace place = place_of(text, found->first, found->second);
    if (edit.literal) {
      text.replace(place.value, place.value_end - place.value, *edit.literal);
    } else {
      remove_key(text, place, table->is_inline());
    }
    return;
  }
  if (!edit.literal) return;
  const QString value = " = " + *edit.literal;
  if ((rest.size() == 1 || table->is_inline()) &&
      add_to_table(text, *table, toml_key(rest) + value)) {
    return;
  }
  text += "\n[" + toml_key(edit.path.first(edit.path.size() - 1)) + "]\n" +
          toml_key({edit.path.back()}) + value + '\n';
}

}  // namespace

TuningBytes read_tuning_file(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) {
    return {.error = path + ": cannot be read: " + file.errorString()};
  }
  // One byte over the limit is enough for the parser to refuse it.
  return {file.read(kMaxTuningBytes + 1)};
}

TuningBytes edit_tuning(const QByteArray& bytes, std::span<const TuningEdit> edits,
                        const QString& file_name) {
  try {
    TomlText file = TomlText::decode(bytes);
    if (file.text.isEmpty()) file.text = QStringLiteral("version = %1").arg(kTuningFormatVersion);
    if (!file.text.endsWith('\n')) file.text += '\n';
    for (const TuningEdit& edit : edits) apply_edit(file.text, edit);
    static_cast<void>(parse_toml(file.text));
    return {file.encode()};
  } catch (const TuningFault& fault) {
    return {.error = fault.message(file_name)};
  }
}

QString write_tuning_file(const QString& path, const QByteArray& bytes) {
  QSaveFile file(path);
  const bool saved =
      file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit();
  return saved ? QString() : path + ": cannot be written: " + file.errorString();
}

}  // namespace soi::arena
