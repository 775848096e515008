#pragma once

#include <QJsonArray>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace glovebox {

/// How this computer shows Glovebox. Each property is kept in the user's settings under its own name.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool lightTheme MEMBER m_lightTheme NOTIFY changed)
    Q_PROPERTY(int zoomPercent MEMBER m_zoomPercent NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER m_reducedMotion NOTIFY changed)
    Q_PROPERTY(bool showOdds MEMBER m_showOdds NOTIFY changed)
    Q_PROPERTY(bool keepAwake MEMBER m_keepAwake NOTIFY changed)
    Q_PROPERTY(bool realDice MEMBER m_realDice NOTIFY changed)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)

public:
    explicit Preferences(QObject *parent = nullptr);

    /// Call it before any text is made.
    static void installStoredLanguage();
    /// `{code, name, isMachineMade}` for each.
    Q_INVOKABLE static QJsonArray languages();

    /// Empty follows the system.
    QString language() const { return m_language; }
    void setLanguage(const QString &code);

signals:
    void changed();

private:
    bool m_lightTheme = false;
    int m_zoomPercent = 100;
    bool m_reducedMotion = false;
    bool m_showOdds = true;
    bool m_keepAwake = false;
    bool m_realDice = false;
    QString m_language;
};

} // namespace glovebox
