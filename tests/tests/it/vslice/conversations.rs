//! The order of calls is from upstream's `Conversation`.

use funkin_game::{Run, Status};
use funkin_stage::Cue;
use funkin_tests::TestMod;
use serde_json::json;

use super::{assert_says, faults, said, scripted};

const BEFORE_THE_SONG: &str = "class S extends Song { var told = false; function new() super('test');
    function onCountdownStart(e) if (!told) { told = true; e.cancel(); PlayState.instance.startConversation('talk'); } }";

/// Two entries, of which the first has two lines.
fn talk(source: &str) -> TestMod {
    let entry =
        |speaker, text| json!({"speaker": speaker, "box": "roses", "boxAnimation": "enter", "text": text});
    let entries = [entry("senpai", json!(["A", "B"])), entry("bf-pixel", json!(["C"]))];
    scripted(source)
        .json(
            "data/dialogue/conversations/talk.json",
            json!({"music": {"asset": "tune"}, "dialogue": entries}),
        )
        .silence("music/tune.ogg", 1.0)
}

#[test]
fn a_conversation_hears_each_entry_and_can_go_on_by_itself() {
    let source = "class C extends Conversation { function new() super('talk');
        function onDialogueStart(e) { super.onDialogueStart(e); Log.say('start:' + currentDialogueBox.id + ':' + music.playing); }
        function showCurrentSpeaker() { super.showCurrentSpeaker(); Log.say(currentSpeaker.id); }
        function onTypingComplete() { super.onTypingComplete(); Log.say(currentDialogueLineString); advanceConversation(); }
        function onDialogueLine(e) { super.onDialogueLine(e); Log.say(currentDialogueEntry + '.' + currentDialogueLine); }
        function onDialogueEnd(e) Log.say('end');
        function onDestroy(e) { super.onDestroy(e); Log.say('gone:' + music.playing); } }";
    let expected = "start:roses:true senpai A 0.1 B 1.0 bf-pixel C 2.0 end gone:false";
    let playthrough = assert_says(talk(&format!("{BEFORE_THE_SONG} {source}")), 0.5, expected);
    assert!(playthrough.scene().sprites.named("dialogueText").is_none());
}

#[test]
fn a_box_and_a_speaker_run_their_classes_and_keep_what_these_change() {
    let source = "class B extends DialogueBox { function new() super('roses');
            function onCreate(e) { super.onCreate(e); textDisplay.sounds = [FunkinSound.load(Paths.sound('tick'), 0.3)]; }
            function onAnimationFinished(name) { Log.say(name); playAnimation('idle-missing'); } }
        class P extends Speaker { function new() super('senpai'); function onCreate(e) { x = 77; Log.say('speaker'); } }";
    let mut playthrough =
        talk(&format!("{BEFORE_THE_SONG} {source}")).silence("sounds/tick.ogg", 0.1).attempt(&Run::default());
    playthrough.advance_to(funkin_core::time::Millis(2000.0));
    assert_eq!((faults(&playthrough), said(&playthrough)), (vec![], "speaker enter".to_owned()));
    let (sprites, shown) = (&playthrough.scene().sprites, &playthrough.scene().cutscenes.dialogue);
    assert_eq!(sprites.sprite(shown.speaker.unwrap()).unwrap().position.x, 77.0);
    assert_eq!(sprites.sprite(shown.panel).unwrap().animation(), Some("idle"));
    let is_tick =
        |cue: &Cue| matches!(cue, Cue::Play { file, volume: 0.3, .. } if file.name() == "sounds/tick.ogg");
    assert_eq!(playthrough.take_cues().filter(is_tick).count(), 1);
}

#[test]
fn a_conversation_after_the_song_ends_it() {
    let source = "class S extends Song { var told = false; function new() super('test');
            function onSongEnd(e) if (!told) { told = true; e.cancel(); PlayState.instance.startConversation('talk'); } }
        class C extends Conversation { function new() super('talk');
            function onDialogueEnd(e) { super.onDialogueEnd(e); PlayState.instance.endSong(); } }";
    let playthrough = talk(source).played_to(25.0);
    assert_eq!((playthrough.status(), faults(&playthrough)), (Status::Cleared, vec![]));
}

#[test]
fn a_conversation_of_the_newer_layout_is_found_and_has_its_scripts_sprites_over_its_backdrop() {
    let source = "class C extends Conversation { function new() super('talk');
        function onCreate(e) { super.onCreate(e); var own = new FunkinSprite(); own.zIndex = 10; own.ID = 7; add(own); }
        function onDialogueStart(e) { super.onDialogueStart(e); Log.say(members[1].ID + ':' + members.length); } }";
    let entries = json!([{"speaker": "other", "box": "roses", "text": ["A"]}]);
    let song = scripted(&format!("{BEFORE_THE_SONG} {source}"))
        .json("gameplay/dialogue/conversations/talk/talk.json", json!({"dialogue": entries}))
        .json("gameplay/dialogue/speakers/other/other.json", json!({"assetPath": "face"}))
        .sheet("face", [9, 9], &["idle"], 1);
    // The backdrop, the script's sprite, the speaker, the box, the text and the hint.
    assert_says(song, 0.5, "7:6");
}

#[test]
fn a_conversation_that_is_its_own_speaker_is_an_error() {
    let source = "class M extends Module { function new() super('m');
        function onSongStart(e) {
            var talk = new Conversation('talk');
            talk.currentSpeaker = talk;
            PlayState.instance.currentConversation = talk;
        } }";
    let playthrough = scripted(source).played_to(0.1);
    assert!(faults(&playthrough).iter().any(|(.., message)| message.contains("in a circle")));
}
