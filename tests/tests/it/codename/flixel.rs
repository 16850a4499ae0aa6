//! Flixel's services, through Codename's scripts. The expected values are from Flixel's source.

use super::checks::{passes, scripted};

/// Runs code in `create`, which must call `done` within three seconds.
#[track_caller]
fn check(code: &str) {
    passes(&scripted(&format!("function create() {{ {code} }}")), 1.0);
}

#[test]
fn a_tween_takes_any_field_along_its_ease() {
    check(
        "var sprite = new FlxSprite(), plain = {size: 10};
        FlxTween.tween(sprite, {x: 100, 'scale.y': 3}, 1, {ease: FlxEase.quadIn, onUpdate: t -> same(t.scale, t.percent * t.percent)});
        FlxTween.tween(plain, {size: 20}, 0.5, {startDelay: 1, onStart: _ -> same([sprite.x, sprite.scale.y], [100, 3]),
            onComplete: _ -> { same(plain.size, 20); done(); }});",
    );
}

#[test]
fn tweens_are_cancelled_completed_and_chained() {
    check(
        "var one = new FlxSprite(), other = new FlxSprite();
        FlxTween.tween(one, {x: 50}, 1);
        FlxTween.tween(one, {y: 50}, 1);
        FlxTween.cancelTweensOf(one, ['x']);
        FlxTween.completeTweensOf(one);
        same([one.x, one.y], [0, 50]);
        FlxTween.tween(other, {x: 5}, 0.5).then(FlxTween.num(1, 3, 0.5, {onComplete: t -> { same([one.x, other.x, one.angle], [0, 5, 3]); done(); }}, n -> one.angle = n));",
    );
}

#[test]
fn a_timer_counts_its_loops() {
    check(
        "new FlxTimer().start(0.1, _ -> throw 'cancelled').cancel();
        new FlxTimer().start(0.25, t -> { note(t.loopsLeft); if (t.finished) { same(log, [2, 1, 0]); done(); } }, 3);",
    );
}

#[test]
fn colours_and_numbers_are_flixels() {
    check(
        "same(FlxColor.fromRGB(255, 128, 0), 0xFFFF8000);
        same(FlxColor.fromString('#0000FF'), FlxColor.BLUE);
        same(FlxColor.interpolate(0xFF000000, 0xFF0000C8, 0.5), 0xFF000064);
        same(FlxMath.remapToRange(5, 0, 10, 100, 200), 150);
        same([FlxMath.wrap(5, 0, 3), FlxMath.wrap(-1, 0, 3), FlxMath.bound(9, 0, 2)], [1, 3, 2]);
        same(FlxMath.roundDecimal(1.2345, 2), 1.23);
        same(FlxEase.cubeOut(0.5), 0.875);
        same(FlxStringUtil.formatTime(65), '1:05');
        done();",
    );
}

#[test]
fn random_numbers_keep_to_their_range_and_their_seed() {
    check(
        "for (i in 0...200) { var n = FlxG.random.int(1, 3, [2]); same(n == 1 || n == 3, true); } same(FlxG.random.bool(100), true); done();",
    );
    let drawn = || {
        scripted("function create() camHUD.angle = FlxG.random.float(1, 2);")
            .played_to(0.0)
            .scene()
            .cameras
            .hud
            .angle
    };
    assert!((1.0..2.0).contains(&drawn()));
    assert_eq!(drawn(), drawn());
}

#[test]
fn a_bar_follows_its_parents_field() {
    check(
        "var owner = {level: 5}, bar = new FlxBar(0, 0, FlxBarFillDirection.LEFT_TO_RIGHT, 100, 10, owner, 'level', 0, 20);
        add(bar);
        new FlxTimer().start(0.1, _ -> { same([bar.value, bar.percent, bar.width], [5, 25, 100]); done(); });",
    );
}

#[test]
fn files_are_read_from_the_mods_alone() {
    let test = scripted(
        "function create() {
            same(Assets.getText(Paths.txt('words')), 'hello');
            same([Assets.exists(Paths.txt('none')), FileSystem.exists('/etc/passwd'), FileSystem.exists('../../Cargo.toml')], [false, false, false]);
            done();
        }",
    );
    passes(&test.file("data/words.txt", "hello"), 0.0);
}

