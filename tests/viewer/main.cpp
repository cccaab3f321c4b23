#include <gtest/gtest.h>

#include <QGuiApplication>

#include "arena/viewer/viewer.h"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  qputenv("QT_QPA_PLATFORM", "xcb");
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
