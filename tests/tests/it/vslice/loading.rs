use super::{assert_says, faults, said, scripted, song};

#[test]
fn a_file_that_does_not_parse_costs_only_itself() {
    let good =
        "class S extends Song { function new() super('test'); function onSongStart(e) Log.say('ran'); }";
    let playthrough = scripted(good).file("scripts/bad.hxc", "class A {\n  var x = ;\n}").played_to(0.5);
    assert_eq!(said(&playthrough), "ran");
    assert!(matches!(faults(&playthrough)[..], [("script-syntax", Some(2), _)]));
}

#[test]
fn an_error_ends_one_method_and_what_we_lack_only_warns() {
    let source = "import funkin.api.Medals;
        class S extends Song { function new() super('test');
            function onSongStart(e) { broken();
                Medals.award(Medals.list.first); Medals.award(2);
                PlayState.instance.regenNoteData();
                Log.say('went-on'); }
            function broken() { null.x; Log.say('unreached'); } }";
    let playthrough = scripted(source).played_to(0.5);
    assert_eq!(said(&playthrough), "went-on");
    let places: Vec<_> =
        faults(&playthrough).into_iter().map(|(code, line, _)| (code, line.unwrap())).collect();
    assert_eq!(places.len(), 3, "{places:?}");
    for expected in [("script-error", 7), ("script-unsupported", 4), ("script-unsupported", 5)] {
        assert!(places.contains(&expected), "{places:?}");
    }
}

#[test]
fn an_endless_script_is_switched_off_and_its_character_still_sings() {
    let source = "class D extends SparrowCharacter { function new() super('dad');
        function onSongStart(e) try { var s = 'x'; while (true) s += s; } catch (e:Dynamic) {}
        function onNoteHit(e) super.onNoteHit(e); }";
    let playthrough = scripted(source).played_to(1.1);
    assert!(matches!(faults(&playthrough)[..], [("script-limit", Some(2), _)]));
    let opponent = playthrough.scene().character(funkin_core::model::Role::Opponent).unwrap();
    assert_eq!(opponent.sprite().animation(), Some("singDOWN"));
}

#[test]
fn strings_are_interpolated_only_in_the_newer_generation() {
    let source =
        "class S extends Song { function new() super('test'); function onCreate(e) Log.say('$id'); }";
    assert_says(scripted(source), 0.0, "test");
    assert_says(song("0.5.0").file("a.hxc", source), 0.0, "$id");
}

#[test]
fn only_the_classes_that_the_song_needs_are_run() {
    let other = "class O extends Song { function new() { super('other'); Log.say('other'); } }";
    let computed = "class S extends Song { var ID = 'te' + 'st'; function new() super(ID); function onCreate(e) Log.say('own'); }";
    let playthrough = assert_says(scripted(computed).file("other.hxc", other), 0.0, "own");
    assert!(playthrough.scene().scripts.loaded.iter().all(|script| script.file != "other.hxc"));
}

#[test]
fn a_mods_menus_get_one_warning() {
    let menu = |name: &str| format!("class {name} extends MusicBeatState {{}}");
    let playthrough = scripted(&menu("A")).file("b.hxc", menu("B")).played_to(0.0);
    assert!(
        matches!(&faults(&playthrough)[..], [("script-unsupported", None, message)] if message.contains("menus"))
    );
}