#[test]
fn a_saved_map_is_a_map_in_the_next_run() {
    let test = scripted(
        "function create() {
            var best = FlxG.save.data.best;
            if (best != null) same([best.get(2).get('a'), best.exists('2')], [[5], false]);
            FlxG.save.data.best = [2 => ['a' => [5]]];
            FlxG.save.flush();
            camGame.angle = best == null ? 1 : 2;
            done();
        }",
    );
    let mut run = funkin_game::Run::perfect();
    run.outside.saves = passes(&test, 0.0).scene().outside.saves.clone();
    let next = test.attempt(&run);
    assert_eq!(next.scene().assets.report().diagnostics(), []);
    assert_eq!(next.scene().cameras.game.angle, 2.0);
}

#[test]
fn a_random_item_comes_from_the_range_that_is_given() {
    check(
        "for (i in 0...50) {
            same(FlxG.random.getObject([1, 2, 3, 4], null, 3), 4);
            same(FlxG.random.getObject([1, 2, 3, 4], [1, 0, 1, 1], 2, 1), 3);
        }
        done();",
    );
}

#[test]
fn each_overlapping_pair_is_told_of() {
    check(
        "var at = x -> new FlxSprite(x, 0).makeGraphic(10, 10), group = new FlxGroup();
        for (x in [0, 8, 16, 50]) group.add(at(x));
        same(FlxG.overlap(at(9), group, (a, b) -> note(b.x), (a, b) -> b.x > 0), true);
        FlxG.overlap(group, group, (a, b) -> note(a.x + b.x));
        same(log, [8, 16, 8, 24]);
        same(FlxG.overlap(at(30), group), false);
        done();",
    );
}

#[test]
fn a_save_is_stored_when_it_is_flushed() {
    let playthrough =
        passes(&scripted("function create() { FlxG.save.data.mode ??= 3; FlxG.save.flush(); done(); }"), 0.0);
    let saves = serde_json::to_string(&playthrough.scene().outside.saves).unwrap();
    assert!(saves.contains("mode") && saves.contains('3'), "{saves}");
}

#[test]
fn an_emitters_particles_leave_as_its_limits_say_and_die() {
    check(
        "var emitter = new FlxEmitter(100, 200);
        add(emitter.makeParticles(4, 4, FlxColor.RED, 3));
        emitter.launchMode = FlxEmitterMode.SQUARE;
        emitter.velocity.set(0, 60);
        emitter.lifespan.set(1);
        emitter.alpha.set(1, 1, 0);
        same([emitter.velocity.end.max.y, emitter.alpha.end.max, emitter.countLiving()], [60, 0, 0]);
        emitter.start(true, 0, 2);
        new FlxTimer().start(0.5, _ -> {
            var first = emitter.getFirstAlive();
            same([emitter.countLiving(), first.x, Math.round(first.y / 10), Math.round(first.alpha * 10)], [2, 98, 23, 5]);
        });
        new FlxTimer().start(1.1, _ -> { same(emitter.countLiving(), 0); done(); });",
    );
}

#[test]
fn a_typed_text_appears_at_its_pace() {
    check(
        "var text = new FlxTypeText(0, 0, 0, 'abcde'); add(text);
         text.start(0.1, false, false, null, () -> { same(log, ['ab']); same(text.text, 'abcde'); done(); });
         new FlxTimer().start(0.25, _ -> note(text.text));",
    );
}

#[test]
fn markup_leaves_the_text_and_colours_its_part() {
    let script = "function create() { var text = new FlxText(0, 0, 0, ''); add(text);
        text.applyMarkup('é *bc* d', [new FlxTextFormatMarkerPair(new FlxTextFormat(0xFF0000), '*')]); same(text.text, 'é bc d'); done(); }";
    let playthrough = passes(&scripted(script), 0.1);
    let mut labels = playthrough.scene().sprites.iter().filter_map(|(_, node)| match &node.body {
        funkin_stage::Body::Label(label) => Some(label.paragraph()),
        _ => None,
    });
    let marked = labels.find(|paragraph| paragraph.text == "é bc d").unwrap();
    assert_eq!(marked.colors, [(2..4, funkin_core::color::Color::rgb(0xFF0000))]);
}

