use funkin_core::model::Role;
use funkin_core::time::Millis;
use funkin_game::{Choices, Playthrough, Plugins, Run};
use funkin_tests::TestMod;
use serde_json::json;

use super::{assert_says, faults, scripted};

fn animation(playthrough: &Playthrough, role: Role) -> Option<&str> {
    playthrough.scene().character(role)?.sprite().animation()
}

#[test]
fn the_games_own_calls_reach_a_characters_overrides() {
    let source = "class B extends SparrowCharacter { function new() super('bf');
        function playAnimation(name, restart, ignoreOther) super.playAnimation(name == 'singLEFT' ? 'hey' : name, restart, ignoreOther);
        function playSingAnimation(direction, miss, suffix) { Log.say(direction); super.playSingAnimation(direction, miss, suffix); }
        function onAnimationFrame(name, frame) if (name == 'hey' && frame == 1) Log.say(name); }";
    assert_eq!(animation(&assert_says(scripted(source), 2.1, "0 hey"), Role::Player), Some("hey"));
}

#[test]
fn a_character_that_leaves_out_super_does_not_sing() {
    let source = "class D extends SparrowCharacter { function new() super('dad'); function onNoteHit(e) {} }";
    assert_eq!(animation(&assert_says(scripted(source), 1.1, ""), Role::Opponent), Some("idle"));
    assert_eq!(animation(&assert_says(scripted(""), 1.1, ""), Role::Opponent), Some("singDOWN"));
}

#[test]
fn a_fetched_character_takes_a_slot_as_one_of_the_cast_would() {
    let source = "class S extends Song { function new() super('test'); function onSongStart(e) {
            var stage = PlayState.instance.currentStage;
            stage.getDad(true);
            stage.addCharacter(CharacterDataParser.fetchCharacter('mom'), CharacterType.DAD);
            Log.say(stage.getDad().scriptCall('greet') + PlayState.instance.iconP2.characterId); } }
        class Mom extends SparrowCharacter { function new() super('mom'); function greet() return 'hello-'; }";
    let swapped = assert_says(scripted(source), 1.1, "hello-mom");
    let cast = TestMod::default().vslice_song(
        json!({"playData": {"characters": {"opponent": "mom"}}}),
        json!([]),
        json!([]),
    );
    let place = |playthrough: &Playthrough| {
        playthrough.scene().character(Role::Opponent).map(|own| (own.corner(), own.camera_focus()))
    };
    assert_eq!(place(&swapped), place(&cast.played_to(0.0)));
    assert_eq!(animation(&swapped, Role::Opponent), Some("singDOWN"));
}

#[test]
fn a_stage_orders_its_props_and_scripted_sprites_by_z() {
    let source = "class Drifter extends FunkinSprite { function new(x) { super(x, 0); makeSolidColor(10, 10); zIndex = 250; }
            function update(elapsed) { super.update(elapsed); x += 1; } }
        class T extends Stage { var drifter; function new() super('mainStage');
            function buildStage() { super.buildStage(); add(drifter = ScriptedFunkinSprite.init('Drifter', 100)); getNamedProp('stageBack').zIndex = 400; }
            function onSongStart(e) Log.say([for (member in members) member.zIndex] + ' ' + (drifter.x > 200)); }";
    assert_says(scripted(source), 0.5, "[20,25,25,30,100,200,250,300,400] true");
}

#[test]
fn a_stages_script_takes_the_place_of_the_built_in_behaviour() {
    let limo =
        || TestMod::default().vslice_song(json!({"playData": {"stage": "limoRide"}}), json!([]), json!([]));
    let car = |song: TestMod| {
        let (mut playthrough, mut places) = (song.attempt(&Run::perfect()), Vec::new());
        for second in 0..10 {
            playthrough.seek(Millis::from_seconds(second.into()));
            let sprites = &playthrough.scene().sprites;
            places.push(sprites.sprite(sprites.named("fastCar").unwrap()).unwrap().position);
        }
        places.dedup();
        places.len()
    };
    assert!(car(limo()) > 1);
    assert_eq!(
        car(limo().file("limo.hxc", "class L extends Stage { function new() super('limoRide'); }")),
        1
    );
}

#[test]
fn the_base_packs_scripted_stage_and_character_work_in_any_engines_song() {
    let psych = json!({"notes": [{"mustHitSection": true, "sectionNotes": [[1000, 0, 400]]}]});
    let songs = [
        TestMod::default().vslice_song(json!({}), json!([{"t": 1000, "d": 0, "l": 400}]), json!([])),
        TestMod::default().psych_song(psych),
    ];
    for song in songs {
        let mut choices = Choices { stage: Some("afterHours".into()), ..Choices::default() };
        choices.cast.girlfriend = Some("gf-backing".into());
        let mut playthrough = Playthrough::new(&song.setup(&choices), &Run::perfect(), &Plugins::default());
        playthrough.seek(Millis(1100.0));
        assert_eq!(animation(&playthrough, Role::Girlfriend), Some("singLEFT"));
        playthrough.seek(Millis(2000.0));
        assert_eq!(faults(&playthrough), []);
        let (scene, feet) =
            (playthrough.scene(), playthrough.scene().character(Role::Player).unwrap().feet());
        let (_, spotlight) = scene.sprites.iter().find(|(_, node)| node.z == 28).unwrap();
        assert!((spotlight.sprite().midpoint().x - feet.x).abs() < 0.01);
    }
}

#[test]
fn a_script_changes_the_stage_in_mid_song() {
    let source = "class S extends Song { function new() super('test'); function onSongStart(e) {
            var state = PlayState.instance;
            ScriptEventDispatcher.callEvent(state.currentStage, new ScriptEvent('DESTROY'));
            state.remove(state.currentStage);
            state.loadStage('afterHours');
            state.currentStage.addCharacter(CharacterDataParser.fetchCharacter('mom'), CharacterType.DAD);
            Log.say([state.currentStage.stageName, state.currentStage.getBoyfriend(), state.currentStage.members.length]); } }";
    let playthrough = assert_says(scripted(source), 1.1, "[The Paper Moon, After Hours,null,7]");
    assert_eq!(animation(&playthrough, Role::Opponent), Some("singDOWN"));
    assert!(playthrough.scene().character(Role::Player).is_none());
}

#[test]
fn a_stage_finds_the_health_bar_and_colours_it_from_an_icon_of_its_own() {
    let source = "class T extends Stage { function new() super('mainStage'); function buildStage() {
        var color = new HealthIcon('teal', 1).pixels.getPixel32(20, 20);
        PlayState.instance.healthBar.createFilledBar(color, 0xFF000000);
        Log.say(StringTools.hex(color)); } }";
    let playthrough =
        assert_says(scripted(source).image("icons/icon-teal", [300, 150], [0, 128, 129]), 0.5, "FF008081");
    let sprites = &playthrough.scene().sprites;
    let fill = sprites.sprite(sprites.named(funkin_stage::hud::HEALTH_FILLS.opponent).unwrap()).unwrap();
    assert_eq!(fill.tint, funkin_core::color::Color::rgb(0x008081));
}
