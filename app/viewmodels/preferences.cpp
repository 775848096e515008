#include "app/viewmodels/preferences.h"

#include <QMetaProperty>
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

} // namespace

Preferences::Preferences(QObject *parent) : QObject(parent) {
    const QSettings stored;
    for (const QMetaProperty &property : ownProperties())
        property.write(this, stored.value(property.name(), property.read(this)));

    connect(this, &Preferences::changed, this, [this] {
        QSettings settings;
        for (const QMetaProperty &property : ownProperties())
            settings.setValue(property.name(), property.read(this));
    });
}

} // namespace glovebox
