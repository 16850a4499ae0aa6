//! What scripts do to notes, receptors and strumlines, and to hits. The expected values are those of Codename's source.

use funkin_tests::{TestMod, assert_near};

use super::checks::{DONE, SCRIPT, passes, scripted};

#[test]
fn a_hit_counts_as_its_event_is_left() {
    let test = scripted(
        "function onPlayerHit(event) {
            same([event.rating, event.score, event.healthGain, event.direction, event.noteType], ['sick', 300, 0.023, 0, null]);
            event.score = 5;
            event.healthGain = 0.5;
        }
        function onDadHit(event) { same(event.noteType, 'No Anim Note'); event.healthGain = 0.25; done(); }",
    );
    let playthrough = passes(&test, 2.1);
    assert_eq!(playthrough.scene().score.whole_points(), 5);
    assert_near(playthrough.scene().score.health, 1.25, 1e-9);
}

#[test]
fn a_cancelled_hit_takes_its_note_and_counts_for_nothing() {
    let playthrough = passes(&scripted("function onNoteHit(event) { event.cancel(); done(); }"), 2.0);
    let score = &playthrough.scene().score;
    assert_eq!((score.whole_points(), score.combo, score.misses, score.health), (0, 0, 0, 1.0));
}

#[test]
fn notes_and_receptors_take_the_skin_that_their_events_name() {
    let test = scripted(
        "function onNoteCreation(event) if (event.strumLineID == 0) event.noteSprite = 'game/notes/mine';
        function onStrumCreation(event) if (event.player == 0) { event.sprite = 'game/notes/mine'; note(event.strumID); }
        function postCreate() { same(log, [0, 1, 2, 3]); same(strumLines.members[0].members.length, 4); done(); }",
    );
    let names =
        "purple0 blue0 green0 red0 arrowLEFT arrowDOWN arrowUP arrowRIGHT".split(' ').collect::<Vec<_>>();
    let playthrough = test.sheet("game/notes/mine", [10, 10], &names, 1).played_to(0.0);
    let scene = playthrough.scene();
    let skin = |place| scene.notes.kind(&scene.notes.edited(place).unwrap().note).tuning.skin.as_deref();
    assert_eq!([skin(0), skin(1)], [Some("game/notes/mine"), None]);
    assert_eq!((scene.hud.receptor_skins.len(), scene.cameras.hud.angle), (4, DONE));
}

/// How wide the player's first note is on the screen, if its art is magenta.
fn drawn_note_width(test: &TestMod) -> f64 {
    let sandbox = funkin_tests::Sandbox::default();
    test.write(&sandbox, "mod");
    let frame = sandbox.render(&["test", "--mod", "mod", "--at", "0.8"]);
    let is_note = |x, y| frame.pixel(x, y) == [250, 0, 250];
    (0..720).map(|y| (640..1280).filter(|&x| is_note(x, y)).count()).max().unwrap() as f64
}

#[test]
fn a_note_is_drawn_with_the_image_that_a_script_loads() {
    let test = scripted(
        "function onNoteCreation(event) {
            event.cancel();
            event.note.loadGraphic(Paths.image('cells'), true, 10, 10);
            event.note.animation.add('scroll', [1]);
            event.note.scale.set(6, 6);
         }",
    );
    assert_near(drawn_note_width(&test.image("cells", [20, 10], [250, 0, 250])), 60.0, 6.0);
}

#[test]
fn a_note_is_drawn_with_the_frame_whose_prefix_a_script_names() {
    // A cancelled note keeps a sprite's scale of 1, until the script sets another.
    for (scaling, width) in [("", 40.0), ("event.note.scale.set(2, 2);", 80.0)] {
        let test = scripted(&format!(
            "function onNoteCreation(event) {{
                event.cancel();
                event.note.frames = Paths.getFrames('dots');
                event.note.animation.addByPrefix('scroll', 'purple_dot');
                {scaling}
             }}"
        ));
        let atlas = r#"<TextureAtlas><SubTexture name="purple0000" x="0" y="0" width="10" height="40"/>
            <SubTexture name="purple_dot" x="10" y="0" width="40" height="40"/></TextureAtlas>"#;
        assert_near(
            drawn_note_width(&test.image("dots", [50, 40], [250, 0, 250]).file("images/dots.xml", atlas)),
            width,
            3.0,
        );
    }
}

#[test]
fn notes_aim_at_the_middle_of_a_receptor_with_a_scripts_own_frames() {
    let test = scripted(
        "function onStrumCreation(event) {
            event.cancel();
            event.cancelAnimation();
            event.strum.setPosition(700 + 100 * event.strumID, event.player == 0 ? 50 : -500);
            event.strum.frames = Paths.getFrames('dots');
            event.strum.animation.addByPrefix('static', 'dot');
         }
         function onNoteCreation(event) {
            event.cancel();
            event.note.makeGraphic(20, 20, 0xFF00FAFA);
         }",
    );
    let atlas = r#"<TextureAtlas><SubTexture name="dot" x="0" y="0" width="40" height="40"/></TextureAtlas>"#;
    let sandbox = funkin_tests::Sandbox::default();
    test.image("dots", [40, 40], [250, 0, 250]).file("images/dots.xml", atlas).write(&sandbox, "mod");
    let frame = sandbox.render(&["test", "--mod", "mod", "--at", "0.8"]);
    let columns_of = |color| {
        let columns: Vec<_> = (640..790).filter(|&x| (0..600).any(|y| frame.pixel(x, y) == color)).collect();
        [columns[0], columns[columns.len() - 1] + 1].map(f64::from)
    };
    for (color, edges) in [([250, 0, 250], [700.0, 740.0]), ([0, 250, 250], [710.0, 730.0])] {
        for (found, expected) in columns_of(color).into_iter().zip(edges) {
            assert_near(found, expected, 1.5);
        }
    }
}

