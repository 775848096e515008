#include "app/campaign/pictures.h"
#include "tests/support/sample.h"
#include "tests/support/suites.h"
#include "tests/support/test_table.h"

namespace glovebox::test {

namespace {

QStringList notesIn(const Sample &sample, int scene) {
    QStringList notes;
    const Story story = sample.story();
    story.read(story::place(story::sectionOfScene(scene)), {}, [&](const StoryItem &item) {
        if (!item.heading && item.line->isNote())
            notes.append(story.spell(item.line->prose).left(12));
        return !item.heading;
    });
    return notes;
}

QList<int> scenesWith(const Sample &sample, const QStringList &filter) {
    QList<int> scenes;
    sample.story().read(0, filter, [&](const StoryItem &item) {
        if (item.heading && story::isScene(item.heading->section))
            scenes.append(item.heading->section / 2);
        return true;
    });
    return scenes;
}

QString tagOf(const Sample &sample, const QString &name) {
    for (const CastMember &member : wholeCast(sample.campaign.position().state(), sample.campaign.file()))
        if (member.name == name)
            return tags::member(member.id);
    return {};
}

/// A wide JPEG, red on the left, whose camera says that it is to be turned a quarter clockwise.
QByteArray phonePhoto() {
    QImage image(4000, 2000, QImage::Format_RGB32);
    image.fill(Qt::blue);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < 400; ++x)
            image.setPixel(x, y, qRgb(255, 0, 0));
    image.setText("Comment", "taken at home");
    return encodePicture(image).insert(
        2, QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000"));
}

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    void theStoryReadsByEveningsAndFilters() {
        const Sample sample;
        QList<int> opened;
        sample.story().read(0, {}, [&](const StoryItem &item) {
            if (item.opensEvening)
                opened.append(item.heading->section);
            return true;
        });
        QCOMPARE(opened, QList({1, story::sectionOfScene(6)}));
        QCOMPARE(scenesWith(sample, {tags::sceneKind("race")}), QList({1, 6}));
        QCOMPARE(scenesWith(sample, {tags::evening(2)}), QList({6, 7, 8, 9}));
        QCOMPARE(scenesWith(sample, {tagOf(sample, "Dex")}), QList({1, 3, 6, 7}));
        QCOMPARE(scenesWith(sample, {tagOf(sample, "Dex"), tags::sceneKind("life"), tags::evening(1)}), QList({3}));
        QCOMPARE(scenesWith(sample, {tagOf(sample, "Renée")}), QList({7}));
    }

    void aRacesHeadingNamesItsWinner() {
        Sample sample;
        const auto title = [&] { return sample.story().heading(story::sectionOfScene(10)).title; };
        sample.play("{'do':'start-race','racers':['Dex','Tuyet'],'overrule':true}");
        sample.play("{'do':'roll'}");
        QCOMPARE(title(), "Race");
        sample.play("{'do':'drop-out','racer':'Dex'}");
        sample.play("{'do':'end-scene'}");
        QCOMPARE(title(), "Race, won by Tuyet");
        sample.play("{'do':'describe','racer':'Tuyet','name':'Tee'}");
        sample.play("{'do':'describe-scene','scene':10,'place':'The docks'}");
        QCOMPARE(sample.story().heading(story::sectionOfScene(10)).caption, "Scene 10 · Race, won by Tee");
    }

    void notesAreAddedEditedMovedAndDeletedLater() {
        Sample sample;
        const QStringList before = notesIn(sample, 1);
        const QString about = QString("{'do':'%2','note':%1%3}").arg(sample.note("Late", {{"scene", 1}}));
        sample.play(about.arg("edit-note", ",'text':'Later'"));
        QCOMPARE(notesIn(sample, 1), before + QStringList{"Later"});
        sample.play(about.arg("move-note", ",'direction':'up'"));
        QCOMPARE(notesIn(sample, 1), QStringList({before[0], "Later", before[1]}));
        sample.play(about.arg("move-note", ",'scene':9"));
        QCOMPARE(notesIn(sample, 1), before);
        QCOMPARE(notesIn(sample, 9).last(), "Later");
        sample.play(about.arg("delete-note", ""));
        QCOMPARE(sample.found("later").filter("[Later]").size(), 0);
        sample.play("{'do':'undo'}");
        QCOMPARE(sample.found("later").filter("[Later]").size(), 1);
        VERIFY_HAS(refusalOf([&] { sample.note("x", {{"scene", 10}}); }), "no scene 10");
    }

