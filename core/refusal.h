#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace glovebox {

/// The translation context of every message written in C++.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(glovebox::Text)
};

/// Why something can't be done, in words for the table. Rules throw it; Campaign hands it on as a value.
struct Refusal : std::runtime_error {
    explicit Refusal(const QString &why, bool isGameLimit = false)
        : std::runtime_error(why.toStdString()), reason(why), canOverrule(isGameLimit) {}

    QString reason;
    bool canOverrule;
};

/// Refuses nonsense, which no table can overrule.
inline void require(bool holds, const QString &reason) {
    if (!holds)
        throw Refusal(reason);
}

} // namespace glovebox
