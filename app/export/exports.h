#pragma once

#include "app/campaign/story.h"

#include <QPageSize>

class QPagedPaintDevice;

namespace glovebox {

/// Hears how far a job is, from 0 to 1, and may throw a refusal to call it off.
using Progress = std::function<void(double share)>;

struct ExportChoices {
    /// With a character, `.json` is that character's file and `.pdf` their sheet.
    std::optional<Ref> character = {};
    bool blankSheet = false;
    QPageSize paper = usualPaper();

    /// Letter where that is the custom, and A4 elsewhere.
    static QPageSize usualPaper();
};

inline QStringList exportEndings() {
    return {"md", "html", "pdf", "json"};
}

/// Writes `out` in the format that its ending names. It reads a snapshot, so play can go on meanwhile. A failure
/// leaves no partial file and harms no existing one, and a campaign is never replaced. PDFs need a QGuiApplication.
void exportCampaign(const QString &campaign, const QString &out, const ExportChoices &choices,
                    const Progress &progress);

void refuseToReplaceCampaign(const QString &path);

/// Draws what a `.pdf` export would hold on a printer.
void printCampaign(const QString &campaign, QPagedPaintDevice &printer, const ExportChoices &choices,
                   const Progress &progress);

/// Makes a new campaign from an export, or refuses, naming the field at fault.
void importCampaign(const QJsonObject &document, const QString &path, const Progress &progress);

/// Reads a JSON file of ours, or refuses, naming the line at fault.
QJsonObject readJsonFile(const QString &path);
bool isCharacterFile(const QJsonObject &document);
/// The `import-character` action for a character's file, still without its player.
QJsonObject characterImport(const QJsonObject &document, const Game &game);

} // namespace glovebox
