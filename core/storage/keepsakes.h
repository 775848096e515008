#pragma once

#include "core/model/line.h"

#include <functional>

namespace glovebox {

class Database;

/// The players' prose and pictures. Lines and history refer to them by id, so that they can be erased for good.
class Keepsakes {
public:
    /// What one line brought. Every version of a note has that note's id in `note`.
    struct Keepsake {
        int id = 0;
        int note = 0;
        Prose prose = {};
        QByteArray picture = {};
    };

    explicit Keepsakes(Database &database) : m_database(database) {}

    void add(const Keepsake &keepsake);
    void forEach(const std::function<void(const Keepsake &)> &visit) const;

    /// The line stored as `value`, with its prose, and without the ids of what has been erased.
    Line line(const QJsonValue &value) const;
    QByteArray picture(int id) const;
    bool hasPicture(int id) const;

    /// Each says whether there was anything to erase.
    bool eraseNote(int note);
    bool erasePicture(int id);

private:
    Database &m_database;
};

} // namespace glovebox