#[test]
fn a_timer_that_starts_again_is_listed_once() {
    check(
        "var manager = new FlxTimerManager(); var all = [for (i in 0...3) new FlxTimer(manager).start(5)];
         all[2].cancel(); all[2].start(5);
         same(manager._timers.length, 3); done();",
    );
}

#[test]
fn money_keeps_its_last_cent() {
    check("same(FlxStringUtil.formatMoney(1234.56) == '1,234.56', true); done();");
}

#[test]
fn a_font_in_a_vast_image_meets_the_budget() {
    let script = "function create() FlxBitmapFont.fromXNA(FlxGraphic.fromRectangle(65536, 65536, -1));";
    let faults = scripted(script).played_to(0.0).scene().assets.report().diagnostics();
    assert_eq!(faults.iter().map(|fault| fault.code.name()).collect::<Vec<_>>(), ["script-limit"]);
}

#[test]
fn a_curve_is_one_of_its_objects_tweens() {
    check(
        "var sprite = new FlxSprite();
         FlxTween.quadMotion(sprite, 0, 0, 50, 100, 100, 0, 1);
         FlxTween.completeTweensOf(sprite);
         same([sprite.x, sprite.y], [100, 0]); done();",
    );
}

#[test]
fn a_curve_passes_between_its_control_and_its_chord() {
    check(
        "var sprite = new FlxSprite();
         FlxTween.quadMotion(sprite, 0, 0, 50, 100, 100, 0, 1, true, {ease: _ -> 0.5});
         new FlxTimer().start(0.1, _ -> { same([sprite.x, sprite.y], [50, 50]); done(); });",
    );
}

#[test]
fn a_group_announces_new_members_and_properties_have_accessors() {
    check(
        "var group = new FlxGroup(), sprite = new FlxSprite(); group.add(new FlxSprite());
         sprite.set_x(4); group.memberAdded.add(member -> { same(member.get_x(), 4); done(); }); group.add(sprite);
         same(Reflect.makeVarArgs(all -> all.length)(7, 8, 9), 3);",
    );
}

#[test]
fn what_belongs_to_the_window_takes_anything_in_silence() {
    check(
        "Framerate.fpsCounter.fpsNum.visible = false; Framerate.instance.addChild(1); same(Framerate.fpsCounter.fpsNum.visible, false); done();",
    );
}

#[test]
fn a_missing_sound_still_ends() {
    let playthrough =
        scripted("function create() FlxG.sound.play(Paths.sound('none'), 1, false, null, true, done);")
            .played_to(0.1);
    assert_eq!(playthrough.scene().cameras.hud.angle, 7.0);
}

#[test]
fn a_seeded_generator_is_park_and_millers() {
    check(
        "var own = new FlxRandom(1); same(own.float(0, 2147483647), 48271); same(own.float(0, 2147483647), 182605794); done();",
    );
}

#[test]
fn a_full_group_takes_no_more_and_recycles_in_turn() {
    check(
        "var group = new FlxGroup(2), first = group.recycle(FlxSprite), second = group.recycle(FlxSprite);
        group.add(new FlxSprite());
        same([group.length, group.recycle(FlxSprite) == first, group.recycle(FlxSprite) == second], [2, true, true]);
        group.members[0] = second;
        group.members[1] = first;
        same(group.members.indexOf(first), 1);
        done();",
    );
}

#[test]
fn changing_the_list_of_cameras_changes_their_order() {
    check(
        "var own = new FlxCamera();
        FlxG.cameras.list.insert(1, own);
        same([FlxG.game.getChildIndex(own.flashSprite), FlxG.game.getChildIndex(camHUD.flashSprite)], [1, 2]);
        done();",
    );
}

#[test]
fn letters_and_lines_take_their_spacing() {
    check(
        "var text = new FlxText(0, 0, 0, 'abc\\ndef', 20), size = [text.width, text.height];
        text.letterSpacing = 2;
        text._defaultFormat.leading = 5;
        same([text.width - size[0], text.height - size[1]], [6, 5]);
        done();",
    );
}

#[test]
fn a_class_is_found_through_its_package() {
    check(
        "same(flixel.FlxG.width, 1280); haxe.Timer.delay(() -> { same(haxe.Timer.stamp(), 0.5); done(); }, 500);",
    );
}

