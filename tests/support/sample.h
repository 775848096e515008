#pragma once

#include "app/campaign/script.h"
#include "app/campaign/search.h"
#include "core/games/registry.h"
#include "tests/support/test_table.h"

#include <QTemporaryDir>

namespace glovebox::test {

/// The sample campaign, open in a folder of its own.
struct Sample {
    static QString made(const QString &path) {
        createSample(path, gameCalled("shifting-gears"));
        return path;
    }

    Entry play(const QString &action) { return campaign.playOrThrow(parse(action)); }
    /// Gives the note's id.
    int note(const QString &text, QJsonObject more = {}) {
        more["do"] = "note";
        more["text"] = text;
        return campaign.playOrThrow(more).lines.constFirst().id;
    }
    Story story() const { return {campaign.file(), campaign.position()}; }

    /// Each hit's excerpt, with its matches in brackets.
    QStringList found(const QString &typed) const {
        QStringList excerpts;
        for (const Hit &hit : search(story(), typed, 50)) {
            QString &excerpt = excerpts.emplace_back();
            for (const Hit::Run &run : hit.excerpt)
                excerpt += run.matches ? '[' + run.text + ']' : run.text;
        }
        return excerpts;
    }

    QTemporaryDir folder;
    Campaign campaign{made(folder.filePath("sample.glovebox"))};
};

} // namespace glovebox::test