    void mentionsTakeTheLongestWholeName() {
        const QList<CastMember> cast{
            {1, CastKind::Person, "Sam"}, {2, CastKind::Person, "Sam Junior"}, {3, CastKind::Person, "李明"}};
        QList<int> linked;
        for (const Mention &mention : findMentions("@sam, @Sam Junior's, @Samuel, me@Sam.org, 和@李明说 @", cast))
            linked.append(mention.member);
        QCOMPARE(linked, QList({1, 2, 3}));
    }

    void aRenameReachesEveryMention() {
        Sample sample;
        sample.play("{'do':'edit-cast','member':'Mr. Kowalski','name':'Old Novak'}");
        QCOMPARE(sample.found("novak thanks").size(), 1);
        VERIFY_HAS(sample.campaign.position()
                       .state()
                       .sheet(characterCalled({0, "Dex"}, sample.campaign.position().state()).id,
                              sample.campaign.position().table())
                       .bands[1][1]
                       .rows[1]
                       .text,
                   "Old Novak");
        sample.play("{'do':'describe','racer':'Dex','name':'Dexter'}");
        VERIFY_HAS(sample.found("dexter owes").value(0), "[Dexter] [owes] rent");
        QCOMPARE(sample.story().heading(story::sectionOfScene(3)).caption, "Scene 3 · Dexter's real life");
        sample.play("{'do':'undo'}");
        QVERIFY(sample.found("dexter").isEmpty());
    }

    void undoingADeletionRestoresItsLinks() {
        Sample sample;
        const QString tag = tagOf(sample, "Mile 31");
        sample.play("{'do':'edit-cast','member':'Mile 31','name':'The Turnout'}");
        sample.play("{'do':'remove-cast','member':'The Turnout'}");
        VERIFY_HAS(sample.found("four cars idle").value(0), "@Mile 31");
        sample.play("{'do':'undo'}");
        VERIFY_HAS(sample.found("turnout above").value(0), "The [Turnout] [above]");
        QCOMPARE(scenesWith(sample, {tag}), QList({6}));
    }

    void searchIgnoresCaseAndAccentsInAnyScript_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("excerpt");
        QTest::newRow("accents") << "José Nguyễn"
                                 << "JOSE nguyen"
                                 << "[José] [Nguyễn]";
        QTest::newRow("decomposed") << "Jose\u0301"
                                    << "josé"
                                    << "[Jose\u0301]";
        QTest::newRow("strokes") << "Łódź Straße Đức"
                                 << "lodz strasse duc"
                                 << "[Łódź] [Straße] [Đức]";
        QTest::newRow("beginning") << "a carburettor"
                                   << "carbu"
                                   << "a [carburettor]";
        QTest::newRow("Cyrillic") << "Пётр"
                                  << "петр"
                                  << "[Пётр]";
        QTest::newRow("Arabic") << "لَيلى"
                                << "ليلى"
                                << "[لَيلى]";
        QTest::newRow("Chinese") << "我和李明去了"
                                 << "李明"
                                 << "我和[李明]去了";
        QTest::newRow("Japanese") << "東京タワーでレース"
                                  << "タワー"
                                  << "東京[タワー]でレース";
        QTest::newRow("Korean") << "서울에서 경주"
                                << "서울"
                                << "[서울]에서 경주";
        QTest::newRow("Thai") << "แข่งรถกลางคืน"
                              << "รถ"
                              << "แข่ง[รถ]กลางคืน";
        QTest::newRow("emoji") << "go🏁go"
                               << "🏁"
                               << "go[🏁]go";
        QTest::newRow("punctuation") << "O'Brien's half-shaft"
                                     << "\"o'brien\" (half-shaft*"
                                     << "[O]'[Brien]'s [half]-[shaft]";
        QTest::newRow("operators") << "zig OR NEAR zag"
                                   << "zig OR NEAR(zag"
                                   << "[zig] [OR] [NEAR] [zag]";
    }
    void searchIgnoresCaseAndAccentsInAnyScript() {
        QFETCH(const QString, text);
        QFETCH(const QString, typed);
        QFETCH(const QString, excerpt);
        Sample sample;
        sample.note(text);
        QCOMPARE(sample.found(typed), QStringList{excerpt});
    }