#[test]
fn a_scripts_variables_can_be_an_objects_fields() {
    let script = "var lives = 3;
        function create() {
            var own = new TemplateClass();
            own.__interp = __script__.interp;
            own.lives += 1;
            same([lives, __script__.interp.variables.get('lives'), Paths.image('a', null, false, 'jpg')], [4, 4, 'assets/images/a.jpg']);
            done();
        }";
    passes(&scripted(script), 0.0);
}

#[test]
fn a_constructor_without_super_has_its_sprite() {
    let script = "class Own extends FunkinSprite { function new() { flipX = true; makeGraphic(4, 4); } }
        function create() { var own = new Own(); same([own.flipX, own.width], [true, 4]); done(); }";
    passes(&scripted(script), 0.0);
}

#[test]
fn the_countdowns_tween_can_be_cancelled() {
    let script = "var kept;
        function onPostCountdown(event) if (event.swagCounter == 1) { kept = event.sprite; event.spriteTween.cancel(); }
        function beatHit(beat) if (beat == 1) { same(kept.alpha, 1); done(); }";
    passes(&scripted(script), 1.0);
}

#[test]
fn a_trails_members_are_its_target_as_it_was_and_keep_what_a_script_gives_them() {
    check(
        "var sprite = new FlxSprite().makeGraphic(4, 4), trail = new FlxTrail(sprite, null, 3, 6, 0.4, 0.1);
        sprite.velocity.x = 60;
        add(sprite); add(trail);
        trail.members[1].color = FlxColor.RED;
        new FlxTimer().start(0.5, _ -> {
            var copies = trail.members;
            same(copies[0].x - copies[1].x, 6); same(copies[1].x - copies[2].x, 6);
            same(copies[2].alpha, 0.2);
            same([copies[1].color, copies[0].color, copies[2].width], [FlxColor.RED, FlxColor.WHITE, 4]);
            trail.resetTrail();
            same(copies[0].visible, false);
            done();
        });",
    );
}

#[test]
fn a_sound_at_twice_its_pitch_ends_in_half_the_time() {
    let script = "function create() {
        var sound = FlxG.sound.play(Paths.sound('long')), start = Lib.getTimer();
        new FlxTimer().start(0.5, _ -> sound.pitch = 2);
        sound.onComplete = () -> { same(Math.abs(Lib.getTimer() - start - 1250) < 35, true); done(); };
    }";
    passes(&scripted(script).silence("sounds/long.wav", 2.0), 1.0);
}

#[test]
fn an_animation_takes_other_frames() {
    check(
        "var sprite = new FlxSprite();
        sprite.frames = Paths.getFrames('characters/hero');
        sprite.animation.add('go', [0, 1]); sprite.animation.play('go');
        sprite.animation.curAnim.frames = [4, 3, 2];
        same([sprite.animation.curAnim.numFrames, sprite.animation.frameIndex], [3, 4]);
        done();",
    );
}

#[test]
fn a_camera_keeps_within_its_bounds_and_lets_its_target_move_in_the_dead_zone() {
    check(
        "var bounded = new FlxCamera(), loose = new FlxCamera(), target = new FlxObject(1000, 300, 10, 10);
        FlxG.cameras.add(bounded, false); FlxG.cameras.add(loose, false);
        bounded.follow(target); bounded.setScrollBounds(0, 1400, 0, 720);
        loose.follow(target); loose.deadzone = new FlxRect(400, 200, 400, 300);
        new FlxTimer().start(0.5, _ -> { same([bounded.scroll.x, bounded.scroll.y, loose.scroll.x, loose.scroll.y], [120, 0, 210, 0]); done(); });",
    );
}

#[test]
fn calling_an_object_does_nothing_and_the_function_goes_on() {
    let code = "function create() { var own = strumLines.members[0].characters[0]; own.scrollFactor(0, 0); own.alpha = 0.25; }";
    let playthrough = scripted(code).played_to(0.0);
    let scene = playthrough.scene();
    assert_eq!(scene.character(funkin_core::model::Role::Player).unwrap().sprite().alpha, 0.25);
    assert!(
        scene.assets.report().diagnostics()[0]
            .message
            .contains("`scrollFactor` is an object, and cannot be called")
    );
}

