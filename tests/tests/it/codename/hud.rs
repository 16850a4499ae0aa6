//! What scripts do to the HUD and to the game's size. The expected values are those of Codename's source.

use funkin_tests::assert_near;

use super::checks::{CHECKS, passes, scripted};

#[test]
fn a_script_takes_over_the_icons_and_what_the_bar_shows() {
    let test = scripted(
        "function postCreate() {
            iconP1.updateBump = () -> iconP1.scale.set(0.5, 0.5);
            updateIconPositions = () -> iconP1.x = 12;
         }
         function postUpdate() healthBar.percent = 25;
         function stepHit(step) if (step == 2) { same([iconP1.x, iconP1.scale.x, health], [12, 0.5, 1]); done(); }",
    );
    let playthrough = passes(&test, 0.5);
    let sprites = &playthrough.scene().sprites;
    let width = |name| sprites.sprite(sprites.named(name).unwrap()).unwrap().bounds().size().x;
    assert_near(
        width(funkin_stage::hud::HEALTH_FILLS.player) * 3.0,
        width(funkin_stage::hud::HEALTH_FILLS.opponent).into(),
        4.0,
    );
}

#[test]
fn a_game_of_another_size_is_laid_out_for_it_and_fitted_between_bars() {
    let global =
        format!("{CHECKS} function new() {{ FlxG.scaleMode.width = 1024; FlxG.scaleMode.height = 768; }}");
    let script = "function postCreate() {
            same([FlxG.width, FlxG.height, camHUD.width, camHUD.scroll.x], [1024, 768, 1024, 0]);
            same(healthBarBG.y, 768 * 0.9);
            same(healthBarBG.x + healthBarBG.width / 2, 512);
            var mark = new FlxSprite(0, 0).makeGraphic(1024, 384, 0xFF123456);
            mark.camera = camHUD;
            add(mark);
            done();
        }";
    let mut playthrough = passes(&scripted(script).file("data/global.hx", global), 0.1);
    playthrough.scene_mut().cameras.hud.angle = 0.0;
    playthrough.advance_to(playthrough.time() + funkin_core::time::TICK * 2.0);
    let mut list = funkin_core::draw::DrawList::default();
    playthrough.draw(playthrough.time(), &mut list);
    // 768 rows become 720, and 1024 columns 960.
    let boxes: Vec<_> = list
        .quads()
        .map(|quad| [quad.bounds().min, quad.bounds().max].map(|corner| corner.round().to_array()))
        .collect();
    assert!(boxes.contains(&[[160.0, 0.0], [1120.0, 360.0]]), "{boxes:?}");
    assert_eq!(boxes[boxes.len() - 2..], [[[0.0, 0.0], [160.0, 720.0]], [[1120.0, 0.0], [1280.0, 720.0]]]);
}

#[test]
fn a_scripts_own_ranks_and_texts_take_the_engines_places() {
    let script = "import funkin.game.ComboRating;
        function postCreate() {
            same([curRating.rating, comboRatings.length, comboRatings[5].percent], ['[N/A]', 8, 0.9]);
            comboRatings = [new ComboRating(-1, 'Low', 0xFF000000), new ComboRating(2, 'High', 0xFF000000)];
            updateRating();
            add(accuracyTxt = new FlxText(0, 0, 0, 'own'));
        }
        function onSongStart() { same(accuracyTxt.text, 'Accuracy:-% - Low'); done(); }";
    passes(&scripted(script), 0.1);
}

#[test]
fn the_most_health_bounds_the_health_and_fills_the_bar() {
    let test = scripted(
        "function postCreate() { maxHealth = 0.5; same([health, healthBar.percent], [0.5, 100]);
            maxHealth = 4; health = 3; same([health, healthBar.percent, healthBar.max], [3, 75, 4]); done(); }",
    );
    passes(&test, 0.0);
}

#[test]
fn the_countdowns_first_beat_can_have_a_picture() {
    let test = scripted(
        "function onCountdown(event) if (event.swagCounter == 0) event.spritePath = 'yard/wall';
        function onPostCountdown(event) if (event.swagCounter == 0) { same(event.sprite.width, 20 * 0.6); done(); }",
    );
    passes(&test, 0.1);
}
