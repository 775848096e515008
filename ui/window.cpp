#include "ui/window.h"

#include "app/viewmodels/preferences.h"
#include "app/viewmodels/tinted_pictures.h"
#include "core/storage/campaign_file.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>

#include <thread>

Q_IMPORT_QML_PLUGIN(GloveboxPlugin)
Q_IMPORT_QML_PLUGIN(Glovebox_BackendPlugin)

namespace glovebox {
namespace {

QUrl screen(const QString &name) {
    return {"qrc:/qt/qml/Glovebox/" + name + ".qml"};
}

QStringList firstScreens(const QString &path) {
    try {
        const QString game = CampaignFile(path).state().game();
        return {"shell/CampaignView", "pages/TablePage", "games/" + game + "/TableScreen"};
    } catch (const Refusal &) {
        return {"pages/StartPage"};
    }
}

} // namespace

QQuickWindow *openWindow(QQmlApplicationEngine &engine, const QString &path) {
    // Otherwise a symbol font may answer for an emoji, in one colour.
    QFont::insertSubstitution("Inter", "Noto Color Emoji");
    QGuiApplication::setFont(QFont("Inter"));
    // Qt would clear a window-sized texture at launch for a few small icons.
    for (const char *side : {"QSG_ATLAS_WIDTH", "QSG_ATLAS_HEIGHT"})
        qputenv(side, "512");
    // The fonts are listed and the first screens loaded on other threads, while this one makes the window.
    const std::jthread fontLister([] { QFontDatabase::families(); });
    Preferences::installStoredLanguage();
    engine.addImportPath(":/qt/qml");
    engine.addImageProvider("tinted", new TintedPictures);
    engine.setInitialProperties({{"firstCampaign", path}});
    const QQmlComponent main(&engine, screen("Main"));
    QObject preloaded;
    for (const QString &name : firstScreens(path))
        new QQmlComponent(&engine, screen(name), QQmlComponent::Asynchronous, &preloaded);
    engine.load(screen("Main"));
    return qobject_cast<QQuickWindow *>(engine.rootObjects().value(0));
}

} // namespace glovebox