    void searchTakesAnythingAsText() {
        const Sample sample;
        QRandomGenerator random(9);
        const QString pieces = "\"'*()-+^:{} a,İ\u0301\u200d李";
        for (int trial = 0; trial < 300; ++trial) {
            QString typed;
            while (random.bounded(6) > 0)
                typed += pieces[random.bounded(pieces.size())];
            QCOMPARE(refusalOf([&] { sample.found(typed); }), "");
        }
        QVERIFY(sample.found("\" * ( -").isEmpty());
    }

    void searchCoversScenesCastAndSheetsBestFirst() {
        Sample sample;
        QCOMPARE(sample.found("terminal isl"), QStringList{"[Terminal] [Island], Friday, 1 a.m."});
        QCOMPARE(sample.found("heel"), QStringList{"[Heel]-and-toe"});
        VERIFY_HAS(sample.found("six cars view").value(0), "Mile 31");
        for (const char *text : {"zebra crossing", "crossing a zebra", "zebras crossing"})
            sample.note(text);
        QCOMPARE(sample.found("zebra crossing"),
                 QStringList({"[zebra] [crossing]", "[crossing] a [zebra]", "[zebras] [crossing]"}));
        sample.note(QString("filler ").repeated(100000) + "needle " + QString("more ").repeated(1000));
        const QString excerpt = sample.found("needle").value(0);
        QVERIFY(excerpt.startsWith(u'…') && excerpt.contains("[needle]") && excerpt.size() < 300);
    }

    void aPhotoIsStoredUprightSmallAndWithoutItsNotes() {
        const QByteArray stored = preparePicture(dataAddress(phonePhoto()));
        const QImage image = QImage::fromData(stored);
        QCOMPARE(image.size(), QSize(800, 1600));
        QVERIFY(qRed(image.pixel(400, 20)) > 200 && qBlue(image.pixel(400, 1500)) > 200);
        QVERIFY(!stored.contains("taken at home") && !stored.contains("Exif"));
    }

    void badPicturesAreRefusedBeforeTheyAreDecoded() {
        const auto refusal = [](const QByteArray &bytes) {
            return refusalOf([&] { preparePicture("data:," + bytes.toBase64()); });
        };
        VERIFY_HAS(refusal("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"), "not a JPEG");
        QByteArray huge = encodePicture(QImage(8, 8, QImage::Format_RGB32));
        huge.replace(huge.indexOf("\xFF\xC0") + 5, 4, QByteArray::fromHex("ea60ea60"));
        VERIFY_HAS(refusal(huge), "60000 by 60000");
        VERIFY_HAS(refusalOf([] { preparePicture("https://example.org/a.png"); }), "can't be opened");
    }

    void erasingLeavesNoTraceInTheFile() {
        Sample sample;
        const int note = sample.note("zqxfirst secret", {{"picture", QString(dataAddress(phonePhoto()))}});
        const QByteArray picture = sample.campaign.file().keepsakes().picture(note).right(3000).left(200);
        sample.campaign.playOrThrow(
            {{"do", "edit-note"}, {"note", note}, {"text", "zqxsecond " + QString("long ").repeated(5000)}});
        sample.campaign.setDraft(QString("note/%1").arg(note), "=zqxthird");
        sample.play("{'do':'undo'}");
        sample.play("{'do':'redo'}");
        QVERIFY(readFile(sample.campaign.path()).contains("zqxfirst"));

        const Entry erased = sample.campaign.playOrThrow({{"do", "erase"}, {"note", note}});
        VERIFY_HAS(sample.story().narrator.summary(erased.lines[0]), "backups");
        for (const char *step : {"undo", "undo", "redo"}) {
            const QByteArray bytes = readFile(sample.campaign.path());
            QVERIFY(!bytes.contains("zqx") && !bytes.contains(picture));
            QVERIFY(sample.found("zqx").isEmpty());
            sample.campaign.playOrThrow({{"do", step}});
        }
        QCOMPARE(sample.found("dominoes").size(), 1);
    }

    void theEndingTakesEpilogues() {
        Sample sample;
        sample.play(
            "{'do':'end-campaign','epilogues':[{'character':'Dex','text':'Buys the shop.'},{'character':'Tuyet'}]}");
        QVERIFY(sample.campaign.position().table().ended);
        QCOMPARE(sample.found("buys the shop").size(), 1);
        sample.play("{'do':'start-race'}");
        QVERIFY(!sample.campaign.position().table().ended);
    }
};

GLOVEBOX_SUITE(JournalTest)

} // namespace glovebox::test

#include "journal_test.moc"