#[test]
fn the_engines_pixel_notes_have_a_colour_for_each_lane() {
    let colors = [4, 7].map(|cell| {
        let test = scripted(&format!(
            "function postCreate() {{
                var note = new FlxSprite(600, 300).loadGraphic(Paths.image('stages/school/ui/arrows-pixels'), true, 17, 17);
                note.animation.add('scroll', [{cell}]);
                note.animation.play('scroll');
                note.cameras = [camHUD];
                add(note);
             }}"
        ));
        let sandbox = funkin_tests::Sandbox::default();
        test.write(&sandbox, "mod");
        sandbox.render(&["test", "--mod", "mod", "--at", "0.2"]).pixel(608, 308)
    });
    let [[_, _, left_blue], [right_red, _, right_blue]] = colors;
    assert!(left_blue > 150 && right_red > 150 && right_blue < 150, "not purple and red: {colors:?}");
}

#[test]
fn the_width_of_a_lane_spaces_the_receptors() {
    let test = scripted(
        "function create() Note.swagWidth = 44;
         function postCreate() {
            var strums = strumLines.members[0].members;
            same(Note.swagWidth, 44);
            same(strums[3].x - strums[0].x, 3 * 44.0);
            done();
         }",
    );
    passes(&test, 0.0);
}

#[test]
fn a_hit_that_is_taken_back_comes_again() {
    let script = "var times = [];
        function onNoteHit(e) {
            same(e.note.wasGoodHit, true);
            times.push(e.note.strumTime);
            if (times.length == 1) { e.preventDeletion(); e.note.wasGoodHit = false; e.cancel(); }
            if (times.length == 2) { same(times[1], times[0]); done(); }
        }";
    passes(&scripted(script), 3.0);
}

#[test]
fn a_strumline_tells_of_its_notes_going_and_gives_health_to_its_side() {
    let script = "function postCreate() {
            var own = strumLines.members[0], other = strumLines.members[1];
            other.addHealth(0.25); same(health, 0.75);
            var keep = event -> event.cancel();
            other.onNoteDelete.add(keep); other.deleteNote(other.notes.members[0]); same(other.notes.length, 1);
            other.onNoteDelete.remove(keep);
            own.onNoteDelete.add(event -> { same(event.note.strumTime, 1000); accuracy = 0.5; same(accuracy, 0.5); done(); });
        }";
    passes(&scripted(script), 1.5);
}

#[test]
fn a_script_shows_a_splash_and_ends_ghost_tapping() {
    let script = "function postCreate() {
            ghostTapping = false; same([PlayState.storyWeek, PlayState.storyPlaylist, PlayState.campaignMisses], [null, [], 0]);
        }
        function onSongStart() {
            splashHandler.showSplash('default', strumLines.members[0].members[2]);
            new FlxTimer().start(0.05, _ -> { same(splashHandler.members.length, 1); done(); });
        }";
    assert!(passes(&scripted(script), 0.5).scene().notes.rules.stray_press.is_some());
}

#[test]
fn a_strumline_that_is_made_too_early_is_an_error() {
    let test = scripted(
        "function postCreate() { same([for (line in strumLines.members) line.cpu], [false, true]); done(); }",
    )
    .file("data/stages/yard.hx", "var early = new StrumLine([]);");
    let playthrough = test.played_to(0.1);
    let said = playthrough.scene().assets.report().diagnostics();
    assert!(said.iter().any(|own| own.message.contains("a strumline cannot be made")));
    assert_eq!(playthrough.scene().cameras.hud.angle, DONE);
}

#[test]
fn nan_has_a_default_and_a_lanes_angle_can_be_cleared() {
    let test = scripted(
        "function postCreate() {
            same(CoolUtil.getDefault(Math.NaN, 3), 3);
            var strum = playerStrums.members[0];
            strum.noteAngle = 90;
            strum.noteAngle = null;
            same(strum.noteAngle, null);
            done();
        }",
    );
    passes(&test, 0.1);
}

#[test]
fn a_receptors_usual_animations_are_found_in_the_atlas_that_it_was_given() {
    let test = scripted(
        "function onStrumCreation(event) {
            event.cancel();
            event.strum.frames = Paths.getFrames('mine');
            event.strum.animation.addByPrefix('static', 'arrowLEFT');
            event.strum.animation.addByPrefix('glow', 'absent');
        }",
    )
    .sheet("mine", [10, 10], &["arrowLEFT", "arrowDOWN", "arrowUP", "arrowRIGHT"], 1);
    let said = test.played_to(0.0).scene().assets.report().diagnostics();
    let has = |name| {
        said.iter().any(|own| own.location.file.as_deref() == Some(SCRIPT) && own.message.contains(name))
    };
    assert_eq!(["arrowLEFT", "absent"].map(has), [false, true]);
}
