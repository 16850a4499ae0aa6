//! Upstream, `healthBar` and `healthBarBG` are two sprites that know nothing of each other.

use funkin_core::geometry::Rect;
use funkin_stage::hud::{HEALTH_BAR, HEALTH_FILLS};

use super::checks::scripted;

/// The boxes of the frame, the left fill and the right fill, at half health.
fn boxes(code: &str) -> [Rect; 3] {
    let song = scripted(&format!("function postCreate() {{ {code} }}")).image("big", [2000, 900], [0; 3]);
    let playthrough = song.played_to(0.0);
    let (sprites, report) = (&playthrough.scene().sprites, playthrough.scene().assets.report());
    assert_eq!(report.diagnostics(), []);
    [HEALTH_BAR, HEALTH_FILLS.opponent, HEALTH_FILLS.player]
        .map(|name| sprites.sprite(sprites.named(name).unwrap()).unwrap().bounds())
}

#[test]
fn each_is_moved_once_and_the_fills_do_not_follow_the_frame() {
    let (usual, moved) = (boxes(""), boxes("healthBarBG.y -= 15; healthBar.y -= 15;"));
    assert_eq!([0, 1, 2].map(|part| moved[part].min.y - usual[part].min.y), [-15.0; 3]);
    assert_eq!(boxes("healthBarBG.loadGraphic(Paths.image('big')); healthBarBG.x = 0;")[1..], usual[1..]);
}

#[test]
fn the_fills_are_scaled_mirrored_and_turned_about_their_middle() {
    let [_, left, right] = boxes("");
    let (middle, size) = (left.union(right).center(), left.union(right).size());
    let [_, flipped_left, flipped_right] = boxes("healthBar.scale.set(0.5, 3); healthBar.flipX = true;");
    assert_eq!([flipped_left.min.x, flipped_right.max.x], [middle.x; 2]);
    assert_eq!(flipped_left.size().to_array(), [size.x / 4.0, size.y * 3.0]);
    let [_, turned, _] = boxes("healthBar.angle = 90;");
    assert!(
        turned.center().abs_diff_eq(middle - size.x / 4.0 * funkin_core::geometry::Vec2::Y, 0.01),
        "{turned:?}"
    );
}
