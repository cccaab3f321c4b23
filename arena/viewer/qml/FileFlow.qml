import QtQuick
import SoiArena

// Opening, saving and leaving, with every question that keeps work from being lost. Each step is
// given what to do next, and does it only if it succeeds.
Item {
    id: flow

    required property Session session
    readonly property Documents documents: session.documents
    readonly property Stage stage: session.stage
    readonly property LiveTuning tuning: session.tuning
    readonly property bool unsaved: stage.unsaved || tuning.unsaved > 0
    readonly property bool asking: question.visible || prompt.visible
    property QtObject waiting: QtObject {
        id: next

        property var afterAnswer
        property var afterName
    }

    function ask(text: string, answers: var, then: var) {
        question.text = text;
        question.answers = answers;
        next.afterAnswer = then;
        question.open();
    }

    function askName(title: string, saves: bool, suffixes: string, suggestion: string, then: var) {
        Commands.finishTyping();
        prompt.title = title;
        prompt.saves = saves;
        prompt.suffixes = suffixes;
        next.afterName = then;
        prompt.show(suggestion);
    }

    function saveTuning(asNew: bool, then: var) {
        const write = path => {
            if (documents.saveTuning(path))
                then();
        };
        const name = () => {
            if (asNew || tuning.path === "")
                askName("Save the tuning", true, "toml", tuning.path || "tuning.toml", write);
            else
                write("");
        };
        const switches = Array.from(tuning.reviewSwitches());
        if (switches.length === 0) {
            name();
            return;
        }
        ask("These review switches are on, and a game will get them unless it skips them: " + switches.join(", "), ["Save them on", "Switch off and save"], answer => {
            if (answer === 1)
                tuning.dropReviewSwitches();
            name();
        });
    }

    function saveScenario(asNew: bool, then: var) {
        const write = path => {
            if (documents.saveScenario(path))
                then();
        };
        if (asNew || stage.path === "")
            askName("Save the scenario", true, "json", stage.path || stage.name + ".json", write);
        else if (stage.wouldOverwrite())
            ask(stage.path + " has changed on the disk since it was opened.", ["Replace"], () => write(""));
        else
            write("");
    }

    function saveThen(tuningToo: bool, scenarioToo: bool, then: var) {
        const rest = () => {
            if (stage.unsaved ? scenarioToo : documents.lacksTuning())
                saveScenario(false, then);
            else
                then();
        };
        const isMissing = tuning.path !== "" && browser.kindOf(tuning.path) === FileBrowser.Missing;
        if (tuningToo && (tuning.unsaved > 0 || isMissing))
            saveTuning(false, rest);
        else
            rest();
    }

    function save() {
        Commands.finishTyping();
        saveThen(true, true, () => {});
    }

    function saveTuningAs() {
        Commands.finishTyping();
        saveTuning(true, () => saveThen(false, false, () => {}));
    }

    function saveScenarioAs() {
        saveScenario(true, () => {});
    }

    // For what would lose the unsaved edits of the tuning, of the scenario or of both.
    function guard(ofTuning: bool, ofScenario: bool, then: var) {
        Commands.finishTyping();
        const losesLayout = ofScenario && stage.unsaved;
        const losesTuning = ofTuning && tuning.unsaved > 0;
        if (!losesLayout && !losesTuning) {
            then();
            return;
        }
        const lost = !losesLayout ? "the tuning" : losesTuning ? "the layout and the tuning" : "the layout";
        ask("Your changes to " + lost + " are not saved.", ["Discard", "Save"], answer => {
            if (answer === 1)
                saveThen(ofTuning, ofScenario, then);
            else
                then();
        });
    }

    function openPaths(paths: var) {
        // A scenario may name a tuning file of its own.
        guard(true, paths.some(path => !documents.isTuning(path)), () => paths.forEach(path => documents.open(path)));
    }

    function open() {
        askName("Open a scenario, map or tuning file", false, "json toml", "", path => openPaths([path]));
    }

    function openBuiltIn(name: string) {
        guard(false, true, () => stage.open(name));
    }

    function openBlank(then: var) {
        guard(false, true, () => {
            stage.openBlank();
            then();
        });
    }

    // Both pause, so that the moment does not pass while the file is being named.
    function saveScreenshot() {
        session.timeline.playing = false;
        askName("Save a screenshot", true, "png", stage.name + ".png", path => session.saveScreenshot(path));
    }

    function record(compares: bool) {
        session.timeline.playing = false;
        askName("Record a clip", true, "mp4 webm gif", stage.name + ".mp4", path => session.record(path, compares));
    }

    FileBrowser {
        id: browser
    }
    Question {
        id: question

        onAnswered: index => next.afterAnswer(index)
    }
    FilePrompt {
        id: prompt

        onNamed: path => next.afterName(path)
    }
}
