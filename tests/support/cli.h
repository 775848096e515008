#pragma once

#include <QJsonValue>
#include <QTemporaryDir>

namespace glovebox::test {

/// Runs the real glovebox-cli in a folder of its own, under the C locale and with no display.
class Cli {
public:
    struct Run {
        int code = 0;
        QString out;
        QString err;

        QJsonValue json() const;
    };

    Run run(const QStringList &arguments, const QByteArray &input = {}) const;
    QString path(const QString &name) const { return m_folder.filePath(name); }
    static QString example(const QString &game) { return GLOVEBOX_SOURCE_DIR "/resources/examples/" + game + ".jsonl"; }

private:
    QTemporaryDir m_folder;
};

/// What one of Poppler's tools prints, for reading a PDF back.
QString poppler(const QString &tool, const QStringList &arguments);

} // namespace glovebox::test
