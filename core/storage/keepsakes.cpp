#include "core/storage/keepsakes.h"

#include "core/storage/database.h"

namespace glovebox {
namespace {

Prose proseFrom(const Row &row, int column) {
    return {row.text(column), json::as<QList<Mention>>(row.json(column + 1), "mentions")};
}

} // namespace

void Keepsakes::add(const Keepsake &keepsake) {
    if (!keepsake.prose.text.isEmpty())
        m_database.run("INSERT INTO prose VALUES (?, ?, ?, ?)", {keepsake.id, keepsake.note, keepsake.prose.text,
                                                                 QJsonValue(json::write(keepsake.prose.mentions))});
    if (!keepsake.picture.isEmpty())
        m_database.run("INSERT INTO pictures VALUES (?, ?, ?)", {keepsake.id, keepsake.note, keepsake.picture});
}

void Keepsakes::forEach(const std::function<void(const Keepsake &)> &visit) const {
    m_database.each("SELECT * FROM prose ORDER BY id", {},
                    [&](const Row &row) { visit({row.smallNumber(0), row.smallNumber(1), proseFrom(row, 2)}); });
    m_database.each("SELECT * FROM pictures ORDER BY id", {},
                    [&](const Row &row) { visit({row.smallNumber(0), row.smallNumber(1), {}, row.bytes(2)}); });
}

Line Keepsakes::line(const QJsonValue &value) const {
    auto stored = json::as<Line>(value, "line");
    if (stored.proseId != 0)
        m_database.each("SELECT text, mentions FROM prose WHERE id = ?", {stored.proseId},
                        [&](const Row &row) { stored.prose = proseFrom(row, 0); });
    if (stored.prose.text.isEmpty())
        stored.proseId = 0;
    if (stored.pictureId != 0 && !hasPicture(stored.pictureId))
        stored.pictureId = 0;
    return stored;
}

QByteArray Keepsakes::picture(int id) const {
    QByteArray bytes;
    m_database.each("SELECT data FROM pictures WHERE id = ?", {id}, [&](const Row &row) { bytes = row.bytes(0); });
    return bytes;
}

bool Keepsakes::hasPicture(int id) const {
    return m_database.number("SELECT 1 FROM pictures WHERE id = ?", {id}) != 0;
}

bool Keepsakes::eraseNote(int note) {
    return m_database.number("DELETE FROM prose WHERE note = ? RETURNING 1", {note}) +
               m_database.number("DELETE FROM pictures WHERE note = ? RETURNING 1", {note}) >
           0;
}

bool Keepsakes::erasePicture(int id) {
    return m_database.number("DELETE FROM pictures WHERE id = ? RETURNING 1", {id}) != 0;
}

} // namespace glovebox