#[test]
fn a_wrong_argument_that_the_engine_passes_over_does_not_end_the_function() {
    let playthrough =
        scripted("function create() { add([]); FlxG.random.int(0, 1, -1); done(); }").played_to(0.0);
    let messages: Vec<_> =
        playthrough.scene().assets.report().diagnostics().into_iter().map(|own| own.message).collect();
    assert_eq!(messages, ["expected a sprite or a group, not an array, so nothing is added"]);
    assert_eq!(playthrough.scene().cameras.hud.angle, 7.0);
}

#[test]
fn small_helpers_do_as_the_engines() {
    check(
        "var all = [1], own = new FlxSprite(); CoolUtil.pushOnce(all, 1); CoolUtil.pushOnce(all, 2); same(all, [1, 2]);
        own.alpha = 0; own.velocity.x = 9; FlxTween.tween(own, {x: 0}, 0.1); own.kill(); CoolUtil.resetSprite(own, 3, 4);
        camZoomingEvery = BeatType.STEP; same([camZoomingEvery, FlxDestroyUtil.destroy(null)], [2, null]);
        same(Xml.parse('<a b=\"c\"/>').firstElement().attributeMap.get('b'), 'c');
        new FlxTimer().start(0.5, _ -> { same([own.x, own.alpha, own.exists], [3, 1, true]); done(); });",
    );
}

#[test]
fn the_games_width_alone_resizes_no_camera() {
    check(
        "FlxG.width = 1024; same([FlxG.width, camHUD.width], [1024, 1280]);
        FlxG.scaleMode.width = 960; same([FlxG.width, camHUD.width], [960, 960]); done();",
    );
}

#[test]
fn new_sprites_take_the_default_antialiasing() {
    check(
        "var before = new FlxSprite(); FlxSprite.defaultAntialiasing = false;
        same([before.antialiasing, new FlxSprite().antialiasing], [true, false]); done();",
    );
}

#[test]
fn a_particle_knows_its_age_and_keeps_what_its_emitter_does_not_set() {
    check(
        "var emitter = new FlxEmitter(); emitter.makeParticles(2, 2, 0xFFFFFFFF, 1); add(emitter);
        emitter.lifespan.set(2); emitter.alpha.set(1, 1, 0, 0); emitter.alpha.active = false;
        emitter.members[0].alpha = 0.25; var one = emitter.emitParticle();
        new FlxTimer().start(0.5, _ -> {
            same([one.alpha, one.lifespan, Math.round(one.age * 10), Math.round(one.percent * 20)], [0.25, 2, 5, 5]); done();
        });",
    );
}

#[test]
fn what_is_shown_over_the_game_can_be_found_again() {
    check(
        "var root = FlxG.game.parent, text = new TextField(); root.addChild(text);
        same([root.numChildren, root.getChildAt(0) == text], [1, true]); done();",
    );
}

#[test]
fn a_cameras_canvas_takes_a_matrix_until_its_zoom_changes() {
    use funkin_core::geometry::vec2;

    let test = scripted(
        "function postCreate() {
            camHUD.zoom = 2;
            same([camHUD.canvas.x, camHUD.canvas.scaleY, camHUD.flashSprite.x], [-640, 2, 640]);
            camHUD.angle = 90;
            camHUD.canvas.__transform.c = 1;
            camHUD.flashSprite.rotation = 0;
            camHUD._flashOffset.x += 5;
            same(camHUD.angle, 90);
        }
        function onSongStart() camHUD.zoom = 1;",
    );
    let seen = |seconds| {
        let transform = test.played_to(seconds).scene().cameras.hud.viewpoint(1.0).transform;
        transform.transform_point2(vec2(640.0, 10.0))
    };
    assert_eq!(seen(-0.5), vec2(2.0 * 640.0 + 10.0 - 640.0 + 5.0, 2.0 * 10.0 - 360.0));
    assert!(seen(0.1).abs_diff_eq(vec2(645.0, 10.0), 1e-3), "{}", seen(0.1));
}

#[test]
fn bytes_are_written_in_units_of_1024() {
    check(
        "same([for (n in [5, 1536, 3 << 20]) FlxStringUtil.formatBytes(n)], ['5Bytes', '1.5kB', '3MB']); done();",
    );
}
