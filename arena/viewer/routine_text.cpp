#include "arena/viewer/routine_text.h"

#include <QRegularExpression>
#include <array>

#include "arena/text.h"
#include "arena/tuning/tuning_file.h"
#include "arena/tuning/tuning_text.h"

namespace soi::arena {
namespace {

constexpr std::string_view kBeforeStep = "[only]\nstep = ";

bool takes_a_list(const QString& key) {
  return key == "busy" || key == "posts";
}

QByteArray pack_of_step(const std::string& step) {
  return QByteArray::fromStdString(std::string(kBeforeStep) + step + '\n');
}

}  // namespace

QString shown_value(const QString& key, const QString& literal) {
  QString text = literal;
  text.remove(QRegularExpression(R"([\[\]"'])"));
  return text.trimmed().replace(QRegularExpression(R"(\s*,\s*)"),
                                takes_a_list(key) ? ", " : " to ");
}

std::optional<QString> typed_literal(const QString& key, const QString& text) {
  // A comma with no blank after it may be a decimal one, which the reader refuses with a hint.
  QStringList items = text.trimmed().split(
      QRegularExpression(R"(\s+to\s+|,\s+|(?<=\d)\s*[-\x{2013}]\s*)"), Qt::SkipEmptyParts);
  if (items.isEmpty()) return std::nullopt;
  for (QString& item : items) {
    if (const auto number = parse_number(item.toStdString())) {
      item = qt_text(short_number(*number));
    } else if (item != "true" && item != "false") {
      item = qt_text(ambient::pack_literal(item.toStdString()));
    }
  }
  return items.size() == 1 && !takes_a_list(key) ? items.front() : '[' + items.join(", ") + ']';
}

QString step_literal(const std::string& step, const QString& key) {
  return literal_in(pack_of_step(step), {"only", "step", key}).value_or(QString());
}

std::string with_step_key(const std::string& step, const QString& key,
                          const std::optional<QString>& literal) {
  // A step reads best with what it does first, so a new key goes last.
  if (literal && step_literal(step, key).isEmpty() && step.find('=') != std::string::npos) {
    return step.substr(0, step.find_last_not_of(" \t", step.size() - 2) + 1) + ", " +
           (key + " = " + *literal).toStdString() + " }";
  }
  const std::array edits{TuningEdit{{"only", "step", key}, literal}};
  const TuningBytes changed = edit_tuning(pack_of_step(step), edits, {});
  return literal_in(changed.bytes, {"only", "step"}).value_or(qt_text(step)).toStdString();
}

}  // namespace soi::arena
