#pragma once

#include "app/viewmodels/session.h"

namespace glovebox {

/// What the journal's pages ask about the story and the cast.
class Journal : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(glovebox::Session *session MEMBER m_session)

public:
    using QObject::QObject;

    Q_INVOKABLE QJsonArray cast() const;
    /// A member's pictures by slot.
    Q_INVOKABLE QJsonObject likenesses(int member) const;
    /// The members whose names go on from what was typed after an `@`, and whether one is already complete in it.
    Q_INVOKABLE QJsonObject completions(const QString &typed) const;
    /// The ways to narrow the story: `{members, kinds, evenings}`, each with a `tag`.
    Q_INVOKABLE QJsonObject filters() const;

    /// A line's prose as it would be typed.
    Q_INVOKABLE QString source(int line) const;
    Q_INVOKABLE int pictureOf(int line) const;
    Q_INVOKABLE QString preview(const QString &source, const QStringList &seatColours) const;
    Q_INVOKABLE QJsonArray search(const QString &typed, const QString &markColour) const;
    /// The last evening's scenes with their headlines, and the open threads.
    Q_INVOKABLE QJsonObject recap(const QStringList &seatColours) const;

    /// The place where the latest evening starts, and one shortly before the very end.
    Q_INVOKABLE double latestEvening() const;
    Q_INVOKABLE double nearTheEnd() const;
    /// Where to read from to see a page more before `place`, or -1 if there is nothing before it.
    Q_INVOKABLE double earlierThan(double place, const QStringList &filter) const;

    /// A picture on the clipboard as a path or `data:` address, or nothing.
    Q_INVOKABLE static QString clipboardPicture();

private:
    template <class Work> auto reading(Work work) const;

    Session *m_session = nullptr;
};

} // namespace glovebox
