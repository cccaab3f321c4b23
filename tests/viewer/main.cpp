#include <gtest/gtest.h>

#include <QGuiApplication>
#include <QSettings>
#include <QTemporaryDir>

#include "arena/viewer/viewer.h"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  qputenv("QT_QPA_PLATFORM", "xcb");
  // The user's own list of recent files stays as it is.
  const QTemporaryDir settings;
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
  soi::arena::Viewer::prepare();
  const QGuiApplication application(argc, argv);
  QGuiApplication::setQuitOnLastWindowClosed(false);
  qInstallMessageHandler(
      [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
        const bool from_qml = text.contains(".qml") || QByteArray(context.file).endsWith(".qml");
        if (from_qml || type == QtCriticalMsg || type == QtFatalMsg)
          ADD_FAILURE() << text.toStdString();
      });
  return RUN_ALL_TESTS();
}
