#pragma once

#include "core/model/cast.h"
#include "core/model/table.h"

namespace glovebox {

/// A draft is made step by step; a paper one is typed in as it stands.
enum class Status { Draft, Paper, Ready, Retired };
GLOVEBOX_ENUM(Status, "draft", "paper", "ready", "retired")

/// What a character is in any game. One whose seat is the GM's is an extra.
struct Character {
    int id = 0;
    int seat = 0;
    Status status = Status::Draft;
    QString name = {};
    QMap<QString, QString> details = {};

    bool isUnfinished() const { return status == Status::Draft || status == Status::Paper; }
    /// An empty text removes the detail.
    void setDetail(const QString &key, const QString &text);
};

/// The name that a character goes by: the player's, until they have one.
QString displayName(const Character &character, const Table &table);
/// A character as an argument of a log line.
QJsonObject named(const Character &character, const Table &table);
/// What any screen needs to show whose character this is.
QJsonObject badge(const Character &character, const Table &table);
bool isExtra(const Character &character, const Table &table);

void requireInPlay(const Character &character, const Table &table);
/// Sets details from among `keys`, and gives the keys that were set.
QStringList setDetails(const QMap<QString, QString> &details, const QStringList &keys, Character &character);
void checkCharacter(const Character &character, const QStringList &detailKeys, const Table &table);

/// The first object with the second's keys added.
QJsonObject operator|(QJsonObject object, const QJsonObject &more);

} // namespace glovebox
