#include "app/cli/command.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace glovebox::cli {

void printLine(const QString &text) {
    std::cout << text.toStdString() << std::endl;
}

void printJson(const QJsonValue &value, bool indented) {
    const QJsonDocument document = value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    std::cout << document.toJson(indented ? QJsonDocument::Indented : QJsonDocument::Compact).trimmed().toStdString()
              << std::endl;
}

void printMessage(const QString &text) {
    std::cerr << text.toStdString() << '\n';
}

} // namespace glovebox::cli
