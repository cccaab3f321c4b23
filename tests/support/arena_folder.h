#pragma once

#include <gtest/gtest.h>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace soi::test {

/// A scratch folder in which the program runs.
class ArenaFolder {
 public:
  ArenaFolder() {
    for (const QString& name : environment.keys()) {
      if (name.startsWith("SOI_")) environment.remove(name);
    }
#ifdef SOI_USE_EGL
    environment.insert("DISPLAY", ":4711");
#endif
    environment.insert("LC_ALL", "C");
  }

  /// `flags` are split at spaces; `more` are passed as they are.
  int run(const QString& flags, const QStringList& more = {}) {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.setProcessEnvironment(environment);
    const QStringList command = wrapper + QStringList{SOI_ARENA_APP} + flags.split(' ') + more;
    process.start(command.front(), command.mid(1));
    process.waitForFinished(-1);
    out = process.readAllStandardOutput().toStdString();
    err = process.readAllStandardError().toStdString();
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
  }

  [[nodiscard]] QString path(const QString& name) const {
    return folder_.filePath(name);
  }
  void write(const QString& name, const std::string& bytes) const {
    QFile file(path(name));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QByteArray::fromStdString(bytes));
  }
  [[nodiscard]] QByteArray read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
  }
  [[nodiscard]] std::string listing(const QString& name = "out") const {
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
    return QDir(path(name)).entryList(everything, QDir::Name).join(' ').toStdString();
  }
  [[nodiscard]] QJsonObject report(const QString& name = "out") const {
    return QJsonDocument::fromJson(read(name + "/report.json")).object();
  }
  [[nodiscard]] QJsonObject last_trace_line() const {
    return QJsonDocument::fromJson(read("out/trace.jsonl").trimmed().split('\n').back()).object();
  }

  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  QStringList wrapper;
  std::string out;
  std::string err;

 private:
  QTemporaryDir folder_;
};

}  // namespace soi::test
