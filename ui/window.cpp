#include "ui/window.h"

#include "app/viewmodels/preferences.h"
#include "app/viewmodels/tinted_pictures.h"

#include <QFont>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>

Q_IMPORT_QML_PLUGIN(GloveboxPlugin)
Q_IMPORT_QML_PLUGIN(Glovebox_BackendPlugin)

namespace glovebox {

QQuickWindow *openWindow(QQmlApplicationEngine &engine, const QString &path) {
    // Otherwise a symbol font may answer for an emoji, in one colour.
    QFont::insertSubstitution("Inter", "Noto Color Emoji");
    QGuiApplication::setFont(QFont("Inter"));
    Preferences::installStoredLanguage();
    engine.addImportPath(":/qt/qml");
    engine.addImageProvider("tinted", new TintedPictures);
    engine.setInitialProperties({{"firstCampaign", path}});
    engine.load(QUrl("qrc:/qt/qml/Glovebox/Main.qml"));
    return qobject_cast<QQuickWindow *>(engine.rootObjects().value(0));
}

} // namespace glovebox
