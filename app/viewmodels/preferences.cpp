#include "app/viewmodels/preferences.h"

#include "app/campaign/language.h"

#include <QJsonObject>
#include <QMetaProperty>
#include <QQmlEngine>
#include <QSettings>

namespace glovebox {
namespace {

QList<QMetaProperty> ownProperties() {
    const QMetaObject &meta = Preferences::staticMetaObject;
    QList<QMetaProperty> properties;
    for (int index = meta.propertyOffset(); index < meta.propertyCount(); ++index)
        properties.append(meta.property(index));
    return properties;
}

QString storedLanguage() {
    return QSettings().value("language").toString();
}

} // namespace

Preferences::Preferences(QObject *parent) : QObject(parent), m_language(storedLanguage()) {
    const QSettings stored;
    for (const QMetaProperty &property : ownProperties())
        property.write(this, stored.value(property.name(), property.read(this)));

    connect(this, &Preferences::changed, this, [this] {
        QSettings settings;
        for (const QMetaProperty &property : ownProperties())
            settings.setValue(property.name(), property.read(this));
    });
}

void Preferences::installStoredLanguage() {
    installLanguage(storedLanguage());
}

QJsonArray Preferences::languages() {
    QJsonArray list;
    for (const Language &each : glovebox::languages())
        list.append(QJsonObject{{"code", each.code}, {"name", each.name}, {"isMachineMade", each.isMachineMade}});
    return list;
}

void Preferences::setLanguage(const QString &code) {
    if (std::exchange(m_language, code) == code)
        return;
    installLanguage(code);
    qmlEngine(this)->retranslate();
    emit changed();
}

} // namespace glovebox
